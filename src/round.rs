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

/// Something that has just happened in a round.
#[derive(Clone, Copy, Debug)]
pub enum Event<'a> {
    Start(&'a Round),
    /// A letter was guessed, and was a hit, a miss or a repeat.
    Guess(&'a Round, char, Reply),
    End(&'a Round, Outcome),
}

/// A puzzle and the guesses at it so far. All letters are capitals.
#[derive(Clone, Debug)]
pub struct Round {
    puzzle: String,
    allowance: u32,
    accents: Accents,
    tried: Vec<char>,
    found: Vec<char>,
    misses: Vec<char>,
}

impl Round {
    pub fn new(puzzle: String, allowance: u32, accents: Accents) -> Self {
        Self {
            puzzle,
            allowance,
            accents,
            tried: Vec::new(),
            found: Vec::new(),
            misses: Vec::new(),
        }
    }

    /// Only a new wrong letter costs a guess.
    pub fn guess(&mut self, guess: char) -> Reply {
        let guess = self.accents.fold(guess);
        if self.tried.contains(&guess) {
            return Reply::Repeat;
        }
        self.tried.push(guess);
        let hits: Vec<char> = self.hits(guess).collect();
        if hits.is_empty() {
            self.misses.push(guess);
            return Reply::Miss;
        }
        self.found.extend(&hits);
        Reply::Hit(hits.len())
    }

    /// What to call the letters that `guess` finds. Where accents are ignored,
    /// Ñ finds two letters of NIÑO, and they are two N's.
    pub fn name_of_hits(&self, guess: char) -> char {
        let bare = self.accents.fold(guess);
        if bare == guess || self.hits(bare).all(|hit| hit == guess) {
            guess
        } else {
            bare
        }
    }

    fn hits(&self, guess: char) -> impl Iterator<Item = char> {
        letter::letters(&self.puzzle).filter(move |&letter| self.accents.reveals(guess, letter))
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

/// What the two-player game has no need of.
#[cfg(feature = "extras")]
impl Round {
    /// For a G-Masta who changes her mind. `puzzle` must agree with every reply so far.
    pub fn swap_puzzle(&mut self, puzzle: &str) {
        puzzle.clone_into(&mut self.puzzle);
    }

    pub fn accents(&self) -> Accents {
        self.accents
    }

    /// Every guess so far, right or wrong.
    pub fn tried(&self) -> &[char] {
        &self.tried
    }

    pub fn misses(&self) -> &[char] {
        &self.misses
    }
}
