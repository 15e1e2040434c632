//! Letting only a few programs start at once.
//!
//! Starting is most of a program's work. If dozens did it together, each would seem to hang.

use std::sync::{Condvar, Mutex, PoisonError};

use crate::extras::grade::parallel::{AT_ONCE, locked};

static STARTING: Mutex<usize> = Mutex::new(0);
static ONE_HAS_STARTED: Condvar = Condvar::new();

/// A run counts as starting for as long as it holds this.
pub struct StartPermit;

impl StartPermit {
    pub fn wait_for_one() -> Self {
        let starting = ONE_HAS_STARTED.wait_while(locked(&STARTING), |it| *it >= *AT_ONCE);
        *starting.unwrap_or_else(PoisonError::into_inner) += 1;
        Self
    }
}

impl Drop for StartPermit {
    fn drop(&mut self) {
        *locked(&STARTING) -= 1;
        ONE_HAS_STARTED.notify_one();
    }
}
