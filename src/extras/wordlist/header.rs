//! Which row of a sheet is its header, and how sure that is.

use super::names::{self, Column, names_clues, names_words};
use super::sheet::{Row, Top};
use super::signs::{Signs, is_short};

/// Titles and export details take no more rows than this.
pub const DEEPEST_HEADER: usize = 20;

/// The names of the columns, if they have any, and the rows under them.
pub struct Header<'a> {
    pub names: Vec<&'a str>,
    pub body: &'a [Row<'a>],
    /// The line of the header, or else of the first entry.
    pub line: usize,
    /// Whether the names are a row of the sheet.
    pub is_row: bool,
    is_sure: bool,
}

impl<'a> Header<'a> {
    pub fn find(
        top: &'a Top,
        rows: &'a [Row<'a>],
        column: Option<&Column>,
        has_header: Option<bool>,
    ) -> Self {
        match (top, has_header) {
            (Top::Names(names), _) => Self {
                names: names.iter().map(String::as_str).collect(),
                ..Self::absent(rows)
            },
            _ if rows.is_empty() || has_header == Some(false) => Self::absent(rows),
            (Top::Header, _) => Self::first_of(rows),
            (Top::Unknown, _) => Self::search(rows, column, has_header.is_some()),
        }
    }

    fn search(rows: &'a [Row<'a>], column: Option<&Column>, must_exist: bool) -> Self {
        let top = &rows[..rows.len().min(DEEPEST_HEADER)];
        if let Some(at) = beyond_doubt(top, column) {
            return Self::first_of(&rows[at..]);
        }
        let named = (0..top.len()).find(|&at| names_one(top, at));
        let rows = &rows[named.unwrap_or_else(|| usize::from(has_title(rows)))..];
        let signs = Signs::of(rows[0], &rows[1..]);
        let is_plain = rows[0].filled().any(names::plainly_names_words);
        if must_exist || (named.is_some() && (is_plain || signs.count() > 0)) {
            Self::first_of(rows)
        } else if named.is_some() || signs.outweigh_doubt(column.is_some()) {
            Self::first_of(rows).sure_if(false)
        } else {
            Self::absent(rows).sure_if(signs.count() == 0 && !has_lone_top(rows))
        }
    }

    fn absent(rows: &'a [Row<'a>]) -> Self {
        Self {
            names: Vec::new(),
            body: rows,
            line: rows.first().map_or(0, |first| first.line),
            is_row: false,
            is_sure: true,
        }
    }

    fn first_of(rows: &'a [Row<'a>]) -> Self {
        Self {
            names: rows[0].cells().collect(),
            body: &rows[1..],
            is_row: true,
            ..Self::absent(rows)
        }
    }

    fn sure_if(self, is_sure: bool) -> Self {
        Self { is_sure, ..self }
    }

    pub fn doubt(&self) -> Option<String> {
        let taken_for = match self.is_row {
            true => "a header; if it is an entry, use --no-header",
            false => "an entry; if it is a header, use --header",
        };
        (!self.is_sure).then(|| format!("line {} was taken for {taken_for}", self.line))
    }
}

/// The row that has the name given to `--column`, or else that names both words and clues.
fn beyond_doubt(top: &[Row<'_>], column: Option<&Column>) -> Option<usize> {
    top.iter().position(|row| match column {
        Some(Column::Name(name)) => row.cells().any(|cell| names::name_in(cell) == *name),
        _ => row.filled().any(names_words) && row.filled().any(names_clues),
    })
}

/// One name alone may be an entry, so its row must also look like a header:
/// all short cells, and wider than any title above it.
fn names_one(rows: &[Row<'_>], at: usize) -> bool {
    let row = rows[at];
    let width = row.filled().count();
    let is_narrower = |above: &Row<'_>| above.filled().count() < width;
    let full_rows = rows[at..].iter().filter(|row| !is_lone(row)).count();
    (row.filled().any(names_words) || (row.filled().any(names_clues) && width > 1))
        && is_short(row)
        && rows[..at].iter().all(is_narrower)
        && (at == 0 || full_rows * 2 > rows.len() - at)
}

/// A lone cell, then a gap, then rows that are all wider.
fn has_title(rows: &[Row<'_>]) -> bool {
    has_lone_top(rows) && rows[1].line > rows[0].line + 1
}

fn has_lone_top(rows: &[Row<'_>]) -> bool {
    rows.len() > 1 && is_lone(&rows[0]) && !rows[1..].iter().any(is_lone)
}

fn is_lone(row: &Row<'_>) -> bool {
    row.filled().count() == 1
}
