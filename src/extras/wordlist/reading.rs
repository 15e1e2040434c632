//! How a sheet is read: the one value that turns its rows into entries, and that
//! holds what was decided and how to overrule it.

use anyhow::Result;

use super::column_sample::{is_mostly, is_number};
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
    /// The rows before this line are comments, titles or a header.
    first_line: usize,
    pub columns: Columns,
    /// Whether ordinary rows have a space before the word, if some other text comes first.
    /// That text may itself start with `#`. So such a row is a comment only if it is
    /// spaced differently, as "# a note, on this list" is among rows like "#1,otter".
    spacing_after_text: Option<bool>,
    decorations: Vec<Decoration>,
    pub decisions: Decisions,
}

impl Reading {
    pub fn of(sheet: &Sheet, told: &Overrides) -> Result<Self> {
        let rows = sheet.rows().filter(|&row| !sheet.may_be_comment(row));
        let sample: Vec<Row<'_>> = rows.take(SAMPLE_ROWS).collect();
        let mut decisions = sheet.decisions.clone();
        let header = Header::find(sheet, &sample, told, &mut decisions);
        let columns = Columns::pick(sheet, &header, told, &mut decisions)?;
        let above = sample[..sample.len() - header.body.len()].last();
        let top = header.body.first().map_or(0, |row| row.line);
        let follows_text = columns.word > 0 && !is_mostly(header.body, 0, is_number);
        let is_spaced = |row: &Row<'_>| row.cell(columns.word).starts_with(' ');
        let mut reading = Self {
            first_line: above.map_or(top, |row| row.line + 1),
            spacing_after_text: header.body.last().filter(|_| follows_text).map(is_spaced),
            columns,
            decorations: Vec::new(),
            decisions,
        };
        if !told.one_per_line {
            reading.find_decorations(sheet, &header);
        }
        if sheet.shape != Shape::Exact && !reading.columns.is_named && told.separator.is_none() {
            let entries = header.body.iter().flat_map(|&row| reading.entry(row));
            let entries: Vec<Entry> = entries.collect();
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
                self.decisions
                    .guess(decoration.finding(), sheet.shape.way_to_keep_text());
            }
        }
    }

    /// The rows that stand for entries.
    pub fn rows<'a>(&self, sheet: &'a Sheet) -> impl Iterator<Item = Row<'a>> {
        let rows = sheet.rows().skip_while(|row| row.line < self.first_line);
        let spacing = |row: Row<'_>| Some(row.cell(self.columns.word).starts_with(' '));
        rows.filter(move |&row| {
            !sheet.may_be_comment(row) || self.spacing_after_text == spacing(row)
        })
    }

    /// The entry in `row`, or why there is none.
    pub fn entry(&self, row: Row<'_>) -> Result<Entry, &'static str> {
        let word = self.bare(row.cell(self.columns.word));
        let clue = self.columns.clue_in(row);
        match self.decorations.last() {
            // Within quotes, a spreadsheet writes a quote twice.
            Some(Decoration::Quotes | Decoration::CellQuotes) => {
                Entry::clean(&word.replace("\"\"", "\""), &clue)
            }
            _ => Entry::clean(word, &clue),
        }
    }

    fn bare<'a>(&self, word: &'a str) -> &'a str {
        let decorations = self.decorations.iter();
        decorations.fold(word, |word, it| it.strip(word).unwrap_or(word))
    }
}
