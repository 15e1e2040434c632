//! A progress bar on stderr, for a person waiting on a long run.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

const WIDTH: usize = 20;
/// A run shorter than this shows no bar.
const INTERVAL: Duration = Duration::from_millis(500);

pub struct Progress {
    total: usize,
    done: usize,
    /// `None` when nobody is watching.
    drawn_at: Option<Instant>,
    drawn_length: usize,
}

impl Progress {
    pub fn new(total: usize) -> Self {
        Self {
            total,
            done: 0,
            drawn_at: io::stderr().is_terminal().then(Instant::now),
            drawn_length: 0,
        }
    }

    pub fn advance(&mut self, count: usize) {
        self.done += count;
        if self
            .drawn_at
            .is_some_and(|drawn_at| drawn_at.elapsed() >= INTERVAL)
        {
            let bar = format!(
                "[{:WIDTH$}] {}%",
                "#".repeat(self.done * WIDTH / self.total),
                self.done * 100 / self.total
            );
            (self.drawn_at, self.drawn_length) = (Some(Instant::now()), bar.len());
            // The work goes on whether or not the bar can be drawn.
            let _ = write!(io::stderr(), "\r{bar}");
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.drawn_length > 0 {
            let _ = write!(io::stderr(), "\r{}\r", " ".repeat(self.drawn_length));
        }
    }
}
