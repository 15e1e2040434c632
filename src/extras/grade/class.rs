//! Grading a whole class, from the course site's download to its gradebook.
//!
//! - `roster` finds each `student` in a download, by a site's `layout` or else as `loose` work.
//! - The class's `folder` holds a `sheet` of marks and each student's `feedback`, both of which
//!   the teacher may edit, and our `record` of every version of the work that we have graded.
//!   `record_file` stores that.
//! - Each row has a `row_key`, which says whose it is, which work it is about, and which marks we
//!   wrote in it. So `row_update` can tell her corrections from our marks in any copy of the
//!   sheet, however old. `adoption` gives keys to the rows that have none.
//! - The sheet's headings are her `rubric`, by which a `tally` adds up a row.
//! - `report_text` words a student's report, and `her_words` carries her edits into it.
//! - `upload` puts the scores into the site's `export`, and zips the reports.
//! - `overview` fills the `summary` that she is shown, and `csv_file` reads and writes her tables.

mod adoption;
mod csv_file;
pub mod export;
mod feedback;
pub mod folder;
mod her_words;
mod layout;
mod loose;
mod overview;
mod record;
mod record_file;
mod report_text;
pub mod roster;
mod row_key;
mod row_update;
mod rubric;
mod sheet;
pub mod student;
mod summary;
mod tally;
#[cfg(test)]
mod tests;
pub mod upload;

use std::sync::Mutex;
use std::thread;

use anyhow::{Context, Result, ensure};

use super::judge::report::Report;
use super::parallel::{locked, side_by_side};
use folder::{Folder, SHEET};
use record::{Draft, Marking, Record, StudentRecord};
use row_key::{Basis, RowKey, RowState, code_of};
use row_update::{REGRADE, RowUpdate};
use rubric::{Rubric, TRANSCRIPT_RULE};
use sheet::{STATUS, Sheet};
use student::Student;
use summary::Summary;
use tally::Tally;

/// Grading one student takes a few dozen terminals, and a system allows only some hundreds.
const MOST_AT_ONCE: usize = 8;
const CHANGED: &str = "These have handed in other work since the last run:";
const BESIDE: &str = "Reports that you may have edited stay, but these new ones will be sent:";

/// Grades one student's work, or gives `None` if the run has been stopped.
pub type Grader<'a> = &'a (dyn Fn(&Student) -> Option<Report> + Sync);

pub struct Class<'a> {
    folder: &'a dyn Folder,
    /// Those who are in this run's download.
    students: &'a [Student],
    /// The code of the transcript that this run requires.
    transcript: String,
    sheet: Sheet,
    rubric: Rubric,
    record: Record,
    pub summary: Summary,
}

