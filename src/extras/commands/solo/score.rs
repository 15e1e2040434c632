//! The games won and lost so far.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use crate::extras::terminal::signals;
use crate::round::Outcome;
use crate::stdio;

/// Atomic, because the thread that hears Ctrl-C reads it.
#[derive(Debug, Default)]
pub struct Score {
    won: AtomicU64,
    lost: AtomicU64,
}

impl Score {
    pub fn add(&self, outcome: Outcome) {
        match outcome {
            Outcome::Won => self.won.fetch_add(1, Relaxed),
            Outcome::Lost => self.lost.fetch_add(1, Relaxed),
        };
    }

    /// The line above the board.
    pub fn heading(&self, theme: Option<&str>) -> String {
        let (won, lost) = self.counts();
        let theme = theme.map_or_else(String::new, |theme| format!("Theme: {theme} | "));
        format!("{theme}Won {won}, lost {lost}")
    }

    pub fn total(&self) -> String {
        let (won, lost) = self.counts();
        format!("You won {won} and lost {lost}.")
    }

    pub fn show_on_ctrl_c(self: &Arc<Self>) -> io::Result<()> {
        let score = Arc::clone(self);
        signals::before_ending(move || {
            let mut stdout = stdio::stdout();
            // If this fails, the terminal is gone.
            let _ = writeln!(stdout, "\n{}", score.total()).and_then(|()| stdout.flush());
        })
    }

    fn counts(&self) -> (u64, u64) {
        (self.won.load(Relaxed), self.lost.load(Relaxed))
    }
}
