//! Reading a record of format 3, which held each row as it was last written, and no findings.

use anyhow::{Context, Result};
use serde_json::{Value, from_value};

use super::super::csv_file::number;
use super::super::record::{Draft, Marking, Record, ReportSource, StudentRecord};
use super::super::row_key::{Basis, RowKey, RowState, ScoreCell, code_of};
use super::super::sheet::{
    FILE, NOTE, NamedTexts, SAID_ON_LOSS, SAID_ON_WIN, SCORE, STATUS, verdict_in,
};
use super::super::student::Identity;

/// The class is taken to have been graded by the present `transcript`.
pub fn read(json: &Value, rules: &[&str], transcript: &str) -> Result<Record> {
    let mut record = Record {
        rules: from_value(json["rules"].clone())?,
        uploads: from_value(json["uploads"].clone())?,
        posted: from_value(json["posted"].clone())?,
        export: from_value(json["export"].clone())?,
        posted_before_export: from_value(json["posted_before_export"].clone())?,
        ..Record::default()
    };
    for (student, entry) in json["students"].as_object().context("it has no students")? {
        let key = key_of(student, entry, rules, transcript)?;
        record
            .students
            .insert(student.clone(), read_student(entry, key, rules)?);
    }
    Ok(record)
}

/// The key that the student's row would have, had we written it in format 4.
fn key_of(student: &str, json: &Value, rules: &[&str], transcript: &str) -> Result<RowKey> {
    let cell = |name: &str| json["cells"][name].as_str().unwrap_or_default();
    let work: String = from_value(json["work"].clone())?;
    let mut key = RowKey {
        student: student.to_owned(),
        basis: Basis {
            work: code_of(&work),
            transcript: transcript.to_owned(),
        },
        verdicts: rules.iter().map(|rule| verdict_in(cell(rule))).collect(),
        score: ScoreCell::ours(number(cell(SCORE))),
        state: RowState::Current,
    };
    if json["held"][STATUS] == "seen" {
        // That "seen" was her answer about still earlier work, so the row must be held anew.
        key.basis = Basis::unknown();
        key.score = ScoreCell::Withheld;
    } else if let Some(score) = json["held"][SCORE].as_str() {
        key.state = RowState::Held;
        key.score = ScoreCell::hers(number(score), rules.len() as f64);
    }
    Ok(key)
}

fn read_student(json: &Value, key: RowKey, rules: &[&str]) -> Result<StudentRecord> {
    let [name, id] = from_value(json["who"].clone())?;
    let [file, text, reported_work]: [String; 3] = from_value(json["feedback"].clone())?;
    let work: String = from_value(json["work"].clone())?;
    let mut cells: NamedTexts = from_value(json["cells"].clone())?;
    cells.retain(|column, _| [FILE, NOTE, SAID_ON_WIN, SAID_ON_LOSS].contains(&column.as_str()));
    let mut student = StudentRecord {
        who: Identity { name, id },
        work: code_of(&work),
        corrections: from_value(json["corrections"].clone())?,
        ..StudentRecord::default()
    };
    for (column, text) in &cells {
        student.note_as_written(column, text);
    }
    // The verdicts on a held row's new work were not stored, so that work is graded again.
    if json["held"][SCORE].is_null() {
        let source = if reported_work == work && !file.is_empty() {
            ReportSource::OldFile(file.clone())
        } else {
            ReportSource::Nowhere
        };
        student.markings.push(Marking {
            texts: cells,
            is_provisional: from_value(json["is_waiting"].clone())?,
            ..Marking::from_key(&key, rules, source)
        });
    }
    student.first_key = Some(key);
    // There is no text if the work was yet to be graded, or the report was a still earlier release's.
    if !text.is_empty() {
        let work = code_of(&reported_work);
        student.drafts.push(Draft { file, work, text });
    }
    Ok(student)
}
