//! Playing hangman against a program, in whatever manner it understands.

pub mod game;
pub mod meet;
pub mod search;
pub mod state;
pub mod suggest;
