//! The folder's own record of what the grader wrote, and for which work.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use serde_json::{Value, from_value, json};

use super::csv_file::number;
use super::feedback::Feedback;
use super::folder::{Folder, RECORD};
use super::sheet::Cells;
use super::student::Identity;

/// Folders of formats 1 and 2 have no record, and no keys in their sheet.
const FORMAT: u64 = 3;

#[derive(Default)]
pub struct Record {
    /// How many rules a score is out of, once the folder has a record.
    pub rules: Option<usize>,
    /// By the key of each one's row.
    pub students: BTreeMap<String, Entry>,
    /// The fingerprints of the files that we last wrote for upload.
    pub uploads: Vec<String>,
    /// The mark that we last put into each cell of the site's gradebook.
    pub posted: Cells,
    /// The stamp of the export that was used last.
    pub export: String,
    /// `posted` as it was when that export was taken. If it shows our 8 and we have since put
    /// 9, a second run with the same export must still know the 8 as ours.
    pub posted_before_export: Cells,
}

#[derive(Default)]
pub struct Entry {
    pub who: Identity,
    /// Of the latest work that we have seen.
    pub fingerprint: String,
    /// Whether that work has yet to be graded, or to be tried again.
    pub is_waiting: bool,
    /// The row as we wrote it.
    pub cells: Cells,
    /// The rules' cells that she has changed. They still count once she has deleted their columns.
    pub corrections: Cells,
    /// If the work changed after she had edited the row: her score and status at that time.
    /// Until she changes one, the row is not touched, and its score is not posted.
    pub held: Cells,
    pub feedback: Feedback,
}

impl Record {
    pub fn read(folder: &dyn Folder) -> Result<Self> {
        if !folder.has(RECORD) {
            return Ok(Self::default());
        }
        let record = folder.read(RECORD).and_then(|bytes| Self::parse(&bytes));
        record.with_context(|| format!("{} cannot be read", folder.path(RECORD)))
    }

    fn parse(bytes: &[u8]) -> Result<Self> {
        let mut json: Value = serde_json::from_slice(bytes)?;
        ensure!(json["format"] == FORMAT, "it is from another release");
        let mut students = BTreeMap::new();
        for (key, entry) in from_value::<BTreeMap<String, Value>>(json["students"].take())? {
            students.insert(key, Entry::from_json(&entry)?);
        }
        Ok(Self {
            rules: from_value(json["rules"].take())?,
            students,
            uploads: from_value(json["uploads"].take())?,
            posted: from_value(json["posted"].take())?,
            export: from_value(json["export"].take())?,
            posted_before_export: from_value(json["posted_before_export"].take())?,
        })
    }

    pub fn save(&self, folder: &dyn Folder) -> Result<()> {
        let students = self.students.iter().map(|(key, it)| (key, it.to_json()));
        let json = json!({
            "format": FORMAT,
            "rules": self.rules,
            "students": Value::from_iter(students),
            "uploads": self.uploads,
            "posted": self.posted,
            "export": self.export,
            "posted_before_export": self.posted_before_export,
        });
        folder.write(RECORD, &serde_json::to_vec(&json)?)
    }
}

impl Entry {
    pub fn is_held(&self) -> bool {
        !self.held.is_empty()
    }

    /// Whether the `rule` of this name holds, if its cell is 1 or 0.
    pub fn verdict(&self, rule: &str) -> Option<bool> {
        let cell = number(self.corrections.get(rule).or(self.cells.get(rule))?)?;
        (cell == 0.0 || cell == 1.0).then_some(cell == 1.0)
    }

    fn from_json(json: &Value) -> Result<Self> {
        let [name, id] = from_value(json["who"].clone())?;
        let [file, text, fingerprint] = from_value(json["feedback"].clone())?;
        Ok(Self {
            who: Identity { name, id },
            fingerprint: from_value(json["work"].clone())?,
            is_waiting: from_value(json["is_waiting"].clone())?,
            cells: from_value(json["cells"].clone())?,
            corrections: from_value(json["corrections"].clone())?,
            held: from_value(json["held"].clone())?,
            feedback: Feedback {
                file,
                text,
                fingerprint,
            },
        })
    }

    fn to_json(&self) -> Value {
        json!({
            "who": [self.who.name, self.who.id],
            "work": self.fingerprint,
            "is_waiting": self.is_waiting,
            "cells": self.cells,
            "corrections": self.corrections,
            "held": self.held,
            "feedback": [self.feedback.file, self.feedback.text, self.feedback.fingerprint],
        })
    }
}
