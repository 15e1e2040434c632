//! The games won and lost so far, and the puzzles that were missed.

use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::extras::terminal::{signals, streams};
use crate::round::Outcome;
use crate::stdio;

/// Shared, because the thread that hears Ctrl-C reads it.
#[derive(Clone, Debug, Default)]
pub struct Score(Arc<Mutex<Results>>);

#[derive(Debug, Default)]
struct Results {
    won: u64,
    lost: u64,
    /// Each puzzle once, in the order of play.
    missed: Vec<String>,
}

impl Score {
    pub fn add(&self, outcome: Outcome, puzzle: &str) {
        let mut results = self.results();
        if outcome == Outcome::Won {
            results.won += 1;
            return;
        }
        results.lost += 1;
        // Only a person is told what was missed. A script may compare the dialogue line by line.
        if stdio::is_typed() && !results.missed.iter().any(|missed| missed == puzzle) {
            results.missed.push(puzzle.to_owned());
        }
    }

    pub fn in_short(&self) -> String {
        let results = self.results();
        format!("Won {}, lost {}", results.won, results.lost)
    }

    pub fn summary(&self) -> String {
        let Results { won, lost, missed } = &*self.results();
        let total = format!("You won {won} and lost {lost}.");
        if missed.is_empty() {
            return total;
        }
        // A line for each, since a puzzle may have commas in it.
        format!("{total}\nYou missed:\n  {}", missed.join("\n  "))
    }

    pub fn show_on_ctrl_c(&self) -> io::Result<()> {
        let score = self.clone();
        signals::before_ending(move || {
            // If this fails, the terminal is gone.
            let _ = streams::print_now(&format!("\n{}\n", score.summary()));
        })
    }

    fn results(&self) -> MutexGuard<'_, Results> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
