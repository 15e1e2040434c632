//! Taking control codes out of text, and leaving what a reader would see.

use crate::letter;

/// `text` with LF for every line end, and no other invisible character but the
/// tab and the joiners within words.
pub fn without_controls(text: &str) -> String {
    let mut visible = Visible(String::with_capacity(text.len()));
    let lines = text
        .split("\r\n")
        .flat_map(|part| part.split(['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}']));
    for line in lines {
        if line.contains(|c| c != '\t' && letter::is_invisible(c)) {
            // A parser for each line, so that an unfinished code cannot swallow the next.
            vte::Parser::new().advance(&mut visible, line.as_bytes());
        } else {
            visible.0.push_str(line);
        }
        visible.0.push('\n');
    }
    // No line end follows the last line.
    visible.0.pop();
    visible.0
}

/// Gathers what is left once whole escape codes are gone: no "[31m" stays behind.
struct Visible(String);

impl vte::Perform for Visible {
    fn print(&mut self, c: char) {
        let is_in_word = |last: char| letter::is_letter(last) || letter::is_mark(last);
        if !letter::is_invisible(c) || (letter::is_joiner(c) && self.0.ends_with(is_in_word)) {
            self.0.push(c);
        }
    }

    fn execute(&mut self, control: u8) {
        if control == b'\t' {
            self.0.push('\t');
        }
    }
}
