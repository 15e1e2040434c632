//! What every run of one program shares: how it is started, and what earlier runs have shown.

use std::ffi::OsString;
use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;
use std::{env, io};

use rustix::process::{Resource, getrlimit, setrlimit};
use tempfile::TempDir;

use super::limits::{self, Memory};
use super::pace::Pace;
use crate::extras::terminal::signals::Interrupt;

/// How many timeouts a program gets, since the machine may be busy, until it has once hung.
const PATIENCE: u32 = 3;
/// A program written on Windows clears with `cls` or `cmd /c cls`, and a bare
/// container has no `clear`.
const CLEARING_COMMANDS: [&str; 3] = ["cls", "cmd", "clear"];
const CLEARING_SCRIPT: &str = r#"#!/bin/sh
case "${0##*/} $*" in cl* | *cls | *CLS) printf '\033[H\033[2J' ;; esac
"#;

/// Where a program runs.
pub enum Folder {
    Shared(PathBuf),
    /// Each run has its own copy of `top`, and starts in the folder `home` of that.
    Copied {
        top: PathBuf,
        home: PathBuf,
    },
}

pub struct RealProgram {
    pub(super) command: Vec<OsString>,
    pub(super) asks_questions: bool,
    folder: Folder,
    pub(super) timeout: Duration,
    supplied_commands: TempDir,
    interrupt: Interrupt,
    pub(super) memory: Memory,
    pace: Mutex<Pace>,
    pub(super) has_hung: AtomicBool,
    /// Whether the grader's own doing may have spoilt a run.
    pub(super) is_upset: AtomicBool,
    pub(super) cannot_start: OnceLock<String>,
}

impl RealProgram {
    pub fn new(
        command: Vec<OsString>,
        folder: Folder,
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
            asks_questions: true,
            folder,
            timeout,
            supplied_commands,
            interrupt: interrupt.clone(),
            memory: Memory::default(),
            pace: Mutex::default(),
            has_hung: AtomicBool::new(false),
            is_upset: AtomicBool::new(false),
            cannot_start: OnceLock::new(),
        })
    }

    /// Whether the runs so far must be made again, now that it is known how to do better.
    pub fn take_upset(&self) -> bool {
        self.is_upset.swap(false, Ordering::Relaxed)
    }

    pub fn went_by_silence(&self) -> bool {
        self.pace().went_by_silence
    }

    pub fn why_it_cannot_start(&self) -> Option<String> {
        self.cannot_start.get().cloned()
    }

    /// Whether no run can be of any use now.
    pub(super) fn is_called_off(&self) -> bool {
        self.interrupt.has_come() || self.is_upset.load(Ordering::Relaxed)
    }

    pub(super) fn pace(&self) -> MutexGuard<'_, Pace> {
        self.pace.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn longest_wait(&self) -> Duration {
        let has_hung = self.has_hung.load(Ordering::Relaxed);
        self.timeout
            .saturating_mul(if has_hung { 1 } else { PATIENCE })
    }

    /// The command for one run, and that run's copy of the files.
    pub(super) fn prepare(&self) -> io::Result<(Command, Option<TempDir>)> {
        let (folder, copy) = match &self.folder {
            Folder::Shared(folder) => (folder.clone(), None),
            Folder::Copied { top, home } => {
                let copy = TempDir::new_in(top.parent().unwrap_or(top))?;
                copy_into(top, copy.path())?;
                (copy.path().join(home), Some(copy))
            }
        };
        let mut path = env::var_os("PATH").unwrap_or_else(|| "/usr/bin:/bin".into());
        path.push(":");
        path.push(self.supplied_commands.path());
        // Through the shell, which can also run a script that has no #! line.
        let mut command = Command::new("/bin/sh");
        command
            .args(["-c", limits::SHELL_SCRIPT, "sh"])
            .args(&self.command);
        command.current_dir(folder).env("PATH", path);
        Ok((command, copy))
    }
}

fn copy_into(from: &Path, to: &Path) -> io::Result<()> {
    for entry in fs::read_dir(from)? {
        let (path, name) = entry.map(|it| (it.path(), it.file_name()))?;
        if name == "node_modules" {
            // Thousands of files, which no game writes to.
            symlink(path, to.join(name))?;
        } else if path.is_dir() {
            fs::create_dir(to.join(&name))?;
            copy_into(&path, &to.join(name))?;
        } else {
            fs::copy(path, to.join(name))?;
        }
    }
    Ok(())
}

/// macOS starts a process with room for only 256 open files, and each terminal takes two.
pub fn raise_open_file_limit() {
    const WANTED: u64 = 4_096;
    let mut limit = getrlimit(Resource::Nofile);
    let most = limit.maximum.unwrap_or(u64::MAX);
    limit.current = limit.current.map(|it| it.max(WANTED).min(most));
    // If this fails, a run that finds no room says so.
    let _ = setrlimit(Resource::Nofile, limit);
}
