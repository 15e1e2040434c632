//! Taking the puzzle out of sight.

use std::fs::File;
use std::io::{self, Write};

use clearscreen::ClearScreen;

/// More lines than the tallest window has.
const BLANK_LINES: usize = 200;

#[derive(Clone, Copy, Debug)]
pub enum Wipe {
    ScreenAndScrollback,
    /// Enough when the puzzle was never shown.
    Screen,
    /// For a terminal that knows no escape codes.
    BlankLines,
}

#[derive(Debug)]
pub struct Clearing {
    pub wipe: Wipe,
    /// The terminal to wipe, when the output goes elsewhere, such as to a log.
    pub terminal: Option<File>,
}

impl Clearing {
    pub fn apply(&mut self, output: &mut impl Write) -> io::Result<()> {
        output.flush()?;
        match &mut self.terminal {
            Some(terminal) => self.wipe.write_to(terminal),
            None => self.wipe.write_to(output),
        }
    }
}

impl Wipe {
    fn write_to(self, screen: &mut impl Write) -> io::Result<()> {
        match self {
            // The crate's default goes by TERM, and under vt100 or kitty it
            // leaves the puzzle in tmux's scrollback.
            Self::ScreenAndScrollback => ClearScreen::XtermClear.clear_to(screen).map_err(to_io),
            Self::Screen => screen.write_all(b"\x1b[H\x1b[2J"),
            Self::BlankLines => screen.write_all(&[b'\n'; BLANK_LINES]),
        }
    }
}

/// Keeps the kind of an I/O error, by which `main` knows a closed pipe.
fn to_io(error: clearscreen::Error) -> io::Error {
    match error {
        clearscreen::Error::Io(error) => error,
        other => io::Error::other(other.to_string()),
    }
}
