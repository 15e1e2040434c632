//! How a table is read: which rows stand for entries, and how each becomes one.

use anyhow::Result;

use super::account::Account;
use super::clean::has_letter;
use super::columns::Columns;
use super::decoration::Decoration::{self, Bullets, CellQuotes, Counts, Numbering, Quotes};
use super::entry::Entry;
use super::header::{self, is_heading};
use super::table::{ListFormat, WordRow, WordTable};

#[derive(Debug)]
pub struct Reading {
    pub columns: Columns,
    /// From the outside of the words to the inside.
    decorations: Vec<Decoration>,
}

impl Reading {
    /// Leaves in the `table` only the rows that stand for entries.
    pub fn of(table: &mut WordTable, account: &mut Account) -> Result<Self> {
        let is_typed = matches!(table.format, ListFormat::Lines | ListFormat::Csv);
        let may_drop_text = is_typed && !account.told.one_per_line;
        let is_marked = |row: WordRow<'_>| row.cells().all(|cell| is_heading(cell.trim()));
        let has_headings = may_drop_text && drop_headings(table, account, is_marked);
        header::take(table, account);
        let mut reading = Self {
            columns: Columns::pick(table, account)?,
            decorations: Vec::new(),
        };
        if table.format == ListFormat::Csv {
            drop_comments(table, &reading.columns, account);
        }
        // Under a header, the cells of CSV are as they were meant.
        if may_drop_text && (table.format == ListFormat::Lines || table.names.is_none()) {
            reading.find_decorations(table, account);
        }
        if has_headings || !reading.decorations.is_empty() {
            reading.offer_as_written("to drop nothing from the lines", table, account);
        }
        Ok(reading)
    }

    /// A title is left out of the count when a decoration is looked for.
    fn find_decorations(&mut self, table: &mut WordTable, account: &mut Account) {
        let kinds: &[Decoration] = match table.separator {
            None => &[Bullets, Numbering, Counts, Quotes, CellQuotes],
            Some(_) => &[Bullets, Numbering, Quotes],
        };
        let title = title_line(table);
        for &kind in kinds {
            let words = table
                .rows()
                .filter(|row| Some(row.line) != title)
                .map(|row| self.word_in(row))
                .filter(|word| has_letter(word));
            if kind.is_on(words) {
                let is_bare = |word: &str| has_letter(word) && kind.strip(word).is_none();
                drop_headings(table, account, |row| is_bare(self.word_in(row)));
                account.guess_unless(kind.is_sure(), kind.finding());
                self.decorations.push(kind);
            }
        }
    }

    /// Offers the options that part the words from their clues as now, and drop nothing.
    pub fn offer_as_written(&self, case: &str, table: &WordTable, account: &mut Account) {
        let is_guessed_table = table.format == ListFormat::Csv && table.names.is_none();
        account.offer(case, |told| {
            told.one_per_line = true;
            told.separator.clone_from(&table.separator);
            if is_guessed_table {
                told.column = Some((self.columns.word + 1).to_string());
            }
        });
    }

    /// The entry in `row`, or why there is none.
    pub fn entry(&self, row: WordRow<'_>) -> Result<Entry, &'static str> {
        let word = self.word_in(row);
        let clue = self.columns.clue_in(row);
        match self.decorations.last() {
            // Within quotes, a spreadsheet writes a quote twice.
            Some(Quotes | CellQuotes) => Entry::clean(&word.replace("\"\"", "\""), &clue),
            _ => Entry::clean(word, &clue),
        }
    }

    fn word_in<'a>(&self, row: WordRow<'a>) -> &'a str {
        let mut word = row.cell(self.columns.word).trim();
        for decoration in &self.decorations {
            word = decoration.strip(word).unwrap_or(word);
        }
        word
    }
}

/// Under a header that puts the clues first, a clue such as "# of sides is 3" is no comment.
fn drop_comments(table: &mut WordTable, columns: &Columns, account: &mut Account) {
    if table.names.is_none() || columns.clue != Some(0) {
        table.remove(is_comment);
    } else if let Some(row) = table.rows().find(|&row| is_comment(row)) {
        let line = row.line;
        account.guess_about_line(line, &format!("line {line} was not taken for a comment"));
    }
}

fn is_comment(row: WordRow<'_>) -> bool {
    row.starts_with_hash()
}

/// The first line, if it has a blank line under it, and then a list.
fn title_line(table: &WordTable) -> Option<usize> {
    let top: Vec<usize> = table.rows().take(3).map(|row| row.line).collect();
    match top[..] {
        [first, second, _] if second > first + 1 => Some(first),
        _ => None,
    }
}

/// Whether there were any. The account names the first, and counts the rest.
fn drop_headings(
    table: &mut WordTable,
    account: &mut Account,
    is_heading: impl Fn(WordRow<'_>) -> bool,
) -> bool {
    let rows_before = table.rows().len();
    let Some(line) = table.remove(is_heading) else {
        return false;
    };
    let finding = match rows_before - table.rows().len() - 1 {
        0 => format!("line {line} was taken for a heading"),
        more => format!("line {line} and {more} more were taken for headings"),
    };
    account.guess_about_line(line, &finding);
    true
}
