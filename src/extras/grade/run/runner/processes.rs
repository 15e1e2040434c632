//! The processes that one run of a submission has started, and ending them.
//!
//! Without /proc, as on macOS, only those in the program's process group can be found.
//! On Linux a daemon is found too, unless it empties its environment. One that escapes
//! is still confined.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{self, Child, ExitStatus};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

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
        if self.are_killed {
            return;
        }
        self.are_killed = true;
        // Listed first, since a child is lost to the family when its parent dies.
        let mut doomed = family(self.leader);
        // Failing to signal means that it has gone already.
        let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        let mut killed = Vec::new();
        for _ in 0..MOST_SWEEPS {
            for process in &doomed {
                if let Some(pid) = Pid::from_raw(process.id) {
                    let _ = kill_process(pid, Signal::KILL);
                }
                killed.push(process.id);
            }
            let survivors = self.survivors(&killed);
            if survivors.is_empty() {
                break;
            }
            doomed = survivors.into_iter().flat_map(family).collect();
        }
    }

    /// Those that have our tag, and are not yet `killed`.
    fn survivors(&self, killed: &[i32]) -> Vec<i32> {
        // Ids rise until they wrap round, so a lower one is older and need not be read.
        let newest = numbers_in(Path::new("/proc/sys/kernel/ns_last_pid")).pop();
        let has_wrapped = newest < Some(self.leader);
        let mut ids = ids_in(Path::new("/proc"));
        ids.retain(|id| (has_wrapped || *id >= self.leader) && !killed.contains(id));
        ids.retain(|&id| self.has_tag(id));
        ids
    }

    fn has_tag(&self, id: i32) -> bool {
        let environment = read_text(&folder(id).join("environ"));
        environment.contains(&format!("{}\0", self.tag))
    }
}

impl Drop for Processes {
    fn drop(&mut self) {
        self.kill();
        let _ = self.child.wait();
    }
}

/// A process, as /proc shows it at one moment.
pub struct ProcessState {
    pub id: i32,
    pub threads: Vec<ThreadState>,
    /// How long it has had a processor for.
    work: Duration,
}

pub struct ThreadState {
    /// Its folder in /proc.
    pub folder: PathBuf,
    pub is_first: bool,
    /// The letter that `ps` shows, such as R for running.
    pub state: char,
}

impl ProcessState {
    fn read(id: i32) -> Option<Self> {
        let stat = Stat::read(&folder(id))?;
        let tasks = folder(id).join("task");
        let mut threads = vec![ThreadState {
            folder: tasks.join(id.to_string()),
            is_first: true,
            state: stat.state,
        }];
        if stat.threads > 1 {
            let others = ids_in(&tasks).into_iter().filter(|&thread| thread != id);
            threads.extend(others.filter_map(|thread| ThreadState::read_other(&tasks, thread)));
        }
        Some(Self {
            id,
            threads,
            work: stat.work,
        })
    }

    fn children(&self) -> Vec<i32> {
        let of_thread = |thread: &ThreadState| numbers_in(&thread.folder.join("children"));
        self.threads.iter().flat_map(of_thread).collect()
    }
}

impl ThreadState {
    fn read_other(tasks: &Path, id: i32) -> Option<Self> {
        let folder = tasks.join(id.to_string());
        Some(Self {
            state: Stat::read(&folder)?.state,
            is_first: false,
            folder,
        })
    }
}

/// What we need of the file `stat`, which `man proc_pid_stat` describes.
struct Stat {
    state: char,
    work: Duration,
    threads: usize,
}

impl Stat {
    fn read(folder: &Path) -> Option<Self> {
        let text = read_text(&folder.join("stat"));
        // The name comes in brackets, and may itself hold spaces and brackets.
        let (_, after_name) = text.rsplit_once(") ")?;
        let fields: Vec<&str> = after_name.splitn(19, ' ').collect();
        let ticks_in_program: u64 = fields.get(11)?.parse().ok()?;
        let ticks_in_kernel: u64 = fields.get(12)?.parse().ok()?;
        Some(Self {
            state: after_name.chars().next()?,
            work: Duration::from_millis(10 * (ticks_in_program + ticks_in_kernel)),
            threads: fields.get(17)?.parse().ok()?,
        })
    }
}

/// A process and its descendants, or nothing if /proc does not show it.
pub fn family(root: i32) -> Vec<ProcessState> {
    let mut family = Vec::new();
    let mut unread = vec![root];
    while let Some(id) = unread.pop() {
        if let Some(process) = ProcessState::read(id) {
            unread.extend(process.children());
            family.push(process);
        }
    }
    family
}

/// How long these processes have had a processor for.
pub fn work_done(family: &[ProcessState]) -> Duration {
    family.iter().map(|process| process.work).sum()
}

pub fn folder(id: i32) -> PathBuf {
    PathBuf::from(format!("/proc/{id}"))
}

/// A file in /proc, or nothing if its process has gone.
pub fn read_text(path: &Path) -> String {
    // `fs::read` would ask for its size, be told 0, and then read it in many small steps.
    let mut bytes = Vec::with_capacity(4096);
    if let Ok(file) = File::open(path) {
        let _ = file.take(u64::MAX).read_to_end(&mut bytes);
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

fn numbers_in(file: &Path) -> Vec<i32> {
    let text = read_text(file);
    text.split_whitespace().flat_map(str::parse).collect()
}

/// The processes or threads that have a folder in `folder`.
fn ids_in(folder: &Path) -> Vec<i32> {
    let Ok(entries) = fs::read_dir(folder) else {
        return Vec::new();
    };
    let id = |entry: fs::DirEntry| entry.file_name().to_str()?.parse().ok();
    entries.flatten().filter_map(id).collect()
}
