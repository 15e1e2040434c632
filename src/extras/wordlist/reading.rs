//! How a sheet is read: the one value that turns its rows into entries, and that
//! holds what was decided and how to overrule it.

use anyhow::Result;

use super::columns::Columns;
use super::decisions::Decisions;
use super::decoration::Decoration;
use super::entry::Entry;
use super::header::Header;
use super::oddity;
use super::overrides::Overrides;
use super::sheet::{Row, Shape, Sheet};

/// The header and the columns are chosen on this many rows.
pub const SAMPLE_ROWS: usize = 1_000;

#[derive(Debug)]
pub struct Reading {
    /// The rows before this line are titles or a header.
    first_line: usize,
    pub columns: Columns,
    /// Whether a row that starts with `#` is a comment. In a first column of clues, it is text.
    has_comments: bool,
    decorations: Vec<Decoration>,
    pub decisions: Decisions,
}

impl Reading {
    pub fn of(sheet: &Sheet, told: &Overrides) -> Result<Self> {
        let is_table = matches!(sheet.shape, Shape::Table(_));
        let is_comment = |row: &Row<'_>| is_table && row.may_be_comment();
        let rows = sheet.rows().filter(|row| !is_comment(row));
        let sample: Vec<Row<'_>> = rows.take(SAMPLE_ROWS).collect();
        let mut decisions = sheet.decisions.clone();
        let header = Header::find(sheet, &sample, told, &mut decisions);
        let columns = Columns::pick(sheet, &header, told, &mut decisions)?;
        let above = sample[..sample.len() - header.body.len()].last();
        let mut reading = Self {
            first_line: above.map_or(0, |row| row.line + 1),
            has_comments: is_table && (columns.clue != Some(0) || header.names.is_empty()),
            columns,
            decorations: Vec::new(),
            decisions,
        };
        reading.find_decorations(sheet, &header);
        if sheet.shape != Shape::Exact && !reading.columns.is_named && told.separator.is_none() {
            let entries: Vec<Entry> = header
                .body
                .iter()
                .flat_map(|&row| reading.entry(row))
                .collect();
            oddity::check(&entries, header.body, sheet.shape, &mut reading.decisions)?;
        }
        Ok(reading)
    }

    fn find_decorations(&mut self, sheet: &Sheet, header: &Header<'_>) {
        let word = self.columns.word;
        // A table's header votes too: if it has no quotes of its own, they belong to the words.
        let name = header.names.get(word).copied();
        let name = name.filter(|_| matches!(sheet.shape, Shape::Table(_)));
        for &decoration in Decoration::possible_in(sheet.shape) {
            let words = self.rows(sheet).map(|row| self.bare(row.cell(word)));
            if decoration.is_on_all(name.into_iter().chain(words)) {
                self.decorations.push(decoration);
                self.decisions.guess(decoration.finding(), "--one-per-line");
            }
        }
    }

    /// The rows that stand for entries.
    pub fn rows<'a>(&self, sheet: &'a Sheet) -> impl Iterator<Item = Row<'a>> {
        let rows = sheet.rows().skip_while(|row| row.line < self.first_line);
        rows.filter(|row| !(self.has_comments && row.may_be_comment()))
    }

    /// The entry in `row`, or why there is none.
    pub fn entry(&self, row: Row<'_>) -> Result<Entry, &'static str> {
        let word = self.bare(row.cell(self.columns.word));
        let clue = self.columns.clue_in(row);
        if let Some(quotes @ (Decoration::Quotes | Decoration::CellQuotes)) =
            self.decorations.last()
        {
            let clue = quotes.strip(&clue).unwrap_or(&clue);
            return Entry::clean(&word.replace("\"\"", "\""), clue);
        }
        Entry::clean(word, &clue)
    }

    fn bare<'a>(&self, word: &'a str) -> &'a str {
        let decorations = self.decorations.iter();
        decorations.fold(word, |word, it| it.strip(word).unwrap_or(word))
    }
}
