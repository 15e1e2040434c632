//! What the teacher and the student read.

use serde_json::json;

use super::session::{Session, Status};
use super::{Checked, Stop};
use crate::letter::printable;

const LONGEST_LINE: usize = 200;

pub struct Mark {
    rule: &'static str,
    failure: Option<String>,
}

impl Mark {
    pub fn new(rule: &'static str, verdict: Checked) -> Checked<Self> {
        match verdict {
            Ok(()) => Ok(Self {
                rule,
                failure: None,
            }),
            Err(Stop::Failed(evidence)) => Ok(Self {
                rule,
                failure: Some(evidence),
            }),
            Err(stop) => Err(stop),
        }
    }

    pub fn passed(&self) -> bool {
        self.failure.is_none()
    }
}

/// All that a student needs to repeat a failure.
pub fn evidence(session: &Session<'_>, expected: &str) -> String {
    let typed: Vec<String> = session.typed.iter().map(|answer| quoted(answer)).collect();
    let mut lines = vec![
        format!(
            "Typed: {}",
            if typed.is_empty() {
                "nothing".to_owned()
            } else {
                typed.join(", ")
            }
        ),
        format!("Expected: {expected}"),
    ];
    lines.extend(ending(&session.status));
    let screen = session.screen();
    let screen = screen.trim_matches('\n');
    lines.push(
        if screen.is_empty() {
            "The screen was empty."
        } else {
            "The screen showed:"
        }
        .to_owned(),
    );
    lines.extend(
        screen
            .lines()
            .map(|line| format!("| {line}").trim_end().to_owned()),
    );
    lines
        .join("\n")
        .lines()
        .map(printable)
        .collect::<Vec<_>>()
        .join("\n")
}

pub fn clipped(line: &str) -> String {
    line.char_indices()
        .nth(LONGEST_LINE)
        .map_or_else(|| line.to_owned(), |(at, _)| format!("{}...", &line[..at]))
}

fn quoted(answer: &str) -> String {
    let count = answer.chars().count();
    match answer.chars().next() {
        Some(first) if count > LONGEST_LINE && answer.chars().all(|c| c == first) => {
            format!("\"{first}\" {count} times over")
        }
        _ => format!("\"{answer}\""),
    }
}

fn ending(status: &Status) -> Option<String> {
    match status {
        Status::Waiting => None,
        Status::Ended(exit) => Some(match exit.code() {
            Some(code) => format!("The program had ended, with exit code {code}."),
            None => format!("The program was killed by {exit}."),
        }),
        Status::TimedOut => {
            Some("The program neither asked nor ended within the --timeout.".to_owned())
        }
        Status::Flooding => Some("The program printed more than 1 MiB without asking.".to_owned()),
    }
}

pub fn text(marks: &[Mark]) -> String {
    let entry = |mark: &Mark| match &mark.failure {
        None => format!("PASS {}\n", mark.rule),
        Some(evidence) => format!(
            "FAIL {}\n    {}\n",
            mark.rule,
            evidence.replace('\n', "\n    ")
        ),
    };
    format!(
        "{}{} of {} rules hold.",
        marks.iter().map(entry).collect::<String>(),
        score(marks),
        marks.len()
    )
}

pub fn json(marks: &[Mark]) -> String {
    let test = |mark: &Mark| {
        json!({
            "name": mark.rule,
            "status": if mark.passed() { "passed" } else { "failed" },
            "score": u8::from(mark.passed()),
            "max_score": 1,
            "output": mark.failure.as_deref().unwrap_or_default(),
        })
    };
    // Plain text, so that nothing that a submission prints is taken for markup.
    let tests: Vec<_> = marks.iter().map(test).collect();
    format!(
        "{:#}",
        json!({ "score": score(marks), "test_output_format": "text", "tests": tests })
    )
}

fn score(marks: &[Mark]) -> usize {
    marks.iter().filter(|mark| mark.passed()).count()
}
