//! All that a person needs to see a finding for themselves.

use super::run::session::{Session, Status};
use super::verdict::Stop;
use crate::letter::printable;

const LONGEST_LINE: usize = 200;

/// A failure, unless the program was still at work when we stopped waiting.
pub fn failed(session: &Session<'_>, finding: &str) -> Stop {
    match session.status {
        Status::TimedOut => unsure(session, finding),
        _ => Stop::Failed(describe(session, finding)),
    }
}

pub fn unsure(session: &Session<'_>, finding: &str) -> Stop {
    let stalled = format!(
        "The program neither asked nor ended in {} s. It hangs, or needs a longer --timeout.",
        session.attempt.timeout().as_secs_f32()
    );
    Stop::Unsure(describe(
        session,
        if session.status == Status::TimedOut {
            &stalled
        } else {
            finding
        },
    ))
}

fn describe(session: &Session<'_>, finding: &str) -> String {
    let typed: Vec<String> = session.typed.iter().map(|answer| quoted(answer)).collect();
    let typed = if typed.is_empty() {
        "nothing".to_owned()
    } else {
        typed.join(", ")
    };
    let screen = match session.screen().trim_matches('\n') {
        "" => "The screen was empty.".to_owned(),
        screen => format!("The screen showed:\n{}", excerpt(screen)),
    };
    format!(
        "{finding}\nTyped: {typed}\n{}{screen}",
        ending(session.status)
    )
}

/// Someone else's lines, marked as such.
pub fn excerpt(text: &str) -> String {
    let line = |line: &str| {
        format!("| {}", clipped(&printable(line)))
            .trim_end()
            .to_owned()
    };
    text.lines().map(line).collect::<Vec<_>>().join("\n")
}

pub fn quoted(answer: &str) -> String {
    let count = answer.chars().count();
    match answer.chars().next() {
        Some(first) if count > LONGEST_LINE && answer.chars().all(|c| c == first) => {
            format!("\"{first}\" {count} times over")
        }
        _ => format!("\"{}\"", printable(answer)),
    }
}

pub fn clipped(line: &str) -> String {
    line.char_indices()
        .nth(LONGEST_LINE)
        .map_or_else(|| line.to_owned(), |(at, _)| format!("{}...", &line[..at]))
}

fn ending(status: Status) -> String {
    match status {
        Status::Waiting | Status::TimedOut => String::new(),
        Status::Ended(exit) => match exit.code() {
            Some(code) => format!("The program had ended, with exit code {code}.\n"),
            None => format!("The program was killed by {exit}.\n"),
        },
        Status::Flooding => "The program printed more than 1 MiB without asking.\n".to_owned(),
    }
}
