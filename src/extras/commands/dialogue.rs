//! Turns of dialogue that several games share.

use std::io::{self, BufRead, ErrorKind, Write};

use crate::console::Console;
use crate::console::answers::{Refusal, parse_yes_or_no};

pub const PLAIN_AGAIN_PROMPT: &str = "Play again? (y/n) ";

/// Plays `game` until the answer to `prompt` is no, or the input ends.
pub fn replay<R: BufRead, W: Write>(
    console: &mut Console<R, W>,
    prompt: &str,
    mut game: impl FnMut(&mut Console<R, W>) -> io::Result<()>,
) -> io::Result<()> {
    loop {
        match game(console).and_then(|()| console.ask(prompt, parse_yes_or_no)) {
            Ok(true) => {}
            Err(error) if error.kind() != ErrorKind::UnexpectedEof => return Err(error),
            Ok(false) | Err(_) => return Ok(()),
        }
    }
}

/// Parses an answer, where `?` asks for help and gives `None`.
pub fn parse_or_help<T>(
    line: &str,
    parse: impl FnOnce(&str) -> Result<T, Refusal>,
) -> Result<Option<T>, Refusal> {
    if line.trim() == "?" {
        Ok(None)
    } else {
        parse(line).map(Some)
    }
}
