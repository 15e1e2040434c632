//! CSV and its relatives, such as Anki's export.

use anyhow::{Result, ensure};
use csv::{ReaderBuilder, StringRecord};

use super::separator;
use super::text::{self, LineCounter, is_heading};
use crate::extras::wordlist::sheet::{Sheet, Top};

pub fn read(text: &str, separator: char) -> Result<Sheet> {
    let layout = format!("a {}-separated table", separator::name(separator));
    let mut sheet = Sheet::new(&layout, anki_names(text, separator));
    sheet.separator = Some(separator);
    let bookkeeping = anki_bookkeeping(text);
    for_each_record(text, separator, |line, record| {
        let cells = (1..).zip(record);
        let cells = cells.map(|(column, cell)| {
            if bookkeeping.contains(&column) {
                ""
            } else {
                cell
            }
        });
        let lone = record.get(0).filter(|_| record.len() == 1).map(str::trim);
        let is_blank = |cell: &str| cell.trim().trim_matches(['-', ':']).is_empty();
        if lone.is_some_and(is_heading) {
            sheet.headings.add(line, "");
        } else if !record.iter().all(is_blank) && !lone.is_some_and(|cell| cell.starts_with('#')) {
            sheet.push(line, cells)?;
        }
        Ok(())
    })?;
    Ok(sheet)
}

fn for_each_record(
    text: &str,
    separator: char,
    mut take: impl FnMut(usize, &StringRecord) -> Result<()>,
) -> Result<()> {
    let declaration = text
        .lines()
        .next()
        .filter(|line| separator::declared(line).is_some());
    let text = with_tight_quotes(&text[declaration.map_or(0, str::len)..], separator);
    let mut reader = ReaderBuilder::new()
        .delimiter(separator as u8)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let (mut record, mut counter, mut start) = (StringRecord::new(), LineCounter::new(&text), 0);
    while reader.read_record(&mut record)? {
        let end = reader.position().byte() as usize;
        let source = text[start..end].trim_start_matches('\n');
        let line = counter.line_of(source);
        ensure!(
            record.iter().all(|cell| !cell.contains('\n')) || is_closed(&record, source),
            "line {line} opens a quote (\") that is never closed"
        );
        take(line, &record)?;
        start = end;
    }
    Ok(())
}

/// The csv crate lets an unclosed quote swallow later rows. A cell that truly
/// spans lines stands in the source between two quotes.
fn is_closed(record: &StringRecord, mut source: &str) -> bool {
    record
        .iter()
        .filter(|cell| cell.contains('\n'))
        .all(|cell| {
            let quoted = format!("\"{}\"", cell.trim_end_matches(' ').replace('"', "\"\""));
            source
                .split_once(&quoted)
                .inspect(|(_, rest)| source = rest)
                .is_some()
        })
}

/// People type `dog, "barks, fetches"`, but a quote counts only at the very start of a cell.
/// The result ends with a line end, so that an unclosed quote always swallows one.
fn with_tight_quotes(text: &str, separator: char) -> String {
    let mut tight = String::with_capacity(text.len() + 1);
    for (piece, is_outside) in text.split('"').zip([true, false].into_iter().cycle()) {
        let trimmed = piece.trim_end_matches(' ');
        let starts_cell = is_outside && trimmed.ends_with([separator, '\n']);
        tight.extend([if starts_cell { trimmed } else { piece }, "\""]);
    }
    tight.pop();
    tight + "\n"
}

/// The `#key:value` lines at the top of Anki's export.
fn anki_settings(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let comments = text::sample(text)
        .lines()
        .filter(|line| !line.trim().is_empty())
        .map_while(|line| line.strip_prefix('#'));
    comments.filter_map(|comment| comment.split_once(':'))
}

fn anki_names(text: &str, separator: char) -> Top {
    match anki_settings(text).find(|(key, _)| *key == "columns") {
        Some((_, names)) => Top::Names(names.split(separator).map(str::to_owned).collect()),
        None => Top::Unknown,
    }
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
    .iter()
    .filter_map(|wanted| anki_settings(text).find(|(key, _)| key == wanted))
    .filter_map(|(_, column)| column.trim().parse().ok())
    .collect()
}
