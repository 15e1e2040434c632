//! What kind of thing a column holds, judged by its cells.

use std::collections::HashSet;

use super::names::name_in;
use super::sheet::Row;
use super::tidy;
use crate::letter;

/// The cells of one column that are not empty.
pub struct Profile<'a> {
    pub column: usize,
    cells: Vec<&'a str>,
}

impl<'a> Profile<'a> {
    pub fn of(rows: &[Row<'a>], column: usize) -> Self {
        let cells = rows.iter().map(|row| row.cell(column));
        let cells = cells.filter(|cell| !cell.trim().is_empty()).collect();
        Self { column, cells }
    }

    /// The columns that hold text, as opposed to numbers, nothing, or the tails of a few clues.
    pub fn texts(rows: &[Row<'a>]) -> Vec<Self> {
        let width = rows.iter().map(|row| row.width()).max().unwrap_or(0);
        let mut texts = Vec::new();
        for profile in (0..width).map(|column| Self::of(rows, column)) {
            let is_tail = texts.len() >= 2
                && profile.cells.len() * 2 <= rows.len()
                && profile.cells.iter().all(|cell| is_run_on(cell));
            if profile.is_mostly(has_letter) && !is_tail {
                texts.push(profile);
            }
        }
        texts
    }

    pub fn is_numbers(&self) -> bool {
        self.is_mostly(|cell| !has_letter(cell) && cell.contains(char::is_numeric))
    }

    pub fn is_quoted(&self) -> bool {
        self.is_mostly(|cell| tidy::inside_quotes(cell).is_some())
    }

    /// Whether its cells are mostly repeats of a few. Many values that each come
    /// two or three times are words with several meanings.
    pub fn is_theme(&self) -> bool {
        let different: HashSet<String> = self.cells.iter().map(|cell| name_in(cell)).collect();
        let (different, all) = (different.len(), self.cells.len());
        all >= 3 && different * 5 <= all * 3 && (different <= 8 || different * 3 <= all)
    }

    /// Whether no cell is the same as the one above, as with the names of a record's fields.
    pub fn takes_turns(&self) -> bool {
        self.cells.windows(2).all(|pair| pair[0] != pair[1])
    }

    pub fn has(&self, cell: &str) -> bool {
        let name = name_in(cell);
        self.cells.iter().any(|own| name_in(own) == name)
    }

    pub fn is_prose(&self) -> bool {
        self.word_count() >= 3 * self.cells.len()
    }

    /// Whether its cells are such as "otter, badger, sea lion".
    pub fn is_lists(&self) -> bool {
        let is_short = |item: &str| item.split_whitespace().nth(2).is_none();
        self.is_mostly(|cell| cell.split(',').nth(2).is_some() && cell.split(',').all(is_short))
    }

    pub fn is_far_wordier_than(&self, other: &Self) -> bool {
        other.word_count() >= self.cells.len() && self.word_count() > 2 * other.word_count()
    }

    fn word_count(&self) -> usize {
        let words = self.cells.iter().flat_map(|cell| cell.split_whitespace());
        words.count()
    }

    fn is_mostly(&self, test: impl Fn(&str) -> bool) -> bool {
        self.cells.iter().filter(|cell| test(cell)).count() * 2 > self.cells.len()
    }
}

pub fn has_letter(text: &str) -> bool {
    text.contains(letter::is_letter)
}

/// Text after a space, as follows a comma in a sentence.
pub fn is_run_on(cell: &str) -> bool {
    cell.starts_with(' ') && !cell.trim().is_empty()
}
