//! marks.csv. The grader changes only cells that are still as it wrote them.

use std::collections::BTreeMap;

use anyhow::{Result, bail, ensure};

use super::csv_file::{CsvFile, number};
use super::folder::{Folder, SHEET};
use super::student::{Identity, Student, readable};
use crate::extras::file::{spreadsheet_text, without_text_mark};
use crate::extras::grade::judge::report::{Report, Verdict};
use crate::extras::grade::judge::rules::Rule;
use crate::letter::printable;

pub const SCORE: &str = "score";
pub const STATUS: &str = "status";
pub const NOTE: &str = "note";
pub const KEY: &str = "row-key";
const WHO: [&str; 2] = ["student", "id"];
const FILE: &str = "file";
const SAID: [&str; 2] = ["said-on-win", "said-on-loss"];
/// The rule that only `--exact` and `--transcript` have.
const OPTIONAL_RULE: &str = "exact-wording";

/// Texts, each by the name of its column.
pub type Cells = BTreeMap<String, String>;

pub struct Sheet {
    table: CsvFile,
    /// The file as it was last read or written.
    saved: Vec<u8>,
    has_changed: bool,
}

impl Sheet {
    /// The folder's sheet, or a new one. `rules_before` is the record's count, if there is one.
    pub fn read(folder: &dyn Folder, rules: &[Rule], rules_before: Option<usize>) -> Result<Self> {
        let saved = folder.has(SHEET).then(|| folder.read(SHEET)).transpose()?;
        let table = match &saved {
            Some(saved) => her_table(saved, rules, rules_before)?,
            None => new_table(rules),
        };
        let sheet = Self {
            table,
            saved: saved.unwrap_or_default(),
            has_changed: false,
        };
        for row in sheet.rows() {
            let key = sheet.key(row);
            if let Some(first) = sheet.row_of(key).filter(|&it| it != row && !key.is_empty()) {
                let [first, row] = [first, row].map(|row| sheet.describe(row));
                bail!("{row} has the same {KEY} as {first}; empty it in the one that is a copy");
            }
        }
        Ok(sheet)
    }

    pub fn save(&mut self, folder: &dyn Folder) -> Result<()> {
        if self.has_changed {
            ensure!(
                folder.read(SHEET).unwrap_or_default() == self.saved,
                "{} was changed during the run, and is left as it is; go on with --resume",
                folder.path(SHEET)
            );
            let bytes = self.table.bytes()?;
            folder.write(SHEET, &bytes)?;
            (self.saved, self.has_changed) = (bytes, false);
        }
        Ok(())
    }

    /// The rows that are somebody's.
    pub fn rows(&self) -> Vec<usize> {
        let is_filled = |row: usize, column: &str| !self.cell(row, column).is_empty();
        let is_somebodys = |&row: &usize| WHO.iter().chain([&KEY]).any(|it| is_filled(row, it));
        self.table.rows().filter(is_somebodys).collect()
    }

    pub fn row_of(&self, key: &str) -> Option<usize> {
        let keys = self.table.find(KEY)?;
        self.table
            .rows()
            .find(|&it| self.table.cell(it, keys) == key)
    }

    /// Empty in a row that the teacher added.
    pub fn key(&self, row: usize) -> &str {
        self.cell(row, KEY)
    }

    /// As the row has it, after whatever she and her spreadsheet have done to it.
    pub fn who(&self, row: usize) -> Identity {
        let text = |column| readable(Some(without_text_mark(self.cell(row, column)).as_ref()));
        let [name, id] = WHO.map(text);
        Identity { name, id }
    }

    pub fn describe(&self, row: usize) -> String {
        format!("row {} ({})", row + 1, self.who(row))
    }

    /// Empty, too, if the teacher has deleted the column.
    pub fn cell(&self, row: usize, column: &str) -> &str {
        let column = self.table.find(column);
        column.map_or("", |column| self.table.cell(row, column))
    }

    pub fn copy_of(&self, row: usize, columns: &[&str]) -> Cells {
        let copy = |&column: &&str| (column.to_owned(), self.cell(row, column).to_owned());
        columns.iter().map(copy).collect()
    }

    pub fn has(&self, column: &str) -> bool {
        self.table.find(column).is_some()
    }

    /// Whether she has changed the cell since it was as `written`.
    pub fn is_hers(&self, row: usize, column: &str, written: &Cells) -> bool {
        let text = written.get(column).map_or("", String::as_str);
        self.has(column) && !is_saved_form_of(self.cell(row, column), text)
    }

    /// The name and the id do not count, since they say nothing about the work.
    pub fn is_edited(&self, row: usize, written: &Cells) -> bool {
        let mut columns = written.keys().filter(|it| !WHO.contains(&it.as_str()));
        columns.any(|column| self.is_hers(row, column, written))
    }

    pub fn add_row(&mut self, key: &str) -> usize {
        let row = self.table.add_row();
        self.set(row, KEY, key);
        row
    }

