//! How long to wait for a program before saying that it hangs.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

/// What all the runs of one program have shown.
pub struct Patience {
    pub timeout: Duration,
    has_hung: AtomicBool,
    slowest_reply_in_ms: AtomicU64,
}

impl Patience {
    pub fn new(timeout: Duration) -> Self {
        Self {
            timeout,
            has_hung: AtomicBool::new(false),
            slowest_reply_in_ms: AtomicU64::new(0),
        }
    }

    pub fn note_reply(&self, waited: Duration) {
        let milliseconds = waited.as_millis().try_into().unwrap_or(u64::MAX);
        self.slowest_reply_in_ms.fetch_max(milliseconds, Relaxed);
    }

    /// A run `is_starved` if it has work to do, and a busy machine has hardly let it.
    pub fn has_run_out(&self, waited: Duration, is_starved: bool) -> bool {
        let allowed = if is_starved {
            self.timeout.saturating_mul(3)
        } else if self.has_hung.load(Relaxed) {
            // A program that hangs once, as at the end of a game, does so in many runs.
            let slowest = Duration::from_millis(self.slowest_reply_in_ms.load(Relaxed));
            (slowest * 2).clamp(self.timeout / 5, self.timeout)
        } else {
            self.timeout
        };
        self.has_hung.fetch_or(waited > allowed, Relaxed);
        waited > allowed
    }
}
