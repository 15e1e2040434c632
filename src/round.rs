//! The rules of one round, with no input or output.

use crate::letter;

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
    /// The letter was guessed before.
    Repeat,
}

/// A puzzle and the guesses at it so far. All letters are capitals.
#[derive(Debug)]
pub struct Round {
    puzzle: String,
    guessed: Vec<char>,
    left: u32,
}

impl Round {
    /// A round that is lost after `allowance` misses.
    pub fn new(puzzle: &str, allowance: u32) -> Self {
        Self {
            puzzle: puzzle.to_owned(),
            guessed: Vec::new(),
            left: allowance,
        }
    }

    /// Only a new wrong letter costs a guess.
    pub fn guess(&mut self, guess: char) -> Reply {
        if self.guessed.contains(&guess) {
            return Reply::Repeat;
        }
        self.guessed.push(guess);
        let hits = letter::letters(&self.puzzle).filter(|&letter| letter == guess);
        match hits.count() {
            0 => {
                self.left = self.left.saturating_sub(1);
                Reply::Miss
            }
            count => Reply::Hit(count),
        }
    }

    /// Every letter that was guessed, right or wrong.
    pub fn guessed(&self) -> &[char] {
        &self.guessed
    }

    /// The guesses that remain.
    pub fn left(&self) -> u32 {
        self.left
    }

    /// `None` while the round goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        if letter::letters(&self.puzzle).all(|letter| self.guessed.contains(&letter)) {
            Some(Outcome::Won)
        } else if self.left == 0 {
            Some(Outcome::Lost)
        } else {
            None
        }
    }
}
