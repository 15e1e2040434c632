//! Reading one line of any bytes and any length, in bounded memory.
//!
//! `BufRead::read_line` will not do: it fails on invalid UTF-8 and has no limit.

use std::io::{self, BufRead, ErrorKind, Read};

use super::answers::Refusal;
use crate::letter;

/// A terminal silently cuts a typed line at 4,095 bytes, so the limit is below that.
pub const LONGEST_ANSWER: usize = 4_000;
/// Some editors, such as Notepad, put these bytes at the start of a file.
const BYTE_ORDER_MARK: &[u8] = "\u{FEFF}".as_bytes();
const MOST_KEPT: usize = BYTE_ORDER_MARK.len() + LONGEST_ANSWER + "\r\n".len();
/// Past this, the input is not lines at all, and may never end.
const LONGEST_LINE: usize = 64 * 1024 * 1024;

#[derive(Debug)]
pub struct LineReader<R> {
    input: R,
    is_at_start: bool,
    /// Whether the next line is already in the buffer of `input`.
    has_next_line: bool,
}

impl<R: BufRead> LineReader<R> {
    pub fn new(input: R) -> Self {
        Self {
            input,
            is_at_start: true,
            has_next_line: false,
        }
    }

    /// Whether `read` may have to wait for someone to answer. A script gives many answers
    /// at once, and runs five times as fast if the output is not sent before each of them.
    pub fn may_wait(&self) -> bool {
        !self.has_next_line
    }

    /// Fails with `UnexpectedEof` if there are no more lines.
    pub fn read(&mut self) -> io::Result<Line> {
        self.has_next_line = match self.input.fill_buf() {
            // Reading again would make a terminal ask for a second Ctrl-D.
            Ok([]) => return Err(ErrorKind::UnexpectedEof.into()),
            Ok(buffer) => holds_two_lines(buffer),
            Err(error) if error.kind() == ErrorKind::Interrupted => false,
            Err(error) => return Err(error),
        };
        let mut bytes = Vec::new();
        let mut start_of_line = self.input.by_ref().take(MOST_KEPT as u64);
        start_of_line.read_until(b'\n', &mut bytes)?;
        if bytes.len() == MOST_KEPT && !bytes.ends_with(b"\n") {
            self.skip_rest_of_line()?;
        }
        if self.is_at_start && bytes.starts_with(BYTE_ORDER_MARK) {
            bytes.drain(..BYTE_ORDER_MARK.len());
        }
        self.is_at_start = false;
        if bytes.is_empty() {
            return Err(ErrorKind::UnexpectedEof.into());
        }
        Ok(Line::new(bytes))
    }

    fn skip_rest_of_line(&mut self) -> io::Result<()> {
        let mut rest_of_line = self.input.by_ref().take(LONGEST_LINE as u64);
        let skipped = rest_of_line.skip_until(b'\n')?;
        if MOST_KEPT + skipped > LONGEST_LINE {
            let cause = "a line of input is longer than 64 MiB";
            return Err(io::Error::new(ErrorKind::InvalidData, cause));
        }
        Ok(())
    }
}

fn holds_two_lines(bytes: &[u8]) -> bool {
    let mut line_ends = bytes.iter().filter(|&&byte| byte == b'\n');
    line_ends.nth(1).is_some()
}

/// A line without its ending.
#[derive(Debug)]
pub enum Line {
    Bytes(Vec<u8>),
    TooLong,
}

impl Line {
    pub fn new(mut bytes: Vec<u8>) -> Self {
        if bytes.ends_with(b"\n") {
            bytes.pop();
        }
        if bytes.ends_with(b"\r") {
            bytes.pop();
        }
        if bytes.len() > LONGEST_ANSWER {
            return Self::TooLong;
        }
        Self::Bytes(bytes)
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
