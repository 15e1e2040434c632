//! What kind of thing a column holds, judged by the first rows.

use std::collections::HashSet;

use super::clean::has_letter;
use super::column_names::name_in;
use super::sheet::Row;

/// Whether most of the `rows` have a cell in `column` that passes `test`.
pub fn is_mostly(rows: &[Row<'_>], column: usize, test: fn(&str) -> bool) -> bool {
    rows.iter().filter(|row| test(row.cell(column))).count() * 2 > rows.len()
}

/// Whether its cells are mostly repeats of a few. Many values that each come
/// two or three times are words with several meanings.
pub fn is_themes(rows: &[Row<'_>], column: usize) -> bool {
    let different: HashSet<String> = rows.iter().map(|row| name_in(row.cell(column))).collect();
    let (different, all) = (different.len(), rows.len());
    all >= 3 && different * 5 <= all * 3 && (different <= 8 || different * 3 <= all)
}

pub fn is_number(cell: &str) -> bool {
    !has_letter(cell) && cell.contains(char::is_numeric)
}

pub fn is_filled(cell: &str) -> bool {
    !cell.trim().is_empty()
}

/// Three words or more are too many for the name of a column, and many for a puzzle.
pub fn is_prose(cell: &str) -> bool {
    cell.split_whitespace().nth(2).is_some()
}
