//! One program, and what its runs have shown so far.

use std::mem;
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use anyhow::{Result, bail};

use super::launch::{Launch, Runner};
use super::limits::Memory;
use super::patience::Patience;
use super::pauses::Pauses;
use super::silence::Silences;
use crate::extras::grade::parallel::locked;

const MOST_TRIES: usize = 4;

pub struct RealProgram<'a> {
    pub(super) runner: &'a Runner,
    pub(super) launch: Launch,
    pub(super) timeout: Duration,
    pub(super) pauses: Pauses,
    shared: Mutex<Shared>,
}

/// What its runs know of each other, although many go on at once.
#[derive(Default)]
pub(super) struct Shared {
    pub memory: Memory,
    pub patience: Patience,
    pub silences: Silences,
    /// Whether the grader itself has spoilt a run, by typing during a pause, or by having so
    /// many runs at once that they filled the memory.
    pub is_spoilt: bool,
    /// Why one of them could not be started, as in "not found".
    pub failure_to_start: Option<String>,
}

impl<'a> RealProgram<'a> {
    pub fn new(runner: &'a Runner, launch: Launch, timeout: Duration) -> Result<Self> {
        Ok(Self {
            runner,
            launch,
            timeout,
            pauses: Pauses::skipped()?,
            shared: Mutex::default(),
        })
    }

    /// Has `play` make its runs, and make them all afresh if the grader has spoilt one. Gives
    /// `None` if that keeps happening, and fails if a run could not be started.
    pub fn until_unspoilt<T>(&self, play: impl Fn() -> T) -> Result<Option<T>> {
        for _ in 0..MOST_TRIES {
            let outcome = play();
            if let Some(cause) = &self.shared().failure_to_start {
                bail!("cannot start {}: {cause}", self.launch.command[0].display());
            }
            if !mem::take(&mut self.shared().is_spoilt) {
                return Ok(Some(outcome));
            }
        }
        Ok(None)
    }

    /// Whether the runs that are under way can be of no use now.
    pub(super) fn is_called_off(&self) -> bool {
        self.runner.interrupt.has_come() || self.shared().is_spoilt
    }

    pub(super) fn shared(&self) -> MutexGuard<'_, Shared> {
        locked(&self.shared)
    }
}
