//! The command line, and the command that each form of it runs.

mod view;

use std::env;
use std::io::Write;
use std::ops::ControlFlow;
use std::process::ExitCode;

use anyhow::Result;
use clap::error::ErrorKind;
use clap::{Arg, ArgAction, Args, CommandFactory, FromArgMatches, Parser, Subcommand, ValueEnum};
use clap_complete::Shell;

use super::accents::Accents;
#[cfg(unix)]
use super::commands::grade;
use super::commands::{deal, jumble, number, slide, solo, solve, words};
use super::terminal::mask;
use super::terminal::streams::{self, StdConsole};
use crate::stdio::{self, Stdout, note};
use view::ViewOptions;

const WRONG_USAGE: u8 = 2;
const EXAMPLES: &str = "\
Examples:
  hangman                                   Two players at one keyboard
  printf 'SPAM\\n5\\nS\\nT\\n' | hangman        A scripted game, as a transcript
  hangman solo --picture snowman            One player, on a board
  hangman grade student.py                  Mark a submission
  hangman grade --class all.zip --out hw1   Mark a whole class";

/// Hangman: G-Masta types a puzzle, the screen clears, Playa guesses.
#[derive(Debug, Default, Parser)]
#[command(name = "hangman", version, after_help = EXAMPLES, max_term_width = 80)]
struct Cli {
    /// When to clear the screen after G-Masta's turn
    #[arg(long, value_name = "WHEN", value_enum, default_value_t)]
    clear: When,
    /// Show stars while the puzzle is typed, and keep the scrollback
    #[arg(long)]
    mask: bool,
    #[command(flatten)]
    view: ViewOptions,
    #[command(flatten)]
    accents: AccentsOption,
    /// Do not repeat piped answers after their prompts
    #[arg(long, global = true, display_order = 100)]
    no_echo: bool,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
enum When {
    #[default]
    Auto,
    Always,
    Never,
}

#[derive(Args, Debug, Default)]
struct AccentsOption {
    /// Let E stand for É and È, and O or E for Œ
    #[arg(long, display_order = 60)]
    ignore_accents: bool,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Play against the computer. Type ? for a clue, and again for a hint
    Solo {
        #[command(flatten)]
        options: solo::Options,
        #[command(flatten)]
        view: ViewOptions,
        #[command(flatten)]
        accents: AccentsOption,
    },
    /// Watch the solver play a puzzle, or rate a whole list
    Solve(solve::Options),
    /// Print a word list as the games understand it
    Words(words::Options),
    /// Put a word's letters back in order
    Jumble {
        #[command(flatten)]
        options: jumble::Options,
        #[command(flatten)]
        accents: AccentsOption,
    },
    /// Shuffle and deal a deck of cards; --table draws them
    Deal(deal::Options),
    /// Find the secret number
    Number(number::Options),
    /// Slide the tiles of a picture into place
    Slide(slide::Options),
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

/// Gives the console for the two-player game, as the arguments set it up. If
/// they ask for anything else, it does that, and gives the exit code.
pub fn start() -> Result<ControlFlow<ExitCode, StdConsole>> {
    let cli = match Cli::from_arguments() {
        Ok(cli) => cli,
        Err(help) if !help.use_stderr() => help.exit(),
        Err(error) => {
            // clap would quote a wrong argument as it came, control codes and all.
            note(&error.to_string());
            return Ok(ControlFlow::Break(WRONG_USAGE.into()));
        }
    };
    Ok(match &cli.command {
        Some(command) => ControlFlow::Break(cli.run(command)?),
        None => ControlFlow::Continue(cli.two_player_console()?),
    })
}

impl Cli {
    fn from_arguments() -> Result<Self, clap::Error> {
        // The plain game need not wait for a parser to be built.
        if env::args_os().len() == 1 {
            return Ok(Self::default());
        }
        let mut cli = Self::parse_by(parser())?.with_options_after_a_submission()?;
        cli.gather_shared_options();
        if cli.view.hides_the_picture() {
            let cause = "--picture is shown only by --view drawn";
            return Err(parser().error(ErrorKind::ArgumentConflict, cause));
        }
        Ok(cli)
    }

