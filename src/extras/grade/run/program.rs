//! A program to grade, and one attempt at grading it.

use std::ffi::OsString;
use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;
use std::{env, io};

use tempfile::TempDir;

use super::pace::Pace;
use crate::extras::terminal::signals::Interrupt;

/// How many times longer a second attempt waits.
const PATIENCE: u32 = 3;
/// A program written on Windows clears with `cls` or `cmd /c cls`, and a bare
/// container has no `clear`.
const CLEARING_COMMANDS: [&str; 3] = ["cls", "cmd", "clear"];
const CLEARING_SCRIPT: &str = r#"#!/bin/sh
case "${0##*/} $*" in cl* | *cls | *CLS) printf '\033[H\033[2J' ;; esac
"#;

pub struct Program {
    pub command: Vec<OsString>,
    /// Where it runs.
    pub folder: PathBuf,
    pub timeout: Duration,
    pub interrupt: Interrupt,
    pub pace: Pace,
    supplied_commands: TempDir,
}

impl Program {
    pub fn new(
        command: Vec<OsString>,
        folder: PathBuf,
        timeout: Duration,
        interrupt: &Interrupt,
    ) -> io::Result<Self> {
        let supplied_commands = TempDir::new()?;
        for name in CLEARING_COMMANDS {
            let script = supplied_commands.path().join(name);
            fs::write(&script, CLEARING_SCRIPT)?;
            fs::set_permissions(script, Permissions::from_mode(0o755))?;
        }
        // The command may change to another user, who needs them too.
        fs::set_permissions(&supplied_commands, Permissions::from_mode(0o755))?;
        Ok(Self {
            command,
            folder,
            timeout,
            interrupt: interrupt.clone(),
            pace: Pace::default(),
            supplied_commands,
        })
    }

    pub fn to_command(&self) -> Command {
        let mut path = env::var_os("PATH").unwrap_or_else(|| "/usr/bin:/bin".into());
        path.push(":");
        path.push(self.supplied_commands.path());
        // Through the shell, which can also run a script that has no #! line.
        let mut command = Command::new("/bin/sh");
        command
            .args(["-c", "exec \"$@\"", "sh"])
            .args(&self.command);
        command.current_dir(&self.folder).env("PATH", path);
        command
    }
}

/// Some runs of a program, and what went wrong in any of them.
pub struct Attempt<'a> {
    pub program: &'a Program,
    pub is_patient: bool,
    mistimed: AtomicBool,
    /// The fewest answers that have led to a crash.
    crash: Mutex<Option<Vec<String>>>,
}

impl<'a> Attempt<'a> {
    pub fn quick(program: &'a Program) -> Self {
        Self {
            program,
            is_patient: false,
            mistimed: AtomicBool::new(false),
            crash: Mutex::new(None),
        }
    }

    pub fn patient(program: &'a Program) -> Self {
        Self {
            is_patient: true,
            ..Self::quick(program)
        }
    }

    /// Patience is spent once: after a wait has run out, nothing can be a failure anyway.
    pub fn timeout(&self) -> Duration {
        match self.is_patient && !self.was_mistimed() {
            true => self.program.timeout.saturating_mul(PATIENCE),
            false => self.program.timeout,
        }
    }

    /// Whether a wait ran out, or an answer was typed too soon. If so, what
    /// looked like a failure may have been the clock's doing.
    pub fn was_mistimed(&self) -> bool {
        self.mistimed.load(Ordering::Relaxed)
    }

    pub fn note_mistiming(&self) {
        self.mistimed.store(true, Ordering::Relaxed);
    }

    pub fn crash(&self) -> Option<Vec<String>> {
        self.crash
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .clone()
    }

    pub fn note_crash(&self, typed: &[String]) {
        let mut crash = self.crash.lock().unwrap_or_else(PoisonError::into_inner);
        // By the answers and not by who came first, so that every report is the same.
        if crash
            .as_deref()
            .is_none_or(|known| (typed.len(), typed) < (known.len(), known))
        {
            *crash = Some(typed.to_vec());
        }
    }
}
