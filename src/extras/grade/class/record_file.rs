//! The record as it is stored in the class's folder.
//!
//! Folders of formats 1 and 2 have none. `format_4` reads and writes it, and `format_3` reads the
//! one before.

mod format_3;
mod format_4;

use anyhow::{Context, Result, bail};
use serde_json::Value;

use super::folder::{Folder, RECORD};
use super::record::Record;

const DAMAGED: &str = "it is damaged; put back a copy, or delete it to have the class graded again";

/// Format 3 did not store the order of the `rules`, nor the `transcript`'s code.
pub fn read(folder: &dyn Folder, rules: &[&str], transcript: &str) -> Result<Record> {
    if !folder.has(RECORD) {
        return Ok(Record::default());
    }
    let read = || -> Result<Record> {
        let json: Value = serde_json::from_slice(&folder.read(RECORD)?).context(DAMAGED)?;
        match json["format"].as_u64() {
            Some(3) => format_3::read(&json, rules, transcript),
            Some(4) => format_4::read(&json),
            _ => bail!("it is from another release"),
        }
    };
    read().with_context(|| format!("{} cannot be read", folder.path(RECORD)))
}

pub fn save(folder: &dyn Folder, record: &Record) -> Result<()> {
    folder.write(RECORD, &serde_json::to_vec(&format_4::write(record))?)
}
