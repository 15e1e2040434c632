//! Cleaning cells into playable entries, with a record of what was left out.

use super::columns::Columns;
use super::profile::has_letter;
use super::sheet::{Row, Sheet};
use super::tally::Tally;
use super::tidy;
use crate::console::lines::LONGEST_ANSWER;

const LONGEST_CLUE: usize = 4_000;
/// Markup can make a cell far longer than its text, but past this it is not worth cleaning.
const LONGEST_CELL: usize = 1 << 20;

/// A boxed `str` is a third smaller than a `String`, and a list may have millions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// In capitals, with at least one letter.
    pub word: Box<str>,
    pub clue: Option<Box<str>>,
}

impl Entry {
    /// The entry for a word and its clue as a file has them, or why there is none.
    pub(super) fn clean(word: &str, clue: &str) -> Result<Self, &'static str> {
        let word = clean_within(word, LONGEST_ANSWER, tidy::word)
            .ok_or("it is longer than 4,000 bytes")?;
        if let Some(reason) = why_unplayable(&word) {
            return Err(reason);
        }
        let clue = clean_within(clue, LONGEST_CLUE, tidy::cell);
        let clue = clue.filter(|clue| !clue.is_empty());
        Ok(Self { word, clue })
    }

    pub fn clue_line(&self) -> Option<String> {
        self.clue.as_ref().map(|clue| format!("Clue: {clue}"))
    }
}

pub fn words_of(entries: &[Entry]) -> Vec<&str> {
    entries.iter().map(|entry| &*entry.word).collect()
}

#[derive(Debug, Default)]
pub struct List {
    pub entries: Vec<Entry>,
    /// The line of each entry.
    pub(super) lines: Vec<u32>,
    /// The encoding, the layout and the columns.
    pub(super) read_as: String,
    pub(super) doubts: Vec<String>,
    pub(super) repeats: Tally,
    pub(super) skipped: Tally,
    pub(super) headings: Tally,
    pub(super) long_clues: Tally,
}

impl List {
    pub(super) fn gather(mut sheet: Sheet, columns: &Columns, read_as: String) -> Self {
        let mut list = Self {
            read_as,
            doubts: columns.doubts.clone(),
            skipped: std::mem::take(&mut sheet.skipped),
            headings: std::mem::take(&mut sheet.headings),
            ..Self::default()
        };
        for title in columns.titles(&sheet) {
            list.skipped.add(title.line, "it stands above the table");
        }
        columns.body(&sheet).for_each(|row| list.add(row, columns));
        drop(sheet);
        list.drop_repeats();
        list
    }

    fn add(&mut self, row: Row<'_>, columns: &Columns) {
        if columns.reads_like_comment(row) {
            return self.skipped.add(row.line, "it reads like a comment");
        }
        let (word, clue) = columns.cells_of(row);
        match Entry::clean(word, &clue) {
            Ok(entry) => {
                if entry.clue.is_none() && clue.len() > LONGEST_CLUE {
                    self.long_clues.add(row.line, "");
                }
                self.entries.push(entry);
                self.lines.push(row.line as u32);
            }
            Err(reason) => self.skipped.add(row.line, reason),
        }
    }

    /// Keeps the first of each word, with the first clue that it has. Sorting
    /// finds the repeats in a tenth of the memory that a hash map would take.
    fn drop_repeats(&mut self) {
        let mut order: Vec<u32> = (0..).take(self.entries.len()).collect();
        order.sort_by_key(|&at| &self.entries[at as usize].word);
        let mut is_repeat = vec![false; order.len()];
        // From the back, so that an earlier clue replaces a later one.
        for pair in order.windows(2).rev() {
            let (earlier, later) = (pair[0] as usize, pair[1] as usize);
            if self.entries[earlier].word == self.entries[later].word {
                is_repeat[later] = true;
                let clue = self.entries[later].clue.take();
                let kept = &mut self.entries[earlier].clue;
                *kept = kept.take().or(clue);
            }
        }
        let repeated = self.lines.iter().zip(&is_repeat).filter(|(_, is)| **is);
        self.repeats = repeated.map(|(&line, _)| line as usize).collect();
        remove_marked(&mut self.entries, &is_repeat);
        remove_marked(&mut self.lines, &is_repeat);
    }

    pub fn summary(&self) -> String {
        let (entries, repeats, skips) =
            (self.entries.len(), self.repeats.count, self.skipped.count);
        let headings = match self.headings.count {
            0 => String::new(),
            count => format!(", headings: {count}"),
        };
        format!(
            "read as {} (entries: {entries}, repeats: {repeats}, skipped: {skips}{headings})",
            self.read_as
        )
    }

    /// These name lines and never words, so that they spoil no game.
    pub fn warnings(&self) -> Vec<String> {
        let Tally { count, first } = &self.skipped;
        let skips = first
            .iter()
            .map(|(line, reason)| format!("skipped line {line}: {reason}"));
        let total = (*count > first.len()).then(|| format!("skipped {count} lines in all"));
        self.doubts
            .iter()
            .cloned()
            .chain(skips)
            .chain(total)
            .collect()
    }
}

fn remove_marked<T>(items: &mut Vec<T>, marks: &[bool]) {
    let mut marks = marks.iter();
    items.retain(|_| marks.next() == Some(&false));
}

fn clean_within(cell: &str, limit: usize, clean: fn(&str) -> String) -> Option<Box<str>> {
    let text = (cell.len() <= LONGEST_CELL).then(|| clean(cell))?;
    (text.len() <= limit).then(|| text.as_str().into())
}

fn why_unplayable(word: &str) -> Option<&'static str> {
    if word.is_empty() {
        Some("it has no word")
    } else if !has_letter(word) {
        Some("it has no letter")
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
