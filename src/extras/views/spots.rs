//! A puzzle as a row of spots, which is all that a view needs to know of its letters.

use crate::extras::puzzle;
use crate::extras::round::ExtrasRound;
use crate::letter::{self, Cell};
use crate::round::Outcome;

/// One place in a puzzle: a letter with its accents, a sign, a space or a whole note.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot<'a> {
    pub text: &'a str,
    pub look: Look,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// Nobody has to find it, as with a space or a sign.
    Given,
    /// A part in brackets, as in "(to) SWIM".
    Note,
    /// A letter that is still to be found.
    Hidden,
    /// A letter that is in sight, while the game goes on or after it was lost.
    Shown,
    /// A letter of a puzzle that was solved, or one that a jumble has put in its place.
    Right,
    /// A letter that was never found.
    Missed,
}

impl Look {
    /// Whether the player has not found the letter.
    pub fn is_blank(self) -> bool {
        matches!(self, Self::Hidden | Self::Missed)
    }
}

pub fn of_round(round: &ExtrasRound) -> Vec<Spot<'_>> {
    let outcome = round.outcome();
    of_puzzle(&round.puzzle, |cell| look_of(cell, round, outcome))
}

/// `look_of` is asked about each place that is outside the notes, from left to right.
pub fn of_puzzle(puzzle: &str, mut look_of: impl FnMut(Cell<'_>) -> Look) -> Vec<Spot<'_>> {
    let mut spots = Vec::new();
    for stretch in puzzle::stretches(puzzle) {
        if stretch.is_note {
            spots.push(Spot {
                text: stretch.text,
                look: Look::Note,
            });
            continue;
        }
        for cell in letter::cells(stretch.text) {
            spots.push(Spot {
                text: cell.text,
                look: look_of(cell),
            });
        }
    }
    spots
}

fn look_of(cell: Cell<'_>, round: &ExtrasRound, outcome: Option<Outcome>) -> Look {
    if cell.letter.is_none() {
        return Look::Given;
    }
    match outcome {
        Some(Outcome::Won) => Look::Right,
        Some(Outcome::Lost) if round.hides(cell) => Look::Missed,
        None if round.hides(cell) => Look::Hidden,
        _ => Look::Shown,
    }
}

/// The puzzle's words, which are the runs of spots between its spaces.
pub fn words<'a>(spots: &'a [Spot<'a>]) -> impl Iterator<Item = &'a [Spot<'a>]> {
    spots.split(|spot| spot.text == " ")
}
