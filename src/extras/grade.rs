//! The grader: it plays a student's program, and reports the rules that it keeps.
//!
//! `source` builds a student's files, and `terminal` runs the result as a `program`.
//! A `game` is one run of that. `profile` measures the program once, `rules` play
//! their games by the profile, and `marking` turns their findings into a `report`.
//! `examine` does all that for one submission, and `class` for many.

pub mod class;
mod driver;
pub mod examine;
mod finding;
mod game;
mod marking;
mod parallel;
mod profile;
mod program;
#[cfg(test)]
#[path = "../../tests/grader/proof.rs"]
mod proof;
mod puzzle_state;
pub mod report;
pub mod rules;
pub mod source;
mod terminal;
mod text;
