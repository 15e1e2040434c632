//! `hangman grade --class`: its options, its steps, and the summary that it prints.

use std::cmp::Reverse;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;

use crate::console::counted;
use crate::extras::grade::class::feedback::{self, Feedback};
use crate::extras::grade::class::gradebook::{self, Gradebook, Posted};
use crate::extras::grade::class::roster::Roster;
use crate::extras::grade::class::sheet::{self, MarkSheet};
use crate::extras::grade::class::student::Student;
use crate::extras::grade::class::{self, Graded};
use crate::extras::grade::examine::Exam;
use crate::extras::grade::report::Verdict;
use crate::extras::terminal::progress;
use crate::letter::printable;
use crate::stdio::note;

const MOST_FAILED_SHOWN: usize = 5;

#[derive(Args, Debug)]
pub struct ClassOptions {
    /// Grade a whole class, from a course site's zip or a folder
    #[arg(long, value_name = "DOWNLOAD", requires = "out", conflicts_with_all = ["command", "json"])]
    class: Option<PathBuf>,
    /// Where the class's marks.csv and feedback go
    #[arg(long, value_name = "FOLDER", requires = "class")]
    out: Option<PathBuf>,
    /// Grade only who is new or not yet graded, and keep your changes
    #[arg(long, requires = "class")]
    resume: bool,
    /// Fill in a copy of Canvas's gradebook or Moodle's grading worksheet, and zip the feedback
    #[arg(long, value_name = "FILE", requires_all = ["class", "grade_column"])]
    gradebook: Option<PathBuf>,
    /// The gradebook's column for the scores
    #[arg(long, value_name = "NAME", requires = "gradebook")]
    grade_column: Option<String>,
    /// Scale the gradebook's scores, so that a full score is N
    #[arg(long, value_name = "N", requires = "gradebook", value_parser = parse_points)]
    out_of: Option<f64>,
}

impl ClassOptions {
    pub fn is_asked_for(&self) -> bool {
        self.class.is_some()
    }
}

/// Whatever can be refused is refused before anyone is graded, or anything written.
pub fn run(options: &ClassOptions, exam: &Exam, output: &mut impl Write) -> Result<()> {
    let Some((download, out)) = options.class.as_ref().zip(options.out.as_ref()) else {
        return Ok(());
    };
    ensure_nothing_is_lost(options, out)?;
    let mut sheet = MarkSheet::open(out, exam.rules())?;
    let feedback = Feedback::of_class(out);
    let mut roster = read_roster(options, download, out)?;
    let class = class::assign_rows(&mut roster, &mut sheet, &feedback)?;
    let gradebook = open_gradebook(options, &class)?;

    let waiting = class::ungraded(&class, &sheet, &feedback);
    let bar = progress::bar(waiting.len());
    let graded = class::grade(&waiting, &mut sheet, &feedback, exam, &|| bar.inc(1))?;
    drop(bar);
    let opening = opening(&roster, &class, &waiting, &sheet);
    write!(output, "{opening}{}", findings(&class, &graded, &sheet))?;

    if let Some(gradebook) = gradebook.filter(|_| !exam.was_interrupted()) {
        let posted = gradebook.post(&sheet, options.out_of, &out.join(gradebook::FILE))?;
        let left_out = feedback.pack(&class, |student| roster.hand_back(student))?;
        let out_of = options.out_of.unwrap_or(sheet.full_score() as f64);
        write!(output, "{}", posting(&posted, &left_out, out_of, out))?;
        write!(output, "{}", not_posted(&posted, &sheet))?;
    }
    Ok(())
}

fn ensure_nothing_is_lost(options: &ClassOptions, out: &Path) -> Result<()> {
    let sheet = out.join(sheet::FILE);
    ensure!(
        options.resume || fs::symlink_metadata(&sheet).is_err(),
        "{} exists already; add --resume to go on with it, or choose another --out",
        sheet.display()
    );
    ensure!(
        !options.resume || out.is_dir(),
        "there is no folder {} to resume",
        out.display()
    );
    let export = options
        .gradebook
        .as_ref()
        .and_then(|it| it.canonicalize().ok());
    let is_export = |path: &PathBuf| export.is_some() && path.canonicalize().ok() == export;
    ensure!(
        !class::paths_in(out).iter().any(is_export),
        "--gradebook names a file that this run would write; give the site's own export, under another name"
    );
    Ok(())
}

/// The doubts are told at once, so that the teacher need not wait for a run that she will repeat.
fn read_roster(options: &ClassOptions, download: &Path, out: &Path) -> Result<Roster> {
    let mut own = Vec::from(class::paths_in(out));
    own.push(out.to_owned());
    own.extend(options.gradebook.clone());
    let roster = Roster::read(download, &own).with_context(|| download.display().to_string())?;
    for doubt in &roster.doubts {
        note(&format!("hangman: {doubt}"));
    }
    Ok(roster)
}

fn open_gradebook<'a>(
    options: &ClassOptions,
    class: &'a [Student],
) -> Result<Option<Gradebook<'a>>> {
    let open = |(export, column): (&PathBuf, &String)| {
        Gradebook::open(export, column, class).with_context(|| export.display().to_string())
    };
    let asked = options
        .gradebook
        .as_ref()
        .zip(options.grade_column.as_ref());
    asked.map(open).transpose()
}

