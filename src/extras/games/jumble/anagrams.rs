//! The rules of jumble: which orders may be shown, and which answers are right.
//!
//! Each side of GREY/GRAY is jumbled on its own, as a word of the list. Notes stay as they are.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use rand::seq::SliceRandom;

use super::unfit::is_unfit;
use crate::extras::accents::Accents;
use crate::extras::answer::{self, is_tile};
use crate::extras::chance::Rng;
use crate::extras::puzzle;
use crate::extras::wordlist::Entry;
use crate::letter;

/// An entry is taken to have no jumble that is fit for a class after this many that are not.
const MOST_SHUFFLES: usize = 1_000;

/// A list, grouped into families of words that use the same tiles.
pub struct Anagrams<'a> {
    entries: &'a [Entry],
    /// Sorted, so that a family stands together. A map of sets takes ten times the memory.
    index: Vec<Member>,
}

/// One right answer of the list. Its numbers are small, as there may be millions of these.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Member {
    family: u64,
    entry: u32,
    /// Which of the entry's answers it is.
    answer: u32,
}

impl<'a> Anagrams<'a> {
    pub fn new(entries: &'a [Entry]) -> Self {
        let mut index = Vec::with_capacity(entries.len());
        for (entry, word) in (0..).zip(entries.iter().map(Entry::word)) {
            for (answer, text) in (0..).zip(puzzle::answers(word)) {
                index.push(Member {
                    family: family_of(text),
                    entry,
                    answer,
                });
            }
        }
        index.sort_unstable();
        Self { entries, index }
    }

    /// Whether `guess` answers `puzzle`, or is another word of the list with the same letters.
    pub fn answers(&self, puzzle: &str, guess: &str, accents: Accents) -> bool {
        let is_anagram = |side: &str| {
            let family = self.family(side);
            family
                .iter()
                .any(|listed| answer::is_same(listed, guess, accents))
        };
        answer::is_right(puzzle, guess, accents)
            || puzzle::answers(&puzzle::word(puzzle)).any(is_anagram)
    }

    /// The entries whose every answer has an order that is no word of the list, in the list's order.
    pub fn playable(&self) -> Vec<&'a Entry> {
        let mut is_playable = vec![true; self.entries.len()];
        for family in self.index.chunk_by(|one, next| one.family == next.family) {
            let tiles = sorted_tiles(self.text_of(family[0]));
            if !has_more_orders_than(&tiles, self.spellings(family).len()) {
                for member in family {
                    is_playable[member.entry as usize] = false;
                }
            }
        }
        let places = (0..self.entries.len()).filter(|&place| is_playable[place]);
        places.map(|place| &self.entries[place]).collect()
    }

    /// `puzzle` in any such order that is fit for a class, each as likely as the next.
    /// It must be playable.
    pub fn jumble(&self, puzzle: &str, rng: &mut Rng) -> Option<String> {
        let word = puzzle::word(puzzle);
        let sides = puzzle::sides(&word);
        let mut shufflers: Vec<Shuffler<'_>> =
            sides.into_iter().map(|side| self.shuffler(side)).collect();
        let mut order = next_order(&mut shufflers, rng);
        // Further tries use a copy of the generator, so that they change no later game of a seed.
        let mut spare = rng.clone();
        for _ in 0..MOST_SHUFFLES {
            if !is_unfit(&laid_out(&word, &order)) {
                return Some(laid_out(puzzle, &order));
            }
            order = next_order(&mut shufflers, &mut spare);
        }
        None
    }

    fn shuffler<'w>(&self, side: puzzle::Side<'w>) -> Shuffler<'w> {
        if !side.is_answer {
            return Shuffler::Fixed(tiles(side.text).collect());
        }
        Shuffler::Moving {
            tiles: sorted_tiles(side.text),
            listed: self.family(side.text),
        }
    }

    /// The list's words that have the tiles of `word`.
    fn family(&self, word: &str) -> HashSet<String> {
        let wanted = family_of(word);
        let start = self.index.partition_point(|member| member.family < wanted);
        let end = self.index.partition_point(|member| member.family <= wanted);
        self.spellings(&self.index[start..end])
    }

    fn spellings(&self, family: &[Member]) -> HashSet<String> {
        family
            .iter()
            .map(|&member| tiles(self.text_of(member)).collect())
            .collect()
    }

    fn text_of(&self, member: Member) -> &'a str {
        let word = self.entries[member.entry as usize].word();
        let answer = puzzle::answers(word).nth(member.answer as usize);
        answer.unwrap_or(word)
    }
}

/// The tiles of one side of a word.
enum Shuffler<'a> {
    /// The ending in BUENO/A is no answer, so it stays in its order.
    Fixed(Vec<&'a str>),
    Moving {
        tiles: Vec<&'a str>,
        /// The orders that are words of the list, and so may not be shown.
        listed: HashSet<String>,
    },
}

