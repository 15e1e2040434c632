//! The shapes of the block letters, read from the files in `font/`.
//!
//! A file is paragraphs. The first line of each names some characters, and the
//! other lines draw them side by side, with `#` for a pixel and `.` for none.
//! An accent is named on a dotted circle, and is two pixels tall.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::canonical_combining_class;

use crate::extras::terminal::pixels::{Grid, Pixel};

pub static TALL: LazyLock<Font> = LazyLock::new(|| Font::read(include_str!("font/tall.txt")));
pub static SQUARE: LazyLock<Font> = LazyLock::new(|| Font::read(include_str!("font/square.txt")));
/// Its M and W are close to its H, so it is used only where no other font fits.
pub static NARROW: LazyLock<Font> = LazyLock::new(|| Font::read(include_str!("font/narrow.txt")));

/// The rows above a letter: an accent, and a gap below it.
pub const ABOVE: usize = 3;
/// The rows below a letter, for a cedilla, or for a gap and the blank that it stands on.
pub const BELOW: usize = 2;
/// Unicode's combining class for the marks that sit on top of a letter.
const ON_TOP: u8 = 230;

type Shape = Vec<&'static str>;

#[derive(Debug)]
pub struct Font {
    shapes: BTreeMap<char, Shape>,
    /// The size of every letter, without the rows above and below. Signs may be narrower.
    pub width: usize,
    pub height: usize,
}

impl Font {
    fn read(file: &'static str) -> Self {
        let mut shapes: BTreeMap<char, Shape> = BTreeMap::new();
        for paragraph in file.split("\n\n") {
            let mut lines = paragraph.lines().map(str::split_whitespace);
            let names = lines.next().into_iter().flatten();
            let names: Vec<char> = names.filter_map(|name| name.chars().last()).collect();
            for (name, row) in lines.flat_map(|rows| names.iter().zip(rows)) {
                shapes.entry(*name).or_default().push(row);
            }
        }
        Self {
            width: shapes[&'A'][0].len(),
            height: shapes[&'A'].len(),
            shapes,
        }
    }

    /// An empty space as wide as this, and as tall as any glyph.
    pub fn space(&self, width: usize) -> Grid {
        vec![vec![Pixel::Clear; width]; ABOVE + self.height + BELOW]
    }

    /// A character with its accents, if the font has them all and there is room for them.
    pub fn glyph(&self, text: &str, ink: Pixel) -> Option<Grid> {
        let mut parts = text.nfd().map(plain_sign);
        let base = self.shapes.get(&parts.next()?)?;
        let mut glyph = self.space(base[0].len());
        stamp(&mut glyph[ABOVE..], base, ink);
        let mut taken = Vec::new();
        for mark in parts {
            let top = match canonical_combining_class(mark) {
                ON_TOP => 0,
                _ => ABOVE + self.height,
            };
            if taken.contains(&top) {
                return None;
            }
            taken.push(top);
            stamp(&mut glyph[top..], self.shapes.get(&mark)?, ink);
        }
        Some(glyph)
    }
}

/// The character that is drawn for `c`, which looks the same in so few pixels.
fn plain_sign(c: char) -> char {
    match c {
        '’' | '‘' => '\'',
        '“' | '”' => '"',
        '‐' | '‑' | '–' | '—' => '-',
        'Ð' => 'Đ',
        _ => c,
    }
}

fn stamp(rows: &mut [Vec<Pixel>], shape: &Shape, ink: Pixel) {
    for (row, marks) in rows.iter_mut().zip(shape) {
        let spots = row.iter_mut().zip(marks.chars());
        for (pixel, _) in spots.filter(|&(_, mark)| mark == '#') {
            *pixel = ink;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::letter;

    #[test]
    fn every_letter_is_as_wide_as_a_blank_and_no_two_characters_look_alike() {
        let accented = "ÀÁÂÃÄÅĂĀĄÆÇĆČĎĐÈÉÊËĖĘĚĞÌÍÎÏİĽŁŃŇÑÒÓÔÕÖŐØŒŘŚŞŠẞŤȚÞÙÚÛÜŮŰÝŸŹŻŽ";
        let all = ('A'..='Z').chain('0'..='9').chain(accented.chars());
        for font in [&TALL, &SQUARE, &NARROW] {
            let mut seen = Vec::new();
            for c in all.clone().chain("-'\",.:!?¿¡&/()".chars()) {
                let glyph = font.glyph(&c.to_string(), Pixel::Text);
                let glyph = glyph.unwrap_or_else(|| panic!("there is no {c}"));
                assert!(!letter::is_letter(c) || glyph[0].len() == font.width, "{c}");
                assert!(!seen.contains(&glyph), "{c}");
                seen.push(glyph);
            }
        }
    }

    #[test]
    fn what_cannot_be_drawn_truly_is_not_drawn() {
        for text in ["Я", "猫", "Ế", "Ư", "%"] {
            assert_eq!(TALL.glyph(text, Pixel::Text), None, "{text}");
        }
    }
}
