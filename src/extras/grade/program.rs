//! All that the rules know of a submission. A real terminal is one way to
//! provide it. The tests provide students that live in memory.

/// Typed as a line, this ends the input, as Ctrl-D does.
pub const END_OF_INPUT: &str = "\x04";

pub trait Program: Sync {
    /// A fresh run, once it has asked its first question or stopped.
    fn start(&self) -> Box<dyn Run + '_>;

    /// Whether to have many runs at once, so that their pauses overlap.
    fn runs_side_by_side(&self) -> bool;

    /// Whether the grader has cut short a pause, such as `time.sleep(1)`, in any run so far.
    /// A program may act differently without its pauses, so a fault that it showed may be ours.
    ///
    /// `false` is certain. Python, Java and JavaScript tell us of each pause that they skip.
    /// For C, C++ and Rust, `true` means that the program holds a call to sleep.
    fn has_skipped_a_pause(&self) -> bool {
        false
    }

    /// Every run that starts after this waits out its pauses, as it would for a person.
    /// From then on `has_skipped_a_pause` is `false`, so first drop the runs that are under way.
    fn keep_pauses(&self) {}
}

pub trait Run {
    /// Returns once the program has asked again, or stopped.
    fn type_line(&mut self, line: &str);

    /// All that was written since the last line was typed, without its echo.
    fn reply(&self) -> &str;

    /// What a person would see now, in a window of 80x24.
    fn screen(&self) -> String;

    fn status(&self) -> &Status;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    Waiting,
    /// By its own choice, with this exit code.
    Exited(i32),
    /// With the signal that ended it, as in "SIGSEGV", if one did.
    Crashed(Option<&'static str>),
    /// It died because confinement refused it something, as this sentence tells: a file in /tmp,
    /// the network, or a data file beside a source file that was graded alone. It may be right on
    /// the student's own machine, so this is no crash, and no rule may fail for it. The reply
    /// holds the program's own error.
    Refused(&'static str),
    /// It passed a limit and was stopped, as this sentence tells.
    Runaway(&'static str),
    /// It hangs, or the grader lost track of it, as this sentence tells.
    Unknown(String),
}

impl Status {
    /// To pass one of the grader's limits counts as a crash.
    pub fn is_crash(&self) -> bool {
        matches!(self, Self::Crashed(_) | Self::Runaway(_))
    }

    pub fn is_hang(&self) -> bool {
        matches!(self, Self::Unknown(_))
    }
}
