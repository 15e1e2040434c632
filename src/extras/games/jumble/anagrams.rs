//! The rules of jumble: which orders may be shown, and which answers are right.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::iter;

use rand::seq::SliceRandom;

use super::unfit::is_unfit;
use crate::extras::accents::Accents;
use crate::extras::chance::Rng;
use crate::extras::games::shared::answer::{self, is_tile};
use crate::extras::wordlist::Entry;
use crate::letter;

/// An entry is taken to have no jumble that is fit for a class after this many that are not.
const MOST_SHUFFLES: usize = 1_000;

/// A list, grouped into families of words that use the same tiles.
pub struct Anagrams<'a> {
    entries: &'a [Entry],
    /// Each entry's family and place, in order. A map of sets takes ten times the memory.
    index: Vec<(u64, usize)>,
}

impl<'a> Anagrams<'a> {
    pub fn new(entries: &'a [Entry]) -> Self {
        let families = entries.iter().map(|entry| family_of(entry.word()));
        let mut index: Vec<(u64, usize)> = families.zip(0..).collect();
        index.sort_unstable();
        Self { entries, index }
    }

    /// Whether `guess` is a word of the list with the letters of `word`.
    pub fn answers(&self, word: &str, guess: &str, accents: Accents) -> bool {
        let family = self.family(word);
        family
            .iter()
            .any(|listed| answer::is_same(listed, guess, accents))
    }

    /// The entries of which some order is no word of the list, in the list's order.
    pub fn playable(&self) -> Vec<&'a Entry> {
        let mut places = Vec::new();
        for family in self.index.chunk_by(|a, b| a.0 == b.0) {
            let tiles = sorted_tiles(self.entries[family[0].1].word());
            if has_more_orders_than(&tiles, self.spellings(family).len()) {
                places.extend(family.iter().map(|&(_, at)| at));
            }
        }
        places.sort_unstable();
        places.into_iter().map(|at| &self.entries[at]).collect()
    }

    /// Any such order that is fit for a class, each as likely as the next.
    /// `word` must be playable.
    pub fn jumble(&self, word: &str, rng: &mut Rng) -> Option<String> {
        let (mut tiles, family) = (sorted_tiles(word), self.family(word));
        let mut shuffle = |rng: &mut Rng| {
            tiles.shuffle(rng);
            while family.contains(&tiles.concat()) {
                tiles.shuffle(rng);
            }
            laid_out(word, &tiles)
        };
        let first = shuffle(rng);
        // Further tries use a copy of the generator, so that they change no later game of a seed.
        let mut spare = rng.clone();
        let further = iter::repeat_with(|| shuffle(&mut spare));
        let mut jumbles = iter::once(first).chain(further).take(MOST_SHUFFLES);
        jumbles.find(|jumble| !is_unfit(jumble))
    }

    fn family(&self, word: &str) -> HashSet<String> {
        let wanted = family_of(word);
        let start = self.index.partition_point(|&(family, _)| family < wanted);
        let end = self.index.partition_point(|&(family, _)| family <= wanted);
        self.spellings(&self.index[start..end])
    }

    fn spellings(&self, family: &[(u64, usize)]) -> HashSet<String> {
        let spelling = |&(_, at): &(u64, usize)| tiles(self.entries[at].word()).collect();
        family.iter().map(spelling).collect()
    }
}

/// A number that stands for the tiles. With 64 bits, two families all but never share one.
fn family_of(word: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    sorted_tiles(word).hash(&mut hasher);
    hasher.finish()
}

/// Letters move, with their marks, and so do digits. Spaces and signs stay put.
fn tiles(word: &str) -> impl Iterator<Item = &str> {
    // A joiner shapes two neighbours, so it neither moves nor has to be typed.
    letter::cells(word)
        .filter(is_tile)
        .map(|cell| cell.text.trim_end_matches(letter::is_joiner))
}

/// `word` with `tiles` in the places of its own.
fn laid_out(word: &str, tiles: &[&str]) -> String {
    let mut tiles = tiles.iter().copied();
    letter::cells(word)
        .filter_map(|cell| {
            if is_tile(&cell) {
                tiles.next()
            } else {
                Some(cell.text)
            }
        })
        .collect()
}

fn sorted_tiles(word: &str) -> Vec<&str> {
    let mut tiles: Vec<&str> = tiles(word).collect();
    tiles.sort_unstable();
    tiles
}

/// Builds the multinomial coefficient a tile at a time, and stops before it can overflow.
fn has_more_orders_than(sorted: &[&str], limit: usize) -> bool {
    let copies = sorted
        .chunk_by(|a, b| a == b)
        .flat_map(|same| 1..=same.len() as u64);
    let mut orders = 1;
    copies.zip(1..).any(|(copy, placed)| {
        orders = orders * placed / copy;
        orders > limit as u64
    })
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
    fn any_listed_word_of_the_same_letters_is_right() {
        let entries = ["EAT", "TEA", "DOG"].map(|word| Entry::new(word, None));
        let anagrams = Anagrams::new(&entries);
        assert_eq!(
            ["EAT", "ATE", "DOG", "TEA1"].map(|guess| anagrams.answers(
                "TEA",
                guess,
                Accents::Matter
            )),
            [true, false, false, false]
        );
    }
}
