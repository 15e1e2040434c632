//! A program on this machine, in the form in which the rules see every program.

use std::sync::OnceLock;
use std::time::Duration;
use std::{io, mem};

use anyhow::{Result, bail};

use super::launch::{Launch, Runner};
use super::patience::Patience;
use super::runs::Runs;
use super::session::Session;
use crate::extras::grade::program::{Program, Run, Status};

const MOST_TRIES: usize = 4;

pub struct RealProgram<'a> {
    runs: Runs<'a>,
    first_start: OnceLock<(Status, String)>,
}

impl<'a> RealProgram<'a> {
    pub fn new(runner: &'a Runner, launch: Launch, timeout: Duration) -> io::Result<Self> {
        Ok(Self {
            runs: Runs::new(runner, launch, timeout)?,
            first_start: OnceLock::new(),
        })
    }

    /// Has `play` make its runs, and make them all afresh if the grader has spoilt one. Gives
    /// `None` if that keeps happening, and fails if a run could not be started.
    pub fn until_unspoilt<T>(&self, play: impl Fn() -> T) -> Result<Option<T>> {
        for _ in 0..MOST_TRIES {
            let outcome = play();
            let mut shared = self.runs.shared();
            if let Some(cause) = &shared.failure_to_start {
                let name = self.runs.launch.command[0].display();
                bail!("cannot start {name}: {cause}");
            }
            if !mem::take(&mut shared.is_spoilt) {
                return Ok(Some(outcome));
            }
        }
        Ok(None)
    }

    /// The status and the reply of its first run, before anything was typed.
    pub fn first_start(&self) -> Option<&(Status, String)> {
        self.first_start.get()
    }
}

impl Program for RealProgram<'_> {
    fn start(&self) -> Box<dyn Run + '_> {
        match Session::start(&self.runs) {
            Ok(run) => {
                self.first_start
                    .get_or_init(|| (run.status().clone(), run.reply().to_owned()));
                Box::new(run)
            }
            Err(error) => {
                let cause = format!("{error:#}");
                if !self.runs.are_called_off() {
                    self.runs.shared().failure_to_start = Some(cause.clone());
                }
                Box::new(NeverStarted(Status::Unknown(cause)))
            }
        }
    }

    fn runs_side_by_side(&self) -> bool {
        !self.runs.shared().memory.is_scarce
    }

    fn has_skipped_a_pause(&self) -> bool {
        let runs = &self.runs;
        let kernel_skips = runs.runner.is_confined && runs.launch.rights.skips_sleeps;
        runs.pauses.log().is_some() && (kernel_skips || runs.pauses.is_one_logged())
    }

    fn keep_pauses(&self) {
        self.runs.pauses.keep();
        // Replies will be slower than those that we have timed so far.
        self.runs.shared().patience = Patience::default();
    }
}

/// Lets the rules go on to their end. `until_unspoilt` then throws their verdicts away.
struct NeverStarted(Status);

impl Run for NeverStarted {
    fn type_line(&mut self, _line: &str) {}

    fn reply(&self) -> &str {
        ""
    }

    fn screen(&self) -> String {
        String::new()
    }

    fn status(&self) -> &Status {
        &self.0
    }
}
