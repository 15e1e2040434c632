//! The drawn view on a pipe or a dumb terminal, where it scrolls.

use unicode_width::UnicodeWidthStr;

use super::picture::Picture;
use crate::extras::round::ExtrasRound;
use crate::extras::terminal::canvas::{RED, Style};
use crate::extras::terminal::screen::wrap;
use crate::extras::terminal::streams;
use crate::letter::{self, Cell};

/// A picture, the spaced puzzle and the misses.
pub fn draw(picture: Picture, round: &ExtrasRound) -> String {
    let screen = streams::screen();
    let picture = picture.in_text(round).join("\n");
    let puzzle = puzzle_lines(round, " ", screen.columns).join("\n");
    let misses = miss_lines(round.misses(), screen.columns).join("\n");
    let misses = Style::ink(RED).paint(&misses, screen.colours);
    format!("{picture}\n\n{puzzle}\n{misses}\n")
}

/// The puzzle as Playa knows it, with `gap` between letters, in lines no wider than `width`.
pub fn puzzle_lines(round: &ExtrasRound, gap: &str, width: usize) -> Vec<String> {
    // A blank is as wide as its letter, so that nothing shifts when it is found.
    let face = |cell: Cell<'_>| match round.hides(cell) {
        true => "_".repeat(cell.text.width().max(1)),
        false => cell.text.to_owned(),
    };
    let words = round.puzzle.split(' ');
    let pieces = words.flat_map(|word| wrap(letter::cells(word).map(face), gap, width));
    wrap(pieces, &format!("{gap} {gap}"), width)
}

pub fn miss_lines(misses: &[char], width: usize) -> Vec<String> {
    let none = misses.is_empty().then(|| "none".to_owned());
    let words = ["Misses:".to_owned()].into_iter().chain(none);
    wrap(words.chain(misses.iter().map(char::to_string)), " ", width)
}
