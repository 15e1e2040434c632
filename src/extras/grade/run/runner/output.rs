//! What a run has written: its last reply as plain text, and the screen that a person would see.

use std::cell::RefCell;

use encoding_rs::Encoding;

use super::pty::{COLUMNS, ROWS};
use crate::extras::file::without_controls;

const FORM_FEED: char = '\x0c';
const CLEAR: &str = "\x1b[H\x1b[2J";

pub struct RunOutput {
    reply: String,
    // Drawing is slow and most screens are never looked at, so it waits until one is.
    undrawn: RefCell<String>,
    terminal: RefCell<vt100::Parser>,
}

impl RunOutput {
    pub fn empty() -> Self {
        Self {
            reply: String::new(),
            undrawn: RefCell::default(),
            terminal: RefCell::new(vt100::Parser::new(ROWS, COLUMNS, 0)),
        }
    }

    /// `written` has its escape codes, and starts with the `echo` of what was typed.
    pub fn add_reply(&mut self, written: &str, echo: &str) {
        let lines = written.replace("\r\r\n", "\n").replace(FORM_FEED, "\n");
        let plain = without_controls(&lines);
        self.reply = plain.strip_prefix(echo).unwrap_or(&plain).to_owned();
        self.undrawn.get_mut().push_str(written);
    }

    pub fn reply(&self) -> &str {
        &self.reply
    }

    pub fn screen(&self) -> String {
        // A form feed clears the screen in BlueJ, where many students work.
        let undrawn = self.undrawn.take().replace(FORM_FEED, CLEAR);
        let mut terminal = self.terminal.borrow_mut();
        terminal.process(undrawn.as_bytes());
        terminal.screen().contents()
    }
}

/// A C program prints its strings as they were saved, so what is not UTF-8 is in the
/// `encoding` of its source.
pub fn decode(bytes: &[u8], encoding: &'static Encoding) -> String {
    let mut text = String::new();
    for line in bytes.split_inclusive(|&byte| byte == b'\n') {
        match str::from_utf8(line) {
            Ok(line) => text.push_str(line),
            Err(_) => text.push_str(&encoding.decode_without_bom_handling(line).0),
        }
    }
    text
}
