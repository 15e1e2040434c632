//! Plain text: an entry a line, perhaps with a clue; or all on one line.

use anyhow::Result;

use super::separator::{self, Separator};
use super::text;
use crate::extras::wordlist::account::Account;
use crate::extras::wordlist::column_names::{WORD, is_among};
use crate::extras::wordlist::header::is_heading;
use crate::extras::wordlist::table::{ListFormat, WordTable};
use crate::letter::only;

/// More words than this are a list, not a phrase.
const LONGEST_PHRASE: usize = 10;

/// For `--one-per-line`. Unless the user says, only "word" is a header.
pub fn read_whole(text: &str, has_header: Option<bool>, table: &mut WordTable) -> Result<()> {
    let mut lines = text::lines(text).peekable();
    let mut names = Vec::new();
    if let Some((_, header)) = lines.next_if(|(_, line)| has_header.unwrap_or(is_among(line, WORD)))
    {
        names.push(header.to_owned());
    }
    table.names = Some(names);
    for (number, line) in lines {
        table.push(number, [line])?;
    }
    Ok(())
}

pub fn read(text: &str, separator: Separator<'_>, table: &mut WordTable) -> Result<()> {
    table.format = ListFormat::Lines;
    for (number, line) in text::lines(text) {
        // "[Week: 1]" is a heading and stays whole, but "otter: it eats:" has a clue.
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
    let Some((number, line)) = only(text::lines(text)) else {
        account.state("each line was taken for one entry");
        return read(text, &[], table);
    };
    table.format = ListFormat::Lines;
    table.names = Some(Vec::new());
    let separators = separators_in(line);
    if !separators.is_empty() {
        account.guess("its one line was split up");
        account.offer("to keep it whole", |told| told.one_per_line = true);
    }
    for entry in line.split(separators) {
        if !entry.trim().is_empty() {
            table.push(number, [entry])?;
        }
    }
    Ok(())
}

/// What stands between the entries of a list that is all on one `line`.
fn separators_in(line: &str) -> &'static [char] {
    // A line with pipes as well as these holds records. Its pipes stay, and make it odd.
    if line.contains(['\t', ';', ',']) {
        &['\t', ';', ',']
    } else if line.contains('|') {
        &['|']
    } else if line.split_whitespace().nth(LONGEST_PHRASE).is_some() {
        &[' ', '\u{a0}', '\u{3000}']
    } else {
        &[]
    }
}
