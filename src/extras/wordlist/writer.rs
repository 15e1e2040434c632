//! Entries as tab-separated text that reads back the same.

use anyhow::Result;

use super::account::Account;
use super::clean;
use super::entry::Entry;
use super::oddity::odd_sign;
use super::readers;
use super::reading::Reading;
use super::table::SAMPLE_ROWS;
use crate::extras::file::spreadsheet_text;

/// `entries` as text that reads back the same: a line each, under a header only
/// if they would be misread without one.
pub fn write(entries: &[Entry]) -> String {
    let starts_with_clue = entries.first().and_then(Entry::clue).is_some();
    let is_plain = |entry: &Entry| {
        (starts_with_clue || entry.clue().is_none())
            && entry.word().starts_with(char::is_alphabetic)
            && odd_sign(entry.word()).is_none()
    };
    // Plain words can mislead only the choices that are made at the top of a list.
    let on_trial = match entries.iter().all(is_plain) {
        true => &entries[..entries.len().min(SAMPLE_ROWS)],
        false => entries,
    };
    lines(entries, !reads_back_bare(on_trial).unwrap_or(false))
}

/// Compares an entry at a time, so that no second list is held.
fn reads_back_bare(entries: &[Entry]) -> Result<bool> {
    let mut account = Account::default();
    let mut table = readers::read(&lines(entries, false), None, &mut account)?;
    let reading = Reading::of(&mut table, &mut account)?;
    let read = table.rows().map(|row| reading.entry(row).ok());
    Ok(read.eq(entries.iter().cloned().map(Some)))
}

/// `WORD`, or `WORD<TAB>clue`, for each entry. A header and two cells in every row
/// leave a reader nothing to guess.
fn lines(entries: &[Entry], has_header: bool) -> String {
    let line = |entry: &Entry| match entry.clue().or(has_header.then_some("")) {
        Some(clue) => format!("{}\t{}\n", cell(entry.word()), cell(clue)),
        None => cell(entry.word()) + "\n",
    };
    let header = has_header.then(|| "word\tclue\n".to_owned());
    header.into_iter().chain(entries.iter().map(line)).collect()
}

/// `text` as a cell that neither we nor a spreadsheet will take for anything else.
/// A quote means something only at the start of a cell.
pub fn cell(text: &str) -> String {
    match spreadsheet_text(&clean::escaped(text)) {
        text if text.starts_with('"') => format!("\"{}\"", text.replace('"', "\"\"")),
        text => text,
    }
}