    /// Puts `new` in place of what was `written`, in each cell that is not hers.
    pub fn update(&mut self, row: usize, written: &mut Cells, new: Cells) {
        for (column, text) in &new {
            if !self.is_hers(row, column, written) {
                self.set(row, column, text);
            }
        }
        written.extend(new);
    }

    /// Has the score follow the `sum` of the rules' cells, unless she has typed one.
    /// While a rule is in doubt there is no sum, so that no guess gets posted.
    pub fn set_score(&mut self, row: usize, written: &mut Cells, sum: Option<u32>) {
        let score = sum.map(|sum| sum.to_string()).unwrap_or_default();
        let status = if sum.is_some() { "graded" } else { "check" };
        let is_typed = self.is_hers(row, SCORE, written) && !self.cell(row, SCORE).is_empty();
        // If she has only emptied our score, she wants none to be posted.
        if !is_typed && written.get(SCORE) != Some(&score) {
            if !self.is_hers(row, STATUS, written) {
                self.set(row, STATUS, status);
            }
            self.set(row, SCORE, &score);
            written.extend([(SCORE.into(), score), (STATUS.into(), status.into())]);
        }
    }

    /// A spreadsheet may have dropped the apostrophe that keeps a student's text from being run.
    pub fn keep_as_text(&mut self, row: usize) {
        for column in WHO.into_iter().chain([FILE]).chain(SAID) {
            let text = without_text_mark(self.cell(row, column)).to_owned();
            self.set(row, column, &text);
        }
    }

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

fn new_table(rules: &[Rule]) -> CsvFile {
    let rules: Vec<&str> = rules.iter().map(|rule| rule.name).collect();
    let columns = [
        &WHO[..],
        &[FILE, SCORE, STATUS],
        &rules,
        &[NOTE],
        &SAID,
        &[KEY],
    ];
    CsvFile::new(&columns.concat())
}

fn her_table(saved: &[u8], rules: &[Rule], rules_before: Option<usize>) -> Result<CsvFile> {
    let mut table = CsvFile::parse(saved, SCORE)?;
    table.has_byte_order_mark = true;
    for needed in WHO.into_iter().chain([SCORE]) {
        table.column(needed)?;
    }
    let is_exact = rules.iter().any(|rule| rule.name == OPTIONAL_RULE);
    let has_same_rules = match rules_before {
        Some(count) => count == rules.len(),
        None => table.find(OPTIONAL_RULE).is_some() == is_exact,
    };
    ensure!(
        has_same_rules,
        "it was graded {} --exact or --transcript, and must be resumed in the same way",
        if is_exact { "without" } else { "with" }
    );
    if table.find(KEY).is_none() {
        ensure!(
            rules_before.is_none(),
            "it has lost its column \"{KEY}\", which says whose each row is; put that back"
        );
        table.add_column(KEY);
    }
    Ok(table)
}

/// The row of a student who is waiting, so that the sheet is whole however the run ends.
pub fn ungraded_cells(student: &Student, rules: &'static [Rule]) -> Cells {
    let stopped = Report::needing_a_look(rules, "not graded: the run was stopped first");
    let mut cells = cells(student, &stopped);
    cells.extend([(SCORE.into(), "".into()), (STATUS.into(), "check".into())]);
    cells
}

/// All but the score and the status, which follow from the rules' cells.
pub fn cells(student: &Student, report: &Report) -> Cells {
    let notes = student.remarks.iter().cloned().chain(report.trouble());
    let texts: [(&str, &str); 6] = [
        (WHO[0], &student.who.name),
        (WHO[1], &student.who.id),
        (FILE, &report.file.to_string_lossy()),
        (NOTE, &Vec::from_iter(notes).join("; ")),
        (SAID[0], &report.said_on_win),
        (SAID[1], &report.said_on_loss),
    ];
    let verdicts = report.marks.iter().map(|ruling| match ruling.verdict {
        Verdict::Pass => (ruling.rule.as_str(), "1"),
        Verdict::Fail => (ruling.rule.as_str(), "0"),
        Verdict::Check => (ruling.rule.as_str(), ""),
    });
    let all = texts.into_iter().chain(verdicts);
    Cells::from_iter(all.map(|(column, text)| (column.to_owned(), printable(text))))
}

/// A spreadsheet may save 12 as `12,00`, and a letter that its code page lacks as `?` or `l` for `ł`.
pub fn is_saved_form_of(cell: &str, text: &str) -> bool {
    let [cell, text] = [cell, text].map(|it| without_text_mark(it.trim()));
    let mut letters = cell.chars().zip(text.chars());
    let is_same_text = cell.chars().count() == text.chars().count()
        && letters.all(|(saved, own)| saved == own || saved.is_ascii() && !own.is_ascii());
    is_same_text || number(cell).is_some_and(|value| number(text) == Some(value))
}
