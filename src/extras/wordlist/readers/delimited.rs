//! CSV and its relatives, such as Anki's export.

use anyhow::{Result, ensure};
use csv::StringRecord;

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
    let (mut record, mut counter) = (StringRecord::new(), LineCounter::new(&text));
    while reader.read_record(&mut record)? {
        let start = record.position().map_or(0, |it| it.byte() as usize);
        let source = text[start..reader.position().byte() as usize].trim_start_matches('\n');
        let line = counter.line_of(source);
        ensure!(
            !record.as_slice().contains('\n') || closes_its_quotes(&record, source),
            "line {line} opens a quote (\") that is never closed"
        );
        if is_row(&record) {
            let cells = (1..).zip(&record);
            let cells = cells.map(|(at, cell)| if bookkeeping.contains(&at) { "" } else { cell });
            table.push(line, cells)?;
        }
    }
    Ok(())
}

/// Blanks, plain comments, and the notes that Excel and Anki put at the top are no rows.
fn is_row(record: &StringRecord) -> bool {
    let first = record[0].trim();
    let is_note = first.starts_with("sep=") || first.starts_with("#columns:");
    let is_comment = record.len() == 1 && first.starts_with('#');
    !is_note && !is_comment && !record.as_slice().trim().is_empty()
}

/// The csv crate lets an unclosed quote swallow later rows. A cell that truly
/// spans lines stands between quotes in the `source`, spaces aside.
fn closes_its_quotes(record: &StringRecord, source: &str) -> bool {
    let source = source.replace(' ', "");
    let mut spanning = record.iter().filter(|cell| cell.contains('\n'));
    let rest = spanning.try_fold(&*source, |rest, cell| {
        let quoted = format!("\"{}\"", cell.replace(' ', "").replace('"', "\"\""));
        Some(rest.split_once(&quoted)?.1)
    });
    rest.is_some()
}

/// People type `dog, "barks, fetches"`, but a quote counts only at the very start of a
/// cell. Where the csv crate finds such cells, the spaces before their quotes go.
fn with_tight_quotes(text: &str, separator: char) -> String {
    let is_loose = |cell: &str| cell.starts_with(' ') && cell.trim_start().starts_with('"');
    let mut records = csv_reader(text, separator as u8).into_records().flatten();
    let has_loose = text.contains(" \"") && records.any(|record| record.iter().any(is_loose));
    let mut tight = String::with_capacity(text.len() + 1);
    for piece in text.split('"') {
        let trimmed = piece.trim_end_matches(' ');
        let starts_cell = has_loose && trimmed.ends_with([separator, '\n']);
        tight.extend([if starts_cell { trimmed } else { piece }, "\""]);
    }
    tight.pop();
    tight
}

/// The value in one of the `#key:value` lines at the top of Anki's export.
fn anki_setting<'a>(text: &'a str, key: &str) -> Option<&'a str> {
    let lines = text::sample(text).lines().map(str::trim_start);
    let lines = lines.filter(|line| !line.is_empty());
    let mut comments = lines.map_while(|line| line.strip_prefix('#'));
    comments.find_map(|comment| comment.strip_prefix(key)?.strip_prefix(':'))
}

/// The columns, counted from 1, that are no fields of a card. They are left
/// empty, so that the others keep their numbers.
fn anki_bookkeeping(text: &str) -> Vec<usize> {
    let keys = ["guid", "notetype", "deck", "tags"].map(|kind| format!("{kind} column"));
    let values = keys.iter().filter_map(|key| anki_setting(text, key));
    values.flat_map(|value| value.trim().parse()).collect()
}
