//! The rules of one round, with no input or output.

use crate::letter::{self, Accents};

/// How a game ended for Playa.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Every letter was found.
    Won,
    /// The guesses ran out.
    Lost,
}

/// What one guess did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    /// The puzzle holds the letter this many times.
    Hit(usize),
    Miss,
    Repeat,
}

/// A puzzle and the guesses at it so far. All letters are capitals.
#[derive(Clone, Debug)]
pub struct Round {
    puzzle: String,
    allowance: u32,
    accents: Accents,
    found: Vec<char>,
    misses: Vec<char>,
}

impl Round {
    pub fn new(puzzle: String, allowance: u32) -> Self {
        Self {
            puzzle,
            allowance,
            accents: Accents::Matter,
            found: Vec::new(),
            misses: Vec::new(),
        }
    }

    #[cfg(feature = "extras")]
    pub fn with_accents(self, accents: Accents) -> Self {
        Self { accents, ..self }
    }

    /// For a G-Masta who changes her mind. `puzzle` must agree with every reply so far.
    #[cfg(feature = "extras")]
    pub fn swap_puzzle(&mut self, puzzle: &str) {
        puzzle.clone_into(&mut self.puzzle);
    }

    pub fn guess(&mut self, guess: char) -> Reply {
        let guess = self.accents.fold(guess);
        let is_guess = |letter: &char| self.accents.fold(*letter) == guess;
        if self.found.iter().any(is_guess) || self.misses.contains(&guess) {
            return Reply::Repeat;
        }
        let hits: Vec<char> = letter::letters(&self.puzzle).filter(is_guess).collect();
        if hits.is_empty() {
            self.misses.push(guess);
            return Reply::Miss;
        }
        self.found.extend(&hits);
        Reply::Hit(hits.len())
    }

    pub fn puzzle(&self) -> &str {
        &self.puzzle
    }

    /// The puzzle's letters that Playa has found.
    pub fn found(&self) -> &[char] {
        &self.found
    }

    #[cfg(feature = "extras")]
    pub fn accents(&self) -> Accents {
        self.accents
    }

    #[cfg(feature = "extras")]
    pub fn misses(&self) -> &[char] {
        &self.misses
    }

    /// The guesses that remain. Only a miss uses one up.
    pub fn left(&self) -> u32 {
        // There are fewer characters than a u32 can count.
        self.allowance.saturating_sub(self.misses.len() as u32)
    }

    /// `None` while the round goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        if letter::letters(&self.puzzle).all(|letter| self.found.contains(&letter)) {
            Some(Outcome::Won)
        } else if self.left() == 0 {
            Some(Outcome::Lost)
        } else {
            None
        }
    }
}
