//! Taking control codes out of text, and leaving what a reader would see.

use crate::letter;

/// `text` with LF for every line end, and no other invisible character but the tab.
pub fn without_controls(text: &str) -> String {
    let mut kept = String::with_capacity(text.len());
    let mut chars = text.chars().peekable();
    while let Some(c) = chars.next() {
        match c {
            '\r' if chars.peek() == Some(&'\n') => {}
            '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => kept.push('\n'),
            '\t' => kept.push('\t'),
            // A colour code goes whole, or "[31m" would stay behind.
            '\x1b' if chars.next_if_eq(&'[').is_some() => {
                while chars.next_if(|c| (' '..='?').contains(c)).is_some() {}
                chars.next_if(char::is_ascii_alphabetic);
            }
            '\x1b' if chars.next_if_eq(&']').is_some() => {
                while chars.next_if(|c| !c.is_control()).is_some() {}
            }
            '\x1b' if chars.next_if(|&c| c == '(' || c == ')').is_some() => drop(chars.next()),
            '\x1b' => drop(chars.next_if(|&c| "\\c78=>".contains(c))),
            _ if letter::is_invisible(c) => {}
            _ => kept.push(c),
        }
    }
    kept
}
