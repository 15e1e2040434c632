//! Plain text: an entry a line, perhaps with a clue; or all on one line.

use anyhow::Result;

use super::separator::{self, Separator};
use super::text;
use crate::extras::wordlist::column_names::{WORD, is_among};
use crate::extras::wordlist::oddity::LONGEST_PHRASE;
use crate::extras::wordlist::sheet::{Shape, Sheet};

/// For `--one-per-line`. Unless the user says, only "word" is a header.
pub fn read_whole(text: &str, has_header: Option<bool>, sheet: &mut Sheet) -> Result<()> {
    let mut lines = text::lines(text).peekable();
    let header = lines.next_if(|(_, line)| has_header.unwrap_or(is_among(line, WORD)));
    sheet.names = Some(header.iter().map(|&(_, line)| line.to_owned()).collect());
    sheet.decisions.state("whole lines");
    lines.try_for_each(|(number, line)| sheet.push(number, [line]))
}

/// With an empty `separator`, no line is split. If it `keeps_all`, no line is a heading.
pub fn read(
    text: &str,
    separator: Separator<'_>,
    keeps_all: bool,
    sheet: &mut Sheet,
) -> Result<()> {
    let mut lines = text::lines(text);
    match (separator, lines.next(), lines.next()) {
        ([], Some((number, line)), None) => return read_single_line(number, line, sheet),
        ([], ..) => {
            sheet.shape = Shape::Lines;
            sheet.decisions.state("an entry a line");
        }
        _ => sheet.shape = Shape::SplitLines,
    }
    for (number, line) in text::lines(text) {
        let pair = separator::split(line, separator).filter(|(word, _)| !word.is_empty());
        // A clue may end in a colon, as a heading does.
        let has_clue = line.ends_with(':') && pair.is_some_and(|(_, clue)| !clue.is_empty());
        match pair {
            _ if text::is_heading(line) && !has_clue && !keeps_all => sheet.drop_heading(number),
            Some((word, clue)) => sheet.push(number, [word.trim(), clue.trim()])?,
            None => sheet.push(number, [line])?,
        }
    }
    Ok(())
}

/// Pipes are tried apart from the rest: a line with both holds records, not words.
fn read_single_line(number: usize, line: &str, sheet: &mut Sheet) -> Result<()> {
    let separators: &[char] = match line {
        _ if line.contains(['\t', ';', ',']) => &['\t', ';', ','],
        _ if line.contains('|') => &['|'],
        _ if line.split_whitespace().nth(LONGEST_PHRASE).is_some() => &[' ', '\u{a0}', '\u{3000}'],
        _ => &[],
    };
    (sheet.shape, sheet.names) = (Shape::OneLine, Some(Vec::new()));
    if !separators.is_empty() {
        sheet
            .decisions
            .guess("one line split up", separator::REMEDY);
    }
    let mut entries = line.split(separators).filter(|it| !it.trim().is_empty());
    entries.try_for_each(|entry| sheet.push(number, [entry]))
}
