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

const SQUARE_FILE: &str = include_str!("font/square.txt");

pub static TALL: LazyLock<Font> = LazyLock::new(|| Font::read(&[include_str!("font/tall.txt")]));
pub static SQUARE: LazyLock<Font> = LazyLock::new(|| Font::read(&[SQUARE_FILE]));
/// For where room is short. What it lacks is taken from `SQUARE`, such as M, N, W
/// and X, which would all look like H if they were four pixels wide.
pub static NARROW: LazyLock<Font> =
    LazyLock::new(|| Font::read(&[SQUARE_FILE, include_str!("font/narrow.txt")]));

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
    /// The size of a blank and of most letters, without the rows above and below.
    pub width: usize,
    pub height: usize,
}

impl Font {
    /// A later file's shapes replace an earlier one's.
    fn read(files: &[&'static str]) -> Self {
        let mut shapes: BTreeMap<char, Shape> = BTreeMap::new();
        for paragraph in files.iter().flat_map(|file| file.split("\n\n")) {
            let mut rows: Vec<_> = paragraph.lines().map(str::split_whitespace).collect();
            for name in rows.remove(0).filter_map(|name| name.chars().last()) {
                shapes.insert(name, rows.iter_mut().filter_map(Iterator::next).collect());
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

    /// How far apart two glyphs look. A pixel on the edge of a
    /// letter changes its outline, which is what is seen from afar, so it counts twice.
    fn difference(font: &Font, one: &Grid, other: &Grid) -> usize {
        let width = one[0].len().max(other[0].len());
        let is_inked = |glyph: &Grid, x: usize, y: usize| glyph[y].get(x) == Some(&Pixel::Text);
        let places = (0..one.len()).flat_map(|y| (0..width).map(move |x| (x, y)));
        let changed = places.filter(|&(x, y)| is_inked(one, x, y) != is_inked(other, x, y));
        let is_inside = |(x, y): (usize, usize)| {
            (1..width - 1).contains(&x) && (ABOVE + 1..ABOVE + font.height - 1).contains(&y)
        };
        changed.map(|at| if is_inside(at) { 1 } else { 2 }).sum()
    }

    #[test]
    fn no_two_letters_look_alike_in_any_font() {
        let accented = "ÀÁÂÃÄÅĂĀĄÆÇĆČĎĐÈÉÊËĖĘĚĞÌÍÎÏİĽŁŃŇÑÒÓÔÕÖŐØŒŘŚŞŠẞŤȚÞÙÚÛÜŮŰÝŸŹŻŽ";
        let all = ('A'..='Z')
            .chain(accented.chars())
            .chain('0'..='9')
            .chain("-'\",.:!?¿¡&/()".chars());
        let mut alike = Vec::new();
        for font in [&TALL, &SQUARE, &NARROW] {
            let draw = |c: char| (c, font.glyph(&c.to_string(), Pixel::Text).unwrap());
            let glyphs: Vec<(char, Grid)> = all.clone().map(draw).collect();
            for (at, (a, one)) in glyphs.iter().enumerate() {
                for (b, other) in &glyphs[..at] {
                    // An H with two more pixels inside it is still read as H.
                    let are_letters = letter::is_letter(*a) && letter::is_letter(*b);
                    if difference(font, one, other) < if are_letters { 3 } else { 1 } {
                        alike.push((font.width, font.height, *a, *b));
                    }
                }
            }
        }
        assert_eq!(alike, []);
    }

    #[test]
    fn what_cannot_be_drawn_truly_is_not_drawn() {
        for text in ["Я", "猫", "Ế", "Ư", "%"] {
            assert_eq!(TALL.glyph(text, Pixel::Text), None, "{text}");
        }
    }
}
