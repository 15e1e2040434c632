//! The alphabet beside the picture, with its right and wrong letters marked.
//!
//! The marks differ in shape, so that colour is only a help.

use super::block::{Align, Block};
use super::font::{ABOVE, Font};
use super::lettering::{LETTER_GAP, Lettering};
use crate::extras::round::ExtrasRound;
use crate::extras::terminal::canvas::{GREEN, GREY, RED, Rgb, TextStyle};
use crate::extras::terminal::pixels::{self, Pixel, PixelGrid};
use crate::extras::terminal::screen::Colours;

/// Each letter has a column on either side for its mark, and then a gap.
const MARGINS: usize = 3;
const FEWEST_IN_A_ROW: usize = 5;
const MOST_IN_A_ROW: usize = 14;
const WHITE: Rgb = [255, 255, 255];
// With a background of their own, these are as bright on a dark screen as on a light one.
const RIGHT: TextStyle = TextStyle::new([0, 0, 0], [0, 255, 0]);
const WRONG: TextStyle = TextStyle::new(WHITE, RED);

/// The letters that a class may call out, and the round that says which of them it has.
pub struct Keys<'a> {
    pub letters: &'a [char],
    pub round: &'a ExtrasRound,
    pub colours: Colours,
}

enum KeyState {
    Untried,
    Right,
    Wrong,
}

impl Keys<'_> {
    /// `None` if `columns` are too few.
    pub fn in_text(&self, columns: usize) -> Option<Block> {
        let row_length = self.row_length(columns, 1)?;
        let mut keys: Vec<String> = Vec::new();
        for &letter in self.letters {
            keys.push(match self.state(letter) {
                KeyState::Untried => format!(" {letter} "),
                KeyState::Right => RIGHT.paint(&format!("[{letter}]"), self.colours),
                KeyState::Wrong => WRONG.paint(&format!("-{letter}-"), self.colours),
            });
        }
        Some(Block::Text {
            lines: keys.chunks(row_length).map(|row| row.join(" ")).collect(),
            width: row_length * (1 + MARGINS) - 1,
        })
    }

    /// `None` if `columns` are too few, or the font lacks a letter.
    pub fn in_blocks(&self, lettering: Lettering, columns: usize) -> Option<Block> {
        let font = lettering.font;
        let row_length = self.row_length(columns / lettering.times, font.width)?;
        let mut lines: Vec<PixelGrid> = Vec::new();
        for row in self.letters.chunks(row_length) {
            let glyphs: Option<Vec<PixelGrid>> =
                row.iter().map(|&key| self.glyph(font, key)).collect();
            let mut line = pixels::side_by_side(&glyphs?, LETTER_GAP);
            // The last row above the letters stays, because a tile reaches into it.
            if pixels::is_clear(&line[..ABOVE - 1]) {
                line.drain(..ABOVE - 1);
            }
            lines.push(line);
        }
        Some(lettering.stack(lines, LETTER_GAP, Align::Left))
    }

    /// For as few rows as will fit in `room`, and as even as they can be.
    fn row_length(&self, room: usize, letter_width: usize) -> Option<usize> {
        let most = (room + 1) / (letter_width + MARGINS);
        if most < FEWEST_IN_A_ROW || self.letters.is_empty() {
            return None;
        }
        let rows = self.letters.len().div_ceil(most.min(MOST_IN_A_ROW));
        Some(self.letters.len().div_ceil(rows))
    }

    /// A right letter is underlined, and a wrong one is on a tile.
    fn glyph(&self, font: &Font, letter: char) -> Option<PixelGrid> {
        let state = self.state(letter);
        let ink = Pixel::Colour(match state {
            KeyState::Untried => GREY,
            KeyState::Right => GREEN,
            KeyState::Wrong => RED,
        });
        let mut glyph = font.glyph(&letter.to_string(), ink)?;
        let width = font.width + 2;
        pixels::pad(&mut glyph, 1, width);
        match state {
            KeyState::Untried => {}
            KeyState::Right => glyph.last_mut()?[1..width - 1].fill(ink),
            KeyState::Wrong => self.put_on_tile(&mut glyph[ABOVE - 1..=ABOVE + font.height]),
        }
        Some(glyph)
    }

    /// Without colour, the letter is cut out of the tile.
    fn put_on_tile(&self, rows: &mut [Vec<Pixel>]) {
        for pixel in rows.iter_mut().flatten() {
            *pixel = match (*pixel, self.colours) {
                (Pixel::Clear, _) => Pixel::Colour(RED),
                (_, Colours::None) => Pixel::Clear,
                _ => Pixel::Colour(WHITE),
            };
        }
    }

    fn state(&self, letter: char) -> KeyState {
        if self.round.misses().contains(&letter) {
            KeyState::Wrong
        } else if self.round.tried().contains(&letter) {
            KeyState::Right
        } else {
            KeyState::Untried
        }
    }
}
