//! Grading one submission from start to finish: building it, running it and marking it.

use std::env;
use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;

use super::finding::{Checked, Finding};
use super::judge::marking;
use super::judge::playbook::Instructions;
use super::judge::report::Report;
use super::judge::rules::Rule;
use super::run::runner::{Launch, RealProgram, Runner};
use super::run::source::{GivenCommand, Neighbours, Submission, Telltales};
use crate::letter::printable;

pub const HANGMAN_TELLTALES: Telltales = Telltales {
    names: &["hangman", "main", "game"],
    words: &["guess", "hangman", "puzzle"],
};
/// The assignment's own skeleton defines this function, and never calls it.
const MAIN_FUNCTION: &str = "game_loop";
/// A remark about the whole program stands under the first rule.
const FIRST_RULE: &str = "sample-game";
const MOST_FILES_LISTED: usize = 20;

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
        if words.is_empty() {
            let launch = Launch::new(vec![env::current_exe()?.into()]);
            let program = RealProgram::new(&self.runner, launch, self.timeout)?;
            return self.mark(&program, on_progress);
        }
        let command = GivenCommand::prepare(words, &self.runner)?;
        let program = RealProgram::new(&self.runner, command.launch, self.timeout)?;
        let mut report = self.mark(&program, on_progress)?;
        let advice = "grade its whole folder, or run the command through sh -c";
        tell_of_neighbours(&mut report, &command.neighbours, advice);
        drop(command.copy);
        Ok(report)
    }

    /// Builds and marks a student's files, or reports why no `copy` of them could be made.
    pub fn grade(&self, copy: Checked<Submission>, on_progress: Progress<'_>) -> Report {
        let submission = match copy {
            Ok(submission) => submission,
            Err(obstacle) => return Report::throughout(self.rules(), obstacle),
        };
        let mut report = match self.build_and_mark(&submission, on_progress) {
            Ok(report) => report,
            Err(obstacle) => Report::throughout(self.rules(), obstacle),
        };
        report.file.clone_from(&submission.main.path);
        tell_of_neighbours(
            &mut report,
            &submission.neighbours,
            "grade its whole folder",
        );
        report
    }

    fn build_and_mark(
        &self,
        submission: &Submission,
        on_progress: Progress<'_>,
    ) -> Checked<Report> {
        let program = submission.build(&self.runner, self.timeout)?;
        let mark = || {
            self.mark(&program, on_progress)
                .map_err(|failure| Finding::doubt(format!("The grader {failure}.")))
        };
        let mut report = mark()?;
        submission.check_syntax(&program)?;
        if submission.call_if_idle(&program, MAIN_FUNCTION)? {
            report = mark()?;
            let remark = format!(
                "The program defines {MAIN_FUNCTION} and never calls it, so the grader called it."
            );
            report.remarks.push((FIRST_RULE, remark));
        }
        Ok(report)
    }

    /// Fails if the machine could not make one of the runs, which says nothing of the program.
    fn mark(&self, program: &RealProgram<'_>, on_progress: Progress<'_>) -> Result<Report> {
        let mark = || marking::mark(program, &self.instructions, on_progress);
        let cause = "The grader could not tell the program's pauses from its questions.";
        let report = program.until_unspoilt(mark)?;
        Ok(report.unwrap_or_else(|| Report::needing_a_look(self.rules(), cause)))
    }
}

/// Says which files came along with one that was named. If all is not well, it also says
/// which did not, and gives the `advice` on how to bring them.
fn tell_of_neighbours(report: &mut Report, neighbours: &Neighbours, advice: &str) {
    if !neighbours.imported.is_empty() {
        let names = listed(neighbours.imported.iter().map(|part| &part.name));
        let remark = format!("The grader brought along what the program imports: {names}.");
        report.remarks.push((FIRST_RULE, remark));
    }
    if !neighbours.left_out.is_empty() && report.score() < report.marks.len() {
        let names = listed(neighbours.left_out.iter());
        let remark = format!("The grader left out {names}. If the program needs that, {advice}.");
        report.remarks.push((FIRST_RULE, remark));
    }
}

fn listed<'a>(paths: impl Iterator<Item = &'a PathBuf>) -> String {
    let mut names: Vec<String> = paths
        .map(|path| printable(&path.to_string_lossy()))
        .collect();
    if names.len() > MOST_FILES_LISTED {
        let rest = names.split_off(MOST_FILES_LISTED);
        names.push(format!("and {} more", rest.len()));
    }
    names.join(", ")
}
