//! Which row of a sheet is its header, and how sure that is.

use super::names::{self, Column, names_clues, names_words};
use super::profile::{Profile, has_letter};
use super::sheet::Row;

/// Titles and export details take no more rows than this.
pub const DEEPEST_HEADER: usize = 20;

/// The row under any titles, which is either the header or the first entry.
pub struct FirstRow {
    pub at: usize,
    pub is_header: bool,
    pub is_sure: bool,
}

pub fn find(rows: &[Row<'_>], column: Option<&Column>, has_header: Option<bool>) -> FirstRow {
    let top = &rows[..rows.len().min(DEEPEST_HEADER)];
    let sure = |at: usize, is_header: bool| FirstRow {
        at,
        is_header,
        is_sure: true,
    };
    if top.is_empty() || has_header == Some(false) {
        return sure(0, false);
    }
    if let Some(at) = beyond_doubt(top, column) {
        return sure(at, true);
    }
    let named = (0..top.len()).find(|&at| names_one(top, at));
    let at = named.unwrap_or_else(|| usize::from(has_title(rows)));
    let signs = Signs::of(rows[at], &rows[at + 1..]);
    let is_plain = rows[at].filled().any(names::plainly_names_words);
    if has_header == Some(true) || (named.is_some() && (is_plain || signs.count() > 0)) {
        return sure(at, true);
    }
    let is_header = named.is_some() || signs.outweigh_doubt(column.is_some());
    FirstRow {
        at,
        is_header,
        is_sure: !is_header && signs.count() == 0,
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
    matches!(rows, [first, second, ..] if is_lone(first) && second.line > first.line + 1)
        && !rows[1..].iter().any(is_lone)
}

fn is_lone(row: &Row<'_>) -> bool {
    row.filled().count() == 1
}

fn is_short(row: Row<'_>) -> bool {
    row.filled()
        .all(|cell| cell.split_whitespace().nth(2).is_none())
}

/// The ways in which a first row stands out from those below it.
#[derive(Default)]
struct Signs {
    /// "Birds,Tools" above "robin,hammer".
    capitalised: bool,
    /// "french,english".
    familiar: bool,
    /// "id,animal" above "1,otter"; or the numbers that stand for the names of nameless columns.
    other_kind: bool,
    /// The column of themes in which its cell is the only one of its kind.
    lone_theme: Option<usize>,
}

impl Signs {
    fn of(first: Row<'_>, below: &[Row<'_>]) -> Self {
        if below.is_empty() {
            return Self::default();
        }
        let is_capitalised = |row: &Row<'_>| {
            let mut cells = row.filled().filter(|cell| has_letter(cell));
            cells.all(|cell| cell.starts_with(char::is_uppercase))
        };
        let columns = || (0..first.width()).map(|column| Profile::of(below, column));
        let above = |profile: &Profile<'_>| first.cell(profile.column);
        let is_lone_theme =
            |it: &Profile<'_>| it.is_theme() && has_letter(above(it)) && !it.has(above(it));
        let is_familiar = |cell: &str| names_clues(cell) || names::names_something_else(cell);
        Self {
            capitalised: is_capitalised(&first) && !below.iter().any(is_capitalised),
            familiar: is_short(first) && first.filled().any(is_familiar),
            other_kind: first.filled().count() > 1
                && (!first.filled().any(has_letter)
                    || columns().any(|it| it.is_numbers() && has_letter(above(&it)))),
            lone_theme: columns().find(is_lone_theme).map(|it| it.column),
        }
    }

    fn count(&self) -> usize {
        let signs = [
            self.capitalised,
            self.familiar,
            self.other_kind,
            self.lone_theme.is_some(),
        ];
        signs.into_iter().filter(|&sign| sign).count()
    }

    /// One weak sign is not enough to lose an entry for.
    fn outweigh_doubt(&self, column_chosen: bool) -> bool {
        self.count() > 1
            || self.other_kind
            || self.lone_theme == Some(0)
            || (self.capitalised && column_chosen)
    }
}
