//! Rows that the record does not know: those of an earlier release, and those that the teacher
//! typed. Each is matched with a student once, and from then on its key says whose it is.

use anyhow::{Result, bail, ensure};

use super::Class;
use super::feedback::{self, Feedback};
use super::loose::name_of;
use super::record::Entry;
use super::sheet::{self, KEY, NOTE, SCORE};
use super::student::{Identity, Student};

/// What the notes of earlier releases said of work that is worth another try.
const UNTRIED: [&str; 3] = ["not graded", "not on the PATH", "No space left"];
const ADOPTED: &str = "Nothing records which work these rows were graded on, so it is taken to\n\
    be this download's. Delete the row of anyone who has handed in again since:";

impl Class<'_> {
    /// Gives a key to each row that has none and is surely one of the `students`'.
    pub(super) fn assign_keys(&mut self) -> Result<()> {
        self.ensure_keys_are_in_place()?;
        let sheet = &mut self.sheet;
        let mut keyless = sheet.rows();
        keyless.retain(|&row| sheet.key(row).is_empty());
        for student in self.students {
            let (who, key) = (&student.who, student.who.key());
            let mut fitting = keyless.iter().filter(|&&it| fits(&sheet.who(it), student));
            let (Some(&row), None) = (fitting.next(), sheet.row_of(&key)) else {
                continue;
            };
            let this = sheet.describe(row);
            if let Some(&other) = fitting.next() {
                let other = sheet.describe(other);
                bail!(
                    "{this} and {other} could each be {who}'s; delete one, or change whose it is"
                );
            }
            ensure!(
                sheet.key(row).is_empty(),
                "{this} could be several students'; type the right one's id into it"
            );
            ensure!(
                !self.record.students.contains_key(&key),
                "{this} has lost its {KEY}; if it is {who}'s row, type {key} there"
            );
            sheet.set(row, KEY, &key);
        }
        match self.record.rules {
            Some(_) => Ok(()),
            None => self.ensure_no_row_is_disguised(),
        }
    }

    /// Sorting only some of the columns leaves one student's key beside another's name.
    fn ensure_keys_are_in_place(&self) -> Result<()> {
        let sheet = &self.sheet;
        for row in sheet.rows() {
            let Some(Entry { who, .. }) = self.record.students.get(sheet.key(row)) else {
                continue;
            };
            let in_row = sheet.who(row);
            // She may type in an id that the download lacks, or a name that is nobody else's.
            let is_anothers = |other: &Entry| {
                let has_their_name = in_row.name == other.who.name && in_row.name != who.name;
                let has_their_id = in_row.id == other.who.id && in_row.id != who.id;
                has_their_name || has_their_id && !who.id.is_empty() && !in_row.id.is_empty()
            };
            if self.record.students.values().any(is_anothers) {
                let row = sheet.describe(row);
                bail!("{row} has the {KEY} of {who}; were only some of the columns sorted?");
            }
        }
        Ok(())
    }

    /// Earlier releases named each report after its row. So a row `Li ?` that has no report, beside
    /// a student `Li 芳` who has a report and no row, may be that student's row.
    fn ensure_no_row_is_disguised(&self) -> Result<()> {
        let (sheet, folder) = (&self.sheet, self.folder);
        let has_report = |who: &Identity| feedback::latest(folder, who).is_some();
        let is_stray = |&row: &usize| sheet.key(row).is_empty() && !has_report(&sheet.who(row));
        let lacks_row = |who: &&Identity| sheet.row_of(&who.key()).is_none() && has_report(who);
        if let Some(row) = sheet.rows().into_iter().find(is_stray)
            && let Some(who) = self.students.iter().map(|it| &it.who).find(lacks_row)
        {
            bail!(
                "{} fits nobody in the download, and {who} was graded but has no row; \
                type the right name and id into it, or take it out for this run",
                sheet.describe(row)
            );
        }
        Ok(())
    }

    /// Makes an entry for each student who has a row and none. All that is in such a row counts as hers.
    pub(super) fn adopt_rows(&mut self) {
        let (sheet, folder) = (&self.sheet, self.folder);
        for student in self.students {
            let key = student.who.key();
            let is_unknown = !self.record.students.contains_key(&key);
            let Some(row) = sheet.row_of(&key).filter(|_| is_unknown) else {
                continue;
            };
            let names = [&student.who, &sheet.who(row)];
            let report = names.iter().find_map(|who| feedback::latest(folder, who));
            let is_untried = UNTRIED.iter().any(|it| sheet.cell(row, NOTE).contains(it));
            let mut entry = Entry {
                is_waiting: sheet.cell(row, SCORE).is_empty() && (is_untried || report.is_none()),
                cells: sheet::ungraded_cells(student, self.rules),
                ..Entry::default()
            };
            // Any other row is one that she typed, as for work by email, before this work came.
            // Its fingerprint stays empty, so that this work counts as new.
            if report.is_some() || self.record.rules.is_none() {
                entry.fingerprint = student.fingerprint.clone();
                entry.feedback = Feedback {
                    file: report.unwrap_or_default(),
                    text: String::new(),
                    fingerprint: student.fingerprint.clone(),
                };
                if !entry.is_waiting {
                    self.summary.list(ADOPTED, &student.who);
                }
            }
            self.record.students.insert(key, entry);
        }
    }
}

fn fits(row: &Identity, student: &Student) -> bool {
    match (row.id.as_str(), student.who.id.as_str()) {
        (_, "") => row.name == student.who.name,
        // A release that did not know the site called the row after the student's file.
        ("", _) => {
            let is_its_file = student.parts.iter().any(|it| name_of(&it.path) == row.name);
            row.name == student.who.name || is_its_file
        }
        (in_row, in_download) => in_row == in_download,
    }
}
