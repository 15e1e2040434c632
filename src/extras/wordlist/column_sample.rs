//! What kind of thing a column holds, judged by its first cells.

use std::collections::HashSet;

use super::clean::has_letter;
use super::column_names::name_in;
use super::sheet::Row;

/// The cells of one column that are not empty.
pub struct ColumnSample<'a> {
    pub column: usize,
    pub cells: Vec<&'a str>,
}

impl<'a> ColumnSample<'a> {
    pub fn of(rows: &[Row<'a>], column: usize) -> Self {
        let cells = rows.iter().map(|row| row.cell(column));
        let cells = cells.filter(|cell| !cell.trim().is_empty()).collect();
        Self { column, cells }
    }

    pub fn is_text(&self) -> bool {
        self.is_mostly(has_letter)
    }

    pub fn is_numbers(&self) -> bool {
        self.is_mostly(is_number)
    }

    /// Whether its cells are mostly repeats of a few. Many values that each come
    /// two or three times are words with several meanings.
    pub fn is_themes(&self) -> bool {
        let different: HashSet<String> = self.cells.iter().map(|cell| name_in(cell)).collect();
        let (different, all) = (different.len(), self.cells.len());
        all >= 3 && different * 5 <= all * 3 && (different <= 8 || different * 3 <= all)
    }

    pub fn is_prose(&self) -> bool {
        let words = self.cells.iter().flat_map(|cell| cell.split_whitespace());
        words.count() >= 3 * self.cells.len()
    }

    fn is_mostly(&self, test: fn(&str) -> bool) -> bool {
        self.cells.iter().filter(|cell| test(cell)).count() * 2 > self.cells.len()
    }
}

pub fn is_number(cell: &str) -> bool {
    !has_letter(cell) && cell.contains(char::is_numeric)
}
