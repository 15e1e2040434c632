//! Running a real program, each time on a terminal of its own.
//!
//! A `Launch` says what to run, and `confine` keeps it from all else. Each run of a
//! `RealProgram` is a `session`, which types on a `pty`. Its `activity` tells whether the
//! program is waiting for an answer, or else a long `silence` does. We end the `processes`
//! of a run that passes the `limits` or outlasts our `patience`.

mod activity;
mod confine;
pub mod errand;
mod exit;
mod launch;
mod limits;
mod output;
mod patience;
mod pauses;
mod processes;
mod pty;
mod real_program;
mod runs;
mod session;
mod silence;
pub mod supplied;
#[cfg(target_os = "linux")]
mod system_calls;

pub use launch::{Launch, Runner, scratch_folder};
pub use real_program::RealProgram;
