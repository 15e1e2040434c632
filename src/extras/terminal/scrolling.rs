//! The drawn view on a pipe or a dumb terminal, where it scrolls.

use unicode_width::UnicodeWidthStr;

use super::canvas::{RED, Style};
use super::picture::Picture;
use super::screen::{Screen, wrap};
use crate::hangman::{guesses_left, news};
use crate::letter::{self, Cell};
use crate::round::{Event, Reply, Round};

/// A picture, the spaced puzzle and the misses, after every guess.
#[derive(Debug)]
pub struct Scrolling {
    pub picture: Picture,
    pub screen: Screen,
}

impl Scrolling {
    pub fn report(&self, event: Event<'_>) -> String {
        let news = news(event);
        match event {
            Event::Start(round) => format!("{news}\n\n{}", self.draw(round)),
            Event::Guess(round, Reply::Miss) => format!("{news}\n{}", self.draw(round)),
            Event::Guess(round, _) => {
                format!("{news}:\n{}{}.\n", self.draw(round), guesses_left(round))
            }
            Event::End(..) => format!("{news}\n"),
        }
    }

    pub fn draw(&self, round: &Round) -> String {
        let width = usize::from(self.screen.columns);
        let picture = self.picture.in_text(round).join("\n");
        let puzzle = puzzle_lines(round, " ", width).join("\n");
        let misses = miss_lines(round.misses(), width).join("\n");
        let misses = Style::ink(RED).paint(&misses, self.screen.colours);
        format!("{picture}\n\n{puzzle}\n{misses}\n\n")
    }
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
