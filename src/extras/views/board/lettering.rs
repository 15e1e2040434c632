//! Setting block letters in words and lines, at some size.

use super::block::{Align, Block};
use super::font::{ABOVE, BELOW, Font};
use crate::extras::terminal::pixels::{self, Pixel, PixelGrid};
use crate::letter;

/// The pixels between two letters of a word.
pub const LETTER_GAP: usize = 1;
/// The pixels between the lines of a clue.
const LINE_GAP: usize = 1;

/// A font, and how many times it is enlarged.
///
/// It grows as much across as down. A letter that is only made taller has thin strokes
/// and a small middle, and from the back row an M or a W then looks like an H.
#[derive(Clone, Copy, Debug)]
pub struct Lettering {
    pub font: &'static Font,
    pub times: usize,
}

impl Lettering {
    /// The height of a letter, in pixels.
    pub fn height(self) -> usize {
        self.font.height * self.times
    }

    /// Writes `text` in capitals, wrapped to `columns`. `None` if the font lacks one of
    /// its characters, or a word is too long.
    pub fn write(self, text: &str, ink: Pixel, columns: usize, align: Align) -> Option<Block> {
        let mut words = Vec::new();
        for word in text.split_whitespace() {
            let glyphs: Option<Vec<PixelGrid>> = letter::cells(word)
                .map(|cell| self.font.glyph(cell.text, ink))
                .collect();
            words.push(pixels::side_by_side(&glyphs?, LETTER_GAP));
        }
        let mut lines = self.wrap(words, self.font.width, columns)?;
        for line in &mut lines {
            drop_unused_footroom(line);
            drop_unused_headroom(line);
        }
        Some(self.stack(lines, LINE_GAP, align))
    }

    /// Puts `words` in lines, with `gap` pixels between them. `None` if a word is too
    /// long for `columns`.
    pub fn wrap(self, words: Vec<PixelGrid>, gap: usize, columns: usize) -> Option<Vec<PixelGrid>> {
        let room = columns / self.times;
        let mut lines: Vec<PixelGrid> = Vec::new();
        for word in words {
            let width = pixels::width(&word);
            if width > room {
                return None;
            }
            match lines.last_mut() {
                Some(line) if pixels::width(line) + gap + width <= room => {
                    pixels::append(line, gap, &word);
                }
                _ => lines.push(word),
            }
        }
        Some(lines)
    }

    /// Puts `lines` one below another, with `gap` pixels between them, and enlarges them.
    pub fn stack(self, lines: Vec<PixelGrid>, gap: usize, align: Align) -> Block {
        let width = lines.iter().map(pixels::width).max().unwrap_or(0);
        let clear_row = vec![Pixel::Clear; width];
        let mut grid = PixelGrid::new();
        for mut line in lines {
            if !grid.is_empty() {
                grid.extend(vec![clear_row.clone(); gap]);
            }
            let indent = align.indent(pixels::width(&line), width);
            pixels::pad(&mut line, indent, width);
            grid.extend(line);
        }
        let mut grid = pixels::enlarged(&grid, 100 * self.times);
        // Without this row, the letters could touch whatever is above them.
        grid.insert(0, vec![Pixel::Clear; width * self.times]);
        // A row of the window holds two of pixels, and an odd one is best left below.
        if grid.len() % 2 == 1 {
            grid.push(grid[0].clone());
        }
        Block::Pixels(grid)
    }
}

/// Takes away the rows above the letters, unless an accent is in them.
pub fn drop_unused_headroom(line: &mut PixelGrid) {
    if pixels::is_clear(&line[..ABOVE]) {
        line.drain(..ABOVE);
    }
}

/// Takes away the rows below the letters, unless a mark such as a cedilla is in them.
pub fn drop_unused_footroom(line: &mut PixelGrid) {
    let foot = line.len() - BELOW;
    if pixels::is_clear(&line[foot..]) {
        line.truncate(foot);
    }
}
