//! Whether a program is waiting for an answer, as Linux's /proc tells it.
//!
//! Its output cannot tell: a prompt may be anything or nothing, and a pause or
//! a busy machine is as silent as a question.

use std::path::Path;
use std::{env, fs};

use super::processes::{self, ProcessState, ThreadState};

/// Set this to grade as on a system that does not tell.
const BY_SILENCE_VARIABLE: &str = "HANGMAN_GRADE_BY_SILENCE";

/// When threads differ, the later of these speaks for the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(not(target_os = "linux"), expect(dead_code))]
pub enum Activity {
    /// Waiting for a lock, a pipe, a child or a timer. That may or may not be a pause.
    Blocked,
    /// In an event loop with no deadline, as Node is at a question.
    Listening,
    Pausing,
    /// The system does not tell.
    Hidden,
    Reading,
    /// On a processor, or waiting for one.
    Running,
}

pub fn of(family: &[ProcessState], terminal: &Path) -> Activity {
    if env::var_os(BY_SILENCE_VARIABLE).is_some() {
        return Activity::Hidden;
    }
    let threads = family.iter().flat_map(|process| &process.threads);
    let activities = threads.map(|thread| of_thread(thread, terminal));
    activities.max().unwrap_or(Activity::Hidden)
}

fn of_thread(thread: &ThreadState, terminal: &Path) -> Activity {
    match thread.state {
        'R' | 'D' => return Activity::Running,
        'Z' => return Activity::Blocked,
        _ => {}
    }
    // The call that it is in, and the arguments: "0 0x3 ..." is a `read` of file 3.
    let call = processes::read_text(&thread.folder.join("syscall"));
    let mut fields = call.split_ascii_whitespace();
    let Some(first_field) = fields.next() else {
        return Activity::Hidden;
    };
    // If it has woken meanwhile, there is only the word "running".
    let Ok(number) = first_field.parse() else {
        return Activity::Running;
    };
    let arguments: Vec<u64> = fields.filter_map(parse_hexadecimal).collect();
    match in_call(number, &arguments) {
        Activity::Reading if is_terminal(thread, arguments[0], terminal) => Activity::Reading,
        Activity::Reading => Activity::Blocked,
        // Only the first thread counts, as Java and Node have helpers that wait all the time.
        activity if thread.is_first => activity,
        _ => Activity::Blocked,
    }
}

fn parse_hexadecimal(field: &str) -> Option<u64> {
    u64::from_str_radix(field.strip_prefix("0x")?, 16).ok()
}

/// Whether the thread's open file of this `number` is its terminal.
fn is_terminal(thread: &ThreadState, number: u64, terminal: &Path) -> bool {
    let file = fs::read_link(thread.folder.join(format!("fd/{number}")));
    file.is_ok_and(|file| file == terminal || file == Path::new("/dev/tty"))
}

#[cfg(target_os = "linux")]
fn in_call(number: libc::c_long, arguments: &[u64]) -> Activity {
    let &[first, _, third, fourth, fifth, ..] = arguments else {
        return Activity::Blocked;
    };
    // Node sets itself a timer of 30 s, and no pause is so long. A negative time means for ever.
    let is_endless = |milliseconds: u64| !(0..20_000).contains(&(milliseconds as i32));
    match number {
        libc::SYS_read | libc::SYS_readv => Activity::Reading,
        libc::SYS_nanosleep | libc::SYS_clock_nanosleep => Activity::Pausing,
        libc::SYS_pselect6 if first == 0 => Activity::Pausing,
        libc::SYS_pselect6 if fifth == 0 => Activity::Listening,
        libc::SYS_ppoll if third == 0 => Activity::Listening,
        libc::SYS_epoll_pwait if is_endless(fourth) => Activity::Listening,
        #[cfg(target_arch = "x86_64")]
        libc::SYS_select => in_call(libc::SYS_pselect6, arguments),
        #[cfg(target_arch = "x86_64")]
        libc::SYS_epoll_wait => in_call(libc::SYS_epoll_pwait, arguments),
        #[cfg(target_arch = "x86_64")]
        libc::SYS_poll if is_endless(third) => Activity::Listening,
        _ => Activity::Blocked,
    }
}

#[cfg(not(target_os = "linux"))]
fn in_call(_number: libc::c_long, _arguments: &[u64]) -> Activity {
    Activity::Blocked
}
