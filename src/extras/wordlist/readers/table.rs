//! CSV and its relatives, such as Anki's export.

use anyhow::{Result, ensure};
use csv::{Reader, ReaderBuilder, StringRecord, Writer};

use super::text::{self, LineCounter, is_heading};
use crate::extras::wordlist::sheet::{Shape, Sheet};

/// If it `keeps_all`, no row is a heading.
pub fn read(text: &str, separator: char, keeps_all: bool, sheet: &mut Sheet) -> Result<()> {
    sheet.shape = Shape::Table(separator);
    let names = anki_setting(text, "columns");
    sheet.names = names.map(|names| names.split(separator).map(str::to_owned).collect());
    let bookkeeping = anki_bookkeeping(text);
    for_each_record(text, separator, |line, record| {
        let lone = record.get(0).filter(|_| record.len() == 1).map(str::trim);
        let is_blank = |cell: &str| cell.trim().trim_matches(['-', ':']).is_empty();
        if line == 1 && record[0].to_ascii_lowercase().starts_with("sep=") {
            // Excel's note of the separator is no row.
        } else if lone.is_some_and(is_heading) && !keeps_all {
            sheet.drop_heading(line);
        } else if !record.iter().all(is_blank) && !lone.is_some_and(|cell| cell.starts_with('#')) {
            let cells = (1..).zip(record);
            let cells = cells.map(|(at, cell)| if bookkeeping.contains(&at) { "" } else { cell });
            sheet.push(line, cells)?;
        }
        Ok(())
    })
}

fn for_each_record(
    text: &str,
    separator: char,
    mut take: impl FnMut(usize, &StringRecord) -> Result<()>,
) -> Result<()> {
    let mut text = with_tight_quotes(text, separator);
    // With a line end after it, an unclosed quote always makes a cell span lines.
    text.push('\n');
    let mut reader = csv_reader(&text, separator);
    let (mut record, mut counter, mut start) = (StringRecord::new(), LineCounter::new(&text), 0);
    while reader.read_record(&mut record)? {
        let end = reader.position().byte() as usize;
        let source = text[start..end].trim_start_matches('\n');
        let line = counter.line_of(source);
        ensure!(
            !record.as_slice().contains('\n') || writes_back(&record, source)?,
            "line {line} opens a quote (\") that is never closed"
        );
        take(line, &record)?;
        start = end;
    }
    Ok(())
}

fn csv_reader(text: &str, separator: char) -> Reader<&[u8]> {
    ReaderBuilder::new()
        .delimiter(separator as u8)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes())
}

/// The csv crate lets an unclosed quote swallow later rows. A cell that truly
/// spans lines stands in the `source` as the crate would write it, spaces aside.
fn writes_back(record: &StringRecord, source: &str) -> Result<bool> {
    let mut rest = &*source.replace(' ', "");
    for cell in record.iter().filter(|cell| cell.contains('\n')) {
        let mut writer = Writer::from_writer(Vec::new());
        writer.write_record([cell.replace(' ', "")])?;
        match rest.split_once(str::from_utf8(&writer.into_inner()?)?.trim_end()) {
            Some((_, after)) => rest = after,
            None => return Ok(false),
        }
    }
    Ok(true)
}

/// People type `dog, "barks, fetches"`, but a quote counts only at the very start of a
/// cell. Where the csv crate finds such cells, the spaces before their quotes go.
fn with_tight_quotes(text: &str, separator: char) -> String {
    let is_loose = |cell: &str| cell.starts_with(' ') && cell.trim_start().starts_with('"');
    let mut records = csv_reader(text, separator).into_records().flatten();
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
