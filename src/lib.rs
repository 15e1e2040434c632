//! Two-player hangman, line by line over any reader and writer.
//!
//! ```
//! use hangman::{Console, Outcome, one_game};
//!
//! let mut transcript = Vec::new();
//! let mut console = Console::new("ox\n1\no\nx\n".as_bytes(), &mut transcript);
//! assert_eq!(one_game(&mut console)?, Outcome::Won);
//! assert!(transcript.ends_with(b"You win, Playa!\n"));
//! # Ok::<(), std::io::Error>(())
//! ```

// The plain game. Start with `hangman`: it is the whole assignment.
mod console;
mod hangman;
mod letter;
mod round;

// The program around it. `cli` is public for `main` alone, and is not part of the API.
mod chance;
#[doc(hidden)]
pub mod cli;
mod file;
mod games;
#[cfg(unix)]
mod grade;
mod screen;
mod solo;
mod solve;
mod solver;
mod terminal;
mod view;
mod words;

pub use console::Console;
pub use hangman::{
    game_loop, get_letter, get_pos_int, get_puzzle, is_alpha, one_game, show_puzzle, space_cull,
};
pub use round::Outcome;

/// The same `cases` on every run of a property test.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}
