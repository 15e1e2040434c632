//! The grader, against the student in tests/student and against non-games.

mod class;
mod confinement;
mod downloads;
mod processes;
mod reports;
mod submissions;
mod terminals;
mod transcripts;

use std::io::{self, Write};
use std::process::{self, Command};
use std::sync::LazyLock;
use std::{env, thread};

use crate::support::{Run, run_with};

const RULES: [&str; 13] = [
    "sample-game",
    "clears-screen",
    "letters-only",
    "culls-spaces",
    "positive-guesses",
    "ignores-case",
    "guess-is-letter",
    "right-guess-free",
    "repeat-free",
    "ends-on-win",
    "ends-on-loss",
    "plays-again",
    "never-crashes",
];

/// Built here, because cargo gives a test no path to an example.
static STUDENT: LazyLock<String> = LazyLock::new(|| {
    let folder = format!("{}/student-{}", env!("CARGO_TARGET_TMPDIR"), process::id());
    let rustc = env::var("RUSTC").unwrap_or_else(|_| "rustc".to_owned());
    let arguments = [
        "--edition=2024",
        "-Cstrip=symbols",
        "--out-dir",
        &folder,
        "tests/student/hangman.rs",
    ];
    assert!(
        Command::new(rustc)
            .args(arguments)
            .status()
            .unwrap()
            .success()
    );
    format!("{folder}/hangman")
});

/// Says that this test is not run. It writes past the harness, which hides what a test prints.
fn leave_out<T>(reason: &str) -> Option<T> {
    let test = thread::current();
    let name = test.name().unwrap_or_default();
    let line = format!("left out, as {reason}: {name}\n");
    io::stderr().write_all(line.as_bytes()).unwrap();
    None
}

fn grade_student(options: &[&str], switches: &str) -> Run {
    let switches: Vec<&str> = switches.split_whitespace().collect();
    // With no PATH, no time goes on asking each language where it is installed.
    run_with(
        &[("PATH", "/nowhere")],
        &[&["grade"], options, &["--", &STUDENT], &switches].concat(),
        "",
    )
}

/// Every verdict but PASS, as in "FAIL repeat-free".
fn findings(report: &str) -> Vec<&str> {
    report
        .lines()
        .filter(|line| line.starts_with("FAIL ") || line.starts_with("CHECK "))
        .collect()
}

#[track_caller]
fn assert_throughout(report: &str, verdict: &str, rules: usize) {
    assert_eq!(
        report
            .lines()
            .filter(|line| line.starts_with(verdict))
            .count(),
        rules,
        "{report}"
    );
}

/// The report on a shell script, which is no game.
fn grade_script(options: &[&str], script: &str) -> String {
    let run = run_with(
        &[("PATH", "/usr/bin:/bin")],
        &[&["grade"], options, &["--", "sh", "-c", script]].concat(),
        "",
    );
    assert_eq!(run.code, 1, "{run:?}");
    run.stdout
}
