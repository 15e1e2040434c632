//! A module for each subcommand. Each keeps its rules apart from its dialogue or drawing.

mod answer;
pub mod deal;
mod dialogue;
#[cfg(unix)]
pub mod grade;
pub mod jumble;
mod list_options;
pub mod number;
pub mod slide;
pub mod solo;
pub mod solve;
pub mod words;
