//! All that a player can see of a round. The guesser sees nothing else of it.

use std::collections::BTreeMap;

use crate::extras::accents::Accents;
use crate::extras::round::ExtrasRound;
use crate::letter::{self, Cell};

/// Stands for a hidden letter. No puzzle holds a control code, so none can hold this.
const HIDDEN: &str = "\0";

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Sight {
    pattern: String,
    /// Sorted, so that the order of play cannot matter.
    tried: Vec<char>,
    left: u32,
    accents: Accents,
}

impl Sight {
    pub fn of(round: &ExtrasRound) -> Self {
        let mut tried = round.tried().to_vec();
        tried.sort_unstable();
        let pattern = letter::cells(&round.word())
            .map(|cell| if round.hides(cell) { HIDDEN } else { cell.text })
            .collect();
        Self {
            pattern,
            tried,
            left: round.left(),
            accents: round.accents,
        }
    }

    pub fn left(&self) -> u32 {
        self.left
    }

    pub fn length(&self) -> usize {
        letter::cells(&self.pattern).count()
    }

    pub fn has_hidden(&self) -> bool {
        self.pattern.contains(HIDDEN)
    }

    pub fn has_tried(&self, letter: char) -> bool {
        self.tried.contains(&letter)
    }

    /// Each letter of the puzzle, or `None` where it is hidden.
    pub fn letters(&self) -> impl Iterator<Item = Option<char>> {
        let letters = letter::cells(&self.pattern)
            .filter(|cell| cell.letter.is_some() || cell.text == HIDDEN);
        letters.map(|cell| cell.letter)
    }

    /// The sights of a phrase's words, and none for a single word.
    pub fn words(&self) -> impl Iterator<Item = Self> {
        let is_sign = |c: char| !(letter::is_letter(c) || letter::is_mark(c) || HIDDEN.contains(c));
        // A mark at the start of a word sat on the sign before it.
        let words = self
            .pattern
            .split(is_sign)
            .map(|word| word.trim_start_matches(letter::is_mark));
        let parts = words.filter(|word| !word.is_empty() && *word != self.pattern);
        parts.map(|word| Self {
            pattern: word.to_owned(),
            tried: self.tried.clone(),
            ..*self
        })
    }

    /// Whether `word` would have given every reply so far.
    pub fn fits(&self, word: &str) -> bool {
        let mut cells = letter::cells(word);
        for seen in letter::cells(&self.pattern) {
            let Some(cell) = cells.next() else {
                return false;
            };
            let agrees = if seen.text == HIDDEN {
                self.hidden_letter(cell).is_some()
            } else {
                seen.text == cell.text
            };
            if !agrees {
                return false;
            }
        }
        cells.next().is_none()
    }

    /// The guess that would reveal `cell`, if it is still to be made.
    pub fn hidden_letter(&self, cell: Cell<'_>) -> Option<char> {
        let letter = self.accents.fold(cell.letter?);
        if self.accents.reveals(&self.tried, letter) {
            return None;
        }
        Some(letter)
    }

    /// For each untried letter, how many of `words` hold it.
    pub fn count_holders(&self, words: &[&str]) -> BTreeMap<char, usize> {
        let mut counts = BTreeMap::new();
        let mut seen = Vec::new();
        for word in words {
            seen.clear();
            for letter in letter::cells(word).filter_map(|cell| self.hidden_letter(cell)) {
                if !seen.contains(&letter) {
                    seen.push(letter);
                    *counts.entry(letter).or_default() += 1;
                }
            }
        }
        counts
    }
}
