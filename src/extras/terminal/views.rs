//! The drawn and spoken forms of a round.

use crossterm::style::Color;
use unicode_width::UnicodeWidthStr;

use crate::console::view::View;
use crate::extras::terminal::screen::{Screen, wrap};
use crate::letter::{self, Cell};
use crate::round::{Outcome, Round};

const GALLOWS: [&str; 6] = [
    r"  +----+",
    r"  |/   |",
    r"  |    O",
    r"  |   /|\",
    r"  |   / \",
    r"=====",
];
/// The stroke, from 0 to 9, that draws each character of `GALLOWS`.
const STROKES: [&str; 6] = [
    r"  011111",
    r"  02   3",
    r"  0    4",
    r"  0   657",
    r"  0   8 9",
    r"00000",
];
const LAST_STROKE: u64 = 9;
const WORD_GAP: &str = "   ";

/// A gallows, the spaced puzzle and the misses, after every guess.
#[derive(Debug)]
pub struct Drawn(pub Screen);

impl View for Drawn {
    fn round(&mut self, round: &Round, news: &str, _: &str) -> String {
        format!("{}\n{}\n", news.trim_end(), picture(round, self.0))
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

fn picture(round: &Round, screen: Screen) -> String {
    let width = usize::from(screen.columns);
    let figure = if round.outcome() == Some(Outcome::Lost) {
        Color::DarkRed
    } else {
        Color::DarkYellow
    };
    let paint = |colour: Color| move |line: String| screen.paint(&line, colour) + "\n";
    let gallows = gallows(round).map(paint(figure));
    let puzzle = wrap(spaced_words(round, width), WORD_GAP, width)
        .into_iter()
        .map(paint(Color::DarkCyan));
    let misses = wrap(miss_words(round), " ", width)
        .into_iter()
        .map(paint(Color::DarkRed));
    gallows
        .chain(["\n".to_owned()])
        .chain(puzzle)
        .chain(misses)
        .collect()
}

fn gallows(round: &Round) -> impl Iterator<Item = String> {
    let drawn = strokes_drawn(round.misses().len() as u64, u64::from(round.left()));
    GALLOWS.iter().zip(STROKES).map(move |(line, strokes)| {
        let is_drawn = |stroke: char| {
            stroke
                .to_digit(10)
                .is_some_and(|stroke| u64::from(stroke) <= drawn)
        };
        let line: String = line
            .chars()
            .zip(strokes.chars())
            .map(|(c, stroke)| if is_drawn(stroke) { c } else { ' ' })
            .collect();
        line.trim_end().to_owned()
    })
}

/// In proportion, but the first miss always shows, and only the last completes the figure.
fn strokes_drawn(misses: u64, left: u64) -> u64 {
    match (misses, left) {
        (0, _) => 0,
        (_, 0) => LAST_STROKE,
        _ => (misses * LAST_STROKE / (misses + left)).max(1),
    }
}

/// Each word with its letters spaced, in pieces no wider than `width`.
fn spaced_words(round: &Round, width: usize) -> impl Iterator<Item = String> {
    // A blank is as wide as its letter, so that nothing shifts when it is found.
    let face = |cell: Cell<'_>| match cell.is_hidden(round.found()) {
        true => "_".repeat(cell.text.width().max(1)),
        false => cell.text.to_owned(),
    };
    round
        .puzzle()
        .split(' ')
        .flat_map(move |word| wrap(letter::cells(word).map(face), " ", width))
}

fn miss_words(round: &Round) -> impl Iterator<Item = String> {
    let none = round.misses().is_empty().then(|| "none".to_owned());
    ["Misses:".to_owned()]
        .into_iter()
        .chain(none)
        .chain(round.misses().iter().map(char::to_string))
}
