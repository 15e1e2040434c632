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
    decorations: Vec<Decoration>,
}

impl Reading {
    /// Leaves in the `table` only the rows that stand for entries.
    pub fn of(table: &mut WordTable, account: &mut Account) -> Result<Self> {
        let is_typed = matches!(table.format, ListFormat::Lines | ListFormat::Csv)
            && !account.told.one_per_line;
        let is_marked = |row: WordRow<'_>| row.cells().all(|cell| is_heading(cell.trim()));
        let has_headings = is_typed && drop_headings(table, account, is_marked);
        header::take(table, account);
        let columns = Columns::pick(table, account)?;
        if table.format == ListFormat::Csv {
            drop_comments(table, &columns, account);
        }
        let decorations = Vec::new();
        let mut reading = Self {
            columns,
            decorations,
        };
        // Under a header, the cells of CSV are as they were meant.
        if is_typed && (table.format == ListFormat::Lines || table.names.is_none()) {
            reading.find_decorations(table, account);
        }
        if has_headings || !reading.decorations.is_empty() {
            reading.offer_as_written("to drop nothing from the lines", table, account);
        }
        Ok(reading)
    }

    /// Looks from the outside of the words to the inside. A title has no say.
    fn find_decorations(&mut self, table: &mut WordTable, account: &mut Account) {
        let kinds: &[Decoration] = match table.separator {
            None => &[Bullets, Numbering, Counts, Quotes, CellQuotes],
            Some(_) => &[Bullets, Numbering, Quotes],
        };
        let title = title_line(table);
        for &kind in kinds {
            let rows = table.rows().filter(|row| Some(row.line) != title);
            let words = rows.map(|row| self.word_in(row));
            if kind.is_on(words.filter(|word| has_letter(word))) {
                let lacks_it = |word: &str| has_letter(word) && kind.strip(word).is_none();
                drop_headings(table, account, |row| lacks_it(self.word_in(row)));
                // A number may belong to its word, as in "1 Kings" or "Apollo 13".
                account.guess_unless(![Numbering, Counts].contains(&kind), kind.finding());
                self.decorations.push(kind);
            }
        }
    }

    /// Offers the options that part the words from their clues as now, and drop nothing.
    pub fn offer_as_written(&self, case: &str, table: &WordTable, account: &mut Account) {
        let is_guessed_table = table.format == ListFormat::Csv && table.names.is_none();
        account.offer(case, |it| {
            (it.one_per_line, it.separator) = (true, table.separator.clone());
            if is_guessed_table {
                it.column = Some((self.columns.word + 1).to_string());
            }
        });
    }

    /// The entry in `row`, or why there is none.
    pub fn entry(&self, row: WordRow<'_>) -> Result<Entry, &'static str> {
        let (word, clue) = (self.word_in(row), self.columns.clue_in(row));
        match self.decorations.last() {
            // Within quotes, a spreadsheet writes a quote twice.
            Some(Quotes | CellQuotes) => Entry::clean(&word.replace("\"\"", "\""), &clue),
            _ => Entry::clean(word, &clue),
        }
    }

    fn word_in<'a>(&self, row: WordRow<'a>) -> &'a str {
        let (cell, kinds) = (row.cell(self.columns.word).trim(), self.decorations.iter());
        kinds.fold(cell, |word, kind| kind.strip(word).unwrap_or(word))
    }
}

/// Under a header that puts the clues first, a clue such as "# of sides is 3" is no comment.
fn drop_comments(table: &mut WordTable, columns: &Columns, account: &mut Account) {
    if table.names.is_none() || columns.clue != Some(0) {
        table.remove(|row| row.starts_with_hash());
    } else if let Some(WordRow { line, .. }) = table.rows().find(|row| row.starts_with_hash()) {
        account.guess(&format!("line {line} was not taken for a comment"));
    }
}

/// The first line, if it has a blank line under it, and then a list.
fn title_line(table: &WordTable) -> Option<usize> {
    let top: Vec<usize> = table.rows().take(3).map(|row| row.line).collect();
    (top.len() == 3 && top[1] > top[0] + 1).then(|| top[0])
}

/// Whether there were any. The first is named, and the rest are counted.
fn drop_headings(
    table: &mut WordTable,
    account: &mut Account,
    test: impl Fn(WordRow<'_>) -> bool,
) -> bool {
    let before = table.rows().len();
    let Some(line) = table.remove(test) else {
        return false;
    };
    account.guess(&match before - table.rows().len() - 1 {
        0 => format!("line {line} was taken for a heading"),
        more => format!("line {line} and {more} more were taken for headings"),
    });
    true
}
