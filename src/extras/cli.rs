//! The command line, and the command that each form of it runs.

#[cfg(unix)]
mod grade;
mod misplaced;
mod solve;
mod words;

use std::env;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::error::ErrorKind;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use clap_complete::Shell;

use super::games::{deal, jumble, number, slide, solo, two_player};
use super::terminal::streams;
use crate::stdio::{self, Stdout, note};

const WRONG_USAGE: u8 = 2;
const EXAMPLES: &str = "\
Examples:
  hangman                                   Two players at one keyboard
  printf 'SPAM\\n5\\nS\\nT\\n' | hangman        A scripted game, as a transcript
  hangman solo --picture snowman            One player, on a board
  hangman grade student.py                  Mark a submission
  hangman grade --class all.zip --out hw1   Mark a whole class";

/// Hangman: G-Masta types a puzzle, the screen clears, Playa guesses.
#[derive(Debug, Parser)]
#[command(name = "hangman", version, after_help = EXAMPLES, max_term_width = 80)]
// A user may type `--no-echo solo` for `solo --no-echo`. For clap to take them as the same,
// an option that several games share is `global` in each game. It must not be global here,
// or clap would give it to every command, even to `deal`.
#[command(mut_args = |option| option.global(false))]
struct Cli {
    #[command(flatten)]
    two_player: two_player::TwoPlayerOptions,
    #[command(subcommand)]
    command: Option<ChosenCommand>,
}

#[derive(Debug, Subcommand)]
enum ChosenCommand {
    /// Play against the computer. Type ? for a clue, and again for a hint
    Solo(solo::SoloOptions),
    /// Watch the solver play a puzzle, or rate a whole list
    Solve(solve::SolveOptions),
    /// Print a word list as the games understand it
    Words(words::WordsOptions),
    /// Put a word's letters back in order
    Jumble(jumble::JumbleOptions),
    /// Shuffle and deal a deck of cards; --table draws them
    Deal(deal::DealOptions),
    /// Find the secret number
    Number(number::NumberOptions),
    /// Slide the tiles of a picture into place
    Slide(slide::SlideOptions),
    /// Check a student's hangman against the assignment's rules
    #[cfg(unix)]
    Grade(grade::Options),
    /// Check a student's hangman against the assignment's rules; needs WSL
    #[cfg(not(unix))]
    #[command(disable_help_flag = true)]
    Grade {
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<std::ffi::OsString>,
    },
    /// Print a completion script for a shell
    Completions { shell: Shell },
}

/// Does what the arguments ask for.
pub fn run_command() -> Result<ExitCode> {
    match Cli::from_arguments() {
        Ok(cli) => cli.run(),
        Err(help) if !help.use_stderr() => help.exit(),
        Err(error) => {
            // clap would quote a wrong argument as it came, control codes and all.
            note(&error.to_string());
            Ok(WRONG_USAGE.into())
        }
    }
}

/// Someone who gives no arguments has no other way to learn of the extras.
pub fn tell_of_more() {
    if !(stdio::is_typed() && io::stdout().is_terminal()) {
        return;
    }
    // `cargo run` sets this variable, and then `hangman` may not be installed.
    let by_cargo = env::var_os("CARGO_PKG_NAME").is_some();
    let program = if by_cargo { "cargo run --" } else { "hangman" };
    let tip =
        format!("There is a solo game too, and a board. Try: {program} solo --picture snowman");
    streams::note_wrapped(&tip);
}

impl Cli {
    fn from_arguments() -> Result<Self, clap::Error> {
        let mut program = Self::command();
        let matches = program
            .try_get_matches_from_mut(env::args_os())
            .map_err(|error| misplaced::say_where_it_belongs(error, &program))?;
        misplaced::refuse_unused_option(&program, &matches)?;
        let cli = Self::from_arg_matches(&matches)?;
        if cli.two_player.view.hides_the_picture() {
            let cause = "--picture is shown only by --view drawn";
            return Err(program.error(ErrorKind::ArgumentConflict, cause));
        }
        Ok(cli)
    }

    fn run(&self) -> Result<ExitCode> {
        let Some(command) = &self.command else {
            two_player::run(&self.two_player)?;
            return Ok(ExitCode::SUCCESS);
        };
        match command {
            ChosenCommand::Solo(options) => solo::run(options),
            ChosenCommand::Solve(options) => print(|stdout| solve::run(options, stdout)),
            ChosenCommand::Words(options) => print(|stdout| words::run(options, stdout)),
            ChosenCommand::Jumble(options) => jumble::run(options),
            ChosenCommand::Deal(options) => {
                print(|stdout| deal::run(options, streams::screen(), stdout))
            }
            ChosenCommand::Number(options) => number::run(options),
            ChosenCommand::Slide(options) => slide::run(options),
            #[cfg(unix)]
            ChosenCommand::Grade(options) => return print(|stdout| grade::run(options, stdout)),
            #[cfg(not(unix))]
            ChosenCommand::Grade { .. } => {
                note(
                    "hangman: grade needs a Unix terminal; on Windows, build and run hangman in WSL",
                );
                return Ok(WRONG_USAGE.into());
            }
            ChosenCommand::Completions { shell } => print(|stdout| completions(*shell, stdout)),
        }?;
        Ok(ExitCode::SUCCESS)
    }
}

/// Runs a command that only prints. Dropping the buffer would hide a failed write.
fn print<T>(command: impl FnOnce(&mut Stdout) -> Result<T>) -> Result<T> {
    let mut stdout = stdio::stdout();
    let result = command(&mut stdout)?;
    stdout.flush()?;
    Ok(result)
}

fn completions(shell: Shell, stdout: &mut Stdout) -> Result<()> {
    // Gathered first, because the generator panics if its writer fails.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "hangman", &mut script);
    Ok(stdout.write_all(&script)?)
}
