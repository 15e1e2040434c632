//! The puzzle in block letters.

use super::font::{ABOVE, BELOW, Font};
use super::lettering::{Lettering, has_accent, pad, underline};
use crate::extras::round::ExtrasRound;
use crate::extras::terminal::canvas::{GREEN, RED};
use crate::extras::terminal::pixels::{self, Grid, Pixel};
use crate::extras::terminal::screen::Screen;
use crate::letter::{self, Cell};
use crate::round::Outcome;

/// Centred, and wrapped between words. `None` if it is too large for the window, or
/// has a character that the font lacks.
///
/// Room for accents must be no hint. So with `has_accents` every puzzle gets it,
/// and otherwise it is made only once an accent shows.
pub fn lines(
    round: &ExtrasRound,
    lettering: Lettering,
    has_accents: bool,
    screen: Screen,
) -> Option<Vec<String>> {
    let width = screen.columns / lettering.across;
    let height = 2 * screen.rows / lettering.down;
    // Every size is tried at every guess, so one that is far too large is not drawn at all.
    let letter_area = (lettering.font.width + 1) * (lettering.font.height + BELOW);
    if letter::letters(&round.puzzle).count() * letter_area > width * height {
        return None;
    }
    let mut lines: Vec<Grid> = Vec::new();
    for word in round.puzzle.split(' ') {
        let glyphs = letter::cells(word).map(|cell| glyph(lettering.font, cell, round));
        let word = lettering.join(&glyphs.collect::<Option<Vec<_>>>()?, 1);
        if pixels::width(&word) > width {
            return None;
        }
        add_word(&mut lines, word, lettering, width);
    }
    let needs_headroom = has_accents || lines.iter().any(has_accent);
    for (place, line) in lines.iter_mut().enumerate() {
        pad(line, (width - pixels::width(line)) / 2, width);
        if !needs_headroom {
            // One row stays, to part the first line from the picture.
            line.drain(..if place == 0 { ABOVE - 1 } else { ABOVE });
        }
    }
    Some(lettering.draw(&lines, screen.colours))
}

fn add_word(lines: &mut Vec<Grid>, word: Grid, lettering: Lettering, width: usize) {
    let space = lettering.font.width;
    match lines.last_mut() {
        Some(line) if pixels::width(line) + space + pixels::width(&word) <= width => {
            *line = lettering.join(&[line.clone(), word], space);
        }
        _ => lines.push(word),
    }
}

/// A letter that was never found is written on its blank, as a teacher would chalk it in.
fn glyph(font: &Font, cell: Cell<'_>, round: &ExtrasRound) -> Option<Grid> {
    let draw = |ink: Pixel| font.glyph(cell.text, ink);
    let (mut glyph, blank_ink) = match (round.hides(cell), round.outcome()) {
        (false, Some(Outcome::Won)) => return draw(Pixel::Colour(GREEN)),
        (false, _) => return draw(Pixel::Text),
        (true, Some(_)) => (draw(Pixel::Colour(RED))?, Pixel::Colour(RED)),
        // Every blank is of one width, whatever letter it hides.
        (true, None) => (
            draw(Pixel::Text).and(Some(font.space(font.width)))?,
            Pixel::Text,
        ),
    };
    underline(&mut glyph, blank_ink);
    Some(glyph)
}
