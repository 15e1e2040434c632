//! The computer as G-Masta for one round.

use std::cmp::Reverse;

use rand::seq::IndexedRandom;

use crate::extras::chance::Rng;
use crate::extras::games::shared::answer;
use crate::extras::round::ExtrasRound;
use crate::extras::solver::{Sight, evil};
use crate::extras::wordlist::Entry;
use crate::letter;

/// An honest host has one entry in mind. An evil one keeps every entry that
/// agrees with all she has said, and the round's puzzle only stands in for them.
/// A clue, a hint and a refused answer all bind her, as her other replies do.
pub struct Host<'a> {
    possible: Vec<&'a Entry>,
    stand_in: &'a Entry,
}

impl<'a> Host<'a> {
    /// Has in mind `drawn`, and any of `others` that look the same in `round`.
    pub fn new(drawn: &'a Entry, others: &'a [Entry], round: &ExtrasRound) -> Self {
        let sight = Sight::of(round);
        let alike = others
            .iter()
            .filter(|other| *other != drawn && sight.fits(other.word()));
        Self {
            possible: alike.chain([drawn]).collect(),
            stand_in: drawn,
        }
    }

    /// Whether the puzzle is one of `entries`, whatever the host goes on to do.
    pub fn is_within(&self, entries: &[Entry]) -> bool {
        self.possible.iter().all(|entry| entries.contains(entry))
    }

    pub fn give_clue(&mut self, round: &ExtrasRound) -> Option<String> {
        let line_of = |entry: &Entry| answer::clue_line(entry, round.accents);
        let line = line_of(self.stand_in);
        self.possible
            .retain(|entry| entry.clue() == self.stand_in.clue() && line_of(entry) == line);
        line
    }

    /// A key that uncovers a letter. It is the letter that leaves an evil host
    /// most words, and among equals the first of those that fill most blanks.
    pub fn give_hint(&mut self, round: &ExtrasRound) -> Option<char> {
        let sight = Sight::of(round);
        let hidden_in = |entry: &Entry| -> Vec<char> {
            let cells = letter::cells(entry.word());
            cells.filter_map(|cell| sight.hidden_letter(cell)).collect()
        };
        let (hidden, holders) = (hidden_in(self.stand_in), sight.count_holders(&self.words()));
        let blanks = |letter: char| hidden.iter().filter(|&&other| other == letter).count();
        let hint = *hidden
            .iter()
            .min_by_key(|&&letter| Reverse((holders[&letter], blanks(letter))))?;
        self.possible
            .retain(|entry| hidden_in(entry).contains(&hint));
        round.accents.keys(hint).next()
    }

    /// Whether `typed` wins. While another entry fits, the host moves to that one instead.
    pub fn concedes(&mut self, round: &mut ExtrasRound, typed: &str) -> bool {
        let is_other = |entry: &&Entry| !answer::is_same(entry.word(), typed, round.accents);
        let others: Vec<&Entry> = self.possible.iter().copied().filter(is_other).collect();
        let Some(&first) = others.first() else {
            return true;
        };
        if !is_other(&self.stand_in) {
            self.stand_in = first;
            round.puzzle = first.word().to_owned();
        }
        self.possible = others;
        false
    }

    /// Settles what `guess` will find, before the round is told of it.
    pub fn dodge(&mut self, round: &mut ExtrasRound, guess: char, rng: &mut Rng) {
        if self.possible.len() > 1 {
            let family = evil::cruellest_family(&self.words(), round, guess);
            self.possible = family
                .into_iter()
                .map(|place| self.possible[place])
                .collect();
            self.stand_in = self.possible.choose(rng).unwrap_or(&self.stand_in);
            round.puzzle = self.stand_in.word().to_owned();
        }
    }

    fn words(&self) -> Vec<&'a str> {
        let entries = self.possible.iter();
        entries.map(|entry| entry.word()).collect()
    }
}
