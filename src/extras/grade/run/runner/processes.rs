//! The processes that one run of a submission has started, and ending them.
//!
//! Without /proc, only those in the program's process group can be found.

use std::path::{Path, PathBuf};
use std::process::{Child, ExitStatus};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;
use std::{fs, mem, process};

use pty_process::blocking::{Command, Pts};
use rustix::process::{Pid, Signal, kill_process, kill_process_group};

/// Every process of a run inherits this, so it finds even a daemon whose parent has gone.
const TAG_VARIABLE: &str = "HANGMAN_GRADE_RUN";
/// A program may fork while it is being ended, but not for long.
const MOST_SWEEPS: usize = 100;

/// Dropping this ends them, and waits. Close their terminal first: on macOS, even a
/// killed process stays until its output has been read.
pub struct Processes {
    child: Child,
    pub leader: i32,
    tag: String,
    are_killed: bool,
}

impl Processes {
    /// The program leads a new session on `terminal`.
    pub fn spawn(terminal: Pts, command: Command) -> pty_process::Result<Self> {
        static RUNS: AtomicU64 = AtomicU64::new(0);
        let run = format!("{}.{}", process::id(), RUNS.fetch_add(1, Ordering::Relaxed));
        let child = command.env(TAG_VARIABLE, &run).spawn(terminal)?;
        let leader = Pid::from_child(&child).as_raw_pid();
        Ok(Self {
            child,
            leader,
            tag: format!("{TAG_VARIABLE}={run}"),
            are_killed: false,
        })
    }

    pub fn exit(&mut self) -> Option<ExitStatus> {
        let exit = self.child.try_wait().ok()??;
        // At once, because the system may now give the leader's id to a stranger.
        self.kill();
        Some(exit)
    }

    /// Does not wait for them to go.
    pub fn kill(&mut self) {
        if mem::replace(&mut self.are_killed, true) {
            return;
        }
        // Listed first, since a child is lost to the family when its parent dies.
        let mut doomed = family(self.leader);
        // Failing to signal means that it has gone already.
        let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        for _ in 0..MOST_SWEEPS {
            doomed.extend(self.survivors().into_iter().flat_map(family));
            if doomed.is_empty() {
                break;
            }
            for pid in doomed.drain(..).filter_map(Pid::from_raw) {
                let _ = kill_process(pid, Signal::KILL);
            }
        }
    }

    /// Those still alive, known by their tag.
    fn survivors(&self) -> Vec<i32> {
        let has_tag = |&pid: &i32| {
            let environment = fs::read(folder(pid).join("environ")).unwrap_or_default();
            let mut variables = environment.split(|&byte| byte == 0);
            variables.any(|variable| variable == self.tag.as_bytes())
        };
        // Ids rise until they wrap round, so a lower one is older and need not be read.
        let newest = numbers_in(Path::new("/proc/sys/kernel/ns_last_pid")).pop();
        let has_wrapped = newest < Some(self.leader);
        entries(Path::new("/proc"))
            .filter_map(|path| path.file_name()?.to_str()?.parse().ok())
            .filter(|&pid| has_wrapped || pid >= self.leader)
            .filter(has_tag)
            .collect()
    }
}

impl Drop for Processes {
    fn drop(&mut self) {
        self.kill();
        let _ = self.child.wait();
    }
}

/// A process and its descendants, or nothing if /proc does not show it.
pub fn family(root: i32) -> Vec<i32> {
    let mut family = Vec::from_iter(folder(root).exists().then_some(root));
    let mut next = 0;
    while let Some(&pid) = family.get(next) {
        family.extend(threads(pid).flat_map(|thread| numbers_in(&thread.join("children"))));
        next += 1;
    }
    family
}

/// The folders in /proc of a process's threads.
pub fn threads(pid: i32) -> impl Iterator<Item = PathBuf> {
    entries(&folder(pid).join("task"))
}

/// The first fields of `stat` after the name, which may itself hold spaces and brackets.
pub fn status_fields(folder: &Path) -> Vec<String> {
    let stat = fs::read(folder.join("stat")).unwrap_or_default();
    let stat = String::from_utf8_lossy(&stat);
    let fields = stat.rsplit(')').next().unwrap_or_default();
    fields
        .split_whitespace()
        .take(13)
        .map(str::to_owned)
        .collect()
}

/// How long these processes have had a processor for.
pub fn work_done(family: &[i32]) -> Duration {
    // The time in the program and that in the kernel, each in hundredths of a second.
    let times = family
        .iter()
        .flat_map(|&pid| status_fields(&folder(pid)).into_iter().skip(11));
    Duration::from_millis(10 * times.filter_map(|it| it.parse::<u64>().ok()).sum::<u64>())
}

pub fn folder(pid: i32) -> PathBuf {
    PathBuf::from(format!("/proc/{pid}"))
}

fn numbers_in(file: &Path) -> Vec<i32> {
    let text = fs::read_to_string(file).unwrap_or_default();
    text.split_whitespace().flat_map(str::parse).collect()
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path())
}
