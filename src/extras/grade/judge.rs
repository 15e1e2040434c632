//! From the runs of a program to a report.
//!
//! 1. `profile` learns the program: the `playbook` of answers that lead into a game, what it
//!    says in ordinary play, how many misses lose, and what follows a game.
//! 2. The `rules` each play a few times, with a `game` for each run. They read its output
//!    by `puzzle_state`, and give a finding for whatever does not hold.
//! 3. `marking` turns the findings into a `report`.
//!
//! The grader cannot read a program's words, which may be in any language. It builds on the one
//! thing that it can always see: after a right guess, that letter shows in the puzzle.

mod game;
pub mod marking;
pub mod playbook;
mod profile;
mod puzzle_state;
pub mod report;
pub mod rules;
#[cfg(test)]
mod tests;
