//! Which row of a table is its header, and what its cells name.

use anyhow::{Context, Result};

use super::columns::Column;
use super::table::Row;
use super::tidy;

/// Titles and export details take no more rows than this.
pub const DEEPEST_HEADER: usize = 20;
/// A cell longer than this is no header, and is not worth tidying to see.
const LONGEST_HEADER: usize = 40;

pub fn find(rows: &[Row], asked: Option<&Column>) -> Result<Option<usize>> {
    let top = &rows[..rows.len().min(DEEPEST_HEADER)];
    if let Some(Column::Name(name)) = asked {
        let at = top.iter().position(|row| position_of(name, row).is_some());
        return at
            .map(Some)
            .with_context(|| format!("--column {name} matches no header"));
    }
    let names_both = |row: &Row| row.filled().any(names_words) && row.filled().any(names_clues);
    let named = top
        .iter()
        .position(names_both)
        .or_else(|| (0..top.len()).find(|&at| names_one(top, at)));
    Ok(named.or((asked.is_some() && has_capitalised_top(top)).then_some(0)))
}

/// One name alone may be an entry, so its row must also look like a header:
/// all short cells, and wider than any title above it.
fn names_one(rows: &[Row], at: usize) -> bool {
    let row = &rows[at];
    let width = row.filled().count();
    let is_short = |cell: &str| cell.split_whitespace().count() <= 2;
    let is_narrower = |above: &Row| above.filled().count() < width;
    (row.filled().any(names_words) || (row.filled().any(names_clues) && width > 1))
        && row.filled().all(is_short)
        && rows[..at].iter().all(is_narrower)
        && (at == 0 || has_full_rows(&rows[at..]))
}

fn has_full_rows(rows: &[Row]) -> bool {
    rows.iter().filter(|row| row.filled().count() > 1).count() * 2 > rows.len()
}

/// "Birds,Tools" above "robin,hammer".
fn has_capitalised_top(rows: &[Row]) -> bool {
    let is_capitalised = |row: &Row| {
        row.filled()
            .all(|cell| cell.starts_with(char::is_uppercase))
    };
    rows.len() > 1 && is_capitalised(&rows[0]) && !rows[1..].iter().any(is_capitalised)
}

/// A lone cell, then a gap, then rows that are all wider.
pub fn has_title(rows: &[Row]) -> bool {
    let is_lone = |row: &Row| row.filled().count() == 1;
    matches!(rows, [first, second, ..] if is_lone(first) && second.line > first.line + 1)
        && !rows[1..].iter().any(is_lone)
}

pub fn names_words(cell: &str) -> bool {
    is_named(cell, &["WORD", "NAME", "TERM"])
}

pub fn names_clues(cell: &str) -> bool {
    is_named(
        cell,
        &[
            "CLUE",
            "HINT",
            "DEFINITION",
            "MEANING",
            "DESCRIPTION",
            "TRANSLATION",
        ],
    )
}

fn is_named(cell: &str, names: &[&str]) -> bool {
    cell.len() <= LONGEST_HEADER && {
        let cell = tidy::word(cell);
        let name = cell.trim_matches(['"', ':', ' ']);
        names.contains(&name.strip_suffix('S').unwrap_or(name))
    }
}

/// "Word" outranks "Name", which may be a pupil's.
pub fn named_word_columns(header: &Row) -> Vec<usize> {
    let columns = 0..header.cells.len();
    let plainest: Vec<usize> = columns
        .clone()
        .filter(|&at| is_named(header.cell(at), &["WORD"]))
        .collect();
    if plainest.is_empty() {
        columns.filter(|&at| names_words(header.cell(at))).collect()
    } else {
        plainest
    }
}

pub fn position_of(name: &str, row: &Row) -> Option<usize> {
    row.cells.iter().position(|cell| tidy::word(cell) == name)
}