impl<'a> Class<'a> {
    /// Gives each of `students` a row, and brings every row up to date. Nothing is written yet.
    pub fn open(
        folder: &'a dyn Folder,
        rules: &[&'static str],
        transcript: Option<&str>,
        students: &'a [Student],
    ) -> Result<Self> {
        let code = code_of(transcript.unwrap_or_default());
        let in_sheet = || folder.path(SHEET);
        let record = record_file::read(folder, rules, &code)?;
        let sheet = Sheet::read(folder, rules).with_context(in_sheet)?;
        let rubric = Rubric::read(&sheet, rules, &record.points).with_context(in_sheet)?;
        let mut class = Self {
            folder,
            students,
            transcript: code,
            sheet,
            rubric,
            record,
            summary: Summary::default(),
        };
        class.ensure_same_rules().with_context(in_sheet)?;
        class.ensure_download_is_not_older()?;
        if transcript.is_some() {
            class.tell_of_transcript();
        }
        class.adopt_rows().with_context(in_sheet)?;
        class.record.rules = Some(rules.len());
        class.record.points = class.rubric.points_by_rule();
        for student in students {
            class.take_in(student);
        }
        for row in class.sheet.rows() {
            class.update_row(row);
        }
        Ok(class)
    }

    /// If she forgets `--transcript` on one run, the class must not be graded again without it.
    fn ensure_same_rules(&self) -> Result<()> {
        let rules = &self.rubric.rules;
        let in_keys = self.sheet.keys().first().map(|key| key.verdicts.len());
        let is_exact = rules.iter().any(|rule| rule.name == TRANSCRIPT_RULE);
        let is_same = match self.record.rules.or(in_keys) {
            Some(count) => count == rules.len(),
            None => rubric::has_column_for(&self.sheet, TRANSCRIPT_RULE) == is_exact,
        };
        ensure!(
            is_same,
            "it was graded {} --exact or --transcript, and must be resumed in the same way",
            if is_exact { "without" } else { "with" }
        );
        Ok(())
    }

    /// Her browser saves the second download as `submissions (1).zip`, so she may well name the
    /// first again. A student who goes back to earlier work looks the same, so she must say which.
    fn ensure_download_is_not_older(&self) -> Result<()> {
        let mut names = String::new();
        for student in self.students {
            let Some(row) = self.sheet.row_of(&student.who.key()) else {
                continue;
            };
            let work = self.basis_for(student).work;
            let was_replaced = self
                .record_of(row)
                .is_some_and(|known| known.work != work && known.has_marked(&work));
            if was_replaced && !self.sheet.cell(row, STATUS).eq_ignore_ascii_case(REGRADE) {
                names += &format!("\n  {}", student.who);
            }
        }
        ensure!(
            names.is_empty(),
            "this download may be an old one. It has work that these students have since \
             replaced:{names}\nGive the latest download, or type \"{REGRADE}\" as their status \
             to grade this work"
        );
        Ok(())
    }

    /// Records the student's present work, and gives them a row if they have none.
    fn take_in(&mut self, student: &Student) {
        let key = student.who.key();
        let basis = self.basis_for(student);
        let known = self.record.students.entry(key.clone()).or_default();
        if known.work != basis.work {
            if !known.work.is_empty() {
                self.summary.list(CHANGED, &student.who);
            }
            known.work = basis.work.clone();
            known.corrections.clear();
        }
        known.who = student.who.clone();
        if self.sheet.row_of(&key).is_none() {
            // She may have deleted the row in order to have the work graded again.
            known.start_afresh(&basis);
            let row = self.sheet.add_row();
            let key = RowKey::blank(key, self.rubric.rules.len());
            self.sheet.set_key(row, &key);
        }
    }

    fn basis_for(&self, student: &Student) -> Basis {
        Basis {
            work: code_of(&student.fingerprint),
            transcript: self.transcript.clone(),
        }
    }

    /// Does nothing to a row that is about no work that we have seen.
    fn update_row(&mut self, row: usize) {
        if let Some(key) = self.sheet.key(row)
            && let Some(known) = self.record.students.get_mut(&key.student)
        {
            let update = RowUpdate {
                basis: known.basis(&self.transcript),
                sheet: &mut self.sheet,
                rubric: &self.rubric,
                known,
                row,
                key,
            };
            update.apply();
        }
    }

    fn record_of(&self, row: usize) -> Option<&StudentRecord> {
        self.record.students.get(self.sheet.student_key(row))
    }

    /// What was found in the work that the row ought to be about.
    fn marking_of(&self, row: usize) -> Option<&Marking> {
        let known = self.record_of(row)?;
        known.marking(&known.basis(&self.transcript))
    }

    fn is_held(&self, row: usize) -> bool {
        let key = self.sheet.key(row);
        key.is_some_and(|key| key.state == RowState::Held)
    }

    fn tally(&self, row: usize) -> Tally {
        let key = self.sheet.key(row);
        Tally::of(
            &self.sheet,
            &self.rubric,
            row,
            key.as_ref(),
            self.record_of(row),
        )
    }

    /// Those whose present work has yet to be graded, or is worth another try.
    pub fn waiting(&self) -> Vec<&'a Student> {
        let is_waiting = |student: &&Student| {
            let known = &self.record.students[&student.who.key()];
            let marking = known.marking(&self.basis_for(student));
            marking.is_none_or(|marking| marking.is_provisional)
        };
        self.students.iter().filter(is_waiting).collect()
    }

    /// Saves before it starts and after each student, so that any stop loses little.
    pub fn grade(&mut self, grader: Grader<'_>) -> Result<()> {
        self.save(&self.sheet.rows())?;
        let waiting = self.waiting();
        let queue = Mutex::new(waiting.iter());
        let class = Mutex::new(&mut *self);
        let next = || locked(&queue).next();
        let grade_until_none_is_left = || -> Result<()> {
            while let Some(student) = next() {
                let Some(report) = grader(student) else { break };
                locked(&class).enter(student, &report)?;
            }
            Ok(())
        };
        // Two students to a core, since programs pause.
        let at_once = 2 * thread::available_parallelism().map_or(1, usize::from);
        let workers: Vec<usize> = (0..at_once.min(MOST_AT_ONCE)).collect();
        for outcome in side_by_side(&workers, |_| grade_until_none_is_left()) {
            outcome?;
        }
        self.summarise(&waiting);
        Ok(())
    }

    fn enter(&mut self, student: &Student, report: &Report) -> Result<()> {
        let key = student.who.key();
        let marking = Marking::of(self.basis_for(student), student, report);
        let row = self.sheet.row_of(&key).expect("each student has a row");
        let known = self.record.students.entry(key).or_default();
        if !known.has_marked(&marking.basis.work) {
            feedback::copy_work(self.folder, student);
        }
        known.keep(marking);
        self.update_row(row);
        self.save(&[row])
    }

    /// Writes the record, the reports of these `rows`, and the sheet. The record comes first,
    /// so that wherever the run stops, it knows all that we have written elsewhere.
    fn save(&mut self, rows: &[usize]) -> Result<()> {
        let mut due = Vec::new();
        for &row in rows {
            due.extend(self.plan_report(row));
        }
        record_file::save(self.folder, &self.record)?;
        for draft in due {
            self.folder.write(&draft.file, draft.text.as_bytes())?;
        }
        self.sheet.save(self.folder)
    }

    /// The report that is to be written for `row`, unless the folder has it already.
    fn plan_report(&mut self, row: usize) -> Option<Draft> {
        let text = self.draft_text(row)?;
        let known = self.record.students.get_mut(self.sheet.student_key(row))?;
        let draft = feedback::plan(self.folder, known, text)?;
        if feedback::is_beside_another(&draft, &known.who) && !self.folder.has(&draft.file) {
            self.summary.list(BESIDE, self.folder.path(&draft.file));
        }
        Some(draft)
    }
}
