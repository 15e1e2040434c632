//! The grader, against the student in tests/student and against non-games.

mod class;
mod commands;
mod confinement;
mod downloads;
mod languages;
mod pauses;
mod processes;
mod reports;
mod submissions;
mod terminals;
mod transcripts;

use std::io::{self, Write};
use std::os::unix::fs::symlink;
use std::path::Path;
use std::process::{self, Command};
use std::sync::LazyLock;
use std::{env, fs, thread};

use crate::support::{CANNOT_CONFINE, HANGMAN, Run, run, run_with, unconfined_if_need_be};
use downloads::{Files, Folder};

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
    let status = Command::new(rustc).args(arguments).status().unwrap();
    assert!(status.success());
    format!("{folder}/hangman")
});

/// A `PATH` for shell scripts. With the usual one, the grader would ask each language on it
/// where it is installed, which takes longer than the test.
static SHELL_TOOLS: LazyLock<String> = LazyLock::new(|| {
    let folder = format!("{}/tools", env!("CARGO_TARGET_TMPDIR"));
    fs::create_dir_all(&folder).unwrap();
    for name in ["cat", "rm", "setsid", "sh", "sleep", "touch", "yes"] {
        let places = ["/usr/bin", "/bin"].map(|bin| Path::new(bin).join(name));
        if let Some(tool) = places.iter().find(|place| place.exists()) {
            // It is there already, unless this is the first time that the tests are run.
            let _ = symlink(tool, Path::new(&folder).join(name));
        }
    }
    folder
});

/// Says that this test is not run. It writes past the harness, which hides what a test prints.
fn leave_out(reason: &str) {
    let test = thread::current();
    let name = test.name().unwrap_or_default();
    let line = format!("left out, as {reason}: {name}\n");
    io::stderr().write_all(line.as_bytes()).unwrap();
}

/// A test that needs confinement is left out without it.
fn can_confine() -> bool {
    if *CANNOT_CONFINE {
        leave_out("this machine cannot confine");
    }
    !*CANNOT_CONFINE
}

/// Python, Java and Node may be missing, and a test that needs one is then left out.
fn has_tool(name: &str) -> bool {
    let path = env::var_os("PATH").unwrap();
    let is_found = env::split_paths(&path).any(|folder| folder.join(name).is_file());
    if !is_found {
        leave_out(&format!("there is no {name}"));
    }
    is_found
}

/// The report on the file or folder at `path` among these `files`.
fn report_on(files: Files<'_>, path: &str) -> String {
    run(&["grade", &Folder::of(files).path(path)], "").stdout
}

/// Runs the grader in the folder `current` of this `home`. It finds only `SHELL_TOOLS`.
fn grade_in(home: &Folder, current: &str, arguments: &[&str]) -> Run {
    let output = Command::new(HANGMAN)
        .arg("grade")
        .args(arguments)
        .env("HOME", home.path(""))
        .env("PATH", &*SHELL_TOOLS)
        .current_dir(home.path(current))
        .output()
        .unwrap();
    Run {
        code: output.status.code().unwrap(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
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
    let lines = report.lines().filter(|line| line.starts_with(verdict));
    assert_eq!(lines.count(), rules, "{report}");
}

/// The report on a shell script, which is no game.
fn grade_script(options: &[&str], script: &str) -> String {
    let home = Folder::of(&[("ann/game.sh", script.as_bytes())]);
    let mut arguments = options.to_vec();
    arguments.extend(unconfined_if_need_be("grade"));
    arguments.extend(["--", "sh", "game.sh"]);
    let run = grade_in(&home, "ann", &arguments);
    assert_eq!(run.code, 1, "{run:?}");
    run.stdout
}
