//! The alphabet beside the picture, with its right and wrong letters marked.
//!
//! The marks differ in shape, so that colour is only a help.

use super::font::{ABOVE, Font};
use super::lettering::{Lettering, has_accent, pad, underline};
use crate::extras::round::ExtrasRound;
use crate::extras::terminal::canvas::{BLUE, GREEN, RED, Style};
use crate::extras::terminal::pixels::{self, Grid, Pixel};
use crate::extras::terminal::screen::Colours;
use crate::extras::views::scrolling::miss_lines;

/// Each letter has a column on either side for its mark, and then a gap.
const MARGINS: usize = 3;
/// Six letters of ordinary text.
pub const NARROWEST: usize = 6 * (1 + MARGINS) - 1;
const MOST_IN_A_ROW: usize = 14;
// With a background of their own, these are as bright on a dark screen as on a light one.
const RIGHT: Style = Style::new([0, 0, 0], [0, 255, 0]);
const WRONG: Style = Style::new([255, 255, 255], RED);

pub struct Panel<'a> {
    pub round: &'a ExtrasRound,
    pub alphabet: Vec<char>,
    /// `None` is ordinary text.
    pub lettering: Option<Lettering>,
    /// The columns that it may take.
    pub room: usize,
    pub colours: Colours,
}

impl Panel<'_> {
    /// The alphabet and then any misses that are not in it, with the columns that they
    /// take. `None` if the font lacks a letter, or is too wide.
    pub fn draw(&self) -> Option<(Vec<String>, usize)> {
        let (mut lines, width) = match self.lettering {
            Some(lettering) => self.in_blocks(lettering)?,
            None => self.in_text(),
        };
        let width = width.max(NARROWEST);
        let mut others = self.round.misses().to_vec();
        others.retain(|miss| !self.alphabet.contains(miss));
        if self.alphabet.is_empty() || !others.is_empty() {
            let paint = |line: &String| format!(" {}", Style::ink(RED).paint(line, self.colours));
            lines.extend(miss_lines(&others, width - 1).iter().map(paint));
        }
        (width <= self.room).then_some((lines, width))
    }

    /// For as few rows as will fit in `room`, and as even as they can be.
    fn row_length(&self, room: usize, letter_width: usize) -> usize {
        let most = ((room + 1) / (letter_width + MARGINS)).clamp(1, MOST_IN_A_ROW);
        let letters = self.alphabet.len().max(1);
        letters.div_ceil(letters.div_ceil(most))
    }

    fn in_text(&self) -> (Vec<String>, usize) {
        let mark = |letter: &char| match self.is_right(*letter) {
            Some(true) => RIGHT.paint(&format!("[{letter}]"), self.colours),
            Some(false) => WRONG.paint(&format!("-{letter}-"), self.colours),
            None => format!(" {letter} "),
        };
        let letters: Vec<String> = self.alphabet.iter().map(mark).collect();
        let length = self.row_length(self.room, 1);
        let rows = letters.chunks(length).map(|row| row.join(" "));
        (rows.collect(), length * (1 + MARGINS) - 1)
    }

    fn in_blocks(&self, lettering: Lettering) -> Option<(Vec<String>, usize)> {
        let glyph = |letter: &char| self.glyph(lettering.font, *letter);
        let glyphs: Vec<Grid> = self.alphabet.iter().map(glyph).collect::<Option<_>>()?;
        let rows =
            glyphs.chunks(self.row_length(self.room / lettering.across, lettering.font.width));
        let mut lines: Vec<Grid> = rows.map(|row| lettering.join(row, 1)).collect();
        let width = lines.iter().map(pixels::width).max().unwrap_or(0);
        for line in &mut lines {
            pad(line, 0, width);
            if !has_accent(line) {
                line.drain(..ABOVE - 1);
            }
        }
        Some((
            lettering.draw(&lines, self.colours),
            width * lettering.across,
        ))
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
        let width = pixels::width(&glyph) + 2;
        pad(&mut glyph, 1, width);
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
