//! The rules of jumble: which orders may be shown, and which answers are right.

use std::collections::{HashMap, HashSet};

use rand::seq::SliceRandom;

use crate::extras::chance::Rng;
use crate::extras::commands::answer::{self, is_tile};
use crate::letter::{self, Accents};

/// The spellings of a list, grouped by the tiles that they use.
pub struct Anagrams {
    families: HashMap<String, HashSet<String>>,
}

impl Anagrams {
    pub fn new<'a>(words: impl Iterator<Item = &'a str>) -> Self {
        let mut families: HashMap<String, HashSet<String>> = HashMap::new();
        for word in words {
            families
                .entry(sorted_tiles(word).concat())
                .or_default()
                .insert(spelling(word));
        }
        Self { families }
    }

    /// Whether `guess` is a word of the list with the letters of `word`.
    pub fn answers(&self, word: &str, guess: &str, accents: Accents) -> bool {
        let mut family = self.family(word).iter();
        family.any(|listed| answer::is_same(listed, guess, accents))
    }

    /// Whether some order of the letters is no word of the list.
    pub fn can_jumble(&self, word: &str) -> bool {
        has_more_orders_than(&sorted_tiles(word), self.family(word).len())
    }

    /// Any such order, each as likely as the next. There must be one.
    pub fn jumble(&self, word: &str, rng: &mut Rng) -> String {
        let mut tiles = sorted_tiles(word);
        tiles.shuffle(rng);
        while self.family(word).contains(&tiles.concat()) {
            tiles.shuffle(rng);
        }
        let mut tiles = tiles.into_iter();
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

    fn family(&self, word: &str) -> &HashSet<String> {
        &self.families[&sorted_tiles(word).concat()]
    }
}

/// Letters move, with their marks, and so do digits. Spaces and signs stay put.
fn tiles(word: &str) -> impl Iterator<Item = &str> {
    // A joiner shapes two neighbours, so it neither moves nor has to be typed.
    letter::cells(word)
        .filter(is_tile)
        .map(|cell| cell.text.trim_end_matches(letter::is_joiner))
}

fn spelling(word: &str) -> String {
    tiles(word).collect()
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
        let anagrams = Anagrams::new(["EAT", "TEA", "ATE"].into_iter());
        let mut rng = Rng::seed_from_u64(1);
        let jumbles: Vec<String> = (0..3_000)
            .map(|_| anagrams.jumble("TEA", &mut rng))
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
        let anagrams = Anagrams::new(words.into_iter());
        let jumbled: Vec<&str> = words
            .into_iter()
            .filter(|word| anagrams.can_jumble(word))
            .collect();
        assert_eq!(jumbled, ["OX", "MOM", "MMO"]);
    }

    #[test]
    fn marks_move_with_their_letters_and_signs_stay() {
        let anagrams = Anagrams::new(["น้-ก"].into_iter());
        assert_eq!(anagrams.jumble("น้-ก", &mut Rng::seed_from_u64(1)), "ก-น้");
    }

    #[test]
    fn any_listed_word_of_the_same_letters_is_right() {
        let anagrams = Anagrams::new(["EAT", "TEA", "DOG"].into_iter());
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
