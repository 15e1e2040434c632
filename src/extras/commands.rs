//! A module for each subcommand, and three that they share: `answer`, `dialogue` and
//! `list_options`.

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
