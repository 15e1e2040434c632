//! Quoting a run for the student: what was typed, and what the program made of it.

use super::puzzle_state::{PuzzleState, Sighting};
use crate::extras::grade::finding::{Finding, clipped, excerpt};
use crate::extras::grade::program::{Run, Status};
use crate::extras::grade::text;

/// Of a long dialogue, this many lines are quoted from its start, and this many from its end.
const FIRST_LINES: usize = 12;
const LAST_LINES: usize = 20;

/// All that has passed between the grader and one run.
#[derive(Default)]
pub struct Dialogue {
    pub typed: Vec<String>,
    /// What the program wrote as it started, and then its reply to each answer.
    pub replies: Vec<String>,
}

impl Dialogue {
    /// A doubt about the present moment of `run`. Its evidence begins no later than the answer
    /// with the place `since`. A crash or a hang takes the place of `cause`, as it is the true one.
    pub fn doubt(&self, run: &dyn Run, since: usize, cause: &str) -> Finding {
        let status = run.status();
        let cause = match status {
            Status::Waiting | Status::Exited(_) => cause.to_owned(),
            Status::Crashed(None) => "The program crashed.".to_owned(),
            Status::Crashed(Some(signal)) => format!("The program crashed, with {signal}."),
            Status::Runaway(cause) | Status::Refused(cause) => (*cause).to_owned(),
            Status::Unknown(cause) => cause.clone(),
        };
        let mut error = "";
        if status.is_crash() || matches!(status, Status::Refused(_)) {
            error = text::error_lines(run.reply()).next_back().unwrap_or("");
        }
        Finding {
            is_crash: status.is_crash(),
            error: clipped(error),
            evidence: self.evidence(run, since),
            typed: self.typed.clone(),
            ..Finding::doubt(cause)
        }
    }

    /// The line that lists every answer, for the student to type again.
    pub fn answers(&self) -> String {
        if self.typed.is_empty() {
            return "Typed: nothing".to_owned();
        }
        let answers: Vec<String> = self
            .typed
            .iter()
            .map(|answer| format!("\"{}\"", clipped(answer)))
            .collect();
        format!("Typed: {}", answers.join(", "))
    }

    /// The screen is quoted if it still holds what matters. If the program has cleared it since,
    /// or it has scrolled, the dialogue is quoted instead.
    fn evidence(&self, run: &dyn Run, since: usize) -> String {
        let mut evidence = self.answers() + "\n";
        if let Status::Exited(code) = run.status() {
            evidence += &format!("The program had ended, with exit code {code}.\n");
        }
        let screen = run.screen();
        let dialogue = self.text_since(since);
        let is_on_screen = dialogue.lines().all(|line| screen.contains(line.trim()));
        // Of a flood, one screenful is plenty.
        if !is_on_screen && !matches!(run.status(), Status::Runaway(_)) {
            return format!("{evidence}The dialogue was:\n{}", abridged(&dialogue));
        }
        match screen.trim_end().trim_start_matches('\n') {
            "" => format!("{evidence}The screen was empty."),
            screen => format!("{evidence}The screen showed:\n{}", excerpt(screen)),
        }
    }

    /// From the prompt for the answer with the place `since`. It is empty if there is no such answer.
    fn text_since(&self, since: usize) -> String {
        let mut text = String::new();
        for at in since..self.typed.len() {
            if at == since {
                text += self.replies[at].rsplit('\n').next().unwrap_or("");
            }
            text.extend([&self.typed[at], "\n", &self.replies[at + 1]]);
        }
        text
    }
}

/// Without runs of blank lines, and without its middle if it is long.
fn abridged(dialogue: &str) -> String {
    let mut lines: Vec<&str> = dialogue.trim_end().lines().map(str::trim_end).collect();
    lines.dedup_by(|next, previous| next.is_empty() && previous.is_empty());
    if lines.len() <= FIRST_LINES + LAST_LINES {
        return excerpt(&lines.join("\n"));
    }
    let first = excerpt(&lines[..FIRST_LINES].join("\n"));
    let last = excerpt(&lines[lines.len() - LAST_LINES..].join("\n"));
    format!("{first}\n...\n{last}")
}

/// An answer, as a sentence names it.
pub fn named(answer: &str) -> String {
    match answer {
        "" => "an empty line".to_owned(),
        " " => "a space".to_owned(),
        _ if answer.trim().is_empty() => "only spaces".to_owned(),
        _ => format!("`{}`", clipped(answer)),
    }
}

/// The sentence that sets the right puzzle state beside the one that was `shown`, if any was.
/// `guess` is what had just been typed, unless the game had only begun.
pub fn expected_and_shown(
    guess: Option<&str>,
    expected: &PuzzleState,
    shown: Option<&Sighting>,
) -> String {
    let opening = match guess {
        Some(guess) => format!("After you typed {}, we", named(guess)),
        None => "We".to_owned(),
    };
    let outcome = match shown {
        Some(shown) => format!("showed `{}`", clipped(shown.as_written().trim())),
        None => "did not show it".to_owned(),
    };
    format!("{opening} expected `{expected}`, and your program {outcome}.")
}
