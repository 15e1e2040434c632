//! Everything beyond the assignment. docs/code-map.md says what each module holds,
//! and which may import which.

mod accents;
mod answer;
mod chance;
mod cli;
mod file;
mod games;
#[cfg(unix)]
mod grade;
mod plural;
mod puzzle;
mod round;
mod solver;
mod spoiler;
mod terminal;
#[cfg(test)]
mod testing;
mod views;
mod wordlist;

pub use cli::{run_command, tell_of_more};
pub use terminal::streams::console;
