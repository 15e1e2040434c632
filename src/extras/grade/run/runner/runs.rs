//! What all the runs of one program have in common, although many go on at once.

use std::io;
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use super::launch::{Launch, Runner};
use super::limits::Memory;
use super::patience::Patience;
use super::pauses::Pauses;
use super::silence::Silences;
use crate::extras::grade::parallel::locked;

pub struct Runs<'a> {
    pub runner: &'a Runner,
    pub launch: Launch,
    pub timeout: Duration,
    pub pauses: Pauses,
    shared: Mutex<Shared>,
}

/// What the runs have shown so far.
#[derive(Default)]
pub struct Shared {
    pub memory: Memory,
    pub patience: Patience,
    pub silences: Silences,
    /// Whether the grader itself has spoilt a run, by typing during a pause, or by having so
    /// many runs at once that they filled the memory.
    pub is_spoilt: bool,
    /// Why one of them could not be started, as in "not found".
    pub failure_to_start: Option<String>,
}

impl<'a> Runs<'a> {
    pub fn new(runner: &'a Runner, launch: Launch, timeout: Duration) -> io::Result<Self> {
        Ok(Self {
            runner,
            launch,
            timeout,
            pauses: Pauses::skipped()?,
            shared: Mutex::default(),
        })
    }

    /// Whether the runs that are under way can be of no use now.
    pub fn are_called_off(&self) -> bool {
        self.runner.interrupt.has_come() || self.shared().is_spoilt
    }

    pub fn shared(&self) -> MutexGuard<'_, Shared> {
        locked(&self.shared)
    }
}
