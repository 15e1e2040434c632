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
pub fn wrap(pieces: impl Iterator<Item = String>, gap: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for piece in pieces {
        match lines.last_mut() {
            Some(line) if line.width() + gap.len() + piece.width() <= width => {
                line.extend([gap, &piece])
            }
            _ => lines.push(piece),
        }
    }
    lines
}

/// Wraps between sentences, so that one like "To check: hangman words a.txt" stays on
/// one line. Only what is wider than `width` is broken, at spaces and then anywhere.
pub fn paragraph(text: &str, width: usize) -> Vec<String> {
    let wrap_word = |word: &str| {
        let cells = letter::cells(word).map(|cell| cell.text.to_owned());
        wrap(cells, "", width)
    };
    let wrap_sentence = |text: &str| wrap(text.split(' ').flat_map(wrap_word), " ", width);
    let sentences = text.split_inclusive(". ");
    wrap(sentences.flat_map(wrap_sentence), " ", width)
}
