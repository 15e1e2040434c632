//! What there is to draw on.

use unicode_width::UnicodeWidthStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colours {
    None,
    Indexed,
    True,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Screen {
    pub columns: u16,
    pub rows: u16,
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
