//! Taking the puzzle out of sight.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::process::Command;

use clearscreen::ClearScreen;

/// This is more lines than the tallest window has.
const LINES_THAT_HIDE_A_SCREEN: usize = 200;

/// What takes the puzzle away.
#[derive(Debug, PartialEq, Eq)]
pub enum Wipe {
    ScreenAndScrollback,
    ByWriting(String),
}

/// How the screen is cleared, and where that screen is.
#[derive(Debug)]
pub struct Clearing {
    pub wipe: Wipe,
    /// The terminal to wipe, when the output goes elsewhere, such as to a log.
    pub terminal: Option<File>,
}

impl Clearing {
    pub fn apply(&self, output: &mut impl Write) -> io::Result<()> {
        output.flush()?;
        let Some(terminal) = &self.terminal else {
            return self.wipe.write_to(output);
        };
        if cfg!(windows) && self.wipe == Wipe::ScreenAndScrollback {
            return run_cls(terminal);
        }
        // The buffer sends the codes in one write, so `tee` cannot print in the middle of one.
        self.wipe.write_to(&mut BufWriter::new(terminal))
    }
}

impl Wipe {
    /// For a terminal that knows no escape codes.
    pub fn blank_lines() -> Self {
        Self::ByWriting("\n".repeat(LINES_THAT_HIDE_A_SCREEN))
    }

    fn write_to(&self, screen: &mut impl Write) -> io::Result<()> {
        match self {
            Self::ScreenAndScrollback => clear_screen_and_scrollback(screen),
            Self::ByWriting(text) => {
                screen.write_all(text.as_bytes())?;
                screen.flush()
            }
        }
    }
}

/// The classic Windows console obeys escape codes only until `clear_to` returns. So
/// `screen` must be the real output, and not a buffer that is written out afterwards.
fn clear_screen_and_scrollback(screen: &mut impl Write) -> io::Result<()> {
    // The crate's default goes by TERM, and under vt100 or kitty it leaves the puzzle
    // in tmux's scrollback.
    match ClearScreen::XtermClear.clear_to(screen) {
        Ok(()) => Ok(()),
        // The kind of error is kept, so that a closed pipe is still a quiet exit.
        Err(clearscreen::Error::Io(error)) => Err(error),
        Err(error) => Err(io::Error::other(error.to_string())),
    }
}

/// On Windows, `clearscreen` can turn escape codes on only for stdout. Any other
/// console is cleared by the system's own command.
fn run_cls(terminal: &File) -> io::Result<()> {
    let mut cls = Command::new("cmd");
    cls.args(["/D", "/C", "cls"]).stdout(terminal.try_clone()?);
    cls.status()?;
    Ok(())
}
