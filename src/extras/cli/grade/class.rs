//! `hangman grade --class`: its options, and its steps.

use std::fs;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;

use crate::extras::file;
use crate::extras::grade::class::Class;
use crate::extras::grade::class::export::Export;
use crate::extras::grade::class::folder::{
    FEEDBACK, Folder, GRADEBOOK, LIMIT, OnDisk, SHEET, WORKBOOKS, ZIP,
};
use crate::extras::grade::class::roster::Roster;
use crate::extras::grade::class::student::Student;
use crate::extras::grade::class::upload::Upload;
use crate::extras::grade::examine::{Exam, HANGMAN_TELLTALES};
use crate::extras::grade::judge::report::Report;
use crate::extras::grade::run::source::Submission;
use crate::extras::terminal::progress;
use crate::stdio::note;

// clap waives `requires = "class"` once an argument that conflicts with --class is given. It then
// asks for the missing field by its id, so the id is spelt as the option is.
#[derive(Args, Debug)]
pub struct ClassOptions {
    /// Grade a whole class, from a course site's zip or a folder
    #[arg(
        id = "--class",
        long = "class",
        value_name = "DOWNLOAD",
        required = false,
        requires = "out"
    )]
    #[arg(conflicts_with_all = ["words", "command", "json"])]
    class: PathBuf,
    /// Where the class's marks.csv and feedback go
    #[arg(long, value_name = "FOLDER", required = false, requires = "--class")]
    out: PathBuf,
    /// Grade only work that is new or has changed, and keep your changes
    #[arg(long, requires = "--class")]
    resume: bool,
    /// Fill in a copy of Canvas's gradebook or Moodle's grading worksheet, and zip the feedback
    #[arg(long, value_name = "FILE", requires = "--class")]
    gradebook: Option<PathBuf>,
    /// The assignment's title in Canvas's gradebook
    #[arg(long, value_name = "NAME", requires = "gradebook")]
    grade_column: Option<String>,
    /// The mark for a full score, if the gradebook gives no maximum
    #[arg(long, value_name = "N", requires = "gradebook", value_parser = parse_points)]
    out_of: Option<f64>,
}

/// Whatever can be refused is refused before anyone is graded, or anything written.
pub fn run(options: &ClassOptions, exam: &Exam, output: &mut impl Write) -> Result<()> {
    let out = &options.out;
    let folder = OnDisk(out.clone());
    ensure!(
        options.resume || !folder.has(SHEET),
        "{} exists already; add --resume to go on with it, or choose another --out",
        folder.path(SHEET)
    );
    ensure!(
        !options.resume || out.is_dir(),
        "there is no folder {} to resume",
        out.display()
    );
    let export = read_export(options)?;
    let roster = read_roster(options)?;
    let rules: Vec<&str> = exam.rules().iter().map(|rule| rule.name).collect();
    let transcript = exam.instructions.transcript.as_deref();
    let mut class = Class::open(&folder, &rules, transcript, &roster.students)?;
    let upload = match export {
        Some(export) => Some(Upload::prepare(&class, export)?),
        None => None,
    };

    let bar = progress::bar(class.waiting().len());
    class.grade(&|student| {
        let report = grade(exam, student);
        bar.inc(1);
        report
    })?;
    drop(bar);
    if let Some(upload) = upload
        && !exam.runner.interrupt.has_come()
    {
        upload.write(&mut class)?;
    } else if folder.has(GRADEBOOK) {
        let heading = "This is from an earlier run. Add --gradebook before you upload it:";
        class.summary.list(heading, folder.path(GRADEBOOK));
    }
    match roster.site {
        Some(site) => writeln!(output, "Read as a download from {site}.")?,
        None => writeln!(output, "Read as a file or a folder for each student.")?,
    }
    Ok(write!(output, "{}", class.summary)?)
}

/// `None` after Ctrl-C, which may have cut the student's games short.
fn grade(exam: &Exam, student: &Student) -> Option<Report> {
    let report = match student.hindrance {
        Some(cause) => Report::needing_a_look(exam.rules(), cause),
        None => {
            let submission = Submission::of_parts(&student.parts, &HANGMAN_TELLTALES);
            exam.grade(submission, &|| {})
        }
    };
    if exam.runner.interrupt.has_come() {
        return None;
    }
    Some(report)
}

fn read_export(options: &ClassOptions) -> Result<Option<Export>> {
    let Some(path) = &options.gradebook else {
        return Ok(None);
    };
    let read = || -> Result<Export> {
        ensure!(
            options.out.join(GRADEBOOK).canonicalize().ok() != Some(path.canonicalize()?),
            "this run would write that file; give the site's own export, under another name"
        );
        let bytes = file::read(path, LIMIT)?;
        let taken = fs::metadata(path)?.modified()?;
        let column = options.grade_column.as_deref().map(str::trim);
        Export::parse(&bytes, taken, column, options.out_of)
    };
    read().map(Some).with_context(|| path.display().to_string())
}

/// Warns of any odd file before the grading starts, so that the teacher can stop and mend it.
fn read_roster(options: &ClassOptions) -> Result<Roster> {
    let download = &options.class;
    let names = ["", SHEET, FEEDBACK, GRADEBOOK, ZIP]
        .into_iter()
        .chain(WORKBOOKS);
    let mut own: Vec<PathBuf> = names.map(|name| options.out.join(name)).collect();
    own.extend(options.gradebook.clone());
    let roster = Roster::read(download, &own).with_context(|| download.display().to_string())?;
    for doubt in &roster.doubts {
        note(&format!("hangman: {doubt}"));
    }
    Ok(roster)
}

fn parse_points(text: &str) -> Result<f64, &'static str> {
    let points = text.parse().ok();
    points
        .filter(|points: &f64| points.is_finite() && *points > 0.0)
        .ok_or("it must be a number above 0")
}
