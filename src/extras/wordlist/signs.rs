//! The ways in which a header or a heading stands out from the entries under it.

use super::names::may_be_a_name;
use super::profile::{Profile, has_letter};
use super::sheet::Row;
use super::tally::Tally;

/// What speaks for a first row being a header.
#[derive(Default)]
pub struct Signs {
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
    pub fn of(first: Row<'_>, below: &[Row<'_>]) -> Self {
        if below.is_empty() {
            return Self::default();
        }
        // A single column has nothing beside it to set a kind or a theme apart from words.
        let width = if first.filled().count() > 1 {
            first.width()
        } else {
            0
        };
        let columns = || (0..width).map(|column| (first.cell(column), Profile::of(below, column)));
        let worded = || columns().filter(|(top, _)| has_letter(top));
        Self {
            capitalised: is_capitalised(&first) && !below.iter().any(is_capitalised),
            familiar: is_short(first) && first.filled().any(may_be_a_name),
            other_kind: (width > 0 && worded().next().is_none())
                || worded().any(|(_, it)| it.is_numbers()),
            lone_theme: worded()
                .find(|(top, it)| it.is_theme() && !it.has(top))
                .map(|(_, it)| it.column),
        }
    }

    pub fn count(&self) -> usize {
        let signs = [
            self.capitalised,
            self.familiar,
            self.other_kind,
            self.lone_theme.is_some(),
        ];
        signs.into_iter().filter(|&sign| sign).count()
    }

    /// One weak sign is not enough to lose an entry for.
    pub fn outweigh_doubt(&self, column_chosen: bool) -> bool {
        self.count() > 1
            || self.other_kind
            || self.lone_theme == Some(0)
            || (self.capitalised && column_chosen)
    }
}

/// The rows that open each of several blocks, if all have fewer cells or more
/// capitals than the next row. With no mark on them, they can only be doubted.
pub fn bare_headings(rows: &[Row<'_>]) -> Option<Tally> {
    let capitals = |row: Row<'_>| {
        let cell = row.filled().next().unwrap_or_default();
        (
            cell.starts_with(char::is_uppercase),
            !cell.contains(char::is_lowercase),
        )
    };
    let blocks = rows.chunk_by(|above, below| below.line == above.line + 1);
    let mut headings = Tally::default();
    for block in blocks {
        let &[first, next, ..] = block else { continue };
        let stands_out = next.filled().count() > 1 || capitals(first) > capitals(next);
        (first.filled().count() == 1 && stands_out).then(|| headings.add(first.line, ""))?;
    }
    (headings.count > 1).then_some(headings)
}

pub fn is_short(row: Row<'_>) -> bool {
    row.filled()
        .all(|cell| cell.split_whitespace().nth(2).is_none())
}

fn is_capitalised(row: &Row<'_>) -> bool {
    let mut worded = row.filled().filter(|cell| has_letter(cell)).peekable();
    worded.peek().is_some() && worded.all(|cell| cell.starts_with(char::is_uppercase))
}
