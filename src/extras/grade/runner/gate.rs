//! Letting only a few programs start at once.
//!
//! Starting is most of a program's work. If dozens did it together, each would seem to hang.

use std::sync::{Condvar, Mutex, PoisonError};

use crate::extras::grade::parallel::AT_ONCE;

static STARTING: Mutex<usize> = Mutex::new(0);
static ONE_HAS_STARTED: Condvar = Condvar::new();

/// A turn to start, which lasts until this is dropped.
pub struct Turn;

impl Turn {
    pub fn wait() -> Self {
        let starting = STARTING.lock().unwrap_or_else(PoisonError::into_inner);
        let starting = ONE_HAS_STARTED.wait_while(starting, |starting| *starting >= *AT_ONCE);
        *starting.unwrap_or_else(PoisonError::into_inner) += 1;
        Self
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        *STARTING.lock().unwrap_or_else(PoisonError::into_inner) -= 1;
        ONE_HAS_STARTED.notify_one();
    }
}
