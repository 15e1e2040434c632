//! Plain text: an entry a line, perhaps with a clue; or all on one line.

use anyhow::Result;

use super::separator::{self, Separator};
use super::text;
use crate::extras::wordlist::account::Account;
use crate::extras::wordlist::column_names::{WORD, is_among};
use crate::extras::wordlist::header::is_heading;
use crate::extras::wordlist::table::{ListFormat, WordTable};

/// More words than this are a list, not a phrase.
const LONGEST_PHRASE: usize = 10;

/// For `--one-per-line`. Unless the user says, only "word" is a header.
pub fn read_whole(text: &str, has_header: Option<bool>, table: &mut WordTable) -> Result<()> {
    let mut lines = text::lines(text).peekable();
    let header = lines.next_if(|(_, line)| has_header.unwrap_or(is_among(line, WORD)));
    table.names = Some(header.iter().map(|&(_, line)| line.to_owned()).collect());
    lines.try_for_each(|(number, line)| table.push(number, [line]))
}

pub fn read(text: &str, separator: Separator<'_>, table: &mut WordTable) -> Result<()> {
    table.format = ListFormat::Lines;
    for (number, line) in text::lines(text) {
        // A clue may end in a colon, as a heading does.
        let has_clue = |clue: &str| !is_heading(line) || clue.ends_with(':');
        match separator::split(line, separator) {
            Some((word, clue)) if !word.is_empty() && has_clue(clue) => {
                table.push(number, [word, clue])?;
            }
            _ => table.push(number, [line])?,
        }
    }
    Ok(())
}

/// Each line is an entry, unless there is only one and it can be split up.
pub fn read_unsplit(text: &str, table: &mut WordTable, account: &mut Account) -> Result<()> {
    let mut lines = text::lines(text);
    let (Some((number, line)), None) = (lines.next(), lines.next()) else {
        account.state("each line was taken for one entry");
        return read(text, &[], table);
    };
    // Pipes are tried apart from the rest: a line with both holds records, not words.
    let separators: &[char] = match line {
        _ if line.contains(['\t', ';', ',']) => &['\t', ';', ','],
        _ if line.contains('|') => &['|'],
        _ if line.split_whitespace().nth(LONGEST_PHRASE).is_some() => &[' ', '\u{a0}', '\u{3000}'],
        _ => &[],
    };
    (table.format, table.names) = (ListFormat::Lines, Some(Vec::new()));
    if !separators.is_empty() {
        account.guess("its one line was split up");
        account.offer("to keep it whole", |it| it.one_per_line = true);
    }
    let mut entries = line.split(separators).filter(|it| !it.trim().is_empty());
    entries.try_for_each(|entry| table.push(number, [entry]))
}
