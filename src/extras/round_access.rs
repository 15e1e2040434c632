//! The methods of `Round` that only the extras need.

use crate::extras::accents::Accents;
use crate::round::Round;

impl Round {
    /// For a G-Masta who changes her mind. `puzzle` must agree with every reply so far.
    pub fn swap_puzzle(&mut self, puzzle: &str) {
        puzzle.clone_into(&mut self.puzzle);
    }

    pub fn accents(&self) -> Accents {
        Accents::of(self.matching)
    }

    /// Every guess so far, right or wrong.
    pub fn tried(&self) -> &[char] {
        &self.tried
    }

    pub fn misses(&self) -> &[char] {
        &self.misses
    }
}