/// The tiles of all sides, after each side is shuffled once more.
fn next_order<'a>(shufflers: &mut [Shuffler<'a>], rng: &mut Rng) -> Vec<&'a str> {
    let mut order = Vec::new();
    for shuffler in shufflers {
        match shuffler {
            Shuffler::Fixed(tiles) => order.extend_from_slice(tiles),
            Shuffler::Moving { tiles, listed } => {
                tiles.shuffle(rng);
                while listed.contains(&tiles.concat()) {
                    tiles.shuffle(rng);
                }
                order.extend_from_slice(tiles);
            }
        }
    }
    order
}

/// A number that stands for the tiles. With 64 bits, two families all but never share one.
fn family_of(word: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    sorted_tiles(word).hash(&mut hasher);
    hasher.finish()
}

/// Letters move, with their marks, and so do digits. Spaces and signs stay put.
pub fn tiles(word: &str) -> impl Iterator<Item = &str> {
    // A joiner shapes two neighbours, so it neither moves nor has to be typed.
    letter::cells(word)
        .filter(is_tile)
        .map(|cell| cell.text.trim_end_matches(letter::is_joiner))
}

fn sorted_tiles(word: &str) -> Vec<&str> {
    let mut tiles: Vec<&str> = tiles(word).collect();
    tiles.sort_unstable();
    tiles
}

/// `puzzle` with `tiles` in the places of its own.
pub fn laid_out(puzzle: &str, tiles: &[&str]) -> String {
    let mut tiles = tiles.iter().copied();
    let mut text = String::new();
    for stretch in puzzle::stretches(puzzle) {
        for cell in letter::cells(stretch.text) {
            if is_tile(&cell) && !stretch.is_note {
                text.push_str(tiles.next().unwrap_or_default());
            } else {
                text.push_str(cell.text);
            }
        }
    }
    text
}

/// Counts the different orders a tile at a time, and stops before the count can overflow.
fn has_more_orders_than(sorted: &[&str], limit: usize) -> bool {
    let mut orders: u64 = 1;
    let mut placed = 0;
    for same_tiles in sorted.chunk_by(|one, next| one == next) {
        for copies in 1..=same_tiles.len() as u64 {
            // A new tile can go in any place, but swapping it with a copy makes no new order.
            placed += 1;
            orders = orders * placed / copies;
            if orders > limit as u64 {
                return true;
            }
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;

    #[test]
    fn jumbles_are_uniform_over_the_orders_that_spell_nothing() {
        let entries = ["EAT", "TEA", "ATE"].map(|word| Entry::new(word, None));
        let anagrams = Anagrams::new(&entries);
        let mut rng = Rng::seed_from_u64(1);
        let jumbles: Vec<String> = (0..3_000)
            .map(|_| anagrams.jumble("TEA", &mut rng).unwrap())
            .collect();
        let counts = ["AET", "ETA", "TAE"]
            .map(|order| jumbles.iter().filter(|jumble| *jumble == order).count());
        assert_eq!(counts.iter().sum::<usize>(), 3_000);
        assert!(
            counts.iter().all(|count| (900..1_100).contains(count)),
            "{counts:?}"
        );
    }

    #[test]
    fn a_word_whose_every_order_is_listed_cannot_be_jumbled() {
        let words = [
            "A", "ZZZ", "ON", "NO", "EEL", "LEE", "ELE", "OX", "MOM", "MMO",
        ];
        let entries = words.map(|word| Entry::new(word, None));
        let anagrams = Anagrams::new(&entries);
        let jumbled: Vec<&str> = anagrams.playable().into_iter().map(Entry::word).collect();
        assert_eq!(jumbled, ["OX", "MOM", "MMO"]);
    }

    #[test]
    fn marks_move_with_their_letters_and_signs_stay() {
        let entries = ["น้-ก"].map(|word| Entry::new(word, None));
        let anagrams = Anagrams::new(&entries);
        let jumble = anagrams.jumble("น้-ก", &mut Rng::seed_from_u64(1));
        assert_eq!(jumble.unwrap(), "ก-น้");
    }

    #[test]
    fn a_note_stays_and_each_side_is_jumbled_on_its_own() {
        for (puzzle, jumble) in [
            ("(an) OX (2 horns)", "(an) XO (2 horns)"),
            ("HI/YO", "IH/OY"),
            ("AAAAAAB/ES", "/ES"),
        ] {
            let entries = [Entry::new(puzzle, None)];
            let shown = Anagrams::new(&entries).jumble(puzzle, &mut Rng::seed_from_u64(1));
            let shown = shown.unwrap();
            assert!(shown.ends_with(jumble) && shown != puzzle, "{shown}");
        }
        let entries = ["A/AN", "NO/NAY", "ON"].map(|word| Entry::new(word, None));
        assert!(Anagrams::new(&entries).playable().is_empty());
    }

    #[test]
    fn any_listed_word_of_the_same_letters_is_right() {
        let entries = ["EAT", "TEA", "DOG"].map(|word| Entry::new(word, None));
        let anagrams = Anagrams::new(&entries);
        let is_right = |guess: &str| anagrams.answers("TEA", guess, Accents::Matter);
        assert!(is_right("EAT"));
        assert!(!is_right("ATE") && !is_right("DOG") && !is_right("TEA1"));
    }
}
