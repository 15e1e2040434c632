//! What there is to draw on.

use crossterm::style::{Color, ResetColor, SetForegroundColor};
use unicode_width::UnicodeWidthStr;

// Each is about halfway from black to white, and so can be read on either.
pub const RED: Color = Color::AnsiValue(160);
pub const GREEN: Color = Color::AnsiValue(28);
pub const BLUE: Color = Color::AnsiValue(32);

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

    pub fn paint(self, text: &str, colour: Color) -> String {
        if self.colours == Colours::None || text.is_empty() {
            return text.to_owned();
        }
        format!("{}{text}{ResetColor}", SetForegroundColor(colour))
    }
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
