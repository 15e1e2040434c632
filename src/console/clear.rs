//! Taking the puzzle out of sight.

use std::fs::File;
use std::io::{self, BufWriter, Write};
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
        match (&mut self.terminal, self.wipe) {
            (Some(terminal), Wipe::ScreenAndScrollback) if cfg!(windows) => run_cls(terminal),
            (Some(terminal), wipe) => wipe.write_to(terminal),
            (None, wipe) => wipe.write_to(output),
        }
    }
}

impl Wipe {
    fn write_to(self, screen: &mut impl Write) -> io::Result<()> {
        match self {
            // The crate's default goes by TERM, and under vt100 or kitty it
            // leaves the puzzle in tmux's scrollback. The buffer makes one write
            // of its pieces, so that `tee` cannot print in the middle of a code.
            Self::ScreenAndScrollback => ClearScreen::XtermClear
                .clear_to(&mut BufWriter::new(screen))
                .map_err(to_io),
            Self::ByWriting(bytes) => screen.write_all(bytes),
        }
    }
}

/// The classic Windows console prints escape codes as text. `clearscreen` turns
/// them on, but only where stdout is that console.
fn run_cls(terminal: &File) -> io::Result<()> {
    let mut cls = Command::new("cmd");
    cls.args(["/D", "/C", "cls"]).stdout(terminal.try_clone()?);
    cls.status().map(drop)
}

/// Keeps the kind of an I/O error, by which `main` knows a closed pipe.
fn to_io(error: clearscreen::Error) -> io::Error {
    match error {
        clearscreen::Error::Io(error) => error,
        other => io::Error::other(other.to_string()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Keeps each write apart.
    struct Writes(Vec<Vec<u8>>);

    impl Write for Writes {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.0.push(bytes.to_vec());
            Ok(bytes.len())
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    #[test]
    fn the_wipe_goes_out_in_one_write() {
        let mut writes = Writes(Vec::new());
        Wipe::ScreenAndScrollback.write_to(&mut writes).unwrap();
        assert_eq!(writes.0, [b"\x1b[H\x1b[2J\x1b[3J"]);
    }
}
