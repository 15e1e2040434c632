//! The shapes of the block letters, read from the files in `font/`.
//!
//! A file is paragraphs. The first line of each names some characters, and the
//! other lines draw them side by side, with `#` for a pixel and `.` for none.
//! An accent is named on a dotted circle, and is two pixels tall.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::canonical_combining_class;

use crate::extras::terminal::pixels::{Pixel, PixelGrid};
use crate::letter;

const SQUARE_FILE: &str = include_str!("font/square.txt");
const NARROW_FILE: &str = include_str!("font/narrow.txt");
const SLIM_FILE: &str = include_str!("font/slim.txt");

pub static TALL: LazyLock<Font> = LazyLock::new(|| Font::read(&[include_str!("font/tall.txt")]));
pub static SQUARE: LazyLock<Font> = LazyLock::new(|| Font::read(&[SQUARE_FILE]));
/// For where room is short. What it lacks is taken from `SQUARE`, such as M, N, V, W
/// and X, which would look like H or U if they were four pixels wide.
pub static NARROW: LazyLock<Font> = LazyLock::new(|| Font::read(&[SQUARE_FILE, NARROW_FILE]));
/// For a clue, which has many letters. What it lacks is taken from `NARROW`.
pub static SLIM: LazyLock<Font> =
    LazyLock::new(|| Font::read(&[SQUARE_FILE, NARROW_FILE, SLIM_FILE]));

/// The rows above a letter: an accent, and a gap below it.
pub const ABOVE: usize = 3;
/// The rows below a letter, for a mark such as a cedilla.
pub const BELOW: usize = 2;
/// Unicode's combining class for the marks that sit on top of a letter.
const ON_TOP: u8 = 230;

/// The rows of a character, as its file draws them.
type Pattern = Vec<&'static str>;

#[derive(Debug)]
pub struct Font {
    shapes: BTreeMap<char, Pattern>,
    /// The width of a blank and of most letters.
    pub width: usize,
    /// The height of a letter, without the rows above and below it.
    pub height: usize,
}

