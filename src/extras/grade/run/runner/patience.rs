//! How long to wait for a program before saying that it hangs.
//!
//! A program that spins in `while True: pass` has had much of a processor by the timeout.
//! One that has had hardly any is only on a busy machine, and is given longer.

use std::time::{Duration, Instant};

/// Time on a processor that is ample for a start, and for a reply.
pub const WORK_TO_START: Duration = Duration::from_secs(3);
pub const WORK_TO_REPLY: Duration = Duration::from_millis(300);

/// One wait, for a start or for a reply.
pub struct Wait {
    began: Instant,
    ample_work: Duration,
    work_before: Option<Duration>,
    /// Whether the run wants a processor, and has not yet had one for `ample_work`.
    is_starved: bool,
}

impl Wait {
    pub fn begin(ample_work: Duration) -> Self {
        Self {
            began: Instant::now(),
            ample_work,
            work_before: None,
            is_starved: false,
        }
    }

    pub fn so_far(&self) -> Duration {
        self.began.elapsed()
    }

    /// `work` is all the time that the run has had a processor for.
    pub fn note_work(&mut self, work: Duration, wants_more: bool) {
        let before = *self.work_before.get_or_insert(work);
        self.is_starved = wants_more && work < before + self.ample_work;
    }
}

/// What all the runs of one program have shown.
#[derive(Default)]
pub struct Patience {
    has_hung: bool,
    slowest_reply: Duration,
}

impl Patience {
    pub fn note_reply(&mut self, wait: &Wait) {
        self.slowest_reply = self.slowest_reply.max(wait.so_far());
    }

    pub fn has_run_out(&mut self, wait: &Wait, timeout: Duration) -> bool {
        let allowed = if wait.is_starved {
            timeout.saturating_mul(3)
        } else if self.has_hung {
            // A program that hangs once, as at the end of a game, does so in many runs.
            (self.slowest_reply * 2).clamp(timeout / 5, timeout)
        } else {
            timeout
        };
        let has_run_out = wait.so_far() > allowed;
        if has_run_out {
            self.has_hung = true;
        }
        has_run_out
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A reply that has taken this long, with this much of it spent spinning.
    fn wait(seconds: u64, milliseconds_of_work: u64) -> Wait {
        let mut wait = Wait::begin(WORK_TO_REPLY);
        wait.began -= Duration::from_secs(seconds);
        wait.note_work(Duration::ZERO, true);
        wait.note_work(Duration::from_millis(milliseconds_of_work), true);
        wait
    }

    #[test]
    fn a_hang_takes_the_timeout_once_and_a_busy_machine_is_no_hang() {
        let mut patience = Patience::default();
        let timeout = Duration::from_secs(100);
        assert!(!patience.has_run_out(&wait(90, 900), timeout));
        assert!(!patience.has_run_out(&wait(200, 20), timeout));
        assert!(patience.has_run_out(&wait(101, 900), timeout));
        assert!(patience.has_run_out(&wait(21, 900), timeout));
        patience.note_reply(&wait(30, 0));
        assert!(!patience.has_run_out(&wait(50, 900), timeout));
    }
}
