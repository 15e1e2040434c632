//! The real streams as the extras use them, and what the terminal behind them can do.

use std::env;
use std::io::{self, BufReader, IsTerminal};

use super::decoded_stdin::DecodedStdin;
use super::screen::{Colours, Screen, paragraph};
use crate::console::Console;
use crate::stdio::{self, Stdout, is_typed};

pub type StdConsole = Console<BufReader<DecodedStdin>, Stdout>;

/// The assignment's console, but one that also reads a script saved as UTF-16.
pub fn console() -> StdConsole {
    stdio::console(BufReader::new(DecodedStdin::default()), stdio::stdout())
}

/// A note on stderr. A terminal would break it at any letter, so there it is wrapped first.
pub fn note_wrapped(text: &str) {
    if io::stderr().is_terminal() {
        stdio::note(&paragraph(text, screen().columns).join("\n"));
    } else {
        stdio::note(text);
    }
}

/// Whether there is a terminal, at both ends, that can be drawn on.
pub fn is_interactive() -> bool {
    is_typed() && io::stdout().is_terminal() && takes_escape_codes()
}

/// On Windows, asking also turns them on: the classic console starts with them off.
pub fn takes_escape_codes() -> bool {
    #[cfg(windows)]
    if !crossterm::ansi_support::supports_ansi() {
        return false;
    }
    !stdio::is_dumb()
}

/// The size and colours of stdout.
pub fn screen() -> Screen {
    if !io::stdout().is_terminal() {
        return Screen::PIPE;
    }
    let (columns, rows) = match crossterm::terminal::size() {
        Ok((columns @ 1.., rows @ 1..)) => (columns.into(), rows.into()),
        _ => (Screen::PIPE.columns, Screen::PIPE.rows),
    };
    Screen {
        columns,
        rows,
        colours: colours(),
    }
}

fn colours() -> Colours {
    if !takes_escape_codes() || env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
        Colours::None
    } else if env::var("COLORTERM").is_ok_and(|value| value == "truecolor" || value == "24bit") {
        Colours::True
    } else {
        Colours::Indexed
    }
}