fn opening(roster: &Roster, class: &[Student], waiting: &[&Student], sheet: &MarkSheet) -> String {
    let layout = match roster.site() {
        Some(site) => format!("a download from {site}"),
        None => "a file or a folder for each student".to_owned(),
    };
    let scored = waiting.iter().filter(|it| !sheet.score(it).is_empty());
    let (scored, all) = (
        scored.count(),
        counted(waiting.len(), "student", "students"),
    );
    let kept = counted(class.len() - waiting.len(), "row", "rows");
    let done = match waiting.len() {
        0 => format!("Nobody was left to grade. Kept {kept}"),
        count if count == class.len() => format!("Graded {scored} of {all}"),
        _ => format!("Graded {scored} of {all}, and kept {kept}"),
    };
    format!(
        "Read as {layout}.\n{done}. The marks are in {}.\n",
        shown(&sheet.path)
    )
}

fn findings(class: &[Student], graded: &[Graded<'_>], sheet: &MarkSheet) -> String {
    let with_note = |student: &Student| format!("{}: {}", student.title(" "), sheet.note(student));
    let (present, absent): (Vec<&Student>, _) = class.iter().partition(|it| it.is_in_download());
    let unscored = present.into_iter().filter(|it| sheet.score(it).is_empty());
    let zeros = graded
        .iter()
        .filter(|Graded { report, .. }| report.obstacle.is_some() && report.doubts().is_empty());
    let beside = graded.iter().filter_map(|it| it.set_beside.as_deref());
    [
        section("These need a look by hand:", unscored.map(with_note)),
        section(
            "These could not be run, and score 0:",
            zeros.map(|graded| with_note(graded.student)),
        ),
        section(
            "The rules failed most, by programs that ran:",
            most_failed(graded),
        ),
        section(
            "Feedback that you may have edited is kept. These new reports lie beside it:",
            beside.map(shown),
        ),
        section(
            "These have a row, but are not in this download:",
            titles(&absent),
        ),
    ]
    .concat()
}

fn most_failed(graded: &[Graded<'_>]) -> impl Iterator<Item = String> {
    let ran = graded.iter().filter(|it| it.report.obstacle.is_none());
    let mut counts: Vec<(&str, usize)> = Vec::new();
    for Graded { report, .. } in ran {
        counts.resize(report.marks.len(), ("", 0));
        for ((name, count), (rule, verdict)) in counts.iter_mut().zip(&report.marks) {
            *name = rule.name;
            *count += usize::from(matches!(verdict, Verdict::Fail(_)));
        }
    }
    counts.retain(|&(_, count)| count > 0);
    counts.sort_by_key(|&(_, count)| Reverse(count));
    let most = counts.into_iter().take(MOST_FAILED_SHOWN);
    most.map(|(rule, count)| format!("{rule}: {count}"))
}

fn posting(posted: &Posted<'_>, left_out: &[&Student], out_of: f64, out: &Path) -> String {
    let renamed = posted.renamed.iter();
    let renamed = renamed.map(|(student, other)| format!("{}: {other}", student.title(" ")));
    format!(
        "\nPut {}, out of {out_of}, into {}.\nThe feedback is in {}.\n{}{}",
        counted(posted.count, "score", "scores"),
        shown(&out.join(gradebook::FILE)),
        shown(&out.join(feedback::ZIP)),
        section(
            "Check these before you upload. The gradebook has their id under another name:",
            renamed
        ),
        section(
            "The zip has no place for the feedback of these:",
            titles(left_out)
        ),
    )
}

fn not_posted(posted: &Posted<'_>, sheet: &MarkSheet) -> String {
    let with_score = |student: &&Student| match sheet.score(student) {
        "" => student.title(" "),
        score => format!("{}: \"{score}\" is no number", student.title(" ")),
    };
    [
        section(
            "These have no score, and keep what the gradebook had:",
            posted.unscored.iter().map(with_score),
        ),
        section(
            "These have one id in several rows, and keep what the gradebook had:",
            titles(&posted.doubled),
        ),
        section(
            "These are only in marks.csv:",
            titles(&posted.only_in_sheet),
        ),
        section(
            "These are only in the gradebook:",
            posted.only_in_export.iter().cloned(),
        ),
    ]
    .concat()
}

fn titles(students: &[&Student]) -> impl Iterator<Item = String> {
    students.iter().map(|student| student.title(" "))
}

fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// Nothing, if there are no `lines`. They may quote a cell, which may hold anything.
fn section(heading: &str, lines: impl Iterator<Item = String>) -> String {
    let indented = |line: String| format!("  {}\n", printable(&line.replace(['\r', '\n'], " ")));
    match lines.map(indented).collect::<String>() {
        lines if lines.is_empty() => lines,
        lines => format!("\n{heading}\n{lines}"),
    }
}

fn parse_points(text: &str) -> Result<f64, &'static str> {
    let points = text.parse().ok();
    points
        .filter(|points: &f64| points.is_finite() && *points > 0.0)
        .ok_or("it must be a number above 0")
}
