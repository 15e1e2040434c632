//! Grading one submission from start to finish: building it, running it and marking it.

use std::env;
use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use anyhow::{Result, ensure};

use super::finding::{Checked, Finding};
use super::judge::marking;
use super::judge::playbook::Instructions;
use super::judge::report::Report;
use super::judge::rules::Rule;
use super::run::runner::{Launch, RealProgram, Runner};
use super::run::source::{self, Submission, files};

/// Called as each rule is settled.
type Progress<'a> = &'a (dyn Fn() + Sync);

/// What the teacher has asked of every program.
pub struct Exam {
    pub instructions: Instructions,
    pub timeout: Duration,
    pub runner: Runner,
}

impl Exam {
    pub fn rules(&self) -> &'static [Rule] {
        marking::rules(&self.instructions)
    }

    /// With no words, the command is this game. Fails if it cannot be started.
    pub fn grade_command(&self, words: &[OsString], on_progress: Progress<'_>) -> Result<Report> {
        ensure!(
            !(self.runner.is_confined && files::holds_home(Path::new("."))),
            "a command may change all of the current folder, and this one holds your home; \
             run it from the student's folder, or name only the source file"
        );
        let launch = match words {
            [] => Launch::new(vec![env::current_exe()?.into()]),
            words => source::launch_of_command(words, env::current_dir()?),
        };
        self.mark(
            &RealProgram::new(&self.runner, launch, self.timeout)?,
            on_progress,
        )
    }

    /// Builds and marks a student's files, or reports why no `copy` of them could be made.
    pub fn grade(&self, copy: Checked<Submission>, on_progress: Progress<'_>) -> Report {
        let ungraded = |obstacle: Finding| Report::throughout(self.rules(), obstacle);
        let grade = |submission: &Submission| -> Checked<Report> {
            let (program, remark) = submission.build(&self.runner, self.timeout)?;
            let mut report = self
                .mark(&program, on_progress)
                .map_err(|failure| Finding::doubt(format!("The grader {failure}.")))?;
            report
                .remarks
                .extend(remark.map(|it| ("sample-game", it.to_owned())));
            Ok(report)
        };
        copy.map_or_else(ungraded, |submission| Report {
            file: submission.main.path.clone(),
            ..grade(&submission).unwrap_or_else(ungraded)
        })
    }

    /// Fails if the machine could not make one of the runs, which says nothing of the program.
    fn mark(&self, program: &RealProgram<'_>, on_progress: Progress<'_>) -> Result<Report> {
        let mark = || marking::mark(program, &self.instructions, on_progress);
        let cause = "The grader could not tell the program's pauses from its questions.";
        let report = program.until_unspoilt(mark)?;
        Ok(report.unwrap_or_else(|| Report::needing_a_look(self.rules(), cause)))
    }
}
