//! Rows of cells: what every reader makes of its format.

use anyhow::{Result, ensure};

use super::tally::Tally;

// These three keep any file within a gigabyte of memory.
const MOST_ROWS: usize = 5_000_000;
const MOST_CELLS: usize = 50_000_000;
/// As many as a spreadsheet has.
pub const MOST_COLUMNS: usize = 16_384;

/// What a format says about the top of its sheet.
#[derive(Debug)]
pub enum Top {
    Unknown,
    /// The first row is a header.
    Header,
    /// No row is a header. The columns have these names, if any.
    Names(Vec<String>),
}

/// All cells share one string, as a string for each would take several times the memory.
#[derive(Debug)]
pub struct Sheet {
    /// The format, in words for the user.
    pub layout: String,
    pub top: Top,
    /// What stood between the cells, in a table.
    pub separator: Option<char>,
    /// Lines that gave no row, and that the user should hear of.
    pub skipped: Tally,
    /// Headings and the names of groups, which are no surprise unless they are many.
    pub headings: Tally,
    text: String,
    /// Where in `text` each cell starts, and where the last ends.
    bounds: Vec<u32>,
    /// Each row's line in the file, and the place in `bounds` where it ends.
    rows: Vec<(u32, u32)>,
}

impl Sheet {
    pub fn new(layout: &str, top: Top) -> Self {
        Self {
            layout: layout.to_owned(),
            top,
            separator: None,
            skipped: Tally::default(),
            headings: Tally::default(),
            text: String::new(),
            bounds: vec![0],
            rows: Vec::new(),
        }
    }

    pub fn push(&mut self, line: usize, cells: impl IntoIterator<Item: AsRef<str>>) -> Result<()> {
        for (column, cell) in cells.into_iter().enumerate() {
            ensure!(
                column < MOST_COLUMNS,
                "line {line} has more than the limit of 16,384 columns"
            );
            self.text.push_str(cell.as_ref());
            self.bounds.push(self.text.len().try_into()?);
        }
        let cells = self.bounds.len() - 1;
        self.rows.push((line.try_into()?, cells.try_into()?));
        ensure!(
            self.rows.len() <= MOST_ROWS && cells <= MOST_CELLS,
            "the list is over the limit of 5,000,000 rows or 50,000,000 cells"
        );
        Ok(())
    }

    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        self.rows.iter().scan(0, |start, &(line, end)| {
            let bounds = &self.bounds[*start..=end as usize];
            *start = end as usize;
            Some(Row {
                line: line as usize,
                text: &self.text,
                bounds,
            })
        })
    }
}

#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub line: usize,
    text: &'a str,
    bounds: &'a [u32],
}

impl<'a> Row<'a> {
    pub fn width(self) -> usize {
        self.bounds.len() - 1
    }

    /// Empty where the row is too short.
    pub fn cell(self, column: usize) -> &'a str {
        match self.bounds.get(column..) {
            Some(&[start, end, ..]) => &self.text[start as usize..end as usize],
            _ => "",
        }
    }

    pub fn cells(self) -> impl Iterator<Item = &'a str> {
        (0..self.width()).map(move |column| self.cell(column))
    }

    pub fn filled(self) -> impl Iterator<Item = &'a str> {
        self.cells().map(str::trim).filter(|cell| !cell.is_empty())
    }

    /// Only the choice of columns can tell whether a `#` starts a comment or a
    /// clue. On its own, it heads a column of numbers.
    pub fn may_be_comment(self) -> bool {
        let first = self.cell(0).trim();
        first.starts_with('#') && first != "#"
    }
}
