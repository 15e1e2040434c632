//! Whether a program that has ended chose to, or crashed.

use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;

use super::limits::LARGE_FILE;
use crate::extras::grade::program::Status;
use crate::extras::grade::text::cites_source_line;

/// An exit code alone is no sign of a crash, as a program may leave with any number.
pub fn status(exit: ExitStatus, reply: &str) -> Status {
    let code = exit.code().unwrap_or_default();
    // A shell in between reports a signal as a code above 128.
    let signal = exit
        .signal()
        .or((129..160).contains(&code).then(|| code - 128));
    match signal {
        Some(libc::SIGXFSZ) => Status::Runaway(LARGE_FILE),
        // Python and Java turn that signal into the error "File too large".
        _ if reply.contains("ile too large") => Status::Runaway(LARGE_FILE),
        None if code == 0 || !cites_source_line(reply) => Status::Exited(code),
        _ => Status::Crashed(signal.and_then(signal_hook::low_level::signal_name)),
    }
}
