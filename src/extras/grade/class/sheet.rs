//! The sheet of marks, the feedback files, and the summary of a class.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::roster::Student;
use crate::console::counted;
use crate::extras::file::spreadsheet_text;
use crate::extras::grade::report::{Report, Verdict};
use crate::extras::grade::rules::Rule;
use crate::letter::printable;

const MOST_FAILED_SHOWN: usize = 5;
/// In bytes, well within what a file's name may have.
const LONGEST_NAME: usize = 150;

struct Row<'a> {
    student: &'a Student,
    feedback: PathBuf,
    file: String,
    report: Report,
}

pub struct Sheet<'a> {
    path: PathBuf,
    rules: &'static [Rule],
    rows: Vec<Row<'a>>,
}

/// The teacher may have edited an earlier sheet.
pub fn ensure_none_in(folder: &Path) -> Result<()> {
    let path = folder.join("marks.csv");
    ensure!(
        fs::symlink_metadata(&path).is_err(),
        "{} exists already, and is never overwritten; move it, or choose another --out",
        path.display()
    );
    Ok(())
}

impl<'a> Sheet<'a> {
    /// Writes a sheet on which nobody is graded yet, so that it is whole however the run ends.
    pub fn create(folder: &Path, students: &'a [Student], rules: &'static [Rule]) -> Result<Self> {
        let (path, feedback) = (folder.join("marks.csv"), folder.join("feedback"));
        fs::create_dir_all(&feedback).with_context(|| feedback.display().to_string())?;
        File::create_new(&path).with_context(|| path.display().to_string())?;
        let mut taken = HashSet::new();
        let row = |student: &'a Student| Row {
            student,
            feedback: feedback.join(feedback_name(student, &mut taken)),
            file: String::new(),
            report: Report::needing_a_look(rules, "not graded: the run was stopped first"),
        };
        let sheet = Self {
            rows: students.iter().map(row).collect(),
            path,
            rules,
        };
        sheet.save()?;
        Ok(sheet)
    }

    pub fn record(&mut self, at: usize, report: Report) -> Result<()> {
        let row = &mut self.rows[at];
        (row.file, row.report) = (printable(&report.file.to_string_lossy()), report);
        fs::write(&row.feedback, row.report.feedback(&row.student.name))
            .with_context(|| row.feedback.display().to_string())?;
        self.save()
    }

    fn save(&self) -> Result<()> {
        // Without the byte-order mark, Excel garbles accented names.
        let mut csv = csv::WriterBuilder::new()
            .terminator(csv::Terminator::CRLF)
            // This has a cell with a semicolon quoted, since LibreOffice would split it there.
            .comment(Some(b';'))
            .from_writer(Vec::from("\u{feff}"));
        let rules = self.rules.iter().map(|rule| rule.name);
        csv.write_record(
            ["student", "id", "file", "score", "status"]
                .into_iter()
                .chain(rules)
                .chain(["note"]),
        )?;
        for row in &self.rows {
            csv.write_record(
                row.cells()
                    .iter()
                    .map(|cell| spreadsheet_text(cell).into_owned()),
            )?;
        }
        // Put in place whole, so that the sheet is never seen half written.
        let draft = self.path.with_file_name(".marks.csv.part");
        fs::write(&draft, csv.into_inner()?)
            .and_then(|()| fs::rename(&draft, &self.path))
            .with_context(|| self.path.display().to_string())
    }

    pub fn summary(&self) -> String {
        let (graded, doubtful): (Vec<&Row<'_>>, Vec<&Row<'_>>) =
            self.rows.iter().partition(|row| row.is_graded());
        let mut text = format!(
            "Graded {} of {}. The marks are in {}.\n",
            graded.len(),
            counted(self.rows.len(), "student", "students"),
            printable(&self.path.to_string_lossy())
        );
        let who = |row: &&Row<'_>| format!("{}: {}", row.student.title(" "), row.note());
        let zeros = graded.iter().filter(|row| row.report.obstacle.is_some());
        text += &section("These need a look by hand:", doubtful.iter().map(who));
        text += &section("These could not be run, and score 0:", zeros.map(who));
        text + &section(
            "The rules failed most, by programs that ran:",
            self.most_failed(),
        )
    }

    fn most_failed(&self) -> impl Iterator<Item = String> {
        let failures = |at: usize| {
            let ran = self.rows.iter().filter(|row| row.report.obstacle.is_none());
            ran.filter(|row| matches!(row.report.marks[at].1, Verdict::Fail(_)))
                .count()
        };
        let mut counts: Vec<(&str, usize)> = self
            .rules
            .iter()
            .enumerate()
            .map(|(at, rule)| (rule.name, failures(at)))
            .collect();
        counts.retain(|&(_, count)| count > 0);
        counts.sort_by_key(|&(_, count)| Reverse(count));
        counts
            .into_iter()
            .take(MOST_FAILED_SHOWN)
            .map(|(rule, count)| format!("{rule}: {count}"))
    }
}

impl Row<'_> {
    fn is_graded(&self) -> bool {
        self.report.doubts().is_empty()
    }

    fn cells(&self) -> Vec<String> {
        // No score, so that no guess gets posted.
        let (score, status) = if self.is_graded() {
            (self.report.score().to_string(), "graded")
        } else {
            (String::new(), "check")
        };
        let marks = self.report.marks.iter().map(|(_, verdict)| match verdict {
            Verdict::Pass => "1",
            Verdict::Fail(_) => "0",
            Verdict::Check(_) => "",
        });
        let note = self.note();
        let who = [
            &self.student.name,
            &self.student.id,
            &self.file,
            &score,
            status,
        ];
        who.into_iter()
            .chain(marks)
            .chain([note.as_str()])
            .map(str::to_owned)
            .collect()
    }

    fn note(&self) -> String {
        let late = self.student.is_late.then(|| "late".to_owned());
        late.into_iter()
            .chain(self.report.trouble())
            .collect::<Vec<_>>()
            .join("; ")
    }
}

fn section(heading: &str, lines: impl Iterator<Item = String>) -> String {
    let lines: String = lines.map(|line| format!("  {line}\n")).collect();
    if lines.is_empty() {
        lines
    } else {
        format!("\n{heading}\n{lines}")
    }
}

/// A name that any system allows, and that differs from those `taken` in more than case.
fn feedback_name(student: &Student, taken: &mut HashSet<String>) -> String {
    let title = student
        .title("_")
        .replace(['/', '\\', ':', '*', '?', '"', '<', '>', '|'], "_");
    let title: String = title
        .char_indices()
        .take_while(|&(at, _)| at < LONGEST_NAME)
        .map(|(_, c)| c)
        .collect();
    let mut names = (1..).map(|copy| {
        if copy == 1 {
            format!("{title}.txt")
        } else {
            format!("{title} ({copy}).txt")
        }
    });
    names
        .find(|name| taken.insert(name.to_lowercase()))
        .unwrap_or_default()
}
