//! The parts that two or more games use.

pub mod dialogue;
pub mod list_options;
pub mod stage;
pub mod view_options;
