//! A rectangle of the board, such as the clue or the puzzle.

use unicode_width::UnicodeWidthStr;

use crate::extras::terminal::pixels::{self, PixelGrid};
use crate::extras::terminal::screen::Colours;

/// Where the shorter lines of a block go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
}

impl Align {
    /// How far something of this `width` is from the left of its `room`.
    pub fn indent(self, width: usize, room: usize) -> usize {
        match self {
            Self::Left => 0,
            Self::Centre => room.saturating_sub(width) / 2,
        }
    }
}

pub enum Block {
    /// The lines may hold colour codes, so their width is kept beside them.
    Text {
        lines: Vec<String>,
        width: usize,
    },
    Pixels(PixelGrid),
}

impl Block {
    pub const EMPTY: Self = Self::Text {
        lines: Vec::new(),
        width: 0,
    };

    /// Each of `lines` is given to `paint`, once it has been measured.
    pub fn text(lines: &[String], align: Align, paint: impl Fn(&str) -> String) -> Self {
        let width = lines.iter().map(|line| line.width()).max().unwrap_or(0);
        let mut painted = Vec::new();
        for line in lines {
            let indent = " ".repeat(align.indent(line.width(), width));
            painted.push(indent + &paint(line));
        }
        Self::Text {
            lines: painted,
            width,
        }
    }

    pub fn plain_text(lines: &[String], align: Align) -> Self {
        Self::text(lines, align, str::to_owned)
    }

    pub fn width(&self) -> usize {
        match self {
            Self::Text { width, .. } => *width,
            Self::Pixels(grid) => pixels::width(grid),
        }
    }

    /// In rows of the window, each of which holds two rows of pixels.
    pub fn height(&self) -> usize {
        match self {
            Self::Text { lines, .. } => lines.len(),
            Self::Pixels(grid) => grid.len().div_ceil(2),
        }
    }

    pub fn lines(&self, colours: Colours) -> Vec<String> {
        match self {
            Self::Text { lines, .. } => lines.clone(),
            Self::Pixels(grid) => pixels::lines(grid, colours),
        }
    }

    /// Its lines, in the middle of a window that has this many `columns`.
    pub fn centred_lines(&self, columns: usize, colours: Colours) -> Vec<String> {
        let indent = " ".repeat(Align::Centre.indent(self.width(), columns));
        let lines = self.lines(colours);
        lines.iter().map(|line| format!("{indent}{line}")).collect()
    }
}
