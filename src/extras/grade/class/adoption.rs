//! Rows that the record does not know: those of an earlier release, those that the teacher typed,
//! and all of them if the record is lost. Each gets a key, and from then on is like any other.

use anyhow::{Result, bail, ensure};

use super::Class;
use super::csv_file::number;
use super::feedback;
use super::loose::name_of;
use super::record::{Marking, ReportSource, StudentRecord};
use super::row_key::{RowKey, RowState, ScoreCell};
use super::row_update::NOT_GRADED;
use super::sheet::{FILE, KEY, NOTE, SAID_ON_LOSS, SAID_ON_WIN, SCORE};
use super::student::{Identity, Student};
use crate::extras::grade::judge::report::Verdict;

/// What the notes of earlier releases said of work that is worth another try.
const UNTRIED: [&str; 3] = ["not graded", "not on the PATH", "No space left"];
const ADOPTED: &str = "Nothing records which work these rows were graded on, so it is taken to be\n\
    this download's. Type \"regrade\" as the status of any who handed in again since:";

impl Class<'_> {
    pub(super) fn adopt_rows(&mut self) -> Result<()> {
        self.ensure_keys_are_in_place()?;
        self.match_keyless_rows()?;
        if self.record.rules.is_none() {
            self.ensure_no_row_is_disguised()?;
        }
        for row in self.sheet.rows() {
            match self.sheet.key(row) {
                Some(key) => self.recover(row, &key)?,
                None => self.complete_key(row),
            }
        }
        Ok(())
    }

    fn ensure_keys_are_in_place(&mut self) -> Result<()> {
        if !self.sheet.has(KEY) {
            // The sheets of formats 1 and 2 had no keys, and she may save one of those again.
            let known = &self.record.students;
            ensure!(
                known.is_empty() || known.values().any(|student| student.first_key.is_some()),
                "it has lost its column \"{KEY}\", which says whose each row is; put that back"
            );
            self.sheet.add_column(KEY);
        }
        // Sorting only some of the columns leaves one student's key beside another's name.
        for row in self.sheet.rows() {
            let Some(StudentRecord { who, .. }) = self.record_of(row) else {
                continue;
            };
            let in_row = self.sheet.who(row);
            let mut others = self.record.students.values();
            if others.any(|other| names_another(&in_row, who, &other.who)) {
                let row = self.sheet.describe(row);
                bail!("{row} has the {KEY} of {who}; were only some of the columns sorted?");
            }
        }
        Ok(())
    }

    /// Writes the student's part of a key into each row that has none and is surely theirs.
    fn match_keyless_rows(&mut self) -> Result<()> {
        let sheet = &mut self.sheet;
        let mut keyless = sheet.rows();
        keyless.retain(|&row| sheet.student_key(row).is_empty());
        for student in self.students {
            let who = &student.who;
            let mut fitting = keyless
                .iter()
                .filter(|&&row| fits(&sheet.who(row), student));
            let Some(&row) = fitting.next() else { continue };
            if sheet.row_of(&who.key()).is_some() {
                continue;
            }
            let this = sheet.describe(row);
            if let Some(&other) = fitting.next() {
                let other = sheet.describe(other);
                bail!(
                    "{this} and {other} could each be {who}'s; delete one, or change whose it is"
                );
            }
            ensure!(
                sheet.student_key(row).is_empty(),
                "{this} could be several students'; type the right one's id into it"
            );
            sheet.set(row, KEY, &who.key());
        }
        Ok(())
    }

    /// Earlier releases named each report after its row. So a row `Li ?` that has no report, beside
    /// a student `Li 芳` who has a report and no row, may be that student's row.
    fn ensure_no_row_is_disguised(&self) -> Result<()> {
        let sheet = &self.sheet;
        let has_report = |who: &Identity| feedback::latest(self.folder, who).is_some();
        let is_stray =
            |&row: &usize| sheet.student_key(row).is_empty() && !has_report(&sheet.who(row));
        let lacks_row = |student: &&Student| {
            sheet.row_of(&student.who.key()).is_none() && has_report(&student.who)
        };
        if let Some(row) = sheet.rows().into_iter().find(is_stray)
            && let Some(student) = self.students.iter().find(lacks_row)
        {
            bail!(
                "{} fits nobody in the download, and {} was graded but has no row; \
                type the right name and id into it, or take it out for this run",
                sheet.describe(row),
                student.who
            );
        }
        Ok(())
    }

    /// For a row whose key says at most whose it is.
    fn complete_key(&mut self, row: usize) {
        let student_key = self.sheet.student_key(row).to_owned();
        let blank = RowKey::blank(student_key.clone(), self.rubric.rules.len());
        let is_theirs = |student: &&Student| student.who.key() == student_key;
        let mut key = if let Some(known) = self.record_of(row) {
            known.first_key.clone().unwrap_or(blank)
        } else if let Some(student) = self.students.iter().find(is_theirs) {
            self.adopt(row, student, blank)
        } else {
            return;
        };
        // Earlier releases gave a point for each rule, so a score that she typed is out of those.
        let score = number(self.sheet.cell(row, SCORE));
        if key.state != RowState::Held && score.is_some() && score != key.score.number() {
            key.score = ScoreCell::hers(score, self.rubric.rules.len() as f64);
        }
        self.sheet.set_key(row, &key);
    }

    /// Takes a row of an earlier release to be about the `student`'s present work.
    fn adopt(&mut self, row: usize, student: &Student, mut key: RowKey) -> RowKey {
        let report = self.old_report(row, &student.who);
        if report == ReportSource::Nowhere && self.record.rules.is_some() {
            // She typed this row, as for work by email, before the present work came.
            return key;
        }
        key.basis = self.basis_for(student);
        let mut known = StudentRecord {
            work: key.basis.work.clone(),
            ..StudentRecord::default()
        };
        known.note_as_written(NOTE, NOT_GRADED);
        let note = self.sheet.cell(row, NOTE);
        let is_untried =
            report == ReportSource::Nowhere || UNTRIED.iter().any(|words| note.contains(words));
        if !is_untried || !self.sheet.cell(row, SCORE).is_empty() {
            key.verdicts = self.tally(row).verdicts;
            key.state = RowState::Adopted;
            // Those releases gave a point for each rule. Any other score is hers.
            if !key.verdicts.contains(&Verdict::Check) {
                let passes = key
                    .verdicts
                    .iter()
                    .filter(|&&verdict| verdict == Verdict::Pass);
                key.score = ScoreCell::Number(passes.count() as f64);
            }
            known.keep(Marking::from_key(&key, &self.rule_names(), report));
            self.summary.list(ADOPTED, &student.who);
        }
        known.first_key = Some(key.clone());
        self.record.students.insert(key.student.clone(), known);
        key
    }

    /// If the record is lost, or is older than the sheet, the row's `key` stands in for it until
    /// the work has been graded again.
    fn recover(&mut self, row: usize, key: &RowKey) -> Result<()> {
        ensure!(
            key.verdicts.len() == self.rubric.rules.len(),
            "{} was graded by other rules than the rest; empty its {KEY}",
            self.sheet.describe(row)
        );
        let has_marks = key.state != RowState::Held
            && key
                .verdicts
                .iter()
                .any(|&verdict| verdict != Verdict::Check);
        let is_known = |known: &StudentRecord| !has_marks || known.marking(&key.basis).is_some();
        if self.record_of(row).is_some_and(is_known) {
            return Ok(());
        }
        let who = self.sheet.who(row);
        let mut marking = Marking::from_key(key, &self.rule_names(), ReportSource::Nowhere);
        if key.state == RowState::Adopted {
            marking.source = self.old_report(row, &who);
        } else {
            marking.is_provisional = true;
        }
        let known = self.record.students.entry(key.student.clone());
        let known = known.or_insert_with(|| StudentRecord {
            who,
            ..StudentRecord::default()
        });
        known.work = key.basis.work.clone();
        for column in [FILE, SAID_ON_WIN, SAID_ON_LOSS] {
            known.note_as_written(column, self.sheet.text(row, column));
        }
        known.note_as_written(NOTE, NOT_GRADED);
        if key.state != RowState::Held {
            known.keep(marking);
        }
        Ok(())
    }

    fn old_report(&self, row: usize, who: &Identity) -> ReportSource {
        let file = feedback::latest(self.folder, who)
            .or_else(|| feedback::latest(self.folder, &self.sheet.who(row)));
        file.map_or(ReportSource::Nowhere, ReportSource::OldFile)
    }

    fn rule_names(&self) -> Vec<&str> {
        self.rubric
            .rules
            .iter()
            .map(|rule| rule.name.as_str())
            .collect()
    }
}

/// Whether a row that has the key of `owner` has the name or the id of `other`. She may type in
/// an id that the download lacks, or a name that is nobody else's.
fn names_another(in_row: &Identity, owner: &Identity, other: &Identity) -> bool {
    let has_their_name = in_row.name == other.name && in_row.name != owner.name;
    let has_their_id = in_row.id == other.id && in_row.id != owner.id;
    has_their_name || (has_their_id && !owner.id.is_empty() && !in_row.id.is_empty())
}

fn fits(row: &Identity, student: &Student) -> bool {
    if student.who.id.is_empty() {
        return row.name == student.who.name;
    }
    if !row.id.is_empty() {
        return row.id == student.who.id;
    }
    // A release that did not know the site called the row after the student's file.
    let is_its_file = student
        .parts
        .iter()
        .any(|part| name_of(&part.path) == row.name);
    row.name == student.who.name || is_its_file
}
