//! From the runs of a program to a report.
//!
//! 1. `profile` learns the program: the `playbook` of answers that lead into a game, the letters
//!    that it takes, what it says in ordinary play, how many misses lose, and what follows a game.
//! 2. The `referee` plays whole games beside the assignment's own `Round`. It shortens each
//!    difference, and charges it to one rule.
//! 3. Some of the `rules` add a probe of their own, for what no game shows.
//! 4. `marking` turns the findings into a `report`, once `pauses` has confirmed them.
//!
//! Each run is a `playthrough`. It reads the program's output by `puzzle_state` and `outline`,
//! and quotes it by `evidence`.
//!
//! The grader cannot read a program's words, which may be in any language. It builds on the one
//! thing that it can always see: after a right guess, that letter shows in the puzzle.

mod evidence;
pub mod marking;
mod outline;
mod pauses;
pub mod playbook;
mod playthrough;
mod profile;
mod puzzle_state;
mod referee;
pub mod report;
mod rule_names;
pub mod rules;
#[cfg(test)]
mod tests;
