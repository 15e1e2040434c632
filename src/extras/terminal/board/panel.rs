//! The alphabet beside the picture, with its right and wrong letters marked.
//!
//! The marks differ in shape, so that colour is only a help.

use super::font::{ABOVE, Font};
use super::lettering::{Lettering, has_accent, pad, underline};
use crate::extras::round::Round;
use crate::extras::terminal::canvas::{BLUE, GREEN, RED, Style};
use crate::extras::terminal::pixels::{Grid, Pixel};
use crate::extras::terminal::screen::Colours;
use crate::extras::terminal::scrolling::miss_lines;

/// Each letter has a column on either side for its mark, and then a gap.
const MARGINS: usize = 3;
/// Six letters of ordinary text.
pub const NARROWEST: usize = 6 * (1 + MARGINS) - 1;
const MOST_IN_A_ROW: usize = 14;
// With a background of their own, these are as bright on a dark screen as on a light one.
const RIGHT: Style = Style::new([0, 0, 0], [0, 255, 0]);
const WRONG: Style = Style::new([255, 255, 255], RED);

pub struct Panel<'a> {
    pub round: &'a Round,
    pub alphabet: Vec<char>,
    /// `None` is ordinary text.
    pub lettering: Option<Lettering>,
    /// The columns that it may take.
    pub room: usize,
    pub colours: Colours,
}

impl Panel<'_> {
    /// The columns that it does take.
    pub fn width(&self) -> usize {
        let (pitch, gap) = self.pitch_and_gap();
        (self.row_length() * pitch - gap).max(NARROWEST)
    }

    /// The alphabet, and then any misses that are not in it. `None` if the font lacks a letter.
    pub fn lines(&self) -> Option<Vec<String>> {
        let mut lines = match self.lettering {
            Some(lettering) => self.in_blocks(lettering)?,
            None => self.in_text(),
        };
        let mut others = self.round.misses().to_vec();
        others.retain(|miss| !self.alphabet.contains(miss));
        if self.alphabet.is_empty() || !others.is_empty() {
            let paint = |line: &String| format!(" {}", Style::ink(RED).paint(line, self.colours));
            lines.extend(miss_lines(&others, self.width() - 1).iter().map(paint));
        }
        Some(lines)
    }

    fn pitch_and_gap(&self) -> (usize, usize) {
        match self.lettering {
            Some(Lettering { font, across, .. }) => ((font.width + MARGINS) * across, across),
            None => (1 + MARGINS, 1),
        }
    }

    /// As few rows as will fit, and as even as they can be.
    fn row_length(&self) -> usize {
        let (pitch, gap) = self.pitch_and_gap();
        let most = ((self.room + gap) / pitch).clamp(1, MOST_IN_A_ROW);
        let letters = self.alphabet.len().max(1);
        letters.div_ceil(letters.div_ceil(most))
    }

    fn in_text(&self) -> Vec<String> {
        let mark = |letter: &char| match self.is_right(*letter) {
            Some(true) => RIGHT.paint(&format!("[{letter}]"), self.colours),
            Some(false) => WRONG.paint(&format!("-{letter}-"), self.colours),
            None => format!(" {letter} "),
        };
        let letters: Vec<String> = self.alphabet.iter().map(mark).collect();
        let rows = letters.chunks(self.row_length());
        rows.map(|row| row.join(" ")).collect()
    }

    fn in_blocks(&self, lettering: Lettering) -> Option<Vec<String>> {
        let glyph = |letter: &char| self.glyph(lettering.font, *letter);
        let glyphs: Vec<Grid> = self.alphabet.iter().map(glyph).collect::<Option<_>>()?;
        let line = |row: &[Grid]| {
            let mut line = lettering.join(row, 1);
            pad(&mut line, 0, self.width() / lettering.across);
            if !has_accent(&line) {
                line.drain(..ABOVE - 1);
            }
            line
        };
        let lines: Vec<Grid> = glyphs.chunks(self.row_length()).map(line).collect();
        Some(lettering.draw(&lines, self.colours))
    }

    /// A right letter is underlined, and a wrong one is on a tile.
    fn glyph(&self, font: &Font, letter: char) -> Option<Grid> {
        let is_right = self.is_right(letter);
        let ink = Pixel::Colour(match is_right {
            Some(true) => GREEN,
            Some(false) => RED,
            None => BLUE,
        });
        let mut glyph = font.glyph(&letter.to_string(), ink)?;
        if is_right == Some(true) {
            underline(&mut glyph, ink);
        }
        pad(&mut glyph, 1, font.width + 2);
        if is_right == Some(false) {
            let tile = glyph[ABOVE - 1..=ABOVE + font.height].iter_mut().flatten();
            tile.for_each(|pixel| *pixel = if *pixel == ink { Pixel::Clear } else { ink });
        }
        Some(glyph)
    }

    /// `None` for a letter that has not been tried.
    fn is_right(&self, letter: char) -> Option<bool> {
        let is_tried = self.round.tried().contains(&letter);
        is_tried.then(|| !self.round.misses().contains(&letter))
    }
}
