//! Reading one line of any bytes and any length, in bounded memory.
//!
//! `BufRead::read_line` will not do: it fails on invalid UTF-8 and has no limit.

use std::io::{self, BufRead, ErrorKind};

use super::answers::Refusal;
use crate::letter;

/// A terminal silently cuts a typed line at 4,095 bytes, so the limit is below that.
pub const LONGEST_ANSWER: usize = 4_000;
/// Past this, the input is not lines at all, and may never end.
const LONGEST_SKIPPED: usize = 64 << 20;

#[derive(Debug)]
pub enum Line {
    Text(String),
    /// Holds what could be made of it, for the echo.
    NotUtf8(String),
    TooLong,
}

impl Line {
    fn new(mut bytes: Vec<u8>) -> Self {
        bytes.pop_if(|last| *last == b'\n');
        bytes.pop_if(|last| *last == b'\r');
        if bytes.len() > LONGEST_ANSWER {
            return Self::TooLong;
        }
        match String::from_utf8(bytes) {
            Ok(text) => Self::Text(text),
            Err(error) => Self::NotUtf8(String::from_utf8_lossy(error.as_bytes()).into_owned()),
        }
    }

    /// As much of the line as can safely be shown.
    pub fn printable(&self) -> String {
        match self {
            Self::Text(text) | Self::NotUtf8(text) => letter::printable(text),
            Self::TooLong => String::new(),
        }
    }

    pub fn into_text(self) -> Result<String, Refusal> {
        match self {
            // A terminal passes an arrow key on as text that starts with the escape code.
            Self::Text(text) if text.contains('\x1b') => {
                Err("Arrow keys and Esc do not work here, but Backspace does.".to_owned())
            }
            Self::Text(text) => Ok(text),
            Self::NotUtf8(_) => Err("That line is not valid UTF-8 text.".to_owned()),
            Self::TooLong => Err("That line is too long: the limit is 4,000 bytes.".to_owned()),
        }
    }
}

#[derive(Debug)]
pub struct LineReader<R> {
    input: R,
    /// Whether `input` still holds bytes that it has shown us.
    buffered: bool,
}

impl<R: BufRead> LineReader<R> {
    pub fn new(input: R) -> Self {
        Self {
            input,
            buffered: false,
        }
    }

    /// Reads the next line, and calls `before_waiting` ahead of any read that could block.
    pub fn read(&mut self, mut before_waiting: impl FnMut() -> io::Result<()>) -> io::Result<Line> {
        let mut line = Vec::new();
        let mut length = 0;
        loop {
            if !self.buffered {
                before_waiting()?;
            }
            let (taken, ended) = self.take_chunk(&mut line)?;
            length += taken;
            if length > LONGEST_SKIPPED {
                let cause = "a line of input is longer than 64 MiB";
                return Err(io::Error::new(ErrorKind::InvalidData, cause));
            }
            match (ended, length) {
                (false, _) => {}
                (true, 0) => return Err(ErrorKind::UnexpectedEof.into()),
                (true, _) => return Ok(Line::new(line)),
            }
        }
    }

    /// Consumes what is buffered of this line. Returns its length, and whether the line has ended.
    fn take_chunk(&mut self, line: &mut Vec<u8>) -> io::Result<(usize, bool)> {
        let chunk = match self.input.fill_buf() {
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok((0, false)),
            result => result?,
        };
        let newline = chunk.iter().position(|&byte| byte == b'\n');
        let taken = newline.map_or(chunk.len(), |at| at + 1);
        // Keeping a little past the limit leaves room for CRLF, and shows an overrun.
        let room = LONGEST_ANSWER + 2 - line.len();
        line.extend_from_slice(&chunk[..taken.min(room)]);
        self.buffered = taken < chunk.len();
        self.input.consume(taken);
        Ok((taken, newline.is_some() || taken == 0))
    }
}
