//! Two-player hangman, line by line over any reader and writer.
//!
//! This is the whole game, on a terminal or on a pipe:
//!
//! ```no_run
//! fn main() -> std::io::Result<()> {
//!     hangman::game_loop(&mut hangman::Console::stdio())
//! }
//! ```
//!
//! A test gives the console its answers, and reads what was written:
//!
//! ```
//! use hangman::{Console, Outcome, one_game};
//!
//! let mut console = Console::new("ox\n1\no\nx\n".as_bytes(), Vec::new());
//! assert_eq!(one_game(&mut console)?, Outcome::Won);
//! assert!(console.output().ends_with(b"You win, Playa!\n"));
//! # Ok::<(), std::io::Error>(())
//! ```

// The assignment. Start with `hangman`.
mod console;
mod hangman;
mod letter;
mod round;

// These two are public for `main` alone, and are no part of the API.
#[cfg(feature = "extras")]
#[doc(hidden)]
pub mod extras;
#[doc(hidden)]
pub mod stdio;

pub use console::Console;
pub use hangman::{
    game_loop, get_letter, get_pos_int, get_puzzle, is_alpha, one_game, show_puzzle, space_cull,
};
pub use round::Outcome;
