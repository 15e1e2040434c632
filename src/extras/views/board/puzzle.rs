//! The puzzle in block letters, with a line under every letter that belongs to the answer.

use super::block::{Align, Block};
use super::font::Font;
use super::lettering::{LETTER_GAP, Lettering, drop_unused_footroom, drop_unused_headroom};
use crate::extras::terminal::canvas::{AMBER, BLUE, GREEN, RED};
use crate::extras::terminal::pixels::{self, Pixel, PixelGrid};
use crate::extras::views::spots::{self, Look, Spot};
use crate::letter;

/// The pixels between an underline and the letters below it. They are more than those
/// above it, so that it is plain which letter it belongs to.
const LINE_GAP: usize = 2;

/// Centred, and wrapped between words. `None` if a word is too long for `columns`, or
/// has a character that the font lacks.
///
/// Room for an accent must be no hint that one is hidden. So with `keeps_headroom` every
/// line gets it, and otherwise a line gets it only once an accent shows.
pub fn in_blocks(
    puzzle: &[Spot<'_>],
    lettering: Lettering,
    keeps_headroom: bool,
    columns: usize,
) -> Option<Block> {
    let font = lettering.font;
    let puzzle = with_notes_spelled_out(puzzle, font);
    let mut words = Vec::new();
    for word in spots::words(&puzzle) {
        // The slash in GREY/GRAY stands apart, so that the two words can be told and wrapped.
        for part in word.chunk_by(|one, next| one.text != "/" && next.text != "/") {
            let glyphs: Option<Vec<PixelGrid>> =
                part.iter().map(|&spot| glyph(font, spot)).collect();
            words.push(pixels::side_by_side(&glyphs?, LETTER_GAP));
        }
    }
    // Words are as far apart as if a whole letter had been left out between them.
    let word_gap = font.width + 2 * LETTER_GAP;
    let mut lines = lettering.wrap(words, word_gap, columns)?;
    for line in &mut lines {
        close_up(line, keeps_headroom);
    }
    Some(lettering.stack(lines, LINE_GAP, Align::Centre))
}

/// The notes that `in_blocks` leaves out, such as a pronunciation in phonetic letters.
pub fn notes_left_out<'a>(puzzle: &[Spot<'a>], font: &Font) -> Vec<&'a str> {
    let notes = puzzle.iter().filter(|spot| spot.look == Look::Note);
    let left_out = notes.filter(|note| !font.has_all_of(note.text));
    left_out.map(|note| note.text).collect()
}

/// Gives each character of a note a spot of its own, if `font` has them all.
fn with_notes_spelled_out<'a>(puzzle: &[Spot<'a>], font: &Font) -> Vec<Spot<'a>> {
    let mut spots = Vec::new();
    for &spot in puzzle {
        if spot.look != Look::Note {
            spots.push(spot);
        } else if font.has_all_of(spot.text) {
            spots.extend(letter::cells(spot.text).map(|cell| Spot {
                text: cell.text,
                look: Look::Note,
            }));
        }
    }
    spots
}

/// Drops the rows that no mark uses, and leaves one clear row above the underlines.
fn close_up(line: &mut PixelGrid, keeps_headroom: bool) {
    let underlines = line.split_off(line.len() - 1);
    drop_unused_footroom(line);
    if !keeps_headroom {
        drop_unused_headroom(line);
    }
    line.push(vec![Pixel::Clear; pixels::width(line)]);
    line.extend(underlines);
}

/// A character, and below it one more row for its underline.
fn glyph(font: &Font, spot: Spot<'_>) -> Option<PixelGrid> {
    let (ink, underline) = inks(spot.look);
    // A hidden letter is looked up too, or finding it could turn the whole puzzle into text.
    let mut glyph = font.glyph(spot.text, ink)?;
    if spot.look == Look::Hidden {
        // Every blank is of one width, whatever letter it hides.
        glyph = font.space(font.width);
    }
    if underline != Pixel::Clear {
        let width = pixels::width(&glyph);
        let indent = Align::Centre.indent(width, font.width);
        pixels::pad(&mut glyph, indent, width.max(font.width));
    }
    glyph.push(vec![underline; pixels::width(&glyph)]);
    Some(glyph)
}

/// The colours of a character and of its underline. They differ, so that an F and its
/// line are not read as an E.
fn inks(look: Look) -> (Pixel, Pixel) {
    let underline = Pixel::Colour(AMBER);
    match look {
        Look::Given => (Pixel::Text, Pixel::Clear),
        Look::Note => (Pixel::Colour(BLUE), Pixel::Clear),
        Look::Hidden | Look::Shown => (Pixel::Text, underline),
        Look::Right => (Pixel::Colour(GREEN), underline),
        Look::Missed => (Pixel::Colour(RED), underline),
    }
}
