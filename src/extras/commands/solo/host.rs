//! The computer as G-Masta for one round.

use rand::seq::IndexedRandom;

use crate::extras::chance::Rng;
use crate::extras::solver::{Sight, evil};
use crate::extras::wordlist::Entry;
use crate::round::Round;

/// An honest host has one entry in mind. An evil one keeps every entry that
/// agrees with all it has said, and the round's puzzle only stands in for them.
pub struct Host<'a> {
    possible: Vec<&'a Entry>,
    stand_in: &'a Entry,
}

impl<'a> Host<'a> {
    /// Has in mind `drawn`, and any of `others` that look the same in `round`.
    pub fn new(drawn: &'a Entry, others: &'a [Entry], round: &Round) -> Self {
        let sight = Sight::of(round);
        let alike = others
            .iter()
            .filter(|other| *other != drawn && sight.fits(&other.word));
        Self {
            possible: alike.chain([drawn]).collect(),
            stand_in: drawn,
        }
    }

    /// A clue is a reply like any other, and binds the host from then on.
    pub fn give_clue(&mut self) -> Option<String> {
        self.possible
            .retain(|entry| entry.clue == self.stand_in.clue);
        self.stand_in.clue_line()
    }

    /// Settles what `guess` will find, before the round is told of it.
    pub fn dodge(&mut self, round: &mut Round, guess: char, rng: &mut Rng) {
        if self.possible.len() > 1 {
            let words: Vec<&str> = self.possible.iter().map(|entry| &*entry.word).collect();
            let family = evil::cruellest_family(&words, round, guess);
            self.possible = family
                .into_iter()
                .map(|place| self.possible[place])
                .collect();
            self.stand_in = self.possible.choose(rng).unwrap_or(&self.stand_in);
            round.swap_puzzle(&self.stand_in.word);
        }
    }
}
