//! Skipping a program's pauses, so that a countdown is not paid for in every run.
//!
//! In Python, Java and JavaScript, code that we have `supplied` skips them, but only while
//! `LOG_VARIABLE` names a file. It then writes in that file, which tells us that it did.
//! In a compiled program the kernel skips them, and keeps no record.

use std::io;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use tempfile::NamedTempFile;

pub const LOG_VARIABLE: &str = "HANGMAN_GRADE_SKIPPED_PAUSES";

/// What becomes of the pauses in all the runs of one program.
pub struct Pauses {
    log: NamedTempFile,
    are_kept: AtomicBool,
}

impl Pauses {
    pub fn skipped() -> io::Result<Self> {
        Ok(Self {
            log: NamedTempFile::new()?,
            are_kept: AtomicBool::new(false),
        })
    }

    pub fn keep(&self) {
        self.are_kept.store(true, Ordering::Relaxed);
    }

    /// The file for a new run to write in, or `None` if that run is to keep its pauses.
    pub fn log(&self) -> Option<&Path> {
        if self.are_kept.load(Ordering::Relaxed) {
            return None;
        }
        Some(self.log.path())
    }

    pub fn is_one_logged(&self) -> bool {
        let metadata = self.log.as_file().metadata();
        metadata.is_ok_and(|metadata| metadata.len() > 0)
    }
}
