//! Starting one run: its folder, its environment and its rights.

use std::ffi::OsString;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Once;
use std::sync::atomic::AtomicBool;
use std::{env, fs, io};

use anyhow::Result;
use encoding_rs::{Encoding, UTF_8};
use rustix::process::{Resource, getrlimit, setrlimit};
use tempfile::TempDir;

use super::confine::Rights;
use super::processes::Processes;
use super::pty::{self, Pty};
use super::{limits, pauses, supplied};
use crate::extras::terminal::signals::Interrupt;

/// All of the teacher's variables that a confined program sees, besides its `PATH`.
const PASSED_ON: [&str; 6] = [
    "LANG",
    "LC_ALL",
    "LC_CTYPE",
    "TZ",
    "USER",
    "LD_LIBRARY_PATH",
];

/// How every run of one program is started.
pub struct Launch {
    pub command: Vec<OsString>,
    /// Each run has a temporary folder of its own, which begins as a copy of this one.
    pub files: Option<PathBuf>,
    /// Where it runs, and may write. A relative path is within its temporary folder.
    pub folder: PathBuf,
    pub rights: Rights,
    /// The folders of its `PATH`.
    pub path: Vec<PathBuf>,
    pub variables: Vec<(&'static str, OsString)>,
    /// A compiler asks none, so however silent it is, we wait for its end.
    pub asks_questions: bool,
    /// Whether `files` lacks some that lie beside the program, and that it may need.
    pub lacks_neighbours: bool,
    /// That of any output which is not UTF-8.
    pub encoding: &'static Encoding,
}

impl Launch {
    pub fn new(command: Vec<OsString>) -> Self {
        let path = env::var_os("PATH").unwrap_or_else(|| "/usr/bin:/bin".into());
        Self {
            command,
            files: None,
            folder: PathBuf::new(),
            rights: Rights::default(),
            path: env::split_paths(&path).collect(),
            variables: Vec::new(),
            asks_questions: true,
            lacks_neighbours: false,
            encoding: UTF_8,
        }
    }
}

/// What all programs are run with.
pub struct Runner {
    pub is_confined: bool,
    pub interrupt: Interrupt,
    /// Whether the system has hidden when a program was waiting, so that we went by its silence.
    pub waiting_was_hidden: AtomicBool,
    pub(super) supplied: TempDir,
    pub(super) supplied_are_compiled: Once,
}

impl Runner {
    pub fn new(is_confined: bool) -> io::Result<Self> {
        raise_open_file_limit();
        let supplied = scratch_folder()?;
        supplied::write_into(supplied.path())?;
        Ok(Self {
            is_confined,
            interrupt: Interrupt::watch()?,
            waiting_was_hidden: AtomicBool::new(false),
            supplied,
            supplied_are_compiled: Once::new(),
        })
    }

    /// `own` is an empty folder for this run alone. Without a `pause_log`, it keeps its pauses.
    pub(super) fn start(
        &self,
        launch: &Launch,
        own: &Path,
        pause_log: Option<&Path>,
    ) -> Result<(Processes, Pty)> {
        if let Some(files) = &launch.files {
            copy_into(files, own)?;
        }
        let folder = own.join(&launch.folder);
        Pty::launch(|terminal, terminal_name| {
            let start_with = |mut shell: Command| {
                // The shell sets the limits, and can also run a script that has no #! line.
                shell.args(["-c", limits::SHELL_SCRIPT, "sh"]);
                shell.args(&launch.command).current_dir(&folder);
                self.set_variables(&mut shell, launch, own)?;
                if let Some(log) = pause_log {
                    shell.env(pauses::LOG_VARIABLE, log);
                }
                Ok(Processes::spawn(terminal, shell.into())?)
            };
            if !self.is_confined {
                return start_with(Command::new("/bin/sh"));
            }
            let mut rights = launch.rights.clone();
            rights.readable.push(self.supplied.path().to_owned());
            let writable = [own, &folder, terminal_name];
            rights.writable.extend(writable.map(Path::to_owned));
            match pause_log {
                Some(log) => rights.writable.push(log.to_owned()),
                None => rights.skips_sleeps = false,
            }
            rights.start_shell(start_with)
        })
    }

    fn set_variables(&self, command: &mut Command, launch: &Launch, own: &Path) -> Result<()> {
        if self.is_confined {
            command.env_clear().env("HOME", own).env("TMPDIR", own);
            for name in PASSED_ON {
                if let Some(value) = env::var_os(name) {
                    command.env(name, value);
                }
            }
        }
        let supplied = self.supplied.path();
        let mut path = launch.path.clone();
        path.push(supplied.to_owned());
        let mut python_path: Vec<PathBuf> = match env::var_os("PYTHONPATH") {
            Some(teachers) if !self.is_confined => env::split_paths(&teachers).collect(),
            _ => Vec::new(),
        };
        python_path.push(supplied.to_owned());
        let node_options = format!("-r {:?}", supplied.join("startup.cjs"));
        command
            .env("PATH", env::join_paths(path)?)
            .env("PYTHONPATH", env::join_paths(python_path)?)
            .env("NODE_OPTIONS", node_options)
            .envs(pty::VARIABLES)
            .envs(launch.variables.clone());
        Ok(())
    }
}

/// By its real name, which is the one that a crash will cite.
pub fn scratch_folder() -> io::Result<TempDir> {
    TempDir::new_in(env::temp_dir().canonicalize()?)
}

/// A build script may have left a link to one of the teacher's files, so links are left out.
fn copy_into(from: &Path, to: &Path) -> io::Result<()> {
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let kind = entry.file_type()?;
        let copy = to.join(entry.file_name());
        if entry.file_name() == "node_modules" {
            // Thousands of files, which no game writes to.
            symlink(entry.path(), copy)?;
        } else if kind.is_dir() {
            fs::create_dir(&copy)?;
            copy_into(&entry.path(), &copy)?;
        } else if kind.is_file() {
            fs::copy(entry.path(), copy)?;
        }
    }
    Ok(())
}

/// macOS starts a process with room for only 256 open files, and each terminal takes two.
fn raise_open_file_limit() {
    const WANTED: u64 = 4_096;
    let mut limit = getrlimit(Resource::Nofile);
    let most = limit.maximum.unwrap_or(u64::MAX);
    limit.current = limit.current.map(|current| current.max(WANTED).min(most));
    // If this fails, a run that finds no room says so.
    let _ = setrlimit(Resource::Nofile, limit);
}
