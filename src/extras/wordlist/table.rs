//! Rows of cells: what every reader makes of its format.

use std::ops::Range;

use anyhow::{Result, ensure};

/// This keeps any file within a gigabyte of memory.
const MOST_ROWS: usize = 5_000_000;
/// As many as a spreadsheet has.
const MOST_COLUMNS: usize = 16_384;
/// Guesses are made on the top left corner of a table. Words further to the right are found
/// only by their header, or by `--column`.
pub const SAMPLE_COLUMNS: usize = 100;
pub const SAMPLE_ROWS: usize = 1_000;
/// Decoded text has no control codes, so this one is free to stand between cells.
pub const CELL_END: char = '\u{1f}';

/// What the cells were cut from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ListFormat {
    /// Typed lines, each with one entry or with a word and its clue.
    Lines,
    Csv,
    Markdown,
    Json,
    /// The format, or the user, has said which cell is the word.
    #[default]
    Fixed,
}

/// All cells share one string, as a string for each would take several times the memory.
#[derive(Debug, Default)]
pub struct WordTable {
    pub format: ListFormat,
    /// What the lines were split at.
    pub separator: Option<String>,
    /// The names of the columns. Until it is known whether they have any, a row may be a header.
    pub names: Option<Vec<String>>,
    /// Whether `--column` has chosen a group of JSON, and so names no column.
    pub is_one_group: bool,
    text: String,
    rows: Vec<StoredRow>,
}

/// Its numbers are small, as there may be millions of these.
#[derive(Debug)]
struct StoredRow {
    /// In the file.
    line: u32,
    /// In the table's text.
    place: Range<u32>,
}

impl WordTable {
    pub fn push(&mut self, line: usize, cells: impl IntoIterator<Item: AsRef<str>>) -> Result<()> {
        ensure!(
            self.rows.len() < MOST_ROWS,
            "the list is over the limit of 5,000,000 rows"
        );
        let start = self.text.len().try_into()?;
        for (column, cell) in cells.into_iter().enumerate() {
            ensure!(
                column < MOST_COLUMNS,
                "line {line} is over the limit of 16,384 columns"
            );
            self.text.push_str(cell.as_ref());
            self.text.push(CELL_END);
        }
        let end = self.text.len().try_into()?;
        self.rows.push(StoredRow {
            line: line.try_into()?,
            place: start..end,
        });
        Ok(())
    }

    pub fn rows(&self) -> impl ExactSizeIterator<Item = WordRow<'_>> + Clone {
        self.rows.iter().map(|row| WordRow::of(&self.text, row))
    }

    /// The rows on which the header and the columns are chosen.
    pub fn sample(&self) -> Vec<WordRow<'_>> {
        let is_comment =
            |row: &WordRow<'_>| self.format == ListFormat::Csv && row.starts_with_hash();
        self.rows()
            .filter(|row| !is_comment(row))
            .take(SAMPLE_ROWS)
            .collect()
    }

    /// Takes out the rows that pass `test`, and gives the line of the first.
    pub fn remove(&mut self, test: impl Fn(WordRow<'_>) -> bool) -> Option<usize> {
        let first = self.rows().find(|&row| test(row))?.line;
        self.rows.retain(|row| !test(WordRow::of(&self.text, row)));
        Some(first)
    }
}

#[derive(Clone, Copy)]
pub struct WordRow<'a> {
    pub line: usize,
    text: &'a str,
}

impl<'a> WordRow<'a> {
    fn of(text: &'a str, row: &StoredRow) -> Self {
        Self {
            line: row.line as usize,
            text: &text[row.place.start as usize..row.place.end as usize],
        }
    }

    pub fn cells(self) -> impl Iterator<Item = &'a str> + Clone {
        self.text.split_terminator(CELL_END)
    }

    pub fn width(self) -> usize {
        self.cells().count()
    }

    /// Empty where the row is too short.
    pub fn cell(self, column: usize) -> &'a str {
        self.cells().nth(column).unwrap_or_default()
    }

    pub fn filled(self) -> impl Iterator<Item = &'a str> {
        self.cells().map(str::trim).filter(|cell| !cell.is_empty())
    }

    /// On its own, `#` heads a column of numbers.
    pub fn starts_with_hash(self) -> bool {
        let first = self.cell(0).trim();
        first.starts_with('#') && first != "#"
    }
}

/// Whether most of the `rows` have a cell in `column` that passes `test`.
pub fn is_mostly(rows: &[WordRow<'_>], column: usize, test: fn(&str) -> bool) -> bool {
    rows.iter().filter(|row| test(row.cell(column))).count() * 2 > rows.len()
}
