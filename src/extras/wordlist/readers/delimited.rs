//! CSV and its relatives, such as Anki's export.

use anyhow::{Result, ensure};
use csv::{Position, StringRecord};

use super::text::{self, LineCounter};
use crate::extras::file::csv_reader;
use crate::extras::wordlist::table::{ListFormat, WordTable};

pub fn read(text: &str, separator: char, table: &mut WordTable) -> Result<()> {
    table.format = ListFormat::Csv;
    let names = anki_setting(text, "columns");
    table.names = names.map(|names| names.split(separator).map(str::to_owned).collect());
    let bookkeeping = anki_bookkeeping(text);
    // With a line end after it, an unclosed quote always makes a cell span lines.
    let text = with_tight_quotes(text, separator) + "\n";
    let mut reader = csv_reader(&text, separator as u8);
    let mut counter = LineCounter::new(&text);
    let mut record = StringRecord::new();
    while reader.read_record(&mut record)? {
        let start = record.position().map_or(0, Position::byte) as usize;
        let end = reader.position().byte() as usize;
        let source = text[start..end].trim_start_matches('\n');
        let line = counter.line_of(source);
        ensure!(
            !record.as_slice().contains('\n') || closes_its_quotes(&record, source),
            "line {line} opens a quote (\") that is never closed"
        );
        if is_row(&record) {
            let cells = (1..).zip(&record).map(|(column, cell)| {
                if bookkeeping.contains(&column) {
                    ""
                } else {
                    cell
                }
            });
            table.push(line, cells)?;
        }
    }
    Ok(())
}

/// Blanks, plain comments, and the settings that Excel and Anki put at the top are no rows.
fn is_row(record: &StringRecord) -> bool {
    let first = record[0].trim();
    let is_setting = first.starts_with("sep=") || first.starts_with("#columns:");
    let is_comment = record.len() == 1 && first.starts_with('#');
    !is_setting && !is_comment && !record.as_slice().trim().is_empty()
}

/// The csv crate lets an unclosed quote swallow later rows. A cell that truly
/// spans lines stands between quotes in the `source`, spaces aside.
fn closes_its_quotes(record: &StringRecord, source: &str) -> bool {
    let source = source.replace(' ', "");
    let mut rest = source.as_str();
    for cell in record.iter().filter(|cell| cell.contains('\n')) {
        let quoted = format!("\"{}\"", cell.replace(' ', "").replace('"', "\"\""));
        let Some((_, after)) = rest.split_once(&quoted) else {
            return false;
        };
        rest = after;
    }
    true
}

/// People type `dog, "barks, fetches"`, but a quote counts only at the very start of a
/// cell. Where the csv crate finds such cells, the spaces before their quotes go.
fn with_tight_quotes(text: &str, separator: char) -> String {
    // One byte more, for the line end that `read` adds.
    let mut tight = String::with_capacity(text.len() + 1);
    if !has_loose_quotes(text, separator) {
        tight.push_str(text);
        return tight;
    }
    for piece in text.split('"') {
        let trimmed = piece.trim_end_matches(' ');
        let starts_cell = trimmed.ends_with([separator, '\n']);
        tight.push_str(if starts_cell { trimmed } else { piece });
        tight.push('"');
    }
    // No quote follows the last piece.
    tight.pop();
    tight
}

fn has_loose_quotes(text: &str, separator: char) -> bool {
    let is_loose = |cell: &str| cell.starts_with(' ') && cell.trim_start().starts_with('"');
    let mut records = csv_reader(text, separator as u8).into_records().flatten();
    text.contains(" \"") && records.any(|record| record.iter().any(is_loose))
}

/// The value in one of the `#key:value` lines at the top of Anki's export.
fn anki_setting<'a>(text: &'a str, key: &str) -> Option<&'a str> {
    text::sample(text)
        .lines()
        .map(str::trim_start)
        .filter(|line| !line.is_empty())
        .map_while(|line| line.strip_prefix('#'))
        .find_map(|comment| comment.strip_prefix(key)?.strip_prefix(':'))
}

/// The columns, counted from 1, that are no fields of a card. They are left
/// empty, so that the others keep their numbers.
fn anki_bookkeeping(text: &str) -> Vec<usize> {
    [
        "guid column",
        "notetype column",
        "deck column",
        "tags column",
    ]
    .into_iter()
    .filter_map(|key| anki_setting(text, key)?.trim().parse().ok())
    .collect()
}