    fn parse_by(parser: clap::Command) -> Result<Self, clap::Error> {
        Self::from_arg_matches(&parser.try_get_matches()?)
    }

    /// All that follows a command belongs to it, as in `grade python3 -u a.py`. But
    /// what follows a student's work is ours, as in `grade a.py --json`.
    fn with_options_after_a_submission(self) -> Result<Self, clap::Error> {
        match &self.command {
            #[cfg(unix)]
            Some(Command::Grade(options)) if options.has_more_after_a_submission() => {
                let one_path = |path: Arg| {
                    path.trailing_var_arg(false)
                        .num_args(1)
                        .action(ArgAction::Set)
                };
                let parser =
                    parser().mut_subcommand("grade", |grade| grade.mut_arg("command", one_path));
                match Self::parse_by(parser) {
                    Err(_) if options.starts_with_a_script() => Ok(self),
                    parsed => parsed,
                }
            }
            _ => Ok(self),
        }
    }

    /// These may stand before a subcommand or after it.
    fn gather_shared_options(&mut self) {
        if let Some(Command::Solo { view, .. }) = &self.command {
            self.view = view.or(self.view);
        }
        if let Some(Command::Solo { accents, .. } | Command::Jumble { accents, .. }) = &self.command
        {
            self.accents.ignore_accents |= accents.ignore_accents;
        }
    }

    fn run(&self, command: &Command) -> Result<ExitCode> {
        match command {
            Command::Solo { options, .. } => solo::run(options, &mut self.viewing_console()?),
            Command::Solve(options) => print(|stdout| solve::run(options, stdout)),
            Command::Words(options) => print(|stdout| words::run(options, stdout)),
            Command::Jumble { options, .. } => jumble::run(options, &mut self.console()),
            Command::Deal(options) => print(|stdout| deal::run(options, streams::screen(), stdout)),
            Command::Number(options) => number::run(options, &mut self.console()),
            Command::Slide(options) => slide::run(options, &mut self.console()),
            #[cfg(unix)]
            Command::Grade(options) => return print(|stdout| grade::run(options, stdout)),
            #[cfg(not(unix))]
            Command::Grade { .. } => {
                note(
                    "hangman: grade needs a Unix terminal; on Windows, build and run hangman in WSL",
                );
                return Ok(WRONG_USAGE.into());
            }
            Command::Completions { shell } => print(|stdout| completions(*shell, stdout)),
        }?;
        Ok(ExitCode::SUCCESS)
    }

    fn console(&self) -> StdConsole {
        self.set_up(streams::console())
    }

    fn set_up(&self, mut console: StdConsole) -> StdConsole {
        console.echo &= !self.no_echo;
        if self.accents.ignore_accents {
            console.matching = Accents::Ignored.matching();
        }
        console
    }

    fn viewing_console(&self) -> Result<StdConsole> {
        let mut console = self.console();
        console.view = self.view.open()?;
        Ok(console)
    }

    fn two_player_console(&self) -> Result<StdConsole> {
        let mut console = if self.mask {
            self.set_up(mask::console(self.view.open()?)?)
        } else {
            self.viewing_console()?
        };
        match self.clear {
            When::Auto => {}
            When::Always => console.clearing = Some(stdio::clearing()),
            When::Never => console.clearing = None,
        }
        if let Some(clearing) = &mut console.clearing
            && self.mask
        {
            clearing.wipe = mask::wipe();
        }
        Ok(console)
    }
}

/// Every command accepts `--no-echo`, but only those that read answers list it.
fn parser() -> clap::Command {
    let unlisted = Arg::new("no_echo")
        .long("no-echo")
        .action(ArgAction::SetTrue)
        .hide(true);
    ["solve", "words", "deal", "grade", "completions"]
        .iter()
        .fold(Cli::command(), |parser, name| {
            parser.mut_subcommand(name, |command| command.arg(&unlisted))
        })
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
    clap_complete::generate(shell, &mut parser(), "hangman", &mut script);
    Ok(stdout.write_all(&script)?)
}
