//! A word and its clue, cleaned for play.

use super::clean::{self, has_letter};
use crate::console::lines::LONGEST_ANSWER;

pub(super) const LONGEST_CLUE: usize = 4_000;
/// Markup can make a cell far longer than its text, but past this it is not worth cleaning.
const LONGEST_CELL: usize = 1 << 20;

/// The word, and then a tab and the clue if there is one. Clean text has no tab
/// of its own, and two strings would take far more memory in a list of millions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry(Box<str>);

impl Entry {
    /// From text that is clean already.
    pub fn new(word: &str, clue: Option<&str>) -> Self {
        Self(clue.map_or_else(|| word.into(), |clue| [word, clue].join("\t").into()))
    }

    /// The entry for a word and its clue as a file has them, or why there is none.
    pub(super) fn clean(word: &str, clue: &str) -> Result<Self, &'static str> {
        let word = clean_within(word, LONGEST_ANSWER, clean::word)
            .ok_or("it is longer than 4,000 bytes")?;
        if let Some(reason) = why_unplayable(&word) {
            return Err(reason);
        }
        let clue = clean_within(clue, LONGEST_CLUE, clean::cell);
        Ok(Self::new(
            &word,
            clue.as_deref().filter(|clue| !clue.is_empty()),
        ))
    }

    /// In capitals, with at least one letter.
    pub fn word(&self) -> &str {
        self.0.split_once('\t').map_or(&self.0, |(word, _)| word)
    }

    pub fn clue(&self) -> Option<&str> {
        self.0.split_once('\t').map(|(_, clue)| clue)
    }
}

pub fn words_of(entries: &[Entry]) -> Vec<&str> {
    entries.iter().map(Entry::word).collect()
}

fn clean_within(cell: &str, limit: usize, clean: fn(&str) -> String) -> Option<String> {
    let text = (cell.len() <= LONGEST_CELL).then(|| clean(cell))?;
    (text.len() <= limit).then_some(text)
}

fn why_unplayable(word: &str) -> Option<&'static str> {
    if !has_letter(word) {
        Some("it has no word")
    } else if word.contains(char::REPLACEMENT_CHARACTER) {
        Some("it has a damaged character")
    } else if word.starts_with('#') {
        Some("it is a comment or a spreadsheet's error")
    } else {
        None
    }
}
