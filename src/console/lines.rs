//! Reading one line of any bytes and any length, in bounded memory.
//!
//! `BufRead::read_line` will not do: it fails on invalid UTF-8 and has no limit.

use std::io::{self, BufRead, ErrorKind, Read};

use super::answers::Refusal;
use crate::letter;

/// A terminal silently cuts a typed line at 4,095 bytes, so the limit is below that.
pub const LONGEST_ANSWER: usize = 4_000;
/// This leaves room for CRLF after the longest answer.
const MOST_KEPT: usize = LONGEST_ANSWER + 2;
/// Past this, the input is not lines at all, and may never end.
const LONGEST_LINE: usize = 64 << 20;

/// A line without its ending.
#[derive(Debug)]
pub enum Line {
    Bytes(Vec<u8>),
    TooLong,
}

impl Line {
    pub fn new(mut bytes: Vec<u8>) -> Self {
        bytes.pop_if(|last| *last == b'\n');
        bytes.pop_if(|last| *last == b'\r');
        if bytes.len() > LONGEST_ANSWER {
            return Self::TooLong;
        }
        Self::Bytes(bytes)
    }

    /// Fails with `UnexpectedEof` if there are no more lines.
    pub fn read(input: &mut impl BufRead) -> io::Result<Self> {
        let mut bytes = Vec::new();
        match input.take(MOST_KEPT as u64).read_until(b'\n', &mut bytes)? {
            0 => return Err(ErrorKind::UnexpectedEof.into()),
            MOST_KEPT if !bytes.ends_with(b"\n") => skip_rest_of_line(input)?,
            _ => {}
        }
        Ok(Self::new(bytes))
    }

    /// As much of the line as can safely be shown.
    pub fn printable(&self) -> String {
        match self {
            Self::Bytes(bytes) => letter::printable(&String::from_utf8_lossy(bytes)),
            Self::TooLong => String::new(),
        }
    }

    /// Hands the line to `parse`, unless no question could take it.
    pub fn parse<T>(&self, parse: impl Fn(&str) -> Result<T, Refusal>) -> Result<T, Refusal> {
        let Self::Bytes(bytes) = self else {
            return Err("That line is too long: the limit is 4,000 bytes.".to_owned());
        };
        match str::from_utf8(bytes) {
            // A terminal passes an arrow key on as text that starts with the escape code.
            Ok(text) if text.contains('\x1b') => {
                Err("Arrow keys and Esc do not work here, but Backspace does.".to_owned())
            }
            Ok(text) => parse(text),
            Err(_) => Err("That line is not valid UTF-8 text.".to_owned()),
        }
    }
}

fn skip_rest_of_line(input: &mut impl BufRead) -> io::Result<()> {
    let skipped = input.take(LONGEST_LINE as u64).skip_until(b'\n')?;
    if MOST_KEPT + skipped > LONGEST_LINE {
        let cause = "a line of input is longer than 64 MiB";
        return Err(io::Error::new(ErrorKind::InvalidData, cause));
    }
    Ok(())
}
