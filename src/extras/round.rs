//! A round as the extras play it. The rules are the assignment's, but accents may be
//! ignored, a puzzle may have notes and sides, and an evil G-Masta may change her puzzle.

use std::borrow::Cow;

use super::accents::Accents;
use super::puzzle;
use crate::hangman::what_is_left;
use crate::letter::{self, Cell};
use crate::round::{Outcome, Reply};

#[derive(Clone, Debug)]
pub struct ExtrasRound {
    /// In capitals, except for its notes. Whatever replaces it must agree with every reply so far.
    pub puzzle: String,
    pub accents: Accents,
    allowance: u32,
    tried: Vec<char>,
    misses: Vec<char>,
    is_won: bool,
}

impl ExtrasRound {
    pub fn new(puzzle: &str, allowance: u32, accents: Accents) -> Self {
        Self {
            puzzle: puzzle.to_owned(),
            accents,
            allowance,
            tried: Vec::new(),
            misses: Vec::new(),
            is_won: false,
        }
    }

    pub fn guess(&mut self, guess: char) -> Reply {
        let key = self.accents.fold(guess);
        if self.tried.contains(&key) {
            return Reply::Repeat;
        }
        self.tried.push(key);
        let hits = self.hits(key).len();
        if hits == 0 {
            self.misses.push(key);
            return Reply::Miss;
        }
        self.is_won = self.has_whole_answer();
        Reply::Hit(hits)
    }

    /// The letter that a count names. With accents ignored, Ñ finds "one Ñ" in AÑO,
    /// but "two N's" in NIÑO.
    pub fn name_of_hits(&self, guess: char) -> char {
        let key = self.accents.fold(guess);
        let is_exact = self.hits(key).iter().all(|&hit| hit == guess);
        if is_exact { guess } else { key }
    }

    /// Every guess so far, right or wrong, as the letter that it counts as.
    pub fn tried(&self) -> &[char] {
        &self.tried
    }

    pub fn misses(&self) -> &[char] {
        &self.misses
    }

    /// How many misses there have been since the last hit.
    pub fn misses_in_a_row(&self) -> usize {
        let latest_first = self.tried.iter().rev();
        latest_first
            .take_while(|guess| self.misses.contains(guess))
            .count()
    }

    pub fn left(&self) -> u32 {
        // There are fewer characters than a u32 can count.
        self.allowance.saturating_sub(self.misses.len() as u32)
    }

    /// "5 guesses left".
    pub fn guesses_left(&self) -> String {
        what_is_left(self.left())
    }

    /// What has to be found: the puzzle without its notes.
    pub fn word(&self) -> Cow<'_, str> {
        puzzle::word(&self.puzzle)
    }

    /// Every place of the puzzle, for showing it. Those of a note have no letter to hide.
    pub fn cells(&self) -> impl Iterator<Item = Cell<'_>> {
        puzzle::cells(&self.puzzle)
    }

    pub fn hides(&self, cell: Cell<'_>) -> bool {
        cell.letter.is_some_and(|letter| !self.is_found(letter))
    }

    /// The puzzle as the plain game shows it.
    pub fn dashes(&self) -> String {
        let blank = blank_for(&self.puzzle);
        let mut shown = String::new();
        for cell in self.cells() {
            shown += if self.hides(cell) { blank } else { cell.text };
        }
        shown
    }

    pub fn outcome(&self) -> Option<Outcome> {
        if self.is_won {
            Some(Outcome::Won)
        } else if self.left() == 0 {
            Some(Outcome::Lost)
        } else {
            None
        }
    }

    /// Spelling out either side of GREY/GRAY wins, as typing it would.
    fn has_whole_answer(&self) -> bool {
        let word = self.word();
        puzzle::answers(&word).any(|side| letter::letters(side).all(|letter| self.is_found(letter)))
    }

    /// A win uncovers the other side too.
    fn is_found(&self, letter: char) -> bool {
        self.is_won || self.accents.reveals(&self.tried, letter)
    }

    /// The letters of the word that `key` uncovers.
    fn hits(&self, key: char) -> Vec<char> {
        letter::letters(&self.word())
            .filter(|&letter| self.accents.reveals(&[key], letter))
            .collect()
    }
}

/// What stands for a hidden letter. It is a dash, unless the puzzle has one of its
/// own, as T-SHIRT does.
pub fn blank_for(puzzle: &str) -> &'static str {
    if puzzle.contains(['-', '‐', '‑', '‒', '–', '—', '−']) {
        "_"
    } else {
        "-"
    }
}
