//! Gathering playable entries, with a record of what was left out.

use std::collections::HashMap;
use std::collections::hash_map::Entry::{Occupied, Vacant};

use super::tidy;
use crate::console::lines::LONGEST_ANSWER;
use crate::letter;

const SKIPS_SHOWN: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// In capitals, with at least one letter.
    pub word: String,
    pub clue: Option<String>,
}

impl Entry {
    pub fn clue_line(&self) -> Option<String> {
        self.clue.as_ref().map(|clue| format!("Clue: {clue}"))
    }
}

pub fn words_of(entries: &[Entry]) -> Vec<&str> {
    entries.iter().map(|entry| entry.word.as_str()).collect()
}

#[derive(Debug, Default)]
pub struct List {
    pub entries: Vec<Entry>,
    /// The encoding and the layout.
    pub read_as: String,
    places: HashMap<String, usize>,
    repeats: usize,
    doubts: Vec<String>,
    first_skips: Vec<String>,
    skips: usize,
}

impl List {
    /// Adds a word and its clue as the file has them. An empty clue is none.
    pub fn add(&mut self, line: usize, word: &str, clue: &str) {
        let word = tidy::word(word);
        if let Some(reason) = why_unplayable(&word) {
            return self.skip(line, reason);
        }
        let clue = Some(tidy::cell(clue)).filter(|clue| !clue.is_empty());
        match self.places.entry(word) {
            Occupied(place) => {
                self.repeats += 1;
                let first = &mut self.entries[*place.get()];
                first.clue = first.clue.take().or(clue);
            }
            Vacant(place) => {
                let word = place.key().clone();
                place.insert(self.entries.len());
                self.entries.push(Entry { word, clue });
            }
        }
    }

    pub fn skip(&mut self, line: usize, reason: &str) {
        self.skips += 1;
        if self.skips <= SKIPS_SHOWN {
            self.first_skips
                .push(format!("skipped line {line}: {reason}"));
        }
    }

    /// Records a choice that may be wrong, and how to overrule it.
    pub fn doubt(&mut self, doubt: String) {
        self.doubts.push(doubt);
    }

    pub fn summary(&self) -> String {
        let (entries, repeats, skips) = (self.entries.len(), self.repeats, self.skips);
        format!(
            "read as {} (entries: {entries}, repeats: {repeats}, skipped: {skips})",
            self.read_as
        )
    }

    /// These name lines and never words, so that they spoil no game.
    pub fn warnings(&self) -> Vec<String> {
        let count =
            (self.skips > SKIPS_SHOWN).then(|| format!("skipped {} lines in all", self.skips));
        self.doubts
            .iter()
            .chain(&self.first_skips)
            .cloned()
            .chain(count)
            .collect()
    }
}

fn why_unplayable(word: &str) -> Option<&'static str> {
    if word.is_empty() {
        Some("it has no word")
    } else if letter::letters(word).next().is_none() {
        Some("it has no letter")
    } else if word.len() > LONGEST_ANSWER {
        Some("it is longer than 4,000 bytes")
    } else if word.contains(char::REPLACEMENT_CHARACTER) {
        Some("it has a damaged character")
    } else if word.starts_with('#') {
        Some("it is a comment or a spreadsheet's error")
    } else if word.contains("</") || word.contains("{{") {
        Some("it holds markup")
    } else {
        None
    }
}
