//! The views that scroll: drawn, for a pipe or a dumb terminal, and spoken.

use unicode_width::UnicodeWidthStr;

use super::picture::Picture;
use super::screen::{RED, Screen, wrap};
use crate::console::view::View;
use crate::letter::{self, Cell};
use crate::round::Round;

/// A picture, the spaced puzzle and the misses, after every guess.
#[derive(Debug)]
pub struct Drawn {
    pub picture: Picture,
    pub screen: Screen,
}

impl View for Drawn {
    fn round(&mut self, round: &Round, news: &str, _: &str) -> String {
        let width = usize::from(self.screen.columns);
        let picture = self.picture.in_text(round).join("\n");
        let puzzle = puzzle_lines(round, " ", width).join("\n");
        let misses = miss_lines(round.misses(), width).join("\n");
        let misses = self.screen.paint(&misses, RED);
        format!("{}\n{picture}\n\n{puzzle}\n{misses}\n\n", news.trim_end())
    }
}

/// For screen readers.
#[derive(Debug)]
pub struct Spoken;

impl View for Spoken {
    fn round(&mut self, round: &Round, news: &str, dashes: &str) -> String {
        match dashes {
            "" => format!("{news}\n"),
            _ => format!("{news}{}\n", spelled(round)),
        }
    }
}

fn spelled(round: &Round) -> String {
    let name = |cell: Cell<'_>| match cell.text {
        _ if cell.is_hidden(round.found()) => "blank".to_owned(),
        // A screen reader passes over these in silence.
        " " => "space".to_owned(),
        "-" | "‐" | "‑" => "hyphen".to_owned(),
        "–" | "—" => "dash".to_owned(),
        "'" | "’" => "apostrophe".to_owned(),
        "," => "comma".to_owned(),
        "." => "period".to_owned(),
        "!" => "exclamation mark".to_owned(),
        "?" => "question mark".to_owned(),
        text => text.to_owned(),
    };
    letter::cells(round.puzzle())
        .map(name)
        .collect::<Vec<_>>()
        .join(", ")
}

/// The puzzle as Playa knows it, with `gap` between letters, in lines no wider than `width`.
pub fn puzzle_lines(round: &Round, gap: &str, width: usize) -> Vec<String> {
    // A blank is as wide as its letter, so that nothing shifts when it is found.
    let face = |cell: Cell<'_>| match cell.is_hidden(round.found()) {
        true => "_".repeat(cell.text.width().max(1)),
        false => cell.text.to_owned(),
    };
    let words = round.puzzle().split(' ');
    let pieces = words.flat_map(|word| wrap(letter::cells(word).map(face), gap, width));
    wrap(pieces, &format!("{gap} {gap}"), width)
}

pub fn miss_lines(misses: &[char], width: usize) -> Vec<String> {
    let none = misses.is_empty().then(|| "none".to_owned());
    let words = ["Misses:".to_owned()].into_iter().chain(none);
    wrap(words.chain(misses.iter().map(char::to_string)), " ", width)
}
