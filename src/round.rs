//! The rules of one round, with no input or output.

use crate::letter::{self, Matching};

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
    /// The puzzle holds this letter this many times.
    Hit(char, usize),
    Miss,
    /// This letter was guessed before.
    Repeat(char),
}

/// Something that has just happened in a round.
#[derive(Clone, Copy, Debug)]
pub enum Event<'a> {
    Start(&'a Round),
    /// A letter was guessed, and was a hit, a miss or a repeat.
    Guess(&'a Round, Reply),
    End(&'a Round, Outcome),
}

/// A puzzle and the guesses at it so far. All letters are capitals.
#[derive(Clone, Debug)]
pub struct Round {
    pub(crate) puzzle: String,
    allowance: u32,
    pub(crate) matching: Matching,
    pub(crate) tried: Vec<char>,
    found: Vec<char>,
    pub(crate) misses: Vec<char>,
}

impl Round {
    pub fn new(puzzle: String, allowance: u32) -> Self {
        Self {
            puzzle,
            allowance,
            matching: letter::exactly,
            tried: Vec::new(),
            found: Vec::new(),
            misses: Vec::new(),
        }
    }

    /// Only a new wrong letter costs a guess.
    pub fn guess(&mut self, guess: char) -> Reply {
        let key = (self.matching)(guess)[0];
        if self.tried.contains(&key) {
            return Reply::Repeat(guess);
        }
        self.tried.push(key);
        let hits: Vec<char> = letter::letters(&self.puzzle)
            .filter(|&letter| (self.matching)(letter).contains(&key))
            .collect();
        if hits.is_empty() {
            self.misses.push(key);
            return Reply::Miss;
        }
        self.found.extend(&hits);
        // If it found letters other than itself, the reply names the one that they count as.
        let is_exact = hits.iter().all(|&hit| hit == guess);
        Reply::Hit(if is_exact { guess } else { key }, hits.len())
    }

    pub fn puzzle(&self) -> &str {
        &self.puzzle
    }

    /// The puzzle's letters that Playa has found.
    pub fn found(&self) -> &[char] {
        &self.found
    }

    /// The guesses that remain.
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
