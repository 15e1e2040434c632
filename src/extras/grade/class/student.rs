//! One student of a class, or one group that hands in together.

use std::ffi::OsStr;
use std::fmt::{self, Display};
use std::path::Path;

use unicode_normalization::UnicodeNormalization;

use crate::extras::grade::run::source::files::Part;
use crate::letter::printable;

/// In bytes, well within what a file's name may have.
const LONGEST_FILE_NAME: usize = 150;

/// As the download has them.
#[derive(Default)]
pub struct Student {
    pub who: Identity,
    /// Canvas's number for one of the student's files.
    pub attachment: Option<String>,
    pub parts: Vec<Part>,
    /// Of the `parts`. It changes when the student hands in anything different.
    pub fingerprint: String,
    pub is_late: bool,
    /// What the note is to say of the handing in, such as that it was late.
    pub remarks: Vec<String>,
    /// Why the work cannot be graded from this download, as when its file there is damaged.
    pub hindrance: Option<&'static str>,
}

#[derive(Clone, Default)]
pub struct Identity {
    pub name: String,
    /// The site's, or empty.
    pub id: String,
}

impl Identity {
    pub fn new(name: &str, id: &str) -> Self {
        Self {
            name: name.to_owned(),
            id: id.to_owned(),
        }
    }

    /// A letter and hex digits, which no spreadsheet takes for a number or saves as `?`.
    pub fn key(&self) -> String {
        let known_by = match self.id.as_str() {
            "" => format!("name {}", self.name),
            id => format!("id {id}"),
        };
        format!("k{}", fingerprint(known_by.as_bytes()))
    }

    /// As in `doejane_101`.
    pub fn file_name(&self) -> String {
        file_name(&self.joined_by("_"))
    }

    /// An id that already ends the name, as in `anon_Xy7`, is not given twice.
    fn joined_by(&self, gap: &str) -> String {
        if self.name.ends_with(&self.id) {
            self.name.clone()
        } else {
            format!("{}{gap}{}", self.name, self.id)
        }
    }
}

impl Display for Identity {
    fn fmt(&self, output: &mut fmt::Formatter<'_>) -> fmt::Result {
        output.write_str(&self.joined_by(" "))
    }
}

/// The FNV-1a hash. It is stored, and the standard library's hash may change with any release.
pub fn fingerprint(bytes: &[u8]) -> String {
    let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", bytes.iter().fold(0xcbf2_9ce4_8422_2325, mix))
}

/// As much of `text` as a file's name has room for, without the signs that some system forbids.
pub fn file_name(text: &str) -> String {
    let safe = text.replace(['/', '\\', ':', '*', '?', '"', '<', '>', '|'], "_");
    let fitting = safe
        .char_indices()
        .filter(|&(at, _)| at < LONGEST_FILE_NAME);
    fitting.map(|(_, c)| c).collect()
}

/// Text that is safe to show, and the same from macOS as from elsewhere.
pub fn readable(text: impl AsRef<OsStr>) -> String {
    printable(&text.as_ref().to_string_lossy()).nfc().collect()
}

pub fn readable_name(path: &Path) -> String {
    readable(path.file_name().unwrap_or_default())
}
