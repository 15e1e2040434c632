//! Setting block letters in lines, at some size.

use super::font::{ABOVE, Font};
use crate::extras::terminal::pixels::{self, Grid, Pixel};
use crate::extras::terminal::screen::Colours;

/// A font, and how many times wider and taller it is drawn.
#[derive(Clone, Copy, Debug)]
pub struct Lettering {
    pub font: &'static Font,
    pub across: usize,
    pub down: usize,
}

impl Lettering {
    pub fn new(font: &'static Font, across: usize, down: usize) -> Self {
        Self { font, across, down }
    }

    /// The height of a letter, in pixels.
    pub fn height(self) -> usize {
        self.font.height * self.down
    }

    /// Puts `glyphs` side by side, with `gap` pixels between them.
    pub fn join(self, glyphs: &[Grid], gap: usize) -> Grid {
        let gap = vec![Pixel::Clear; gap];
        let row = |at: usize| {
            let parts: Vec<&[Pixel]> = glyphs.iter().map(|glyph| &glyph[at][..]).collect();
            parts.join(&gap[..])
        };
        (0..self.font.space(0).len()).map(row).collect()
    }

    /// Draws `lines`, which are all of one width, with a gap between each and the next.
    pub fn draw(self, lines: &[Grid], colours: Colours) -> Vec<String> {
        let grid = lines.join(&vec![Pixel::Clear; lines.first().map_or(0, pixels::width)]);
        let percentages = (100 * self.across, 100 * self.down);
        pixels::lines(&grid, percentages, colours)
    }
}

pub fn has_accent(glyphs: &Grid) -> bool {
    let mut above = glyphs[..ABOVE - 1].iter().flatten();
    above.any(|&pixel| pixel != Pixel::Clear)
}

/// Makes `line` as wide as `width`, with `before` clear pixels at its start.
pub fn pad(line: &mut Grid, before: usize, width: usize) {
    for row in line {
        row.splice(..0, vec![Pixel::Clear; before]);
        row.resize(width, Pixel::Clear);
    }
}

pub fn underline(glyph: &mut Grid, ink: Pixel) {
    if let Some(bottom) = glyph.last_mut() {
        bottom.fill(ink);
    }
}
