//! Reading a user's file, up to a limit, and as clean text however it was saved;
//! and writing text that a spreadsheet will not run.

mod controls;
mod decode;
mod formula;

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Result, ensure};
use csv::{Reader, ReaderBuilder};

pub use controls::without_controls;
pub use decode::{decode, parse_encoding};
pub use formula::{spreadsheet_text, without_text_mark};

pub fn read(path: &Path, most_mib: u64) -> Result<Vec<u8>> {
    ensure!(!path.is_dir(), "this is a folder, not a file");
    let limit = most_mib * 1024 * 1024;
    let mut bytes = Vec::new();
    // A pipe or a device has no size to check beforehand.
    File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    ensure!(
        bytes.len() as u64 <= limit,
        "the file is larger than the limit of {most_mib} MiB"
    );
    Ok(bytes)
}

/// Gives every row, the first too, however many cells it has.
pub fn csv_reader(text: &str, separator: u8) -> Reader<&[u8]> {
    ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes())
}
