//! Running the program, and other things that many tests need.

use std::fs;
use std::process::Command;
use std::sync::LazyLock;
use std::time::Duration;

use proptest::test_runner::{Config, RngSeed};
use tempfile::NamedTempFile;

pub const HANGMAN: &str = env!("CARGO_BIN_EXE_hangman");
/// Only a hung program waits this long.
pub const PATIENCE: Duration = Duration::from_secs(120);

#[derive(Debug, PartialEq, Eq)]
pub struct Run {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

pub fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    run_with(&[], arguments, input)
}

pub fn run_with(variables: &[(&str, &str)], arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    let output = assert_cmd::Command::new(HANGMAN)
        .args(arguments.iter().take(1))
        .args(unconfined_if_need_be(arguments.first().unwrap_or(&"")))
        .args(arguments.iter().skip(1))
        .env("TERM", "xterm-256color")
        .envs(variables.iter().copied())
        .write_stdin(input.as_ref())
        .timeout(PATIENCE)
        .output()
        .unwrap();
    Run {
        code: output.status.code().expect("the program ends by itself"),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

/// Whether the grader refuses to grade on this machine.
pub static CANNOT_CONFINE: LazyLock<bool> = LazyLock::new(|| {
    let grade = Command::new(HANGMAN)
        .args(["grade", "Cargo.toml"])
        .env("PATH", "/nowhere")
        .output();
    String::from_utf8_lossy(&grade.unwrap().stderr).contains("cannot confine")
});

/// The option that lets the grader's tests run on any machine.
pub fn unconfined_if_need_be(subcommand: &str) -> Option<&'static str> {
    if subcommand == "grade" && *CANNOT_CONFINE {
        Some("--unconfined")
    } else {
        None
    }
}

/// The stdout of a run that must succeed.
#[track_caller]
pub fn output(arguments: &[&str], input: impl AsRef<[u8]>) -> String {
    let run = run(arguments, input);
    assert_eq!(run.code, 0, "{run:?}");
    run.stdout
}

#[track_caller]
pub fn assert_contains(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in:\n{text}");
}

pub fn has_control_codes(text: &str) -> bool {
    text.chars()
        .any(|c| c.is_control() && c != '\n' && c != '\t')
}

/// `text` as UTF-16, each unit laid out by `to_bytes`.
pub fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

/// The same `cases` on every run.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

/// The stderr of a run that must fail with exit code 1 and print nothing else.
#[track_caller]
pub fn failure(arguments: &[&str]) -> String {
    let run = run(arguments, "");
    assert_eq!((run.code, run.stdout.as_str()), (1, ""), "{run:?}");
    run.stderr
}

/// A file that lasts as long as this value.
pub struct Scratch(NamedTempFile);

impl Scratch {
    pub fn new(contents: impl AsRef<[u8]>) -> Self {
        let file = NamedTempFile::new().unwrap();
        fs::write(&file, contents).unwrap();
        Self(file)
    }

    pub fn path(&self) -> &str {
        self.0.path().to_str().unwrap()
    }
}
