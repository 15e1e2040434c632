//! Running a real program, each time on a terminal of its own.
//!
//! A `Launch` says what to run, and `confine` keeps it from all else. Each run is a
//! `session`, which types on a `pty`. Its `activity` tells whether the program is waiting
//! for an answer, or else a long `silence` does. We end the `processes` of a run that
//! passes the `limits` or outlasts our `patience`.

mod activity;
mod confine;
mod exit;
mod launch;
mod limits;
mod patience;
mod pauses;
mod processes;
mod pty;
mod real_program;
mod session;
mod silence;
mod supplied;
#[cfg(target_os = "linux")]
mod system_calls;

use std::time::Duration;

use anyhow::{Result, ensure};
use tempfile::TempDir;

use crate::extras::grade::program::{Program, Run, Status};
pub use launch::{Launch, Runner, scratch_folder};
use patience::Patience;
pub use real_program::RealProgram;
use session::Session;
pub use supplied::JAVA_PAUSES;

const BUILD_TIMEOUT: Duration = Duration::from_secs(300);

impl Runner {
    /// For a program that asks nothing, such as a compiler. Gives how it ended, and what it wrote.
    pub fn run_to_the_end(&self, mut launch: Launch) -> Result<(Status, String)> {
        launch.rights.is_build = true;
        let program = RealProgram::new(self, launch, BUILD_TIMEOUT)?;
        program.keep_pauses();
        let run = Session::start(&program)?;
        Ok((run.status().clone(), run.reply().to_owned()))
    }

    /// Fails unless a confined program runs, and can write only in its own folder.
    /// Returns whether its signals are confined too, which takes a newer kernel.
    pub fn prove_confinement(&self) -> Result<bool> {
        const SCRIPT: &str = r#"echo > "$HOME/file" || exit; echo > "$0"
            kill -0 $PPID && echo signalled; exit 0"#;
        let outside = TempDir::new()?;
        let file = outside.path().join("file");
        let command = vec!["/bin/sh".into(), "-c".into(), SCRIPT.into(), (&file).into()];
        let (status, said) = self.run_to_the_end(Launch::new(command))?;
        ensure!(
            status == Status::Exited(0),
            "a shell said {:?}",
            said.trim()
        );
        ensure!(!file.exists(), "a program could write outside its folder");
        Ok(!said.contains("signalled"))
    }
}

impl Program for RealProgram<'_> {
    fn start(&self) -> Box<dyn Run + '_> {
        match Session::start(self) {
            Ok(session) => Box::new(session),
            Err(error) => {
                let cause = format!("{error:#}");
                if !self.is_called_off() {
                    self.shared().failure_to_start = Some(cause.clone());
                }
                Box::new(NeverStarted(Status::Unknown(cause)))
            }
        }
    }

    fn runs_side_by_side(&self) -> bool {
        !self.shared().memory.is_scarce
    }

    fn has_skipped_a_pause(&self) -> bool {
        let kernel_skips = self.runner.is_confined && self.launch.rights.skips_sleeps;
        self.pauses.log().is_some() && (kernel_skips || self.pauses.is_one_logged())
    }

    fn keep_pauses(&self) {
        self.pauses.keep();
        // Replies will be slower than those that we have timed so far.
        self.shared().patience = Patience::default();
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
