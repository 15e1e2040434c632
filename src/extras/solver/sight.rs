//! All that a player can see of a round. The guesser sees nothing else of it.

use std::collections::BTreeMap;

use crate::extras::accents::Accents;
use crate::letter::{self, Cell};
use crate::round::Round;

/// No puzzle holds a control code.
const HIDDEN: &str = "\0";

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Sight {
    pattern: String,
    /// Sorted, so that the order of play cannot matter.
    tried: Vec<char>,
    left: u32,
    accents: Accents,
}

impl Sight {
    pub fn of(round: &Round) -> Self {
        let mut tried = round.tried().to_vec();
        tried.sort_unstable();
        let face = |cell: Cell<'_>| cell.is_hidden(round.found());
        let pattern = letter::cells(round.puzzle())
            .map(|cell| if face(cell) { HIDDEN } else { cell.text })
            .collect();
        Self {
            pattern,
            tried,
            left: round.left(),
            accents: round.accents(),
        }
    }

    pub fn left(&self) -> u32 {
        self.left
    }

    pub fn length(&self) -> usize {
        letter::cells(&self.pattern).count()
    }

    pub fn has_hidden(&self) -> bool {
        self.pattern.contains(HIDDEN)
    }

    pub fn has_tried(&self, letter: char) -> bool {
        self.tried.contains(&letter)
    }

    /// Each letter of the puzzle, or `None` where it is hidden.
    pub fn letters(&self) -> impl Iterator<Item = Option<char>> {
        let places = letter::cells(&self.pattern).filter(holds_letter);
        places.map(|cell| cell.letter)
    }

    /// The sights of a phrase's words, and none for a single word.
    pub fn words(&self) -> impl Iterator<Item = Self> {
        let words = runs(&self.pattern, holds_letter);
        let parts = words.into_iter().filter(|word| *word != self.pattern);
        parts.map(|word| Self {
            pattern: word.to_owned(),
            tried: self.tried.clone(),
            ..*self
        })
    }

    /// Whether `word` would have given every reply so far.
    pub fn fits(&self, word: &str) -> bool {
        let mut cells = letter::cells(word);
        let agrees = |seen: Cell<'_>| {
            cells.next().is_some_and(|cell| match seen.text {
                HIDDEN => self.hidden_letter(cell).is_some(),
                text => text == cell.text,
            })
        };
        letter::cells(&self.pattern).all(agrees) && cells.next().is_none()
    }

    /// The guess that would reveal `cell`, if it is still to be made.
    pub fn hidden_letter(&self, cell: Cell<'_>) -> Option<char> {
        let letter = self.accents.fold(cell.letter?);
        let is_shown = match self.accents {
            // The solver asks this millions of times, so the usual case is kept quick.
            Accents::Matter => self.has_tried(letter),
            accents => self
                .tried
                .iter()
                .any(|&guess| accents.reveals(guess, letter)),
        };
        (!is_shown).then_some(letter)
    }

    /// For each untried letter, how many of `words` hold it.
    pub fn count_holders(&self, words: &[&str]) -> BTreeMap<char, usize> {
        let (mut counts, mut seen) = (BTreeMap::new(), Vec::new());
        for word in words {
            seen.clear();
            for letter in letter::cells(word).filter_map(|cell| self.hidden_letter(cell)) {
                if !seen.contains(&letter) {
                    seen.push(letter);
                    *counts.entry(letter).or_default() += 1;
                }
            }
        }
        counts
    }
}

/// Whether a cell of a pattern is a letter, shown or hidden.
fn holds_letter(cell: &Cell<'_>) -> bool {
    cell.letter.is_some() || cell.text == HIDDEN
}

/// The longest stretches of `text` whose cells all `belong`, such as its words.
fn runs(text: &str, belongs: impl Fn(&Cell<'_>) -> bool) -> Vec<&str> {
    let (mut runs, mut start, mut end) = (Vec::new(), 0, 0);
    for cell in letter::cells(text) {
        if !belongs(&cell) {
            runs.push(&text[start..end]);
            start = end + cell.text.len();
        }
        end += cell.text.len();
    }
    runs.push(&text[start..]);
    runs.retain(|run| !run.is_empty());
    runs
}