impl Font {
    /// A later file's shapes replace an earlier one's.
    fn read(files: &[&'static str]) -> Self {
        let mut shapes: BTreeMap<char, Pattern> = BTreeMap::new();
        for file in files {
            for paragraph in file.split("\n\n") {
                shapes.extend(read_paragraph(paragraph));
            }
        }
        Self {
            width: shapes[&'A'][0].len(),
            height: shapes[&'A'].len(),
            shapes,
        }
    }

    /// An empty space as wide as this, and as tall as any glyph.
    pub fn space(&self, width: usize) -> PixelGrid {
        vec![vec![Pixel::Clear; width]; ABOVE + self.height + BELOW]
    }

    /// A character as a capital, with its accents. `None` if the font lacks any of them,
    /// or if two accents would need the same place.
    pub fn glyph(&self, text: &str, ink: Pixel) -> Option<PixelGrid> {
        let capital = letter::capitals(text);
        let mut characters = capital.nfd().map(plain_sign);
        // Each shape is listed with the row that it starts on.
        let mut shapes = vec![(ABOVE, self.shapes.get(&characters.next()?)?)];
        for mark in characters {
            let top = self.top_of_mark(mark);
            if shapes.iter().any(|&(taken, _)| taken == top) {
                return None;
            }
            shapes.push((top, self.shapes.get(&mark)?));
        }
        let width = shapes.iter().map(|(_, shape)| shape[0].len()).max()?;
        let mut glyph = self.space(width);
        for (top, shape) in shapes {
            stamp(&mut glyph[top..], shape, ink);
        }
        Some(glyph)
    }

    pub fn has_all_of(&self, text: &str) -> bool {
        let mut cells = letter::cells(text).filter(|cell| cell.text != " ");
        cells.all(|cell| self.glyph(cell.text, Pixel::Text).is_some())
    }

    fn top_of_mark(&self, mark: char) -> usize {
        if canonical_combining_class(mark) == ON_TOP {
            0
        } else {
            ABOVE + self.height
        }
    }
}

fn read_paragraph(paragraph: &'static str) -> Vec<(char, Pattern)> {
    let mut lines = paragraph.lines();
    let mut shapes: Vec<(char, Pattern)> = Vec::new();
    for name in lines.next().unwrap_or_default().split_whitespace() {
        // The last character, because an accent's name starts with a dotted circle.
        if let Some(character) = name.chars().last() {
            shapes.push((character, Vec::new()));
        }
    }
    for line in lines {
        for ((_, shape), row) in shapes.iter_mut().zip(line.split_whitespace()) {
            shape.push(row);
        }
    }
    shapes
}

/// The character that is drawn for `sign`, which looks the same in so few pixels.
fn plain_sign(sign: char) -> char {
    match sign {
        '’' | '‘' => '\'',
        '“' | '”' | '„' | '«' | '»' => '"',
        '‐' | '‑' | '–' | '—' => '-',
        'Ð' => 'Đ',
        _ => sign,
    }
}

fn stamp(rows: &mut [Vec<Pixel>], shape: &Pattern, ink: Pixel) {
    for (row, marks) in rows.iter_mut().zip(shape) {
        for (pixel, mark) in row.iter_mut().zip(marks.chars()) {
            if mark == '#' {
                *pixel = ink;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ\
        ÀÁÂÃÄÅĂĀĄÆÇĆČĎĐÈÉÊËĖĘĚĞÌÍÎÏİĽŁŃŇÑÒÓÔÕÖŐØŒŘŚŞŠẞŤȚÞÙÚÛÜŮŰÝŸŹŻŽ";
    const SIGNS: &str = "0123456789-'\",.:;!?¿¡&/()[]_+=%°…";

    /// How far apart two glyphs look. A pixel on the edge of a letter changes
    /// its outline, which is what is seen from afar, so it counts twice.
    fn difference(font: &Font, one: &PixelGrid, other: &PixelGrid) -> usize {
        let width = one[0].len().max(other[0].len());
        let inner_rows = ABOVE + 1..ABOVE + font.height - 1;
        let mut difference = 0;
        for (y, (row, other_row)) in one.iter().zip(other).enumerate() {
            for x in 0..width {
                let is_inked = |row: &[Pixel]| row.get(x) == Some(&Pixel::Text);
                if is_inked(row) != is_inked(other_row) {
                    let is_inside = inner_rows.contains(&y) && (1..width - 1).contains(&x);
                    difference += if is_inside { 1 } else { 2 };
                }
            }
        }
        difference
    }

    /// The pairs of `characters` that differ by less than `least`.
    fn alike(font: &Font, characters: &str, least: usize) -> Vec<(char, char)> {
        let mut seen: Vec<(char, PixelGrid)> = Vec::new();
        let mut pairs = Vec::new();
        for character in characters.chars() {
            let glyph = font.glyph(&character.to_string(), Pixel::Text).unwrap();
            for (earlier, earlier_glyph) in &seen {
                if difference(font, &glyph, earlier_glyph) < least {
                    pairs.push((*earlier, character));
                }
            }
            seen.push((character, glyph));
        }
        pairs
    }

    #[test]
    fn no_two_letters_look_alike_in_any_font() {
        for font in [&TALL, &SQUARE, &NARROW] {
            assert_eq!(alike(font, &format!("{LETTERS}{SIGNS}"), 1), []);
            // An H with two more pixels inside it is still read as H.
            assert_eq!(alike(font, LETTERS, 3), []);
        }
    }

    /// A clue is read by whole words, so its letters may be closer than a puzzle's.
    #[test]
    fn no_two_characters_of_a_clue_are_the_same() {
        assert_eq!(alike(&SLIM, &format!("{LETTERS}{SIGNS}"), 1), []);
    }

    #[test]
    fn m_and_w_differ_from_h_in_their_outlines() {
        for font in [&TALL, &SQUARE, &NARROW, &SLIM] {
            assert_eq!(alike(font, "HMW", 7), []);
        }
    }

    #[test]
    fn what_cannot_be_drawn_truly_is_not_drawn() {
        for text in ["Я", "猫", "Ế", "Ư", "@"] {
            assert_eq!(TALL.glyph(text, Pixel::Text), None, "{text}");
        }
    }
}
