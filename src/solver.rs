//! Playing both sides of hangman well, with no input or output.
//!
//! One idea serves both: a guess splits the words that still fit by the reply
//! that each would give (`replies`). The guesser looks for the letter that loses
//! fewest words (`guesser`), and the evil host for the reply that forces most
//! misses (`evil`). For words that it does not know, there is `spelling`.

pub mod evil;
mod guesser;
mod replies;
mod sight;
mod spelling;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, HashMap};
use std::fmt;

use crate::letter::{self, Accents};
use replies::Replies;
pub use sight::Sight;
use spelling::Spelling;

/// How likely a word is to be one that the solver does not know.
const UNKNOWN_SHARE: f64 = 0.5;

pub struct Solver<'a> {
    by_length: HashMap<usize, Vec<&'a str>>,
    known: usize,
    spelling: Spelling,
}

/// What a player sees, and the known entries that agree with it.
#[derive(Clone, Debug)]
pub struct Position<'a> {
    /// The puzzle taken as one entry.
    whole: Slot<'a>,
    /// The words of a phrase, each taken alone.
    words: Vec<Slot<'a>>,
}

#[derive(Clone, Debug)]
pub struct Slot<'a> {
    sight: Sight,
    pub fitting: Vec<&'a str>,
}

impl<'a> Solver<'a> {
    /// `words` are distinct and in capitals.
    pub fn new(words: &[&'a str], accents: Accents) -> Self {
        let mut by_length: HashMap<usize, Vec<&str>> = HashMap::new();
        for word in words {
            by_length
                .entry(letter::cells(word).count())
                .or_default()
                .push(word);
        }
        Self {
            by_length,
            known: words.len(),
            spelling: Spelling::learn(words, accents),
        }
    }

    pub fn knows_letter(&self, letter: char) -> bool {
        self.spelling.alphabet().contains(&letter)
    }

    pub fn position(&self, sight: Sight) -> Position<'a> {
        let slot = |sight: Sight| {
            Slot::among(
                self.by_length
                    .get(&sight.length())
                    .map_or(&[], Vec::as_slice),
                sight,
            )
        };
        Position {
            words: sight.words().map(slot).collect(),
            whole: slot(sight),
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
        let mut miss_chances: BTreeMap<char, f64> = BTreeMap::new();
        for slot in slots {
            for (letter, chance) in self.hit_chances(slot) {
                *miss_chances.entry(letter).or_insert(1.0) *= 1.0 - chance;
            }
        }
        let mut ranked: Vec<(char, f64)> = miss_chances.into_iter().collect();
        ranked.sort_by(|a, b| a.1.total_cmp(&b.1));
        ranked.into_iter().map(|(letter, _)| letter).collect()
    }

    /// Weighs the known words that fit against all the unknown ones that might.
    fn hit_chances(&mut self, slot: &Slot<'_>) -> Vec<(char, f64)> {
        let forecast = self.spelling.forecast(&slot.sight);
        let unknown = (UNKNOWN_SHARE * forecast.likelihood).max(f64::MIN_POSITIVE);
        let each_known = (1.0 - UNKNOWN_SHARE) / self.known as f64;
        let total = unknown + each_known * slot.fitting.len() as f64;
        let holders = slot.sight.count_holders(&slot.fitting);
        let weigh = |(letter, chance): (char, f64)| {
            let known = holders
                .get(&letter)
                .map_or(0.0, |&count| each_known * count as f64);
            (letter, unknown / total * chance + known / total)
        };
        forecast.chances.into_iter().map(weigh).collect()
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
    pub fn slots(&self) -> &[Slot<'a>] {
        if self.words.is_empty() || !self.whole.fitting.is_empty() {
            std::slice::from_ref(&self.whole)
        } else {
            &self.words
        }
    }
}

/// "12 words still fit", or for a phrase "12 + 1 + 40 words still fit".
impl fmt::Display for Position<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counts: Vec<String> = self
            .slots()
            .iter()
            .map(|slot| slot.fitting.len().to_string())
            .collect();
        match counts.join(" + ").as_str() {
            "1" => write!(f, "1 word still fits"),
            counts => write!(f, "{counts} words still fit"),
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
