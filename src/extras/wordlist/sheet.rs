//! Rows of cells: what every reader makes of its format.

use anyhow::{Result, ensure};

use super::decisions::Decisions;

// These three keep any file within a gigabyte of memory.
const MOST_ROWS: usize = 5_000_000;
const MOST_CELLS: usize = 50_000_000;
/// As many as a spreadsheet has.
const MOST_COLUMNS: usize = 16_384;

/// How the cells were cut from the text, which tells what may still cling to them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shape {
    /// Each row is a whole line, as it was typed.
    Lines,
    /// Each row is a part of the only line.
    OneLine,
    /// Each cell is a part of a line, as it was typed.
    SplitLines,
    /// CSV, with this separator.
    Table(char),
    /// The format, or the user, has said just what each cell is.
    #[default]
    Exact,
}

impl Shape {
    /// The options with which nothing is dropped from the lines.
    pub fn way_to_keep_text(self) -> &'static str {
        match self {
            Self::SplitLines | Self::Table(_) => "--separator with --one-per-line",
            _ => "--one-per-line",
        }
    }
}

/// All cells share one string, as a string for each would take several times the memory.
#[derive(Debug, Default)]
pub struct Sheet {
    pub shape: Shape,
    /// The names of the columns, if the format says them or says that there are none.
    /// Otherwise a row may be a header.
    pub names: Option<Vec<String>>,
    /// Whether `--column` has chosen a group of JSON, and so names no column.
    pub is_one_group: bool,
    pub decisions: Decisions,
    has_headings: bool,
    text: String,
    /// Where in `text` each cell starts, and where the last ends.
    bounds: Vec<u32>,
    /// Each row's line in the file, and the place in `bounds` where it ends.
    rows: Vec<(u32, u32)>,
}

impl Sheet {
    /// The first heading stands for them all.
    pub fn drop_heading(&mut self, line: usize) {
        if !std::mem::replace(&mut self.has_headings, true) {
            let finding = format!("headings such as line {line} dropped");
            self.decisions
                .guess(&finding, self.shape.way_to_keep_text());
        }
    }

    pub fn push(&mut self, line: usize, cells: impl IntoIterator<Item: AsRef<str>>) -> Result<()> {
        self.bounds.resize(self.bounds.len().max(1), 0);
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

    /// In a table, only the choice of columns can tell whether a `#` starts a comment
    /// or a clue. On its own, it heads a column of numbers.
    pub fn may_be_comment(&self, row: Row<'_>) -> bool {
        let first = row.cell(0).trim();
        matches!(self.shape, Shape::Table(_)) && first.starts_with('#') && first != "#"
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

    pub fn cells(self) -> impl Iterator<Item = &'a str> + Clone {
        (0..self.width()).map(move |column| self.cell(column))
    }

    pub fn filled(self) -> impl Iterator<Item = &'a str> {
        self.cells().map(str::trim).filter(|cell| !cell.is_empty())
    }
}
