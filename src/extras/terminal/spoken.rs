//! The view for screen readers, which spells the puzzle out.

use crate::hangman::{guesses_left, news};
use crate::letter::{self, Cell};
use crate::round::{Event, Reply, Round};

const BLANK: &str = "blank";

#[derive(Debug)]
pub struct Spoken {
    /// Whether a run is said as "3 blanks". Tests that pipe input compare the longer form.
    pub counts_blanks: bool,
}

impl Spoken {
    pub fn report(&self, event: Event<'_>) -> String {
        let news = news(event);
        match event {
            Event::Start(round) => format!("{news}\n{}\n", self.spell(round)),
            Event::Guess(round, Reply::Hit(..) | Reply::Repeat(_)) => {
                format!("{news}: {}\n{}.\n", self.spell(round), guesses_left(round))
            }
            Event::Guess(_, Reply::Miss) | Event::End(..) => format!("{news}\n"),
        }
    }

    pub fn spell(&self, round: &Round) -> String {
        let cells = letter::cells(round.puzzle());
        let names: Vec<&str> = cells.map(|cell| name(cell, round.found())).collect();
        let runs = names.chunk_by(|&a, &b| self.counts_blanks && a == BLANK && b == BLANK);
        let say = |run: &[&str]| match run {
            [name] => name.to_string(),
            blanks => format!("{} blanks", blanks.len()),
        };
        runs.map(say).collect::<Vec<_>>().join(", ")
    }
}

fn name<'a>(cell: Cell<'a>, found: &[char]) -> &'a str {
    match cell.text {
        _ if cell.is_hidden(found) => BLANK,
        // A screen reader passes over these in silence.
        " " => "space",
        "-" | "‐" | "‑" => "hyphen",
        "–" | "—" => "dash",
        "'" | "’" => "apostrophe",
        "," => "comma",
        "." => "period",
        "!" => "exclamation mark",
        "?" => "question mark",
        text => text,
    }
}
