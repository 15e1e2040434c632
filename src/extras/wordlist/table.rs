//! Reading the rows of a table.

use anyhow::{Result, ensure};
use csv::{Reader, ReaderBuilder, StringRecord};

use super::columns::{Column, Layout};
use super::list::List;
use super::separator;

/// The layout is settled on this many rows, so that the rest need not be held.
const HEAD_ROWS: usize = 1_000;
/// As many as a spreadsheet has. Settling the layout takes rows times columns.
pub const MOST_COLUMNS: usize = 16_384;

#[derive(Debug)]
pub struct Row {
    pub line: usize,
    pub cells: StringRecord,
}

impl Row {
    /// Empty where the row is too short.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).unwrap_or_default()
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells
            .iter()
            .map(str::trim)
            .filter(|cell| !cell.is_empty())
    }
}

/// `text` must end with a line end.
pub fn read(
    text: &str,
    separator: char,
    column: Option<&Column>,
    list: &mut List,
) -> Result<String> {
    let text = with_tight_quotes(text, separator);
    let mut reader = ReaderBuilder::new()
        .delimiter(separator as u8)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let mut rows = std::iter::from_fn(|| next_row(&mut reader, &text).transpose());
    let head = rows
        .by_ref()
        .take(HEAD_ROWS)
        .collect::<Result<Vec<Row>>>()?;
    let layout = Layout::find(&head, column, list)?;
    for row in head.into_iter().skip(layout.first_row).map(Ok).chain(rows) {
        let row = row?;
        list.add(
            row.line,
            row.cell(layout.word),
            &layout.clue_of(&row, separator),
        );
    }
    Ok(format!(
        "a table with {}, {layout}",
        separator::name(separator)
    ))
}

/// The next row that holds anything but Markdown's rule under a header.
fn next_row(reader: &mut Reader<&[u8]>, text: &str) -> Result<Option<Row>> {
    loop {
        let (start, mut cells) = (reader.position().clone(), StringRecord::new());
        if !reader.read_record(&mut cells)? {
            return Ok(None);
        }
        let source = &text[start.byte() as usize..reader.position().byte() as usize];
        let line = start.line() as usize + source.bytes().take_while(|&byte| byte == b'\n').count();
        ensure!(
            cells.len() <= MOST_COLUMNS,
            "line {line} has more than the limit of 16,384 columns"
        );
        ensure!(
            cells
                .iter()
                .all(|cell| !cell.contains('\n') || is_closed(cell, source)),
            "line {line} opens a quote (\") that is never closed"
        );
        let row = Row { line, cells };
        if row
            .filled()
            .any(|cell| !cell.trim_matches(['-', ':']).is_empty())
        {
            return Ok(Some(row));
        }
    }
}

/// The csv crate lets an unclosed quote swallow later rows. A cell that truly
/// spans lines stands in the source between two quotes.
fn is_closed(cell: &str, source: &str) -> bool {
    source.contains(&format!(
        "\"{}\"",
        cell.trim_end_matches(' ').replace('"', "\"\"")
    ))
}

/// People type `dog, "barks, fetches"`, but a quote counts only at the very start of a cell.
fn with_tight_quotes(text: &str, separator: char) -> String {
    let mut outside = false;
    let pieces = text.split('"').map(|piece| {
        outside = !outside;
        let trimmed = piece.trim_end_matches(' ');
        if outside && trimmed.ends_with([separator, '\n']) {
            trimmed
        } else {
            piece
        }
    });
    pieces.collect::<Vec<_>>().join("\"")
}
