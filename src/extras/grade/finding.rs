//! Why a check did not pass, with all that a person needs to see it for themselves.

use crate::letter::printable;

const LONGEST_LINE: usize = 200;
/// A longer run of one letter is one of the grader's own long answers.
const LONGEST_RUN: usize = 20;

pub type Checked<T = ()> = Result<T, Finding>;

#[derive(Clone, Debug, Default)]
pub struct Finding {
    /// Whether the rule was seen broken. If not, the grader could not tell.
    pub is_fault: bool,
    pub is_crash: bool,
    /// For a doubt: what to ask the teacher, if the rule's own question is too wide.
    pub question: Option<&'static str>,
    /// What happened, in a line.
    pub cause: String,
    /// The line in which a compiler or a crash names its error, if there is one.
    pub error: String,
    pub evidence: String,
    /// The answers that show this, from the start of the program.
    pub typed: Vec<String>,
}

impl Finding {
    pub fn doubt(cause: impl Into<String>) -> Self {
        Self {
            cause: cause.into(),
            ..Self::default()
        }
    }

    pub fn with_fault(self, is_fault: bool) -> Self {
        Self { is_fault, ..self }
    }

    /// A fault becomes a doubt, unless the grader `is_sure` of it.
    pub fn with_fault_only_if(self, is_sure: bool) -> Self {
        let is_fault = self.is_fault && is_sure;
        self.with_fault(is_fault)
    }

    /// An error's numbers may differ, as Rust names the thread that panicked by its id.
    pub fn has_same_cause(&self, other: &Self) -> bool {
        let without_numbers = |error: &str| error.replace(char::is_numeric, "");
        self.cause == other.cause && without_numbers(&self.error) == without_numbers(&other.error)
    }

    /// The cause and the error in one line.
    pub fn summary(&self) -> String {
        let lines: Vec<&str> = self.cause.lines().map(str::trim).collect();
        let summary = format!("{} {}", lines.join(" "), self.error);
        with_runs_collapsed(summary.trim_end())
    }

    fn keystrokes(&self) -> usize {
        self.typed.iter().map(|answer| answer.len() + 1).sum()
    }
}

/// A fault outweighs a doubt. Of two alike, the one that is quicker to see is kept.
pub fn weightiest(checks: impl IntoIterator<Item = Checked>) -> Checked {
    let findings = checks.into_iter().filter_map(Result::err);
    match findings.min_by_key(|finding| (!finding.is_fault, finding.keystrokes())) {
        Some(finding) => Err(finding),
        None => Ok(()),
    }
}

/// Someone else's lines, marked as such.
pub fn excerpt(text: &str) -> String {
    let mut marked = Vec::new();
    for line in text.lines() {
        marked.push(format!("| {}", clipped(line)).trim_end().to_owned());
    }
    marked.join("\n")
}

pub fn clipped(line: &str) -> String {
    let line = with_runs_collapsed(line);
    match line.char_indices().nth(LONGEST_LINE) {
        Some((at, _)) => format!("{}...", &line[..at]),
        None => line,
    }
}

/// Safe to show, and with "bbb... (600 in all)" for a long run of one letter or digit.
fn with_runs_collapsed(line: &str) -> String {
    let characters: Vec<char> = printable(line).chars().collect();
    let mut collapsed = String::new();
    for run in characters.chunk_by(char::eq) {
        let character = run[0];
        if character.is_alphanumeric() && run.len() > LONGEST_RUN {
            collapsed.extend(&run[..3]);
            collapsed += &format!("... ({} in all)", run.len());
        } else {
            collapsed.extend(run);
        }
    }
    collapsed
}
