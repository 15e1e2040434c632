//! The real streams as the extras use them, and what the terminal behind them can do.

use std::env;
use std::io::{self, BufReader, IsTerminal, Read, Write};

use super::decoded_stdin::DecodedStdin;
use super::screen::{Colours, Screen, paragraph};
use crate::console::Console;
use crate::stdio::{self, Stdout, is_typed};

pub type StdConsole = Console<BufReader<Box<dyn Read>>, Stdout>;

/// The assignment's console, but one that also reads a script saved as UTF-16.
pub fn console() -> StdConsole {
    let input: BufReader<Box<dyn Read>> = if is_typed() {
        // A board reads its keys from stdin too, so the console must not read ahead.
        BufReader::with_capacity(1, Box::new(io::stdin()))
    } else {
        BufReader::new(Box::new(DecodedStdin::default()))
    };
    stdio::console(input, stdio::stdout())
}

/// Writes to stdout at once, for a redraw or a last line that cannot wait for a console.
pub fn print_now(text: &str) -> io::Result<()> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(text.as_bytes())?;
    stdout.flush()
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

/// The classic Windows console prints escape codes as text until they are turned on.
/// Asking turns them on for the rest of the run, so whatever draws must ask first.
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
    let mut screen = Screen::PIPE;
    screen.colours = colours();
    // A serial line may give its size as 0 by 0.
    if let Ok((columns @ 1.., rows @ 1..)) = crossterm::terminal::size() {
        screen.columns = columns.into();
        screen.rows = rows.into();
    }
    screen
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
