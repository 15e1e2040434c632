//! Taking the puzzle out of sight.

use std::fs::File;
use std::io::{self, Write};
use std::process::Command;

use clearscreen::ClearScreen;

/// For a terminal that knows no escape codes: more lines than the tallest window has.
pub const BLANK_LINES: Wipe = Wipe::ByWriting(&[b'\n'; 200]);

#[derive(Clone, Copy, Debug)]
pub enum Wipe {
    ScreenAndScrollback,
    ByWriting(&'static [u8]),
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
        // The codes go in one write, so that `tee` cannot print in the middle of one.
        match (&mut self.terminal, self.wipe) {
            (Some(terminal), Wipe::ScreenAndScrollback) if cfg!(windows) => run_cls(terminal),
            (Some(terminal), wipe) => terminal.write_all(&wipe.codes()?),
            (None, wipe) => output.write_all(&wipe.codes()?),
        }
    }
}

impl Wipe {
    fn codes(self) -> io::Result<Vec<u8>> {
        let mut codes = Vec::new();
        match self {
            // The crate's default goes by TERM, and under vt100 or kitty it
            // leaves the puzzle in tmux's scrollback.
            Self::ScreenAndScrollback => ClearScreen::XtermClear
                .clear_to(&mut codes)
                .map_err(|error| io::Error::other(error.to_string()))?,
            Self::ByWriting(bytes) => codes.extend(bytes),
        }
        Ok(codes)
    }
}

/// The classic Windows console prints escape codes as text. `clearscreen` turns
/// them on, but only where stdout is that console.
fn run_cls(terminal: &File) -> io::Result<()> {
    let mut cls = Command::new("cmd");
    cls.args(["/D", "/C", "cls"]).stdout(terminal.try_clone()?);
    cls.status().map(drop)
}
