//! The grader: it plays a student's program, and reports the rules that it keeps.
//!
//! 1. `source` builds a student's files, and `runner` runs the result as a `program`.
//! 2. `profile` learns the program: the `playbook` of answers that lead into a game, what it
//!    says in ordinary play, how many misses lose, and what follows a game.
//! 3. The `rules` each play a few times, with a `game` for each run. They read its output
//!    by `puzzle_state` and `text`, and give a `finding` for whatever does not hold.
//! 4. `marking` turns the findings into a `report`.
//!
//! `examine` does all that for one submission, and `class` for many.
//!
//! The grader cannot read a program's words, which may be in any language. It builds on the one
//! thing that it can always see: after a right guess, that letter shows in the puzzle.

pub mod class;
pub mod examine;
mod finding;
mod game;
mod marking;
mod parallel;
mod playbook;
mod profile;
mod program;
#[cfg(test)]
#[path = "../../tests/grader/proof.rs"]
mod proof;
mod puzzle_state;
pub mod report;
pub mod rules;
mod runner;
pub mod source;
mod text;

pub use playbook::Instructions;
pub use runner::Runner;
