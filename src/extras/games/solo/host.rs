//! The computer as G-Masta for one round.

use std::cmp::Reverse;

use rand::seq::IndexedRandom;

use crate::extras::answer;
use crate::extras::chance::Rng;
use crate::extras::puzzle;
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
        let mut possible: Vec<&Entry> = others
            .iter()
            .filter(|&other| other != drawn && sight.fits(other.word()))
            .filter(|other| has_same_notes(other, drawn))
            .collect();
        possible.push(drawn);
        Self {
            possible,
            stand_in: drawn,
        }
    }

    /// Whether the puzzle is one of `entries`, whatever the host goes on to do.
    pub fn is_within(&self, entries: &[Entry]) -> bool {
        self.possible.iter().all(|entry| entries.contains(entry))
    }

    /// The host keeps only the entries for which the clue would read the same.
    pub fn give_clue(&mut self, round: &ExtrasRound) -> Option<String> {
        let line_of = |entry: &Entry| entry.shown_clue(round.accents);
        let line = line_of(self.stand_in);
        self.possible
            .retain(|entry| entry.clue() == self.stand_in.clue() && line_of(entry) == line);
        line
    }

    /// A key that uncovers a letter. It is the letter that leaves an evil host
    /// most words, and among equals the first of those that fill most blanks.
    pub fn give_hint(&mut self, round: &ExtrasRound) -> Option<char> {
        let sight = Sight::of(round);
        let hidden = hidden_letters(self.stand_in, &sight);
        let holders = sight.count_holders(&self.words());
        let blanks = |letter: char| hidden.iter().filter(|&&other| other == letter).count();
        let hint = *hidden
            .iter()
            .min_by_key(|&&letter| Reverse((holders[&letter], blanks(letter))))?;
        self.possible
            .retain(|entry| hidden_letters(entry, &sight).contains(&hint));
        round.accents.keys(hint).next()
    }

    /// Whether `typed` wins. While another entry fits, the host moves to that one instead.
    pub fn concedes(&mut self, round: &mut ExtrasRound, typed: &str) -> bool {
        let accents = round.accents;
        let is_answered = |entry: &Entry| answer::is_right(entry.puzzle(), typed, accents);
        let mut unanswered = self.possible.clone();
        unanswered.retain(|entry| !is_answered(entry));
        let Some(&first) = unanswered.first() else {
            return true;
        };
        if is_answered(self.stand_in) {
            self.put_forward(first, round);
        }
        self.possible = unanswered;
        false
    }

    /// Settles what `guess` will find, before the round is told of it.
    pub fn dodge(&mut self, round: &mut ExtrasRound, guess: char, rng: &mut Rng) {
        if self.possible.len() <= 1 {
            return;
        }
        let family = evil::cruellest_family(&self.words(), round, guess);
        self.possible = family.iter().map(|&place| self.possible[place]).collect();
        if let Some(&entry) = self.possible.choose(rng) {
            self.put_forward(entry, round);
        }
    }

    fn put_forward(&mut self, entry: &'a Entry, round: &mut ExtrasRound) {
        self.stand_in = entry;
        round.puzzle = entry.puzzle().to_owned();
    }

    fn words(&self) -> Vec<&'a str> {
        self.possible.iter().map(|entry| entry.word()).collect()
    }
}

/// Notes are shown from the start, so "(to) SWIM" may turn into "(to) WALK" but not "(a) BOOK".
fn has_same_notes(one: &Entry, other: &Entry) -> bool {
    if !one.has_notes() && !other.has_notes() {
        return true;
    }
    outline(one).eq(outline(other))
}

/// The entry's puzzle, with `None` for each letter that has to be found.
fn outline(entry: &Entry) -> impl Iterator<Item = Option<&str>> {
    puzzle::cells(entry.puzzle()).map(|cell| match cell.letter {
        Some(_) => None,
        None => Some(cell.text),
    })
}

fn hidden_letters(entry: &Entry, sight: &Sight) -> Vec<char> {
    letter::cells(entry.word())
        .filter_map(|cell| sight.hidden_letter(cell))
        .collect()
}
