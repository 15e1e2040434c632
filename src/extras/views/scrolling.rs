//! The drawn view on a pipe or a dumb terminal, where it scrolls.

use unicode_width::UnicodeWidthStr;

use super::picture::Picture;
use super::spots::{self, Spot};
use crate::extras::round::ExtrasRound;
use crate::extras::terminal::canvas::{RED, TextStyle};
use crate::extras::terminal::screen::{paragraph, wrap};
use crate::extras::terminal::streams;

/// A picture, the spaced puzzle and the misses.
pub fn draw(picture: Picture, round: &ExtrasRound) -> String {
    let screen = streams::screen();
    let picture = picture.in_text(round).join("\n");
    let puzzle = puzzle_lines(&spots::of_round(round), " ", screen.columns).join("\n");
    let misses = miss_lines(round.misses(), screen.columns).join("\n");
    let misses = TextStyle::ink(RED).paint(&misses, screen.colours);
    format!("{picture}\n\n{puzzle}\n{misses}\n")
}

/// The puzzle as Playa knows it, with `gap` between letters, in lines no wider than `width`.
pub fn puzzle_lines(puzzle: &[Spot<'_>], gap: &str, width: usize) -> Vec<String> {
    let mut pieces: Vec<String> = Vec::new();
    for word in spots::words(puzzle) {
        // A word is one piece, unless it or its note is too long for a line.
        let faces = word.iter().flat_map(|spot| paragraph(&face(spot), width));
        pieces.extend(wrap(faces, gap, width));
    }
    wrap(pieces, &format!("{gap} {gap}"), width)
}

fn face(spot: &Spot<'_>) -> String {
    if spot.look.is_blank() {
        // A blank is as wide as its letter, so that nothing shifts when it is found.
        "_".repeat(spot.text.width().max(1))
    } else {
        spot.text.to_owned()
    }
}

pub fn miss_lines(misses: &[char], width: usize) -> Vec<String> {
    let mut words = vec!["Misses:".to_owned()];
    if misses.is_empty() {
        words.push("none".to_owned());
    }
    words.extend(misses.iter().map(char::to_string));
    wrap(words, " ", width)
}
