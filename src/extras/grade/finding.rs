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
    /// How many keys it takes to see this.
    pub keystrokes: usize,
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
        let words = |it: &Self| it.error.replace(char::is_numeric, "");
        self.cause == other.cause && words(self) == words(other)
    }

    /// For a cell of the class's sheet.
    pub fn summary(&self) -> String {
        with_runs_collapsed(format!("{} {}", self.cause, self.error).trim_end())
    }
}

/// A fault outweighs a doubt. Of two alike, the one that is quicker to see is kept.
pub fn weightiest(checks: impl IntoIterator<Item = Checked>) -> Checked {
    let findings = checks.into_iter().filter_map(Result::err);
    findings
        .min_by_key(|finding| (!finding.is_fault, finding.keystrokes))
        .map_or(Ok(()), Err)
}

/// For short evidence. If `check` fails on all the `answers`, it is tried on the first
/// alone, or on a half of them, for as long as it still fails as surely.
pub fn on_fewest(answers: &[String], check: &dyn Fn(&[String]) -> Checked) -> Checked {
    let finding = match check(answers) {
        Err(finding) if answers.len() > 1 => finding,
        other => return other,
    };
    let (front, back) = answers.split_at(answers.len() / 2);
    let mut parts = vec![&answers[..1], front, back];
    parts.dedup();
    let mut shorter = parts
        .into_iter()
        .filter_map(|part| on_fewest(part, check).err());
    Err(shorter
        .find(|it| it.is_fault >= finding.is_fault)
        .unwrap_or(finding))
}

/// Someone else's lines, marked as such.
pub fn excerpt(text: &str) -> String {
    let marked = |line: &str| format!("| {}", clipped(line)).trim_end().to_owned();
    text.lines().map(marked).collect::<Vec<_>>().join("\n")
}

pub fn quoted(answer: &str) -> String {
    format!("\"{}\"", with_runs_collapsed(answer))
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
    let short = |run: &[char]| match run[0] {
        c if c.is_alphanumeric() && run.len() > LONGEST_RUN => {
            format!("{c}{c}{c}... ({} in all)", run.len())
        }
        _ => String::from_iter(run),
    };
    characters.chunk_by(char::eq).map(short).collect()
}
