//! Playing both sides of hangman well, with no input or output.
//!
//! One idea serves both: a guess splits the words that still fit by the reply
//! that each would give (`replies`). The guesser looks for the letter that loses
//! fewest words (`guesser`), and the evil host for the reply that forces most
//! misses (`evil`). For words that it does not know, there is `spelling`.
//! `sight` is what a player can see of a round.

pub mod evil;
mod guesser;
mod replies;
mod sight;
mod spelling;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::fmt;

use crate::extras::plural::counted;
use crate::letter;
use replies::Replies;
pub use sight::Sight;
use spelling::Spelling;

/// When no more words than this still fit, they are listed as well as counted.
const NAMED_WORDS: usize = 3;

pub struct Solver<'a> {
    words: Vec<&'a str>,
    by_length: HashMap<usize, Vec<&'a str>>,
    /// The list's letters, the commonest first.
    alphabet: Vec<char>,
    /// Learnt only once a puzzle turns out to be no known word.
    spelling: Option<Spelling>,
}

/// What a player sees, and the known entries that agree with it.
#[derive(Clone, Debug)]
pub struct Position<'a> {
    /// The puzzle taken as one entry.
    whole: Slot<'a>,
    /// The words of a phrase, each taken alone.
    words: Vec<Slot<'a>>,
}

/// A word or a whole phrase to be found, and the entries that could be it.
#[derive(Clone, Debug)]
struct Slot<'a> {
    sight: Sight,
    fitting: Vec<&'a str>,
}

impl<'a> Solver<'a> {
    /// `words` are distinct and in capitals.
    pub fn new(words: Vec<&'a str>) -> Self {
        let mut by_length: HashMap<usize, Vec<&str>> = HashMap::new();
        let mut counts: BTreeMap<char, usize> = BTreeMap::new();
        for word in &words {
            let length = letter::cells(word).count();
            by_length.entry(length).or_default().push(word);
            for letter in letter::letters(word) {
                *counts.entry(letter).or_default() += 1;
            }
        }
        let mut alphabet: Vec<char> = counts.keys().copied().collect();
        alphabet.sort_by_key(|letter| Reverse(counts[letter]));
        Self {
            words,
            by_length,
            alphabet,
            spelling: None,
        }
    }

    pub fn knows_letter(&self, letter: char) -> bool {
        self.alphabet.contains(&letter)
    }

    pub fn position(&self, sight: Sight) -> Position<'a> {
        Position {
            words: sight.words().map(|word| self.slot(word)).collect(),
            whole: self.slot(sight),
        }
    }

    fn slot(&self, sight: Sight) -> Slot<'a> {
        match self.by_length.get(&sight.length()) {
            Some(words) => Slot::among(words, sight),
            None => Slot::among(&[], sight),
        }
    }

    /// `None` when every letter of the alphabet has been tried.
    pub fn best_letter(&mut self, position: &Position<'_>) -> Option<char> {
        let open: Vec<&Slot<'_>> = position
            .slots()
            .iter()
            .filter(|slot| slot.sight.has_hidden())
            .collect();
        let ranked = self.rank_letters(&open);
        match open[..] {
            [slot] if !slot.fitting.is_empty() => {
                let replies = Replies::new(&slot.fitting, &slot.sight);
                guesser::best_letter(&replies, slot.sight.left(), &ranked)
            }
            _ => ranked.first().copied(),
        }
    }

    /// The untried letters, the likeliest to be in one of `slots` first.
    fn rank_letters(&mut self, slots: &[&Slot<'_>]) -> Vec<char> {
        let chances: Vec<BTreeMap<char, f64>> =
            slots.iter().map(|slot| self.hit_chances(slot)).collect();
        let mut ranked: Vec<(char, f64)> = Vec::new();
        for &letter in &self.alphabet {
            if slots.iter().any(|slot| slot.sight.has_tried(letter)) {
                continue;
            }
            let mut miss_chance = 1.0;
            for hit_chances in &chances {
                miss_chance *= 1.0 - hit_chances.get(&letter).unwrap_or(&0.0);
            }
            ranked.push((letter, miss_chance));
        }
        ranked.sort_by(|(_, chance), (_, other)| chance.total_cmp(other));
        ranked.into_iter().map(|(letter, _)| letter).collect()
    }

    fn hit_chances(&mut self, slot: &Slot<'_>) -> BTreeMap<char, f64> {
        if slot.fitting.is_empty() {
            let learn = || Spelling::learn(&self.words, &self.alphabet);
            return self
                .spelling
                .get_or_insert_with(learn)
                .hit_chances(&slot.sight);
        }
        let holders = slot.sight.count_holders(&slot.fitting).into_iter();
        holders
            .map(|(letter, count)| (letter, count as f64 / slot.fitting.len() as f64))
            .collect()
    }
}

impl<'a> Position<'a> {
    /// The same as [`Solver::position`] for a later sight of the same round, but quicker.
    pub fn narrowed(&self, sight: Sight) -> Self {
        let words = self
            .words
            .iter()
            .zip(sight.words())
            .map(|(slot, sight)| Slot::among(&slot.fitting, sight));
        Self {
            words: words.collect(),
            whole: Slot::among(&self.whole.fitting, sight),
        }
    }

    /// The puzzle as one entry while any fits, and otherwise word by word.
    fn slots(&self) -> &[Slot<'a>] {
        if self.words.is_empty() || !self.whole.fitting.is_empty() {
            std::slice::from_ref(&self.whole)
        } else {
            &self.words
        }
    }
}

/// "2 words still fit: CAT, COT", or for a phrase "12 + 1 + 40 words still fit".
impl fmt::Display for Position<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counts: Vec<String> = self
            .slots()
            .iter()
            .map(|slot| slot.fitting.len().to_string())
            .collect();
        let counts = counts.join(" + ");
        f.write_str(&counted(counts, "word still fits", "words still fit"))?;
        match self.slots() {
            [slot] if (1..=NAMED_WORDS).contains(&slot.fitting.len()) => {
                write!(f, ": {}", slot.fitting.join(", "))
            }
            _ => Ok(()),
        }
    }
}

impl<'a> Slot<'a> {
    fn among(words: &[&'a str], sight: Sight) -> Self {
        Self {
            fitting: words
                .iter()
                .copied()
                .filter(|word| sight.fits(word))
                .collect(),
            sight,
        }
    }
}
