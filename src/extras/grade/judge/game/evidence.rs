//! Turning the present moment of a run into a finding: what was typed, and the screen.

use super::Game;
use crate::extras::grade::finding::{Checked, Finding, clipped, excerpt, quoted};
use crate::extras::grade::program::Status;
use crate::extras::grade::text;

impl Game<'_> {
    /// A fault, unless the rule `holds`.
    pub fn expect(&self, holds: bool, cause: &str) -> Checked {
        if holds {
            Ok(())
        } else {
            Err(self.fault(cause))
        }
    }

    /// After a hang it is only a doubt, since the program may just have been slow.
    pub fn fault(&self, cause: &str) -> Finding {
        self.doubt(cause).with_fault(!self.hangs())
    }

    /// A crash or a hang takes the place of `cause`, as it is the true one.
    pub fn doubt(&self, cause: &str) -> Finding {
        let cause = match self.run.status() {
            Status::Waiting | Status::Exited(_) => cause.to_owned(),
            Status::Crashed(None) => "The program crashed.".to_owned(),
            Status::Crashed(Some(signal)) => format!("The program crashed, with {signal}."),
            Status::Runaway(cause) | Status::Refused(cause) => (*cause).to_owned(),
            Status::Unknown(cause) => cause.clone(),
        };
        let error = text::error_lines(self.run.reply()).rfind(|_| self.has_crashed());
        Finding {
            is_crash: self.has_crashed(),
            error: clipped(error.unwrap_or_default()),
            evidence: self.evidence(),
            keystrokes: self.typed.iter().map(|answer| answer.len() + 1).sum(),
            ..Finding::doubt(cause)
        }
    }

    /// For a run that has crashed or hangs, which is the whole cause.
    pub fn crash_or_hang(&self) -> Finding {
        self.fault("")
    }

    pub fn has_crashed(&self) -> bool {
        self.run.status().is_crash()
    }

    pub fn hangs(&self) -> bool {
        self.run.status().is_hang()
    }

    pub fn answers(&self) -> String {
        let answers = Vec::from_iter(self.typed.iter().map(|answer| quoted(answer)));
        match answers.is_empty() {
            true => "Typed: nothing".to_owned(),
            false => format!("Typed: {}", answers.join(", ")),
        }
    }

    pub fn evidence(&self) -> String {
        let ending = match self.run.status() {
            Status::Exited(code) => format!("The program had ended, with exit code {code}.\n"),
            _ => String::new(),
        };
        let screen = match self.run.screen().trim_end().trim_start_matches('\n') {
            "" => "The screen was empty.".to_owned(),
            screen => format!("The screen showed:\n{}", excerpt(screen)),
        };
        format!("{}\n{ending}{screen}", self.answers())
    }
}
