//! How long one submission and a whole class take to grade.

use std::process::Command;
use std::time::Instant;
use std::{env, fs};

use anyhow::{Result, ensure};
use tempfile::TempDir;

use crate::measure::{median_run, run_to_any_end};

const PYTHON: &str = include_str!("student.py");
const JAVA: &str = include_str!("student.java");
/// A failure is confirmed by a second run, so a class with faults takes longer.
const FAULTS: [&str; 3] = ["", "clears-screen", "repeat-free"];

pub fn one_program() -> Result<()> {
    let run = median_run(5, &["grade", "--exact"], None)?;
    ensure!(run.stdout.contains("14 of 14"));
    println!("our own game, by all 14 rules: {:.2} s", run.seconds);

    for (name, source) in [("hangman.py", PYTHON), ("Hangman.java", JAVA)] {
        let (plain, _) = grade_with(name, source, "")?;
        let (seconds, total) = grade_with(name, source, "countdown")?;
        println!("{name}: {plain:.1} s, and with its pauses {seconds:.1} s. {total}");
    }
    for habit in ["hangs", "spins"] {
        let (seconds, total) = grade_with("hangman.py", PYTHON, habit)?;
        println!("one that {habit} when a game ends: {seconds:.1} s. {total}");
    }
    Ok(())
}

fn with_habit(source: &str, habit: &str) -> String {
    source.replace("HABIT = \"\"", &format!("HABIT = {habit:?}"))
}

/// The seconds that it takes, and the report's last line.
fn grade_with(name: &str, source: &str, habit: &str) -> Result<(f64, String)> {
    let folder = TempDir::new()?;
    let path = folder.path().join(name);
    fs::write(&path, with_habit(source, habit))?;
    let (run, _) = run_to_any_end(&["grade", &path.to_string_lossy()], None)?;
    let total = run.stdout.lines().last().unwrap_or_default();
    Ok((run.seconds, total.to_owned()))
}

pub fn class() -> Result<()> {
    if let Ok(earlier) = env::var("HANGMAN_BASELINE") {
        let seconds = time_class(30, |arguments| {
            let started = Instant::now();
            Command::new(&earlier).args(arguments).output()?;
            Ok(started.elapsed().as_secs_f64())
        })?;
        println!("30 students, by HANGMAN_BASELINE: {seconds:.0} s");
    }
    for students in [30, 300] {
        let run = time_class(students, |arguments| median_run(1, arguments, None))?;
        println!(
            "{students} students: {:.0} s, {:.0} MB",
            run.seconds, run.megabytes
        );
    }
    Ok(())
}

/// Has `time` run the grader on a class, and checks the marks.
fn time_class<T>(students: usize, time: impl Fn(&[&str]) -> Result<T>) -> Result<T> {
    let (download, out) = (TempDir::new()?, TempDir::new()?);
    for (number, fault) in (0..students).zip(FAULTS.iter().cycle()) {
        let path = download.path().join(format!("{number}.py"));
        fs::write(path, with_habit(PYTHON, fault))?;
    }
    let [from, to] = [&download, &out].map(|folder| folder.path().to_string_lossy());
    let measured = time(&["grade", "--class", &from, "--out", &to])?;
    let sheet = fs::read_to_string(out.path().join("marks.csv"))?;
    let count = |marks: &str| sheet.matches(marks).count();
    ensure!(
        (count(",13,graded,"), count(",12,graded,")) == (students / 3, students / 3 * 2),
        "the marks are wrong:\n{sheet}"
    );
    Ok(measured)
}
