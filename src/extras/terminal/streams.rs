//! The real streams as the extras use them, and what the terminal behind them can do.

use std::env;
use std::io::{self, BufReader, IsTerminal, Read};

use super::decoded_stdin::DecodedStdin;
use super::screen::{Colours, Screen};
use crate::console::Console;
use crate::stdio::{self, Stdout, is_typed};

pub type StdConsole = Console<BufReader<Box<dyn Read>>, Stdout>;

/// The assignment's console, but one that also reads a script saved as UTF-16.
pub fn console() -> StdConsole {
    console_reading(stdin())
}

pub fn console_reading(input: impl Read + 'static) -> StdConsole {
    stdio::console(BufReader::new(Box::new(input)), stdio::stdout())
}

pub fn stdin() -> DecodedStdin {
    DecodedStdin::new(io::stdin().lock())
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
    if !takes_escape_codes() || env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
        Colours::None
    } else if env::var("COLORTERM").is_ok_and(|value| value == "truecolor" || value == "24bit") {
        Colours::True
    } else {
        Colours::Indexed
    }
}
