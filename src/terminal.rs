//! The process's real streams, and what the terminal behind them can do.

mod fullscreen;
mod interrupt;
mod progress;
mod script;

use std::env;
use std::fs::File;
use std::io::{self, BufReader, BufWriter, IsTerminal, StdoutLock, Write};

use crate::console::{Clearing, Console, Secrets, Wipe};
use crate::letter;
use crate::screen::{Colours, Screen};
pub use fullscreen::FullScreen;
pub use interrupt::Interrupt;
pub use progress::Progress;
use script::Script;

pub type Stdout = BufWriter<StdoutLock<'static>>;
pub type StdConsole = Console<BufReader<Script>, Stdout>;

pub fn stdout() -> Stdout {
    BufWriter::new(io::stdout().lock())
}

/// A console on stdin and stdout. A terminal echoes by itself, so `echo` is for scripts.
pub fn console(echo: bool) -> StdConsole {
    let mut console = Console::new(BufReader::new(Script::new(io::stdin().lock())), stdout());
    console.echo = echo && !is_typed();
    console
}

/// Writes to stderr, and never as control codes, whatever `message` quotes.
pub fn note(message: &str) {
    let lines: Vec<String> = message.lines().map(letter::printable).collect();
    // With stderr gone there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{}", lines.join("\n"));
}

/// Whether a person is typing the input.
pub fn is_typed() -> bool {
    io::stdin().is_terminal()
}

/// Whether there is a terminal, at both ends, that can be drawn on.
pub fn is_interactive() -> bool {
    is_typed() && io::stdout().is_terminal() && !is_dumb()
}

fn is_dumb() -> bool {
    env::var_os("TERM").is_some_and(|term| term == "dumb")
}

pub fn secrets(masked: bool) -> Secrets {
    match masked {
        false => Secrets::Shown,
        true if is_typed() => Secrets::StarredTyping,
        true => Secrets::StarredEcho,
    }
}

pub fn clearing(masked: bool) -> Clearing {
    let wipe = match masked {
        _ if is_dumb() => Wipe::BlankLines,
        true => Wipe::Screen,
        false => Wipe::ScreenAndScrollback,
    };
    let redirected = is_typed() && !io::stdout().is_terminal();
    Clearing {
        wipe,
        terminal: redirected.then(open_terminal).flatten(),
    }
}

fn open_terminal() -> Option<File> {
    // A process with no controlling terminal still reaches this one through stdin.
    let names: &[&str] = if cfg!(windows) {
        &["CONOUT$"]
    } else {
        &["/dev/tty", "/dev/stdin"]
    };
    names
        .iter()
        .find_map(|name| File::options().write(true).open(name).ok())
}

/// The size and colours of stdout.
pub fn screen() -> Screen {
    if !io::stdout().is_terminal() {
        return Screen::PIPE;
    }
    match crossterm::terminal::size() {
        Ok((columns @ 1.., rows @ 1..)) => Screen {
            columns,
            rows,
            colours: colours(),
        },
        _ => Screen {
            colours: colours(),
            ..Screen::PIPE
        },
    }
}

fn colours() -> Colours {
    if is_dumb() || env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
        Colours::None
    } else if env::var("COLORTERM").is_ok_and(|value| value == "truecolor" || value == "24bit") {
        Colours::True
    } else {
        Colours::Indexed
    }
}
