//! The record as JSON. Every stored name is spelt out here, so that no change to a type elsewhere
//! changes the format unseen. Serde's derive would add 3 s of CPU to every user's first build.

use anyhow::{Context, Result};
use serde_json::{Map, Value, from_value, json};

use super::super::record::{Draft, Marking, Record, ReportSource, StudentRecord};
use super::super::row_key::{Basis, RowKey, letter_of, verdict_of};
use super::super::student::Identity;
use crate::extras::grade::judge::report::Ruling;

pub fn write(record: &Record) -> Value {
    let mut students = Map::new();
    for (key, student) in &record.students {
        students.insert(key.clone(), write_student(student));
    }
    let mut json = json!({
        "format": 4,
        "rules": record.rules,
        "points": record.points,
        "uploads": record.uploads,
        "posted": record.posted,
        "export": record.export,
        "posted_before_export": record.posted_before_export,
    });
    json["students"] = students.into();
    json
}

pub fn read(json: &Value) -> Result<Record> {
    let mut record = Record {
        rules: from_value(json["rules"].clone())?,
        points: from_value(json["points"].clone())?,
        uploads: from_value(json["uploads"].clone())?,
        posted: from_value(json["posted"].clone())?,
        export: text(json, "export")?,
        posted_before_export: from_value(json["posted_before_export"].clone())?,
        ..Record::default()
    };
    for (key, student) in json["students"].as_object().context("it has no students")? {
        record.students.insert(key.clone(), read_student(student)?);
    }
    Ok(record)
}

fn write_student(student: &StudentRecord) -> Value {
    let mut json = json!({
        "name": student.who.name,
        "id": student.who.id,
        "work": student.work,
        "corrections": student.corrections,
        "written": student.written,
        "first_key": student.first_key.as_ref().map(RowKey::to_string),
    });
    json["markings"] = student.markings.iter().map(write_marking).collect();
    json["drafts"] = student.drafts.iter().map(write_draft).collect();
    json
}

fn read_student(json: &Value) -> Result<StudentRecord> {
    Ok(StudentRecord {
        who: Identity {
            name: text(json, "name")?,
            id: text(json, "id")?,
        },
        work: text(json, "work")?,
        corrections: from_value(json["corrections"].clone())?,
        written: from_value(json["written"].clone())?,
        first_key: json["first_key"].as_str().and_then(RowKey::parse),
        markings: list(json, "markings", read_marking)?,
        drafts: list(json, "drafts", read_draft)?,
    })
}

fn write_marking(marking: &Marking) -> Value {
    let (source, old_file) = match &marking.source {
        ReportSource::Rulings => ("rulings", None),
        ReportSource::OldFile(file) => ("old file", Some(file)),
        ReportSource::Nowhere => ("nowhere", None),
    };
    let mut json = json!({
        "work": marking.basis.work,
        "transcript": marking.basis.transcript,
        "texts": marking.texts,
        "is_provisional": marking.is_provisional,
        "source": source,
        "old_file": old_file,
    });
    json["rulings"] = marking.rulings.iter().map(write_ruling).collect();
    json
}

fn read_marking(json: &Value) -> Result<Marking> {
    Ok(Marking {
        basis: Basis {
            work: text(json, "work")?,
            transcript: text(json, "transcript")?,
        },
        texts: from_value(json["texts"].clone())?,
        is_provisional: from_value(json["is_provisional"].clone())?,
        source: match text(json, "source")?.as_str() {
            "rulings" => ReportSource::Rulings,
            "old file" => ReportSource::OldFile(text(json, "old_file")?),
            _ => ReportSource::Nowhere,
        },
        rulings: list(json, "rulings", read_ruling)?,
    })
}

/// Most rulings are a bare PASS, and the record is saved often, so empty fields are left out.
fn write_ruling(ruling: &Ruling) -> Value {
    let mut json = json!({ "rule": ruling.rule, "verdict": letter_of(ruling.verdict) });
    for (name, text) in [
        ("to_mend", &ruling.to_mend),
        ("demand", &ruling.demand),
        ("cause", &ruling.cause),
        ("evidence", &ruling.evidence),
        ("remarks", &ruling.remarks.join("\n")),
    ] {
        if !text.is_empty() {
            json[name] = json!(text);
        }
    }
    if let Some(number) = ruling.cause_number {
        json["cause_number"] = json!(number);
    }
    json
}

fn read_ruling(json: &Value) -> Result<Ruling> {
    let optional = |name: &str| json[name].as_str().unwrap_or_default().to_owned();
    let letter: char = from_value(json["verdict"].clone())?;
    Ok(Ruling {
        rule: text(json, "rule")?,
        verdict: verdict_of(letter).context("a verdict in it is unknown")?,
        to_mend: optional("to_mend"),
        demand: optional("demand"),
        cause: optional("cause"),
        evidence: optional("evidence"),
        remarks: optional("remarks").lines().map(str::to_owned).collect(),
        cause_number: from_value(json["cause_number"].clone())?,
    })
}

fn write_draft(draft: &Draft) -> Value {
    json!({ "file": draft.file, "work": draft.work, "text": draft.text })
}

fn read_draft(json: &Value) -> Result<Draft> {
    Ok(Draft {
        file: text(json, "file")?,
        work: text(json, "work")?,
        text: text(json, "text")?,
    })
}

fn text(json: &Value, name: &str) -> Result<String> {
    let text = json[name].as_str().map(str::to_owned);
    text.with_context(|| format!("it lacks \"{name}\""))
}

fn list<T>(json: &Value, name: &str, read_item: fn(&Value) -> Result<T>) -> Result<Vec<T>> {
    let items = json[name].as_array();
    let items = items.with_context(|| format!("it lacks \"{name}\""))?;
    items.iter().map(read_item).collect()
}
