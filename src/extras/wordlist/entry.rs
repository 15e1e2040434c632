//! A puzzle and its clue, cleaned for play.

use super::clean::{self, has_letter};
use crate::console::lines::LONGEST_ANSWER;
use crate::extras::accents::Accents;
use crate::extras::{puzzle, spoiler};

pub(super) const LONGEST_CLUE: usize = 4_000;
/// Markup can make a cell far longer than its text, but past this it is not worth cleaning.
const LONGEST_CELL: usize = 1 << 20;

/// One string, as several would take far more memory in a list of millions. It is the word;
/// then a line end and the puzzle, if that has notes; then a tab and the clue, if there
/// is one. Clean text has no line end or tab of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry(Box<str>);

impl Entry {
    /// From text that is clean already.
    pub fn new(puzzle: &str, clue: Option<&str>) -> Self {
        let mut text = puzzle::word(puzzle).into_owned();
        if text != puzzle {
            text.push('\n');
            text.push_str(puzzle);
        }
        if let Some(clue) = clue {
            text.push('\t');
            text.push_str(clue);
        }
        // A copy, since shrinking the string in place would leave a gap in memory.
        Self(text.as_str().into())
    }

    /// The entry for a puzzle and its clue as a file has them, or why there is none.
    pub(super) fn clean(puzzle: &str, clue: &str) -> Result<Self, &'static str> {
        let puzzle = clean_within(puzzle, LONGEST_ANSWER, clean::puzzle)
            .ok_or("it is longer than 4,000 bytes")?;
        if let Some(reason) = why_unplayable(&puzzle) {
            return Err(reason);
        }
        let clue = clean_within(clue, LONGEST_CLUE, clean::cell).filter(|clue| !clue.is_empty());
        Ok(Self::new(&puzzle, clue.as_deref()))
    }

    /// What a player has to find, such as "SWIM". It is in capitals, and has a letter.
    pub fn word(&self) -> &str {
        let text = self.before_clue();
        text.split_once('\n').map_or(text, |(word, _)| word)
    }

    /// The word with its notes, such as "(to) SWIM".
    pub fn puzzle(&self) -> &str {
        let text = self.before_clue();
        text.split_once('\n').map_or(text, |(_, puzzle)| puzzle)
    }

    pub fn has_notes(&self) -> bool {
        self.0.contains('\n')
    }

    pub fn clue(&self) -> Option<&str> {
        self.0.split_once('\t').map(|(_, clue)| clue)
    }

    /// The clue as a player is shown it, with blanks where it holds the word.
    pub fn shown_clue(&self, accents: Accents) -> Option<String> {
        Some(spoiler::blanked(self.puzzle(), self.clue()?, accents))
    }

    fn before_clue(&self) -> &str {
        self.0.split_once('\t').map_or(&self.0, |(text, _)| text)
    }
}

/// `cell` as `clean` leaves it, unless that is over `limit` bytes.
fn clean_within(cell: &str, limit: usize, clean: fn(&str) -> String) -> Option<String> {
    if cell.len() > LONGEST_CELL {
        return None;
    }
    Some(clean(cell)).filter(|text| text.len() <= limit)
}

fn why_unplayable(puzzle: &str) -> Option<&'static str> {
    if !has_letter(puzzle) {
        Some("it has no word")
    } else if puzzle.contains(char::REPLACEMENT_CHARACTER) {
        Some("it has a damaged character")
    } else if puzzle.starts_with('#') {
        Some("it is a comment or a spreadsheet's error")
    } else {
        None
    }
}
