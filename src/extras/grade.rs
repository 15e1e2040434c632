//! The grader: it plays a student's program, and reports the rules that it keeps.
//!
//! - `run` chooses, builds, confines and runs a submission. It knows no hangman.
//! - `judge` turns those runs into verdicts and a report. It knows no process or file.
//! - `class` turns a download into a sheet, and a sheet into an upload.
//!
//! `examine` joins the first two for one submission. They meet in `program`, which is
//! what a run looks like from outside, and `finding`, which is what went wrong in one.

pub mod class;
pub mod examine;
mod finding;
pub mod judge;
mod parallel;
mod program;
pub mod run;
mod text;

pub use judge::playbook::Instructions;
pub use run::runner::Runner;
