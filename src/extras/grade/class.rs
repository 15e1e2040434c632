//! Grading a whole class, from the course site's download to a sheet of marks.

mod roster;
mod sheet;

use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use super::examine::Exam;
use super::parallel::{AT_ONCE, side_by_side};
use super::source::archive::{self, Limit};
use crate::extras::terminal::progress;
use crate::stdio::note;
use roster::Student;
use sheet::Sheet;

const LIMIT: Limit = Limit {
    entries: 100_000,
    mib: 1_024,
};
/// Each has a few dozen terminals open, and a system allows only some hundreds.
const MOST_AT_ONCE: usize = 8;

/// Writes the sheet and the feedback into `out`, and returns a summary.
pub fn grade(download: &Path, out: &Path, exam: &Exam) -> Result<String> {
    sheet::ensure_none_in(out)?;
    let unpacked = TempDir::new()?;
    let students = read_download(download, unpacked.path(), out)
        .with_context(|| download.display().to_string())?;
    let sheet = Mutex::new(Sheet::create(out, &students, exam.rules())?);
    let (bar, next) = (progress::bar(students.len()), AtomicUsize::new(0));
    let work = |(): &()| -> Result<()> {
        while let at = next.fetch_add(1, Ordering::Relaxed)
            && let Some(student) = students.get(at)
        {
            let report = exam.grade(&student.parts);
            if exam.was_interrupted() {
                break;
            }
            sheet
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .record(at, report)?;
            bar.inc(1);
        }
        Ok(())
    };
    let workers = AT_ONCE.min(MOST_AT_ONCE);
    side_by_side(&vec![(); workers], work)
        .into_iter()
        .collect::<Result<()>>()?;
    Ok(sheet
        .into_inner()
        .unwrap_or_else(PoisonError::into_inner)
        .summary())
}

fn read_download(download: &Path, unpacked: &Path, out: &Path) -> Result<Vec<Student>> {
    let students = if download.is_dir() {
        roster::students(download, out)?
    } else {
        for name in archive::unpack(download, unpacked, LIMIT)? {
            note(&format!(
                "hangman: left out {name}, which leads outside the zip's folder"
            ));
        }
        roster::students(unpacked, out)?
    };
    ensure!(!students.is_empty(), "it holds no submission");
    Ok(students)
}
