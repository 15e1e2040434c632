//! Plain text: an entry a line, perhaps with a clue or a count; or all on one line.

use std::borrow::Cow;

use anyhow::Result;

use super::pairs::Mark;
use super::text::{self, is_heading, is_most};
use crate::extras::wordlist::sheet::{Sheet, Top};

/// A single line with more words than this is a list, not a phrase.
const LONGEST_PHRASE: usize = 10;
/// Bullets and marks are recognised by this many lines.
const SAMPLE_LINES: usize = 1_000;

pub fn read(text: &str) -> Result<Sheet> {
    let lines = text::lines(text);
    if let (Some((number, line)), None) = (lines.clone().next(), lines.clone().nth(1)) {
        return read_single_line(number, line);
    }
    let entries = lines
        .clone()
        .map(|(_, line)| line)
        .filter(|line| !is_heading(line));
    let sample: Vec<&str> = entries.take(SAMPLE_LINES).collect();
    let has_bullets = is_most(&sample, |line| after_bullet(line).is_some());
    let bare = |line| after_bullet(line).filter(|_| has_bullets).unwrap_or(line);
    let mark = Mark::find(&sample.into_iter().map(bare).collect::<Vec<&str>>());
    let layout = mark.map_or("an entry a line".to_owned(), |mark| {
        format!("lines with {}", mark.name())
    });
    let mut sheet = Sheet::new(&layout, Top::Unknown);
    for (number, line) in lines {
        let line = bare(line);
        let pair = mark.and_then(|mark| mark.split(line));
        // A clue may end in a colon, as a heading does.
        let has_clue = line.ends_with(':') && pair.is_some_and(|(_, rest)| !rest.is_empty());
        match pair {
            _ if is_heading(line) && !has_clue => sheet.headings.add(number, ""),
            Some((word, rest)) => sheet.push(number, [unquoted(word), unquoted(rest)])?,
            None => sheet.push(number, [unquoted(line)])?,
        }
    }
    Ok(sheet)
}

/// Bars are tried apart from the rest: a line with both holds records, not words.
fn read_single_line(number: usize, line: &str) -> Result<Sheet> {
    let (separators, layout): (&[char], &str) = if line.contains(['\t', ';', ',']) {
        (&['\t', ';', ','], "one line with separators")
    } else if line.contains('|') {
        (&['|'], "one line with bars")
    } else if line.split_whitespace().nth(LONGEST_PHRASE).is_some() {
        (&[' ', '\u{a0}', '\u{3000}'], "one line of words")
    } else {
        (&[], "a single entry")
    };
    let mut sheet = Sheet::new(layout, Top::Names(Vec::new()));
    for entry in line
        .split(separators)
        .filter(|entry| !entry.trim().is_empty())
    {
        sheet.push(number, [unquoted(entry)])?;
    }
    Ok(sheet)
}

/// What follows a bullet, or a number such as "12." or "12)".
fn after_bullet(line: &str) -> Option<&str> {
    let (bullet, rest) = line.split_once(char::is_whitespace)?;
    let is_number = bullet
        .strip_suffix(['.', ')'])
        .is_some_and(|digits| digits.parse::<u32>().is_ok());
    (is_number || ["-", "*", "•", "–"].contains(&bullet)).then_some(rest)
}

/// A spreadsheet quotes a cell even when there is only one column.
fn unquoted(cell: &str) -> Cow<'_, str> {
    let cell = cell.trim();
    match cell
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'))
    {
        Some(inside) if !inside.replace("\"\"", "").contains('"') => {
            inside.replace("\"\"", "\"").into()
        }
        _ => cell.into(),
    }
}
