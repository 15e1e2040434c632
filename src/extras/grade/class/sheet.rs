//! marks.csv. The grader fills empty cells, updates its own status and note, and keeps
//! names from running as formulas. All else is the teacher's.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::atomic;
use super::csv_file::{self, CsvFile};
use super::student::{DAMAGED, STOPPED, Student, UNDATED, readable};
use crate::extras::file::{self, spreadsheet_text, without_text_mark};
use crate::extras::grade::report::{Report, Verdict};
use crate::extras::grade::rules::Rule;

pub const FILE: &str = "marks.csv";
/// The columns whose text a student chose.
const WHO: [&str; 3] = ["student", "id", "file"];
/// The rule that only some exams have.
const OPTIONAL_RULE: &str = "exact-wording";
const NOT_GRADED: [&str; 3] = [STOPPED, DAMAGED, UNDATED];

pub struct MarkSheet {
    pub path: PathBuf,
    rules: &'static [Rule],
    table: CsvFile,
    /// The file as it was last read or written.
    saved: Vec<u8>,
    has_changed: bool,
}

impl MarkSheet {
    /// The sheet in `folder`, or an empty one. Nothing is written yet.
    pub fn open(folder: &Path, rules: &'static [Rule]) -> Result<Self> {
        let path = folder.join(FILE);
        let read = || -> Result<(CsvFile, Vec<u8>)> {
            let saved = match path.exists() {
                true => file::read(&path, csv_file::LIMIT)?,
                false => Vec::new(),
            };
            Ok((table_in(&saved, rules)?, saved))
        };
        let (table, saved) = read().with_context(|| path.display().to_string())?;
        Ok(Self {
            path,
            rules,
            table,
            saved,
            has_changed: false,
        })
    }

    pub fn full_score(&self) -> usize {
        self.rules.len()
    }

    /// Everyone who has a row, as that row tells it.
    pub fn students(&self) -> Vec<Student> {
        let student = |row: usize| {
            let text = |column| readable(Some(without_text_mark(self.cell(row, column)).as_ref()));
            let [name, id, file] = WHO.map(text);
            let mut student = Student {
                name,
                id,
                file: file.into(),
                row,
                ..Student::default()
            };
            student.feedback = student.file_title();
            student
        };
        let students = self.table.rows().map(student);
        students.filter(|it| !it.title("").is_empty()).collect()
    }

    pub fn score(&self, student: &Student) -> &str {
        self.cell(student.row, "score")
    }

    pub fn note(&self, student: &Student) -> &str {
        self.cell(student.row, "note")
    }

    pub fn says_not_graded(&self, student: &Student) -> bool {
        let note = self.note(student);
        NOT_GRADED.iter().any(|cause| note.contains(cause))
    }

    /// Gives `student` a row that says "not graded", so that the sheet is whole however the run ends.
    pub fn add(&mut self, student: &mut Student) {
        student.row = self.table.add_row();
        self.fill(student.row, "student", &student.name);
        self.fill(student.row, "id", &student.id);
        let cause = student.hindrance.unwrap_or(STOPPED);
        self.enter(student, &Report::needing_a_look(self.rules, cause), cause);
    }

    /// A spreadsheet may have dropped the apostrophe that keeps a name from being run.
    pub fn keep_as_text(&mut self, row: usize) {
        for column in WHO {
            let text = without_text_mark(self.cell(row, column)).to_owned();
            if spreadsheet_text(&text) != self.cell(row, column) {
                self.set(row, column, spreadsheet_text(&text).into_owned());
            }
        }
    }

    pub fn record(&mut self, student: &Student, report: &Report) -> Result<()> {
        self.enter(student, report, &report.trouble().unwrap_or_default());
        self.save()
    }

    pub fn save(&mut self) -> Result<()> {
        if !self.has_changed {
            return Ok(());
        }
        let bytes = self.table.bytes()?;
        ensure!(
            fs::read(&self.path).unwrap_or_default() == self.saved,
            "{} was changed during the run, and is left as it is; go on with --resume",
            self.path.display()
        );
        atomic::write(&self.path, &bytes)?;
        (self.saved, self.has_changed) = (bytes, false);
        Ok(())
    }

    fn enter(&mut self, student: &Student, report: &Report, trouble: &str) {
        let row = student.row;
        self.fill(row, "file", &readable(Some(report.file.as_os_str())));
        for (rule, verdict) in &report.marks {
            match verdict {
                Verdict::Pass => self.fill(row, rule.name, "1"),
                Verdict::Fail(_) => self.fill(row, rule.name, "0"),
                Verdict::Check(_) => {}
            }
        }
        // Any doubt leaves no score, so that no guess gets posted.
        let is_sure = report.doubts().is_empty();
        if is_sure {
            self.fill(row, "score", &report.score().to_string());
        }
        if ["", "check"].contains(&self.cell(row, "status")) {
            self.set(
                row,
                "status",
                if is_sure { "graded" } else { "check" }.into(),
            );
        }
        let news = student.remarks.iter().map(String::as_str).chain([trouble]);
        self.set(row, "note", updated(self.note(student), news));
    }

    /// Empty, too, if the teacher has deleted the column.
    fn cell(&self, row: usize, column: &str) -> &str {
        let column = self.table.find(column);
        column.map_or("", |column| self.table.cell(row, column))
    }

    fn fill(&mut self, row: usize, column: &str, text: &str) {
        if self.cell(row, column).is_empty() {
            self.set(row, column, spreadsheet_text(text).into_owned());
        }
    }

    fn set(&mut self, row: usize, column: &str, cell: String) {
        if let Some(column) = self.table.find(column) {
            self.table.set(row, column, cell);
            self.has_changed = true;
        }
    }
}

fn table_in(saved: &[u8], rules: &[Rule]) -> Result<CsvFile> {
    let rules = || rules.iter().map(|rule| rule.name);
    if saved.is_empty() {
        let columns = WHO.into_iter().chain(["score", "status"]).chain(rules());
        return Ok(CsvFile::new(
            columns.chain(["note"]).map(Into::into).collect(),
        ));
    }
    let mut table = CsvFile::parse(saved)?;
    table.is_marked = true;
    for needed in ["student", "id", "score"] {
        table.column(needed)?;
    }
    // Otherwise some scores would be out of one more than others.
    let had_it = table.find(OPTIONAL_RULE).is_some();
    ensure!(
        had_it == rules().any(|name| name == OPTIONAL_RULE),
        "it was graded {} --exact or --transcript, and must be resumed in the same way",
        if had_it { "with" } else { "without" }
    );
    Ok(table)
}

/// `note` with all that the teacher wrote, without its "not graded", and with the `news`.
fn updated<'a>(note: &str, news: impl Iterator<Item = &'a str>) -> String {
    let mut note = note.to_owned();
    for cause in NOT_GRADED {
        note = note.replace(&format!("; {cause}"), "").replace(cause, "");
    }
    let kept = note.trim_start_matches([';', ' ']);
    let news: Vec<&str> = news.filter(|new| !kept.contains(new)).collect();
    match kept {
        "" => spreadsheet_text(&news.join("; ")).into_owned(),
        _ => [vec![kept], news].concat().join("; "),
    }
}
