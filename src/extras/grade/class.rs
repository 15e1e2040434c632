//! Grading a whole class, from the course site's download to its gradebook.
//!
//! - `roster` finds each `student` in a download, by a site's `layout` or else as `loose` work.
//! - The class's `folder` holds a `sheet` of marks and each student's `feedback`, both of which
//!   the teacher may edit. Our `record` says what we wrote there, and for which work. So a cell
//!   is hers if it differs from the record, and work is new if its fingerprint does.
//! - A key on each row says whose it is. `keys` checks them, and gives them to rows without.
//! - `upload` puts her scores into the site's `export`, and zips each `marked_report`.
//! - `summary` gathers what she is to be told, and `csv_file` reads and writes her tables.

mod csv_file;
pub mod export;
mod feedback;
pub mod folder;
mod keys;
mod layout;
mod loose;
mod marked_report;
mod record;
pub mod roster;
mod sheet;
pub mod student;
mod summary;
#[cfg(test)]
mod tests;
pub mod upload;

use std::cmp::Reverse;
use std::collections::HashSet;
use std::sync::Mutex;
use std::thread;

use anyhow::{Context, Result};

use super::judge::report::Report;
use super::judge::rules::Rule;
use super::parallel::{locked, side_by_side};
use crate::extras::plural::counted;
use folder::{Folder, SHEET};
use record::Record;
use sheet::{NOTE, SCORE, STATUS, Sheet};
use student::Student;
use summary::Summary;

/// Each has a few dozen terminals open, and a system allows only some hundreds.
const MOST_AT_ONCE: usize = 8;
const MOST_FAILED_SHOWN: usize = 5;
const CHANGED: &str = "These have handed in other work since the last run:";
const HELD: &str = "These need a look, as you edited their row before their work changed.\n\
    Delete the row to take the new marks, or type a score, or \"seen\" as its status:";
const UNSCORED: &str = "These need a look by hand:";
const MOST_FAILED: &str = "The rules failed most:";
const BESIDE: &str = "Reports that you may have edited stay, but these new ones will be sent:";

/// Grades one student's work, or gives `None` if the run has been stopped.
pub type Grader<'a> = &'a (dyn Fn(&Student) -> Option<Report> + Sync);

pub struct Class<'a> {
    folder: &'a dyn Folder,
    rules: &'static [Rule],
    /// Those who are in this run's download.
    students: &'a [Student],
    sheet: Sheet,
    record: Record,
    pub summary: Summary,
}

impl<'a> Class<'a> {
    /// Gives each of `students` a row. Nothing is written yet.
    pub fn open(
        folder: &'a dyn Folder,
        rules: &'static [Rule],
        students: &'a [Student],
    ) -> Result<Self> {
        let record = Record::read(folder)?;
        let sheet = Sheet::read(folder, rules, record.rules).with_context(|| folder.path(SHEET))?;
        let mut class = Self {
            folder,
            rules,
            students,
            sheet,
            record,
            summary: Summary::default(),
        };
        class.assign_keys().with_context(|| folder.path(SHEET))?;
        class.adopt_rows();
        class.record.rules = Some(rules.len());
        students.iter().for_each(|student| class.take_in(student));
        Ok(class)
    }

    /// Compares the student's work and row with the record, to see if they are to be graded.
    fn take_in(&mut self, student: &Student) {
        let key = student.who.key();
        let known_row = self.sheet.row_of(&key);
        let row = known_row.unwrap_or_else(|| self.sheet.add_row(&key));
        let entry = self.record.students.entry(key).or_default();
        let has_changed = entry.fingerprint != student.fingerprint;
        if has_changed && !entry.fingerprint.is_empty() {
            self.summary.list(CHANGED, &student.who);
        }
        let has_score = !self.sheet.cell(row, SCORE).is_empty();
        if known_row.is_none() {
            entry.cells.clear();
            entry.held.clear();
        } else if has_score && self.sheet.is_edited(row, &entry.held) {
            // She has typed a score or "seen" into a held row. Forgetting our score makes
            // the one in the row hers, so that grading the new work will not replace it.
            entry.cells.insert(SCORE.to_owned(), String::new());
            entry.held.clear();
            entry.is_waiting = true;
        }
        // She gave 12 for the old work. Whether that stands for the new is for her to say.
        if has_changed && (entry.is_held() || self.sheet.is_edited(row, &entry.cells)) {
            entry.held = self.sheet.copy_of(row, &[SCORE, STATUS]);
        } else if has_changed || known_row.is_none() {
            entry.corrections.clear();
            let ungraded = sheet::ungraded_cells(student, self.rules);
            self.sheet.update(row, &mut entry.cells, ungraded);
        }
        entry.is_waiting |= has_changed || known_row.is_none();
        (entry.who, entry.fingerprint) = (student.who.clone(), student.fingerprint.clone());
        self.sheet.keep_as_text(row);
    }

