//! Why a program has ended: by its own choice, by a crash, or because we refused it something.

use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;

use super::limits::LARGE_FILE;
use super::runs::Runs;
use crate::extras::grade::program::Status;
use crate::extras::grade::text::cites_source_line;

const REFUSED: &str = "The program stopped because confinement refused it a file outside its \
    own folder, or the network. It may run well on the student's machine.";
const LEFT_OUT: &str = "The program stopped for want of a file, and the grader had left out \
    the files beside it. Grade its whole folder, or run a command there through sh -c.";
/// How the six languages word the errors that confinement causes.
const SIGNS_OF_REFUSAL: [&str; 11] = [
    "Permission denied",
    "AccessDeniedException",
    "EACCES",
    // On macOS, the error is another.
    "Operation not permitted",
    "EPERM",
    // Without a network, a program fails already as it looks up an address.
    "failure in name resolution",
    "Name or service not known",
    "nodename nor servname",
    "UnknownHostException",
    "EAI_AGAIN",
    "ENOTFOUND",
];
const SIGNS_OF_A_MISSING_FILE: [&str; 3] = ["No such file", "NoSuchFile", "ENOENT"];

/// An exit code alone is no sign of a crash, as a program may leave with any number.
pub fn status(exit: ExitStatus, reply: &str, runs: &Runs<'_>) -> Status {
    let signal = signal_of(exit);
    // Python and Java turn that signal into the error "File too large".
    if signal == Some(libc::SIGXFSZ) || reply.contains("ile too large") {
        return Status::Runaway(LARGE_FILE);
    }
    if exit.success() {
        return Status::Exited(0);
    }
    let says_one_of = |signs: &[&str]| signs.iter().any(|sign| reply.contains(sign));
    if runs.runner.is_confined && says_one_of(&SIGNS_OF_REFUSAL) {
        return Status::Refused(REFUSED);
    }
    if runs.launch.lacks_neighbours && says_one_of(&SIGNS_OF_A_MISSING_FILE) {
        return Status::Refused(LEFT_OUT);
    }
    if signal.is_none() && !cites_source_line(reply) {
        return Status::Exited(exit.code().unwrap_or_default());
    }
    Status::Crashed(signal.and_then(signal_hook::low_level::signal_name))
}

/// Whether the shell that we started could not run the program, as in "sh: ./game: not found".
pub fn is_failure_to_start(exit: ExitStatus) -> bool {
    matches!(exit.code(), Some(126 | 127))
}

fn signal_of(exit: ExitStatus) -> Option<i32> {
    match exit.code() {
        // A shell in between reports a signal as a code above 128.
        Some(code @ 129..160) => Some(code - 128),
        _ => exit.signal(),
    }
}
