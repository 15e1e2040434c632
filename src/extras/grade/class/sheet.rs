//! marks.csv, as rows whose cells are found by their headings.

use std::collections::BTreeMap;

use anyhow::{Result, bail, ensure};

use super::csv_file::{CsvFile, number};
use super::folder::{Folder, SHEET, WORKBOOKS};
use super::row_key::{RowKey, student_in};
use super::student::{Identity, readable};
use crate::extras::file::{spreadsheet_text, without_text_mark};
use crate::extras::grade::judge::report::Verdict;

pub const NAME: &str = "student";
pub const ID: &str = "id";
pub const FILE: &str = "file";
pub const SCORE: &str = "score";
pub const STATUS: &str = "status";
pub const NOTE: &str = "note";
pub const SAID_ON_WIN: &str = "said-on-win";
pub const SAID_ON_LOSS: &str = "said-on-loss";
pub const KEY: &str = "row-key";
pub const BEFORE_THE_RULES: [&str; 5] = [NAME, ID, FILE, SCORE, STATUS];
pub const AFTER_THE_RULES: [&str; 4] = [NOTE, SAID_ON_WIN, SAID_ON_LOSS, KEY];

/// Texts, each by a name, such as that of its column.
pub type NamedTexts = BTreeMap<String, String>;

pub struct Sheet {
    table: CsvFile,
    /// The file as it was last read or written.
    saved: Vec<u8>,
    has_changed: bool,
}

impl Sheet {
    /// The folder's sheet, or a new one with a column for each of the `rules`.
    pub fn read(folder: &dyn Folder, rules: &[&str]) -> Result<Self> {
        ensure_no_newer_workbook(folder)?;
        if !folder.has(SHEET) {
            return Ok(Self {
                table: CsvFile::new(&[&BEFORE_THE_RULES, rules, &AFTER_THE_RULES].concat()),
                saved: Vec::new(),
                has_changed: false,
            });
        }
        let saved = folder.read(SHEET)?;
        let mut table = CsvFile::parse(&saved, &[SCORE])?;
        table.has_byte_order_mark = true;
        for needed in [SCORE, NAME, ID] {
            table.column(needed)?;
        }
        table.ensure_no_row_is_too_long()?;
        let sheet = Self {
            table,
            saved,
            has_changed: false,
        };
        sheet.ensure_keys_are_sound()?;
        Ok(sheet)
    }

    fn ensure_keys_are_sound(&self) -> Result<()> {
        for row in self.rows() {
            let student = self.student_key(row);
            if student.is_empty() {
                continue;
            }
            let this = self.describe(row);
            ensure!(
                self.cell(row, KEY) == student || self.key(row).is_some(),
                "{this} has a {KEY} that was changed; put it back, or empty it"
            );
            if let Some(first) = self.row_of(student).filter(|&first| first != row) {
                let first = self.describe(first);
                bail!("{this} has the same {KEY} as {first}; empty it in the one that is a copy");
            }
        }
        Ok(())
    }

    pub fn save(&mut self, folder: &dyn Folder) -> Result<()> {
        if !self.has_changed {
            return Ok(());
        }
        // If she has saved a workbook during the run, a write now would make it look the older.
        ensure_no_newer_workbook(folder)?;
        ensure!(
            folder.read(SHEET).unwrap_or_default() == self.saved,
            "{} was changed during the run, and is left as it is; go on with --resume",
            folder.path(SHEET)
        );
        let bytes = self.table.bytes()?;
        folder.write(SHEET, &bytes)?;
        self.saved = bytes;
        self.has_changed = false;
        Ok(())
    }

    pub fn headings(&self) -> Vec<&str> {
        self.table.names()
    }

    pub fn has(&self, column: &str) -> bool {
        self.table.find(column).is_some()
    }

    pub fn add_column(&mut self, heading: &str) {
        self.table.add_column(heading);
    }

