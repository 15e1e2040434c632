//! A module for each command, and five that they share: `answer`, `dialogue`,
//! `list_options`, `list_report` and `stage`.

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
pub mod stage;
pub mod two_player;
pub mod words;
