//! A module for each command, and those that they share: `answer`, `dialogue`,
//! `list_options`, `list_report`, `stage` and `view_options`.

mod answer;
pub mod deal;
mod dialogue;
#[cfg(unix)]
pub mod grade;
pub mod jumble;
mod list_options;
mod list_report;
pub mod number;
pub mod slide;
pub mod solo;
pub mod solve;
mod stage;
pub mod two_player;
mod view_options;
pub mod words;
