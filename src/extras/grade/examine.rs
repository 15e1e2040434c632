//! Grading one submission from start to finish: building it, running it and marking it.

use std::ffi::OsString;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::{Result, bail};

use super::finding::{Checked, Finding};
use super::marking;
use super::playbook::Instructions;
use super::report::Report;
use super::rules::Rule;
use super::runner::{self, Folder, RealProgram};
use super::source::Submission;
use super::source::files::Part;
use crate::extras::terminal::signals::Interrupt;

/// Grading starts again, with more care, if our own timing or use of memory has spoilt a run.
const MOST_TRIES: usize = 4;

/// Called as each rule is settled.
type Progress<'a> = &'a (dyn Fn() + Sync);

/// What the teacher has asked of every program.
pub struct Exam {
    instructions: Instructions,
    timeout: Duration,
    interrupt: Interrupt,
    went_by_silence: AtomicBool,
}

impl Exam {
    pub fn new(
        opening: Vec<String>,
        transcript: Option<String>,
        timeout: Duration,
    ) -> Result<Self> {
        runner::raise_open_file_limit();
        Ok(Self {
            instructions: Instructions {
                opening,
                transcript,
            },
            timeout,
            interrupt: Interrupt::watch()?,
            went_by_silence: AtomicBool::new(false),
        })
    }

    pub fn rules(&self) -> &'static [Rule] {
        marking::rules(&self.instructions)
    }

    pub fn was_interrupted(&self) -> bool {
        self.interrupt.has_come()
    }

    /// Whether the system has hidden, for any program, when it was waiting.
    pub fn went_by_silence(&self) -> bool {
        self.went_by_silence.load(Ordering::Relaxed)
    }

    /// What one student of a class handed in.
    pub fn grade(&self, parts: &[Part]) -> Report {
        self.grade_submission(Submission::of_parts(parts, None), &|| {})
    }

    /// A source file, a folder or a zip.
    pub fn grade_path(&self, path: &Path, on_progress: Progress<'_>) -> Report {
        self.grade_submission(Submission::of_path(path), on_progress)
    }

    /// Fails if the command cannot be started, which says nothing of the program.
    pub fn grade_command(
        &self,
        command: Vec<OsString>,
        on_progress: Progress<'_>,
    ) -> Result<Report> {
        let program = RealProgram::new(
            command,
            Folder::Shared(".".into()),
            self.timeout,
            &self.interrupt,
        )?;
        let report = self.mark(&program, on_progress);
        if let Some(cause) = program.why_it_cannot_start() {
            bail!(cause);
        }
        Ok(report)
    }

    fn grade_submission(
        &self,
        submission: Checked<Submission>,
        on_progress: Progress<'_>,
    ) -> Report {
        let report = submission.map(|submission| {
            let report = match submission.build(self.timeout, &self.interrupt) {
                Ok(program) => self.mark(&program, on_progress),
                Err(obstacle) => Report::throughout(self.rules(), obstacle),
            };
            Report {
                file: submission.main_file().to_owned(),
                ..report
            }
        });
        report.unwrap_or_else(|obstacle| Report::throughout(self.rules(), obstacle))
    }

    fn mark(&self, program: &RealProgram, on_progress: Progress<'_>) -> Report {
        for _ in 0..MOST_TRIES {
            let report = marking::mark(program, &self.instructions, on_progress);
            self.went_by_silence
                .fetch_or(program.went_by_silence(), Ordering::Relaxed);
            if !program.take_upset() {
                return report;
            }
        }
        let cause = "The grader could not tell the program's pauses from its questions.";
        Report::throughout(self.rules(), Finding::doubt(cause))
    }
}
