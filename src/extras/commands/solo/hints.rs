//! The solver's advice to a solo player.

use std::cell::OnceCell;

use crate::extras::solver::{Sight, Solver};
use crate::extras::wordlist::{Entry, builtin, words_of};
use crate::letter;
use crate::round::Round;

/// In a shorter list, so few words fit that advice would spell the answer.
const LONG_LIST: usize = 5_000;

/// Nothing is built until a hint is asked for.
pub struct Hints<'a> {
    entries: &'a [Entry],
    dictionary: &'a OnceCell<Vec<Entry>>,
    solver: Option<Solver<'a>>,
}

impl<'a> Hints<'a> {
    pub fn new(entries: &'a [Entry], dictionary: &'a OnceCell<Vec<Entry>>) -> Self {
        Self {
            entries,
            dictionary,
            solver: None,
        }
    }

    pub fn advise(&mut self, round: &Round) -> String {
        let solver = self.solver.get_or_insert_with(|| {
            Solver::new(vocabulary(self.entries, self.dictionary), round.accents())
        });
        let position = solver.position(Sight::of(round));
        match solver.best_letter(&position) {
            Some(letter) => format!("Hint: try {letter} ({position})."),
            None => unreachable!("the solver knows every letter of the puzzle"),
        }
    }
}

fn vocabulary<'a>(entries: &'a [Entry], dictionary: &'a OnceCell<Vec<Entry>>) -> Vec<&'a str> {
    let listed = words_of(entries);
    if listed.len() >= LONG_LIST {
        return listed;
    }
    // Phrases come apart, or their shape alone would give them away.
    let mut words: Vec<&str> = listed
        .iter()
        .flat_map(|entry| letter::runs(entry, |cell| cell.letter.is_some()))
        .collect();
    // The dictionary is English, and would only mislead in another script.
    let letters = || words.iter().flat_map(|word| letter::letters(word));
    if letters().filter(char::is_ascii).count() * 2 > letters().count() {
        words.extend(words_of(dictionary.get_or_init(builtin::dictionary)));
    }
    words.sort_unstable();
    words.dedup();
    words
}
