//! Whether a program is waiting for an answer, as Linux's /proc tells it.
//!
//! Its output cannot tell: a prompt may be anything or nothing, and a pause or
//! a busy machine is as silent as a question.

use std::path::Path;
use std::{env, fs};

use super::processes;

/// Set this to grade as on a system that does not tell.
const BY_SILENCE_VARIABLE: &str = "HANGMAN_GRADE_BY_SILENCE";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    /// On a processor, or waiting for one.
    Running,
    Pausing,
    Reading,
    /// In an event loop, which waits for the terminal but may wait for a file too.
    Listening,
    /// Blocked on something that may be a pause or may lead to the terminal.
    Unclear,
    /// The system does not tell.
    Hidden,
}

/// When threads differ, the later of these speaks for the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Thread {
    /// Waiting for a lock, a pipe, a child, or an event with a deadline.
    Idle,
    /// In an event loop with no deadline, which only input can end.
    Listening,
    Pausing,
    Hidden,
    Reading,
    Running,
}

pub fn of(family: &[i32], terminal: &Path) -> Activity {
    if env::var_os(BY_SILENCE_VARIABLE).is_some() {
        return Activity::Hidden;
    }
    let threads = family.iter().flat_map(|&pid| {
        processes::threads(pid)
            .into_iter()
            .map(move |thread| look_at(&thread, pid, terminal))
    });
    match threads.max() {
        Some(Thread::Reading) => Activity::Reading,
        Some(Thread::Listening) => Activity::Listening,
        Some(Thread::Running) => Activity::Running,
        Some(Thread::Pausing) => Activity::Pausing,
        Some(Thread::Idle) => Activity::Unclear,
        Some(Thread::Hidden) | None => Activity::Hidden,
    }
}

fn look_at(thread: &Path, pid: i32, terminal: &Path) -> Thread {
    match processes::status_fields(thread).first().map(String::as_str) {
        Some("R" | "D") => return Thread::Running,
        Some("Z") | None => return Thread::Idle,
        Some(_) => {}
    }
    // The number of the call that it is blocked in, then the arguments in hex.
    let Ok(call) = fs::read_to_string(thread.join("syscall")) else {
        return Thread::Hidden;
    };
    let mut fields = call.split_whitespace();
    let Some(number) = fields.next().and_then(|number| number.parse().ok()) else {
        return Thread::Running;
    };
    let arguments: Vec<u64> = fields
        .filter_map(|field| u64::from_str_radix(field.strip_prefix("0x")?, 16).ok())
        .collect();
    let is_terminal = |fd: u64| {
        fs::read_link(thread.join(format!("fd/{fd}")))
            .is_ok_and(|file| file == terminal || file == Path::new("/dev/tty"))
    };
    match Call::of(number, &arguments) {
        Call::Read(fd) if is_terminal(fd) => Thread::Reading,
        // Runtimes keep helper threads in event loops and sleeps of their own.
        _ if !thread.ends_with(pid.to_string()) => Thread::Idle,
        Call::Poll { endless: true } => Thread::Listening,
        Call::Sleep => Thread::Pausing,
        Call::Read(_) | Call::Poll { .. } | Call::Other => Thread::Idle,
    }
}

#[cfg_attr(not(target_os = "linux"), expect(dead_code))]
enum Call {
    Read(u64),
    Poll { endless: bool },
    Sleep,
    Other,
}

impl Call {
    #[cfg(target_os = "linux")]
    fn of(number: libc::c_long, arguments: &[u64]) -> Self {
        let &[first, _, third, fourth, fifth, ..] = arguments else {
            return Self::Other;
        };
        let select = || {
            if first == 0 {
                Self::Sleep
            } else {
                Self::Poll {
                    endless: fifth == 0,
                }
            }
        };
        // A timeout in milliseconds is endless when negative, and a pointer when null.
        let is_negative = |milliseconds: u64| (milliseconds as i32) < 0;
        match number {
            libc::SYS_read | libc::SYS_readv => Self::Read(first),
            libc::SYS_nanosleep | libc::SYS_clock_nanosleep => Self::Sleep,
            libc::SYS_pselect6 => select(),
            libc::SYS_ppoll => Self::Poll {
                endless: third == 0,
            },
            libc::SYS_epoll_pwait => Self::Poll {
                endless: is_negative(fourth),
            },
            #[cfg(target_arch = "x86_64")]
            libc::SYS_select => select(),
            #[cfg(target_arch = "x86_64")]
            libc::SYS_poll => Self::Poll {
                endless: is_negative(third),
            },
            #[cfg(target_arch = "x86_64")]
            libc::SYS_epoll_wait => Self::Poll {
                endless: is_negative(fourth),
            },
            _ => Self::Other,
        }
    }

    #[cfg(not(target_os = "linux"))]
    fn of(_number: libc::c_long, _arguments: &[u64]) -> Self {
        Self::Other
    }
}
