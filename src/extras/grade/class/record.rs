//! The folder's own record: what was found in every version of each student's work, and all that
//! we have written about it.

use std::collections::{BTreeMap, BTreeSet};

use super::row_key::{Basis, RowKey};
use super::sheet::{FILE, NOTE, NamedTexts, SAID_ON_LOSS, SAID_ON_WIN};
use super::student::{Identity, Student};
use crate::extras::grade::judge::report::{Report, Ruling, Verdict};
use crate::letter::printable;

#[derive(Default)]
pub struct Record {
    /// How many rules there are, once the folder has a record.
    pub rules: Option<usize>,
    /// What each rule was worth at the last run.
    pub points: BTreeMap<String, f64>,
    /// By each one's `Identity::key`.
    pub students: BTreeMap<String, StudentRecord>,
    /// The fingerprints of the files that we have written for upload.
    pub uploads: BTreeSet<String>,
    /// The mark that we last put into each cell of the site's gradebook.
    pub posted: NamedTexts,
    /// The stamp of the export that was used last.
    pub export: String,
    /// `posted` as it was when that export was taken. If it shows our 8 and we have since put
    /// 9, a second run with the same export must still know the 8 as ours.
    pub posted_before_export: NamedTexts,
}

#[derive(Default)]
pub struct StudentRecord {
    pub who: Identity,
    /// The code of the latest work that we have seen.
    pub work: String,
    pub markings: Vec<Marking>,
    /// The rules' cells that she has changed. They still count once she has deleted their columns.
    pub corrections: NamedTexts,
    /// By column, each name, note and other text that we have written in the row.
    pub written: BTreeMap<String, BTreeSet<String>>,
    /// Each report that we have written, with the latest last.
    pub drafts: Vec<Draft>,
    /// If an earlier release wrote the row, the key that we gave it. She may save that older
    /// sheet again.
    pub first_key: Option<RowKey>,
}

/// What was found in one version of the work.
pub struct Marking {
    pub basis: Basis,
    pub rulings: Vec<Ruling>,
    /// The row's file, note and endings.
    pub texts: NamedTexts,
    /// Whether the work is to be graded again when it is next in a download.
    pub is_provisional: bool,
    pub source: ReportSource,
}

/// Where the student's report comes from.
#[derive(Clone, PartialEq, Eq)]
pub enum ReportSource {
    Rulings,
    /// An earlier release wrote this file, and kept only the verdicts as data.
    OldFile(String),
    /// Only the verdicts are known.
    Nowhere,
}

/// A report as we wrote it.
#[derive(Clone, PartialEq, Eq)]
pub struct Draft {
    /// Its name in the class's folder.
    pub file: String,
    /// The code of the work that it is about.
    pub work: String,
    pub text: String,
}

impl StudentRecord {
    /// What their row ought to be about, when this `transcript` is required.
    pub fn basis(&self, transcript: &str) -> Basis {
        Basis {
            work: self.work.clone(),
            transcript: transcript.to_owned(),
        }
    }

    pub fn marking(&self, basis: &Basis) -> Option<&Marking> {
        self.markings.iter().find(|marking| marking.basis == *basis)
    }

    /// Whether this `work` has been graded before, and so has been copied.
    pub fn has_marked(&self, work: &str) -> bool {
        self.markings
            .iter()
            .any(|marking| marking.basis.work == work)
            || self.drafts.iter().any(|draft| draft.work == work)
    }

    /// A second try at the same work takes the place of the first.
    pub fn keep(&mut self, marking: Marking) {
        self.markings.retain(|kept| kept.basis != marking.basis);
        self.markings.push(marking);
    }

    /// Forgets her corrections, and has the work graded again.
    pub fn start_afresh(&mut self, basis: &Basis) {
        self.corrections.clear();
        for marking in &mut self.markings {
            marking.is_provisional |= marking.basis == *basis;
        }
    }

    pub fn note_as_written(&mut self, column: &str, text: &str) {
        let written = self.written.entry(column.to_owned()).or_default();
        written.insert(text.to_owned());
    }
}

impl Marking {
    pub fn of(basis: Basis, student: &Student, report: &Report) -> Self {
        let mut notes = student.remarks.clone();
        notes.extend(report.trouble());
        let texts: [(&str, &str); 4] = [
            (FILE, &report.file.to_string_lossy()),
            (NOTE, &notes.join("; ")),
            (SAID_ON_WIN, &report.said_on_win),
            (SAID_ON_LOSS, &report.said_on_loss),
        ];
        Self {
            basis,
            rulings: report.rulings(),
            texts: texts
                .into_iter()
                .map(|(column, text)| (column.to_owned(), printable(text)))
                .collect(),
            // By the next run she may have installed what the program lacked, or freed the disk.
            is_provisional: report.obstacle.is_some(),
            source: ReportSource::Rulings,
        }
    }

    /// For work of which we know only the verdicts in its row's `key`, one for each of the `rules`.
    pub fn from_key(key: &RowKey, rules: &[&str], source: ReportSource) -> Self {
        let ruling = |(&rule, &verdict): (&&str, &Verdict)| Ruling {
            rule: rule.to_owned(),
            verdict,
            ..Ruling::default()
        };
        Self {
            basis: key.basis.clone(),
            rulings: rules.iter().zip(&key.verdicts).map(ruling).collect(),
            texts: NamedTexts::new(),
            is_provisional: false,
            source,
        }
    }

    pub fn verdict(&self, rule: &str) -> Verdict {
        let ruling = self.rulings.iter().find(|ruling| ruling.rule == rule);
        ruling.map_or(Verdict::Check, |ruling| ruling.verdict)
    }
}
