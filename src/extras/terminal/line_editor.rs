//! Reading a line on a screen that may have to be drawn again while it is typed.
//!
//! A terminal keeps a half-typed line to itself, and throws it away on Ctrl-Z. So to show
//! that line again after a resize or `fg`, we collect it ourselves, key by key.

use std::io::{self, BufRead, ErrorKind};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;

use super::key_mode::KeyMode;
use super::screen::Screen;
use super::signals::{self, GLANCE};
use super::streams;
use crate::console::lines::{LONGEST_ANSWER, Line};
use crate::letter;

const CTRL_C: u8 = 0x03;
const CTRL_D: u8 = 0x04;
const CTRL_H: u8 = 0x08;
const CTRL_U: u8 = 0x15;
const CTRL_W: u8 = 0x17;
const CTRL_Z: u8 = 0x1A;
const ESCAPE: u8 = 0x1B;
#[cfg(unix)]
const CTRL_BACKSLASH: u8 = 0x1C;
const BACKSPACE: u8 = 0x7F;

/// How much of the screen has to be drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Redraw {
    /// Only the row that is typed on.
    Answer,
    /// All of it, over what was drawn last.
    Everything,
    /// All of it, below what a shell wrote while the program was stopped.
    Afresh,
}

/// Reads a line. `draw` is given the window and what has been typed so far, at the start
/// and whenever either changes. Fails with `UnexpectedEof` on Ctrl-D.
pub fn read_line(
    mut draw: impl FnMut(Redraw, Screen, &str) -> io::Result<()> + Send,
) -> io::Result<Line> {
    let mut editor = Editor {
        typed: Vec::new(),
        screen: streams::screen(),
        mode: KeyMode::enter()?,
        draw: &mut draw,
    };
    if signals::take_news_of_resuming() {
        editor.show(Redraw::Afresh)?;
    } else {
        editor.show(Redraw::Everything)?;
    }
    let editor = &Mutex::new(editor);
    // This thread waits for keys, so another has to watch the window.
    thread::scope(|scope| {
        let (_still_reading, has_ended) = mpsc::channel();
        scope.spawn(move || watch_window(editor, &has_ended));
        read_keys(editor)
    })
}

/// Returns when the sender of `has_ended` is dropped, or the terminal is gone.
fn watch_window(editor: &Mutex<Editor<'_>>, has_ended: &Receiver<()>) -> io::Result<()> {
    while has_ended.recv_timeout(GLANCE) == Err(RecvTimeoutError::Timeout) {
        lock(editor).follow_window()?;
    }
    Ok(())
}

fn read_keys(editor: &Mutex<Editor<'_>>) -> io::Result<Line> {
    let mut stdin = io::stdin().lock();
    loop {
        let waiting = stdin.fill_buf()?;
        let key = *waiting.first().ok_or(ErrorKind::UnexpectedEof)?;
        let length = length_of_first_key(waiting);
        let has_more = waiting.len() > length;
        stdin.consume(length);

        let mut editor = lock(editor);
        match key {
            b'\n' | b'\r' => return editor.finish(),
            CTRL_D if editor.typed.is_empty() => return Err(ErrorKind::UnexpectedEof.into()),
            CTRL_C => signals::end_as_by_ctrl_c(),
            #[cfg(unix)]
            CTRL_BACKSLASH => signals::end_as_by_ctrl_backslash(),
            CTRL_Z => editor.mode.suspend()?,
            _ => edit(&mut editor.typed, key),
        }
        // A pasted text, or a letter of several bytes, is drawn once it is all here.
        if !has_more && key != CTRL_Z {
            editor.show(Redraw::Answer)?;
        }
    }
}

/// In bytes. For an arrow or a key such as Page Down, a terminal sends several at once:
/// Escape, then "[" or "O", perhaps some numbers, and a last letter or "~".
fn length_of_first_key(waiting: &[u8]) -> usize {
    let [ESCAPE, b'[' | b'O', rest @ ..] = waiting else {
        return 1;
    };
    let is_last = |byte: &u8| byte.is_ascii_alphabetic() || *byte == b'~';
    match rest.iter().position(is_last) {
        Some(place) => "\x1b[".len() + place + 1,
        None => 1,
    }
}

fn lock<'a, 'b>(editor: &'a Mutex<Editor<'b>>) -> MutexGuard<'a, Editor<'b>> {
    editor.lock().unwrap_or_else(PoisonError::into_inner)
}

type Draw<'a> = dyn FnMut(Redraw, Screen, &str) -> io::Result<()> + Send + 'a;

struct Editor<'a> {
    typed: Vec<u8>,
    /// The window as it was when it was last looked at.
    screen: Screen,
    mode: KeyMode,
    draw: &'a mut Draw<'a>,
}

impl Editor<'_> {
    fn show(&mut self, redraw: Redraw) -> io::Result<()> {
        let typed = letter::printable(&String::from_utf8_lossy(&self.typed));
        (self.draw)(redraw, self.screen, &typed)
    }

    fn follow_window(&mut self) -> io::Result<()> {
        if signals::take_news_of_resuming() {
            self.mode.enter_again()?;
            self.screen = streams::screen();
            return self.show(Redraw::Afresh);
        }
        let screen = streams::screen();
        if screen != self.screen {
            self.screen = screen;
            self.show(Redraw::Everything)?;
        }
        Ok(())
    }

    fn finish(&mut self) -> io::Result<Line> {
        // A line that was pasted with its Enter has not been shown yet.
        if !self.typed.is_empty() {
            self.show(Redraw::Answer)?;
        }
        Ok(Line::new(self.typed.clone()))
    }
}

/// Changes `typed` as a terminal would for `key`, which may be one byte of a character.
fn edit(typed: &mut Vec<u8>, key: u8) {
    match key {
        BACKSPACE | CTRL_H => {
            // The bytes after a character's first all lie in this range.
            while let Some(0x80..=0xBF) = typed.pop() {}
        }
        CTRL_W => {
            let text = typed.trim_ascii_end();
            let last_space = text.iter().rposition(u8::is_ascii_whitespace);
            typed.truncate(last_space.map_or(0, |place| place + 1));
        }
        CTRL_U => typed.clear(),
        // A key that writes nothing, such as an arrow, must not spoil the answer.
        _ if key.is_ascii_control() && key != b'\t' => {}
        // One byte over the limit is enough for the line to be refused.
        _ if typed.len() > LONGEST_ANSWER => {}
        _ => typed.push(key),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_keys_that_erase_take_whole_characters_words_and_lines() {
        for (keys, left) in [
            ("niño\x7f\x7f", "ni"),
            ("猫\x08\x08x", "x"),
            ("red squirrel  \x17", "red "),
            ("otter\x17", ""),
            ("red squirrel\x15ox", "ox"),
            ("o\x04\x0cx", "ox"),
        ] {
            let mut typed = Vec::new();
            for key in keys.bytes() {
                edit(&mut typed, key);
            }
            assert_eq!(typed, left.as_bytes(), "{keys:?}");
        }
    }
}
