//! The `hangman` program: it opens the console, and runs `game_loop` on it.

use std::io::{self, ErrorKind};
use std::ops::ControlFlow;
use std::process::ExitCode;

#[cfg(feature = "extras")]
use hangman::extras::start;
use hangman::game_loop;
use hangman::stdio::note;
#[cfg(not(feature = "extras"))]
use hangman::stdio::start;

fn main() -> ExitCode {
    match run() {
        Ok(code) => code,
        Err(error) if reader_has_left(&error) => ExitCode::SUCCESS,
        Err(error) => {
            note(&format!("hangman: {error:#}"));
            ExitCode::FAILURE
        }
    }
}

fn run() -> anyhow::Result<ExitCode> {
    match start()? {
        ControlFlow::Continue(mut console) => {
            game_loop(&mut console)?;
            Ok(ExitCode::SUCCESS)
        }
        // The arguments asked for something else, and that has been dealt with.
        ControlFlow::Break(code) => Ok(code),
    }
}

/// `hangman | head` closes our output early, which is nobody's fault.
fn reader_has_left(error: &anyhow::Error) -> bool {
    error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}
