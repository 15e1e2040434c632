//! One program, and what its runs have shown so far.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

use super::launch::{Launch, Runner};
use super::limits::Memory;
use super::pace::Pace;
use super::patience::Patience;

pub struct RealProgram<'a> {
    pub(super) runner: &'a Runner,
    pub(super) launch: Launch,
    pub(super) memory: Memory,
    pub(super) patience: Patience,
    pace: Mutex<Pace>,
    is_spoilt: AtomicBool,
    machines_failure: OnceLock<String>,
}

impl<'a> RealProgram<'a> {
    pub fn new(runner: &'a Runner, launch: Launch, timeout: Duration) -> Self {
        Self {
            runner,
            launch,
            memory: Memory::default(),
            patience: Patience::new(timeout),
            pace: Mutex::default(),
            is_spoilt: AtomicBool::new(false),
            machines_failure: OnceLock::new(),
        }
    }

    /// Stops all its runs, because the grader typed into a pause or filled the memory.
    pub(super) fn spoil(&self) {
        self.is_spoilt.store(true, Ordering::Relaxed);
    }

    /// Whether the runs so far were spoilt. From now on, runs are allowed again.
    pub fn must_start_over(&self) -> bool {
        self.is_spoilt.swap(false, Ordering::Relaxed)
    }

    /// Whether no run can be of any use now.
    pub(super) fn is_called_off(&self) -> bool {
        self.runner.interrupt.has_come() || self.is_spoilt.load(Ordering::Relaxed)
    }

    /// Records why a run could not be made, and returns that as a sentence.
    pub(super) fn blame_the_machine(&self, cause: String) -> String {
        let failure = format!("cannot start {}: {cause}", self.launch.command[0].display());
        if !self.is_called_off() {
            self.machines_failure.get_or_init(|| failure.clone());
        }
        format!("The grader {failure}.")
    }

    /// As in "cannot start ./game: not found".
    pub fn machines_failure(&self) -> Option<&String> {
        self.machines_failure.get()
    }

    pub fn went_by_silence(&self) -> bool {
        self.pace().went_by_silence
    }

    pub(super) fn pace(&self) -> MutexGuard<'_, Pace> {
        self.pace.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
