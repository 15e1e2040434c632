//! How long to wait for a program before saying that it hangs.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// Time on a processor that is ample for a start, and for a reply.
const WORK_TO_START: Duration = Duration::from_secs(3);
const WORK_TO_REPLY: Duration = Duration::from_millis(300);

/// One wait, for a start or for a reply.
pub struct Wait {
    began: Instant,
    ample_work: Duration,
    work_before: Option<Duration>,
    /// Whether the run wants a processor, and a busy machine has hardly given it one.
    is_starved: bool,
}

impl Wait {
    pub fn begin(is_for_start: bool) -> Self {
        Self {
            began: Instant::now(),
            ample_work: if is_for_start {
                WORK_TO_START
            } else {
                WORK_TO_REPLY
            },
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
    pub timeout: Duration,
    has_hung: AtomicBool,
    slowest_reply_in_ms: AtomicU64,
}

impl Patience {
    pub fn new(timeout: Duration) -> Self {
        Self {
            timeout,
            ..Self::default()
        }
    }

    pub fn note_reply(&self, wait: &Wait) {
        self.slowest_reply_in_ms
            .fetch_max(wait.so_far().as_millis() as u64, Relaxed);
    }

    pub fn has_run_out(&self, wait: &Wait) -> bool {
        let allowed = if wait.is_starved {
            self.timeout.saturating_mul(3)
        } else if self.has_hung.load(Relaxed) {
            // A program that hangs once, as at the end of a game, does so in many runs.
            let slowest = Duration::from_millis(self.slowest_reply_in_ms.load(Relaxed));
            (slowest * 2).clamp(self.timeout / 5, self.timeout)
        } else {
            self.timeout
        };
        let has_run_out = wait.so_far() > allowed;
        self.has_hung.fetch_or(has_run_out, Relaxed);
        has_run_out
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A reply that has taken this long, with this much of it spent spinning.
    fn wait(seconds: u64, milliseconds_of_work: u64) -> Wait {
        let mut wait = Wait::begin(false);
        wait.began -= Duration::from_secs(seconds);
        wait.note_work(Duration::ZERO, true);
        wait.note_work(Duration::from_millis(milliseconds_of_work), true);
        wait
    }

    #[test]
    fn a_hang_takes_the_timeout_once_and_a_busy_machine_is_no_hang() {
        let patience = Patience::new(Duration::from_secs(100));
        assert!(!patience.has_run_out(&wait(90, 900)));
        assert!(!patience.has_run_out(&wait(200, 20)));
        assert!(patience.has_run_out(&wait(101, 900)));
        assert!(patience.has_run_out(&wait(21, 900)));
        patience.note_reply(&wait(30, 0));
        assert!(!patience.has_run_out(&wait(50, 900)));
    }
}
