//! Entries as tab-separated text that reads back the same.

use anyhow::Result;

use super::account::Account;
use super::clean;
use super::entry::Entry;
use super::oddity::is_spelling;
use super::readers;
use super::reading::Reading;
use super::table::SAMPLE_ROWS;
use crate::extras::file::spreadsheet_text;

/// `entries` as text that reads back the same: a line each, under a header only
/// if they would be misread without one.
pub fn write(entries: &[Entry]) -> String {
    // Plain words can mislead only the choices that are made at the top of a list.
    let on_trial = if are_plain(entries) {
        &entries[..entries.len().min(SAMPLE_ROWS)]
    } else {
        entries
    };
    let needs_header = !reads_back_without_header(on_trial).unwrap_or(false);
    lines(entries, needs_header)
}

fn are_plain(entries: &[Entry]) -> bool {
    let starts_with_clue = entries.first().and_then(Entry::clue).is_some();
    entries.iter().all(|entry| {
        let puzzle = entry.puzzle();
        (starts_with_clue || entry.clue().is_none())
            && puzzle.starts_with(char::is_alphabetic)
            && puzzle.chars().all(is_spelling)
            && !puzzle.contains("- ")
    })
}

/// Compares an entry at a time, so that no second list is held.
fn reads_back_without_header(entries: &[Entry]) -> Result<bool> {
    let mut account = Account::default();
    let mut table = readers::read(&lines(entries, false), None, &mut account)?;
    let reading = Reading::of(&mut table, &mut account)?;
    let read_back = table.rows().map(|row| reading.entry(row).ok());
    Ok(read_back.eq(entries.iter().cloned().map(Some)))
}

/// `WORD`, or `WORD<TAB>clue`, for each entry. A header and two cells in every row
/// leave a reader nothing to guess.
fn lines(entries: &[Entry], has_header: bool) -> String {
    let mut text = String::new();
    if has_header {
        text.push_str("word\tclue\n");
    }
    for entry in entries {
        text.push_str(&cell(entry.puzzle()));
        if has_header || entry.clue().is_some() {
            text.push('\t');
            text.push_str(&cell(entry.clue().unwrap_or_default()));
        }
        text.push('\n');
    }
    text
}

/// `text` as a cell that neither we nor a spreadsheet will take for anything else.
pub fn cell(text: &str) -> String {
    let text = spreadsheet_text(&clean::escaped(text));
    // A quote means something only at the start of a cell.
    if text.starts_with('"') {
        return format!("\"{}\"", text.replace('"', "\"\""));
    }
    text
}
