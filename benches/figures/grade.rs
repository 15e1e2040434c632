//! How long one submission and a whole class take to grade.

use std::fs;

use anyhow::{Result, ensure};
use tempfile::TempDir;

use crate::measure::{median_run, run_to_any_end};

const PYTHON: &str = include_str!("student.py");
const RUST: &str = include_str!("../../tests/student/hangman.rs");
/// A failure is confirmed by a second run, so a class with faults takes longer.
const FAULTS: [&str; 3] = ["", "clears-screen", "repeat-free"];

pub fn one_program() -> Result<()> {
    let run = median_run(5, &["grade", "--exact"], None)?;
    ensure!(run.stdout.contains("14 of 14"));
    println!("our own game, by all 14 rules: {:.2} s", run.seconds);

    let folder = TempDir::new()?;
    let path = folder.path().join("hangman.rs");
    for switch in ["countdown", "hangs-at-end"] {
        let built_in = format!("BUILT_IN: &str = {switch:?}");
        fs::write(&path, RUST.replace("BUILT_IN: &str = \"\"", &built_in))?;
        let (run, _) = run_to_any_end(&["grade", &path.to_string_lossy()], None)?;
        let total = run.stdout.lines().last().unwrap_or_default();
        println!("the test student, {switch}: {:.0} s. {total}", run.seconds);
    }
    Ok(())
}

pub fn class() -> Result<()> {
    for students in [30, 300] {
        let (download, out) = (TempDir::new()?, TempDir::new()?);
        for (number, fault) in (0..students).zip(FAULTS.iter().cycle()) {
            let source = PYTHON.replace("FAULT = \"\"", &format!("FAULT = {fault:?}"));
            fs::write(download.path().join(format!("{number}.py")), source)?;
        }
        let [from, to] = [&download, &out].map(|folder| folder.path().to_string_lossy());
        let run = median_run(1, &["grade", "--class", &from, "--out", &to], None)?;
        let sheet = fs::read_to_string(out.path().join("marks.csv"))?;
        let count = |marks: &str| sheet.matches(marks).count();
        ensure!(
            (count(",13,graded,"), count(",12,graded,")) == (students / 3, students / 3 * 2),
            "the marks are wrong:\n{sheet}"
        );
        println!(
            "{students} students: {:.0} s, {:.0} MB",
            run.seconds, run.megabytes
        );
    }
    Ok(())
}
