//! `hangman grade --class`: its options, and its steps.

use std::fs;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;

use crate::extras::file;
use crate::extras::grade::class::Class;
use crate::extras::grade::class::export::Export;
use crate::extras::grade::class::folder::{FEEDBACK, Folder, GRADEBOOK, LIMIT, OnDisk, SHEET, ZIP};
use crate::extras::grade::class::roster::Roster;
use crate::extras::grade::class::upload::Upload;
use crate::extras::grade::examine::Exam;
use crate::extras::grade::run::source::Submission;
use crate::extras::terminal::progress;
use crate::stdio::note;

// clap waives `requires = "class"` once an argument that conflicts with --class is given.
#[derive(Args, Debug)]
#[group(conflicts_with_all = ["words", "command", "json"])]
pub struct ClassOptions {
    /// Grade a whole class, from a course site's zip or a folder
    #[arg(long, value_name = "DOWNLOAD", required = false, requires = "out")]
    class: PathBuf,
    /// Where the class's marks.csv and feedback go
    #[arg(long, value_name = "FOLDER", required = false, requires = "class")]
    out: PathBuf,
    /// Grade only work that is new or has changed, and keep your changes
    #[arg(long, requires = "class")]
    resume: bool,
    /// Fill in a copy of Canvas's gradebook or Moodle's grading worksheet, and zip the feedback
    #[arg(long, value_name = "FILE", requires_all = ["class", "grade_column"])]
    gradebook: Option<PathBuf>,
    /// The gradebook's column for the scores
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
    let mut class = Class::open(&folder, exam.rules(), &roster.students)?;
    let upload = export.map(|export| Upload::prepare(&class, export));
    let upload = upload.transpose()?;

    let bar = progress::bar(class.waiting().len());
    class.grade(&|student| {
        let report = exam.grade(Submission::of_parts(&student.parts, None), &|| {});
        bar.inc(1);
        (!exam.runner.interrupt.has_come()).then_some(report)
    })?;
    drop(bar);
    if let Some(upload) = upload.filter(|_| !exam.runner.interrupt.has_come()) {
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

fn read_export(options: &ClassOptions) -> Result<Option<Export>> {
    let (Some(path), Some(column)) = (&options.gradebook, &options.grade_column) else {
        return Ok(None);
    };
    let read = || -> Result<Export> {
        ensure!(
            options.out.join(GRADEBOOK).canonicalize().ok() != Some(path.canonicalize()?),
            "this run would write that file; give the site's own export, under another name"
        );
        let (bytes, taken) = (file::read(path, LIMIT)?, fs::metadata(path)?.modified()?);
        Export::parse(&bytes, taken, column.trim(), options.out_of)
    };
    read().map(Some).with_context(|| path.display().to_string())
}

/// The doubts are told at once, so that the teacher need not wait for a run that she will repeat.
fn read_roster(options: &ClassOptions) -> Result<Roster> {
    let (download, out) = (&options.class, &options.out);
    let mut own = Vec::from(["", SHEET, FEEDBACK, GRADEBOOK, ZIP].map(|name| out.join(name)));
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
