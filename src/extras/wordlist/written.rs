//! Entries as lines of tab-separated text.

use super::entry::Entry;
use super::tidy;
use crate::extras::file::spreadsheet_text;

/// `WORD`, or `WORD<TAB>clue`, for each entry.
pub fn bare(entries: &[Entry]) -> String {
    let line = |entry: &Entry| match entry.clue() {
        Some(clue) => format!("{}\t{}\n", cell(entry.word()), cell(clue)),
        None => cell(entry.word()) + "\n",
    };
    entries.iter().map(line).collect()
}

/// A header and two cells in every row leave a reader nothing to guess.
pub fn under_header(entries: &[Entry]) -> String {
    let mut text = "word\tclue\n".to_owned();
    text.extend(entries.iter().map(|entry| {
        let clue = entry.clue().unwrap_or_default();
        format!("{}\t{}\n", cell(entry.word()), cell(clue))
    }));
    text
}

/// `text` as a cell that neither we nor a spreadsheet will take for anything else.
/// A quote means something only at the start of a cell.
pub fn cell(text: &str) -> String {
    match spreadsheet_text(&tidy::escaped(text)) {
        text if text.starts_with('"') => format!("\"{}\"", text.replace('"', "\"\"")),
        text => text.into_owned(),
    }
}
