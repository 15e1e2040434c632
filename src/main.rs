//! The `hangman` program: it runs `game_loop`, and turns errors into exit codes.

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use hangman::{game_loop, stdio};

fn main() -> ExitCode {
    match run() {
        Ok(code) => code,
        Err(error) if reader_has_left(&error) => ExitCode::SUCCESS,
        Err(error) => {
            stdio::note(&format!("hangman: {error:#}"));
            ExitCode::FAILURE
        }
    }
}

/// The assignment alone.
#[cfg(not(feature = "extras"))]
fn run() -> anyhow::Result<ExitCode> {
    if std::env::args_os().len() > 1 {
        stdio::note("hangman: this build is the plain game alone, and takes no arguments");
        return Ok(ExitCode::from(2));
    }
    game_loop(&mut stdio::console(io::stdin().lock(), stdio::stdout()))?;
    Ok(ExitCode::SUCCESS)
}

/// The same game, unless there are arguments, which ask for one of the extras.
#[cfg(feature = "extras")]
fn run() -> anyhow::Result<ExitCode> {
    use hangman::extras;

    if std::env::args_os().len() > 1 {
        return extras::run_command();
    }
    game_loop(&mut extras::console())?;
    extras::tell_of_more();
    Ok(ExitCode::SUCCESS)
}

/// `hangman | head` closes our output early, which is nobody's fault.
fn reader_has_left(error: &anyhow::Error) -> bool {
    error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}
