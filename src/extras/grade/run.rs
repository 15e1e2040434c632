//! Running a program on a terminal of its own, and knowing when it wants an answer.

mod activity;
pub mod gate;
pub mod pace;
mod processes;
pub mod program;
pub mod session;
mod tty;
