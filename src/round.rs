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
    /// The puzzle lacks the letter.
    Miss,
    /// The letter was guessed before.
    Repeat,
}

/// A puzzle and the guesses at it so far. All letters are capitals.
#[derive(Debug)]
pub struct Round {
    puzzle: String,
    guessed: Vec<char>,
    guesses_left: u32,
    misses_in_a_row: usize,
}

impl Round {
    /// A round that is lost after `allowance` misses.
    pub fn new(puzzle: &str, allowance: u32) -> Self {
        Self {
            puzzle: puzzle.to_string(),
            guessed: Vec::new(),
            guesses_left: allowance,
            misses_in_a_row: 0,
        }
    }

    /// Plays one letter. Only a new wrong letter costs a guess.
    pub fn guess(&mut self, guess: char) -> Reply {
        if self.guessed.contains(&guess) {
            return Reply::Repeat;
        }
        self.guessed.push(guess);
        let count = self.count_in_puzzle(guess);
        if count == 0 {
            // This stops at 0, in case someone guesses on after the round is lost.
            self.guesses_left = self.guesses_left.saturating_sub(1);
            self.misses_in_a_row += 1;
            Reply::Miss
        } else {
            self.misses_in_a_row = 0;
            Reply::Hit(count)
        }
    }

    /// `None` while the round goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.is_solved() {
            Some(Outcome::Won)
        } else if self.guesses_left == 0 {
            Some(Outcome::Lost)
        } else {
            None
        }
    }

    pub fn puzzle(&self) -> &str {
        &self.puzzle
    }

    /// Every letter that was guessed, right or wrong.
    pub fn guessed(&self) -> &[char] {
        &self.guessed
    }

    /// The wrong letters, in the order in which they were guessed.
    pub fn misses(&self) -> Vec<char> {
        let mut misses = Vec::new();
        for guess in &self.guessed {
            if self.count_in_puzzle(*guess) == 0 {
                misses.push(*guess);
            }
        }
        misses
    }

    /// How many misses there have been since the last hit.
    pub fn misses_in_a_row(&self) -> usize {
        self.misses_in_a_row
    }

    pub fn guesses_left(&self) -> u32 {
        self.guesses_left
    }

    fn is_solved(&self) -> bool {
        // `letters` skips the spaces.
        for capital in letter::letters(&self.puzzle) {
            if !self.guessed.contains(&capital) {
                return false;
            }
        }
        true
    }

    fn count_in_puzzle(&self, guess: char) -> usize {
        let mut count = 0;
        for capital in letter::letters(&self.puzzle) {
            if capital == guess {
                count += 1;
            }
        }
        count
    }
}
