//! What there is to draw on.

use unicode_width::UnicodeWidthStr;

use crate::letter;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colours {
    None,
    Indexed,
    True,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Screen {
    pub columns: usize,
    pub rows: usize,
    pub colours: Colours,
}

impl Screen {
    /// What is drawn for when the output is no terminal.
    pub const PIPE: Self = Self {
        columns: 80,
        rows: 24,
        colours: Colours::None,
    };
}

/// Joins `pieces` with `gap` into lines no wider than `width`.
pub fn wrap(pieces: impl IntoIterator<Item = String>, gap: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for piece in pieces {
        match lines.last_mut() {
            Some(line) if line.width() + gap.len() + piece.width() <= width => {
                line.push_str(gap);
                line.push_str(&piece);
            }
            _ => lines.push(piece),
        }
    }
    lines
}

/// Wraps between sentences, so that one like "To check: hangman words a.txt" stays on
/// one line. Only what is wider than `width` is broken, at spaces and then anywhere.
pub fn paragraph(text: &str, width: usize) -> Vec<String> {
    let sentences = text.split_inclusive(". ");
    let pieces = sentences.flat_map(|sentence| wrap_sentence(sentence, width));
    wrap(pieces, " ", width)
}

fn wrap_sentence(sentence: &str, width: usize) -> Vec<String> {
    let pieces = sentence.split(' ').flat_map(|word| wrap_word(word, width));
    wrap(pieces, " ", width)
}

fn wrap_word(word: &str, width: usize) -> Vec<String> {
    let characters = letter::cells(word).map(|cell| cell.text.to_owned());
    wrap(characters, "", width)
}