    /// The rows that are somebody's.
    pub fn rows(&self) -> Vec<usize> {
        let is_somebodys = |&row: &usize| {
            let cells = [NAME, ID, KEY].map(|column| self.cell(row, column));
            cells != ["", "", ""]
        };
        self.table.rows().filter(is_somebodys).collect()
    }

    pub fn add_row(&mut self) -> usize {
        self.table.add_row()
    }

    pub fn row_of(&self, student_key: &str) -> Option<usize> {
        let keys = self.table.find(KEY)?;
        self.table
            .rows()
            .find(|&row| student_in(self.table.cell(row, keys)) == student_key)
    }

    /// Empty in a row that the teacher added.
    pub fn student_key(&self, row: usize) -> &str {
        student_in(self.cell(row, KEY))
    }

    /// A row has none if she added it, or if an earlier release wrote it.
    pub fn key(&self, row: usize) -> Option<RowKey> {
        RowKey::parse(self.cell(row, KEY))
    }

    pub fn keys(&self) -> Vec<RowKey> {
        self.table.rows().filter_map(|row| self.key(row)).collect()
    }

    pub fn set_key(&mut self, row: usize, key: &RowKey) {
        self.set(row, KEY, &key.to_string());
    }

    /// As the row has it, after whatever she and her spreadsheet have done to it.
    pub fn who(&self, row: usize) -> Identity {
        Identity {
            name: readable(self.text(row, NAME)),
            id: readable(self.text(row, ID)),
        }
    }

    pub fn describe(&self, row: usize) -> String {
        format!("row {} ({})", row + 1, self.who(row))
    }

    /// Empty, too, if the teacher has deleted the column.
    pub fn cell(&self, row: usize, column: &str) -> &str {
        match self.table.find(column) {
            Some(column) => self.table.cell(row, column),
            None => "",
        }
    }

    /// The cell without the apostrophe that keeps a spreadsheet from running it.
    pub fn text(&self, row: usize, column: &str) -> &str {
        without_text_mark(self.cell(row, column))
    }

    /// Does nothing if the teacher has deleted the column.
    pub fn set(&mut self, row: usize, column: &str, text: &str) {
        let cell = spreadsheet_text(text.trim());
        if let Some(column) = self.table.find(column)
            && self.table.cell(row, column) != cell
        {
            self.table.set(row, column, cell);
            self.has_changed = true;
        }
    }
}

/// Excel offers to save the sheet as marks.xlsx, and her corrections are then not in marks.csv.
fn ensure_no_newer_workbook(folder: &dyn Folder) -> Result<()> {
    for workbook in WORKBOOKS {
        ensure!(
            folder.changed_at(workbook) <= folder.changed_at(SHEET),
            "{} is newer, and the grader reads only {SHEET}; \
             save it as CSV under that name, or move it away",
            folder.path(workbook)
        );
    }
    Ok(())
}

/// What we write in a rule's cell.
pub fn cell_for(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Pass => "1",
        Verdict::Fail => "0",
        Verdict::Check => "",
    }
}

/// Anything but a 1 or a 0 leaves the rule in doubt.
pub fn verdict_in(cell: &str) -> Verdict {
    match number(cell) {
        Some(1.0) => Verdict::Pass,
        Some(0.0) => Verdict::Fail,
        _ => Verdict::Check,
    }
}

/// A spreadsheet may save 12 as `12,00`, and a letter that its code page lacks as `?` or `l` for `ł`.
pub fn is_saved_form_of(cell: &str, text: &str) -> bool {
    let cell = without_text_mark(cell.trim());
    let text = without_text_mark(text.trim());
    let mut letters = cell.chars().zip(text.chars());
    let is_same_text = cell.chars().count() == text.chars().count()
        && letters.all(|(saved, own)| saved == own || (saved.is_ascii() && !own.is_ascii()));
    is_same_text || number(cell).is_some_and(|value| number(text) == Some(value))
}
