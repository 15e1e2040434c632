//! How long one submission and a whole class take to grade.

use std::process::Command;
use std::time::Instant;
use std::{env, fs};

use anyhow::{Result, ensure};
use tempfile::TempDir;

use crate::measure::{HANGMAN, median_milliseconds, median_run, run_to_any_end};

const PYTHON: &str = include_str!("student.py");
const JAVA: &str = include_str!("student.java");
/// A fault is shortened in further runs, so a class with faults takes longer.
const FAULTS: [&str; 3] = ["", "clears-screen", "repeat-free"];
const TURNS_EACH: usize = 3;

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
    if let Ok(baseline) = env::var("HANGMAN_BASELINE") {
        class_side_by_side(&baseline)?;
    }
    for students in [30, 300] {
        let run = grade_class(students, |arguments| median_run(1, arguments, None))?;
        println!(
            "{students} students: {:.0} s, {:.0} MB",
            run.seconds, run.megabytes
        );
    }
    Ok(())
}

/// The two builds take turns, so that a busy spell of the machine slows both.
fn class_side_by_side(baseline: &str) -> Result<()> {
    let time = |build: &str| {
        grade_class(30, |arguments| {
            let started = Instant::now();
            Command::new(build).args(arguments).output()?;
            Ok(started.elapsed())
        })
    };
    let mut our_times = Vec::new();
    let mut baseline_times = Vec::new();
    for _ in 0..TURNS_EACH {
        our_times.push(time(HANGMAN)?);
        baseline_times.push(time(baseline)?);
    }
    let ours = median_milliseconds(our_times) / 1e3;
    let theirs = median_milliseconds(baseline_times) / 1e3;
    println!(
        "30 students, the median of {TURNS_EACH} runs: {ours:.1} s, and {theirs:.1} s by HANGMAN_BASELINE. The ratio is {:.2}.",
        ours / theirs
    );
    Ok(())
}

/// Has `measure` run the grader on a class, and checks the marks.
fn grade_class<T>(students: usize, measure: impl Fn(&[&str]) -> Result<T>) -> Result<T> {
    let download = TempDir::new()?;
    let out = TempDir::new()?;
    for (number, fault) in (0..students).zip(FAULTS.iter().cycle()) {
        let path = download.path().join(format!("{number}.py"));
        fs::write(path, with_habit(PYTHON, fault))?;
    }
    let from = download.path().to_string_lossy();
    let to = out.path().to_string_lossy();
    let measured = measure(&["grade", "--class", &from, "--out", &to])?;
    let sheet = fs::read_to_string(out.path().join("marks.csv"))?;
    let with_full_marks = sheet.matches(",13,graded,").count();
    let with_one_fault = sheet.matches(",12,graded,").count();
    ensure!(
        with_full_marks == students / 3 && with_one_fault == students / 3 * 2,
        "the marks are wrong:\n{sheet}"
    );
    Ok(measured)
}
