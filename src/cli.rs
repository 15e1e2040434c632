//! The command line, and the command that each form of it runs.

use std::env;
use std::io::Write;
use std::process::{self, ExitCode};

use anyhow::Result;
use clap::{Args, CommandFactory, Parser, Subcommand, ValueEnum};
use clap_complete::Shell;

use crate::games::{cards, jumble, number, slide};
pub use crate::terminal::note;
use crate::terminal::{self, StdConsole, Stdout};
use crate::view::View;
use crate::{solo, solve, words};

const EXAMPLES: &str = "\
Examples:
  hangman                                   Two players at one keyboard
  printf 'SPAM\\n5\\nS\\nT\\n' | hangman        A scripted game, as a transcript
  hangman solo --theme space --view drawn   One player, with a gallows
  hangman grade -- python3 student.py       Mark a submission";

/// Hangman: G-Masta types a puzzle, the screen clears, Playa guesses.
#[derive(Debug, Default, Parser)]
#[command(name = "hangman", version, after_help = EXAMPLES, max_term_width = 80)]
pub struct Cli {
    /// When to clear the screen after G-Masta's turn
    #[arg(long, value_name = "WHEN", value_enum, default_value_t)]
    clear: When,
    /// Show stars while the puzzle is typed, and keep the scrollback
    #[arg(long)]
    mask: bool,
    #[command(flatten)]
    view: ViewOption,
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
struct ViewOption {
    /// Dashes, a gallows, or words for a screen reader [default: plain]
    #[arg(long, value_enum, display_order = 70)]
    view: Option<ViewName>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum ViewName {
    Plain,
    Drawn,
    Spoken,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Play against the computer. Type ? for a clue, and again for a hint
    Solo {
        #[command(flatten)]
        options: solo::Options,
        #[command(flatten)]
        view: ViewOption,
    },
    /// Watch the solver play a puzzle, or rate a whole list
    Solve(solve::Options),
    /// Print a word list as the games understand it
    Words(words::print::Options),
    /// Put a word's letters back in order
    Jumble(jumble::Options),
    /// Shuffle and deal a deck of cards; --table draws them
    Deal(cards::Options),
    /// Find the secret number
    Number(number::Options),
    /// Slide the tiles of a picture into place
    Slide(slide::Options),
    /// Check a student's hangman against the assignment's rules
    #[cfg(unix)]
    Grade(crate::grade::Options),
    /// Print a completion script for a shell
    Completions { shell: Shell },
}

impl Cli {
    /// Reads the process's arguments. Help and wrong usage end the process here.
    pub fn from_arguments() -> Self {
        // The plain game need not wait for a parser to be built.
        if env::args_os().len() == 1 {
            return Self::default();
        }
        Self::try_parse().unwrap_or_else(|error| {
            if !error.use_stderr() {
                error.exit();
            }
            // clap would quote a wrong argument as it came, control codes and all.
            note(&error.to_string());
            process::exit(error.exit_code())
        })
    }

    /// The console for the plain game.
    pub fn console(&self) -> StdConsole {
        let mut console = self.viewing_console(&self.view);
        console.secrets = terminal::secrets(self.mask);
        if self.clear == When::Always || (self.clear == When::Auto && terminal::is_typed()) {
            console.clearing = Some(terminal::clearing(self.mask));
        }
        console
    }

    /// Runs the subcommand, if one was given.
    pub fn run_subcommand(&self) -> Option<Result<ExitCode>> {
        let console = || terminal::console(!self.no_echo);
        let done = match self.command.as_ref()? {
            Command::Solo { options, view } => solo::run(options, &mut self.viewing_console(view)),
            Command::Solve(options) => print(|stdout| solve::run(options, stdout)),
            Command::Words(options) => print(|stdout| words::print::run(options, stdout)),
            Command::Jumble(options) => jumble::run(options, &mut console()),
            Command::Deal(options) => {
                print(|stdout| cards::run(options, terminal::screen(), stdout))
            }
            Command::Number(options) => number::run(options, &mut console()),
            Command::Slide(options) => slide::run(options, &mut console()),
            #[cfg(unix)]
            Command::Grade(options) => {
                return Some(print(|stdout| crate::grade::run(options, stdout)));
            }
            Command::Completions { shell } => print(|stdout| completions(*shell, stdout)),
        };
        Some(done.map(|()| ExitCode::SUCCESS))
    }

    /// `--view` may stand before a subcommand or after it.
    fn viewing_console(&self, option: &ViewOption) -> StdConsole {
        let mut console = terminal::console(!self.no_echo);
        console.view = match option.view.or(self.view.view) {
            None | Some(ViewName::Plain) => View::Plain,
            Some(ViewName::Drawn) => View::Drawn(terminal::screen()),
            Some(ViewName::Spoken) => View::Spoken,
        };
        console
    }
}

/// Runs a command that only prints. Dropping the buffer would hide a failed write.
fn print<T>(command: impl FnOnce(&mut Stdout) -> Result<T>) -> Result<T> {
    let mut stdout = terminal::stdout();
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