    /// Those whose present work has yet to be graded.
    pub fn waiting(&self) -> Vec<&'a Student> {
        let is_waiting = |student: &&Student| self.record.students[&student.who.key()].is_waiting;
        self.students.iter().filter(is_waiting).collect()
    }

    /// Saves before it starts and after each student, so that any stop loses little.
    pub fn grade(&mut self, grader: Grader<'_>) -> Result<()> {
        self.save()?;
        let (waiting, rules) = (self.waiting(), self.rules);
        let (queue, class) = (Mutex::new(waiting.iter()), Mutex::new(&mut *self));
        let next = || locked(&queue).next();
        let work = |(): &()| -> Result<()> {
            while let Some(student) = next() {
                let report = match student.hindrance {
                    Some(cause) => Some(Report::needing_a_look(rules, cause)),
                    None => grader(student),
                };
                let Some(report) = report else { break };
                locked(&class).enter(student, &report)?;
            }
            Ok(())
        };
        // Two students to a core, since programs pause.
        let at_once = 2 * thread::available_parallelism().map_or(1, usize::from);
        let workers = side_by_side(&vec![(); at_once.min(MOST_AT_ONCE)], work);
        workers.into_iter().collect::<Result<()>>()?;
        self.summarise(&waiting);
        self.list_most_failed();
        Ok(())
    }

    fn enter(&mut self, student: &Student, report: &Report) -> Result<()> {
        let key = student.who.key();
        let row = self.sheet.row_of(&key).filter(|_| !self.is_held(&key));
        let entry = self.record.students.entry(key).or_default();
        // By the next run she may have installed what the program lacked, or freed the disk.
        entry.is_waiting = report.obstacle.is_some();
        // So "it needs python3" is not sent in place of a report in which she has written.
        if !(entry.is_waiting
            && entry
                .feedback
                .is_edited_for(&student.fingerprint, self.folder))
        {
            let heading = format!("{}\n{}", student.who.name, report.file.display());
            let heading: Vec<String> = heading.lines().map(crate::letter::printable).collect();
            let text = super::judge::report::feedback(&heading.join("\n"), &report.rulings());
            if let Some(beside) = entry.feedback.write(self.folder, student, text)? {
                self.summary.list(BESIDE, beside);
            }
        }
        if let Some(row) = row {
            let graded = sheet::cells(student, report);
            self.sheet.update(row, &mut entry.cells, graded);
        }
        self.save()
    }

    fn is_held(&self, key: &str) -> bool {
        self.record.students.get(key).is_some_and(|it| it.is_held())
    }

    fn add_up_scores(&mut self) {
        for row in self.sheet.rows() {
            let entry = self.record.students.get_mut(self.sheet.key(row));
            let Some(entry) = entry.filter(|entry| !entry.is_held()) else {
                continue;
            };
            let rules = self.rules.iter().map(|rule| rule.name);
            for rule in rules.clone().filter(|rule| self.sheet.has(rule)) {
                entry.corrections.remove(rule);
                if self.sheet.is_hers(row, rule, &entry.cells) {
                    entry.corrections.extend(self.sheet.copy_of(row, &[rule]));
                }
            }
            let sum = rules.map(|rule| entry.verdict(rule).map(u32::from)).sum();
            self.sheet.set_score(row, &mut entry.cells, sum);
        }
    }

    /// A correction that is neither 1 nor 0, an emptied score, or else the row's note.
    fn why_unscored(&self, row: usize) -> String {
        let entry = &self.record.students[self.sheet.key(row)];
        let mut corrections = entry.corrections.iter();
        match corrections.find(|(rule, _)| entry.verdict(rule).is_none()) {
            Some((rule, cell)) => {
                format!("{rule} is \"{cell}\"; type 1 or 0 there, or type a score")
            }
            None if self.sheet.is_hers(row, SCORE, &entry.cells) => "its score was emptied".into(),
            None => self.sheet.cell(row, NOTE).to_owned(),
        }
    }

    /// The record comes last. If the run is killed before it, the student is graded again.
    fn save(&mut self) -> Result<()> {
        self.add_up_scores();
        self.sheet.save(self.folder)?;
        self.record.save(self.folder)
    }

    fn summarise(&mut self, tried: &[&Student]) {
        let present: HashSet<String> = self.students.iter().map(|it| it.who.key()).collect();
        let mut scored = HashSet::new();
        for row in self.sheet.rows() {
            let (key, who) = (self.sheet.key(row), self.sheet.who(row));
            match self.sheet.cell(row, SCORE) {
                _ if self.is_held(key) => self.summary.list(HELD, who),
                _ if !present.contains(key) => self
                    .summary
                    .list("These have a row, but are not in this download:", who),
                "" => self
                    .summary
                    .list(UNSCORED, format!("{who}: {}", self.why_unscored(row))),
                _ => _ = scored.insert(key),
            }
        }
        let scored = tried.iter().filter(|it| scored.contains(&*it.who.key()));
        let (scored, all) = (scored.count(), counted(tried.len(), "student", "students"));
        let kept = counted(self.sheet.rows().len() - tried.len(), "row", "rows");
        let done = match tried.len() {
            0 => format!("Nobody was left to grade. Kept {kept}"),
            count if count == self.sheet.rows().len() => format!("Graded {scored} of {all}"),
            _ => format!("Graded {scored} of {all}, and kept {kept}"),
        };
        self.summary.opening = format!("{done}. The marks are in {}.", self.folder.path(SHEET));
    }

    fn list_most_failed(&mut self) {
        let failures = |rule: &Rule| {
            let verdicts = self
                .record
                .students
                .values()
                .map(|it| it.verdict(rule.name));
            (verdicts.filter(|&it| it == Some(false)).count(), rule.name)
        };
        let mut counts = Vec::from_iter(self.rules.iter().map(failures).filter(|it| it.0 > 0));
        counts.sort_by_key(|&(count, _)| Reverse(count));
        for (count, rule) in counts.into_iter().take(MOST_FAILED_SHOWN) {
            self.summary.list(MOST_FAILED, format!("{rule}: {count}"));
        }
    }
}
