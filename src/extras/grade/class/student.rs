//! One student of a class.

use std::ffi::OsStr;
use std::path::PathBuf;

use unicode_normalization::UnicodeNormalization;

use crate::extras::grade::source::files::Part;
use crate::letter::printable;

/// In bytes, well within what a file's name may have.
const LONGEST_TITLE: usize = 150;

/// Why a student's work is not graded. A later run looks for these in the note.
pub const STOPPED: &str = "not graded: the run was stopped first";
pub const DAMAGED: &str = "not graded: a file is damaged in the download";
pub const UNDATED: &str = "not graded: it is unclear which attempt is the latest";

#[derive(Default)]
pub struct Student {
    pub name: String,
    /// The site's, or empty.
    pub id: String,
    /// Canvas's number for one of the student's files.
    pub attachment: Option<String>,
    /// The work to grade. One whom only the sheet knows has none.
    pub parts: Vec<Part>,
    /// What the note is to say of the handing in, such as that it was late.
    pub remarks: Vec<String>,
    pub hindrance: Option<&'static str>,
    /// The student's row in the sheet.
    pub row: usize,
    /// What that row gives as the program's file.
    pub file: PathBuf,
    /// The name of the student's feedback file, without its `.txt`.
    pub feedback: String,
}

impl Student {
    pub fn is_in_download(&self) -> bool {
        !self.parts.is_empty()
    }

    /// The name, and the id that tells two of that name apart.
    pub fn title(&self, gap: &str) -> String {
        match self.name.ends_with(&self.id) {
            true => self.name.clone(),
            false => [self.name.as_str(), &self.id].join(gap),
        }
    }

    /// The title as a file's name that any system allows.
    pub fn file_title(&self) -> String {
        file_name(&self.title("_"))
    }
}

/// As much of `text` as a file's name has room for, without the signs that some system forbids.
pub fn file_name(text: &str) -> String {
    text.replace(['/', '\\', ':', '*', '?', '"', '<', '>', '|'], "_")
        .char_indices()
        .take_while(|&(at, _)| at < LONGEST_TITLE)
        .map(|(_, c)| c)
        .collect()
}

/// A file's name as text that is safe to show, and the same from macOS as from elsewhere.
pub fn readable(name: Option<&OsStr>) -> String {
    printable(&name.unwrap_or_default().to_string_lossy())
        .nfc()
        .collect()
}
