//! The `hangman` program.

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use hangman::cli::{self, Cli};
use hangman::game_loop;

fn main() -> ExitCode {
    match run(&Cli::from_arguments()) {
        Ok(code) => code,
        Err(error) if reader_has_left(&error) => ExitCode::SUCCESS,
        Err(error) => {
            cli::note(&format!("hangman: {error:#}"));
            ExitCode::FAILURE
        }
    }
}

fn run(cli: &Cli) -> anyhow::Result<ExitCode> {
    if let Some(result) = cli.run_subcommand() {
        return result;
    }
    game_loop(&mut cli.console())?;
    Ok(ExitCode::SUCCESS)
}

/// `hangman | head` closes our output early, which is nobody's fault.
fn reader_has_left(error: &anyhow::Error) -> bool {
    error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}
