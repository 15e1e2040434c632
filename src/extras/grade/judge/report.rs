//! What the teacher and the student read about one program.

mod ruling;
mod writing;

use std::path::PathBuf;

use serde_json::json;

use super::rules::Rule;
use crate::extras::grade::finding::{Checked, Finding};
pub use ruling::{Ruling, Verdict};
pub use writing::feedback;
use writing::{BY_HAND, entries, explanation, mends, rules_with, total};

#[derive(Default)]
pub struct Report {
    pub marks: Vec<Ruling>,
    /// Why no rule could be tried, if none could.
    pub obstacle: Option<String>,
    /// What the program said when a game was won, in one line. It is empty if no win was seen.
    pub said_on_win: String,
    /// The same for a loss.
    pub said_on_loss: String,
    /// The file that was taken for the program, or nothing.
    pub file: PathBuf,
    /// Each after the name of the rule that it concerns.
    pub remarks: Vec<(&'static str, String)>,
    /// In a line each, the causes of doubts, and any crash that broke several rules.
    pub causes_to_note: Vec<String>,
}

impl Report {
    pub fn new(rules: &'static [Rule], checks: Vec<Checked>) -> Self {
        let mut report = Self::default();
        for (rule, checked) in rules.iter().zip(&checks) {
            let Err(finding) = checked else {
                report.marks.push(Ruling::passed(rule));
                continue;
            };
            let shares_cause =
                |other: &Checked| matches!(other, Err(other) if other.has_same_cause(finding));
            let first = checks.iter().position(shares_cause);
            report.marks.push(Ruling::found(rule, finding, first));
            let is_shared = checks.iter().filter(|other| shares_cause(other)).count() > 1;
            let is_noted = !finding.is_fault || (finding.is_crash && is_shared);
            if is_noted && !report.causes_to_note.contains(&finding.summary()) {
                report.causes_to_note.push(finding.summary());
            }
        }
        report
    }

    /// The same verdict for every rule.
    pub fn throughout(rules: &'static [Rule], obstacle: Finding) -> Self {
        let summary = obstacle.summary();
        let mut report = Self::new(rules, vec![Err(obstacle); rules.len()]);
        for ruling in &mut report.marks {
            ruling.to_mend = summary.clone();
        }
        report.obstacle = Some(summary);
        report
    }

    /// A CHECK for every rule, for a `cause` that lies outside the program.
    pub fn needing_a_look(rules: &'static [Rule], cause: &str) -> Self {
        Self::throughout(rules, Finding::doubt(cause))
    }

    /// The marks with their remarks, which is all that `feedback` needs.
    pub fn rulings(&self) -> Vec<Ruling> {
        let mut rulings = self.marks.clone();
        for ruling in &mut rulings {
            for (rule, remark) in &self.remarks {
                if *rule == ruling.rule {
                    ruling.remarks.push(remark.clone());
                }
            }
        }
        rulings
    }

    pub fn score(&self) -> usize {
        rules_with(&self.marks, Verdict::Pass).len()
    }

    /// The names of the rules that the grader could not judge.
    pub fn doubts(&self) -> Vec<&str> {
        rules_with(&self.marks, Verdict::Check)
    }

    /// In a line, why it could not be run, needs a look, or is worth one.
    pub fn trouble(&self) -> Option<String> {
        if self.obstacle.is_some() {
            return self.obstacle.clone();
        }
        let mut lines = self.causes_to_note.clone();
        lines.extend(self.remarks.iter().map(|(_, remark)| remark.clone()));
        if lines.is_empty() {
            return None;
        }
        Some(lines.join(" "))
    }

    /// For a student's own check. The total comes last, where a terminal leaves it in sight.
    pub fn text(&self) -> String {
        let rulings = self.rulings();
        let mends = mends(&rulings);
        let gap = if mends.is_empty() { "" } else { "\n" };
        format!("{mends}{gap}{}{}", entries(&rulings), total(&rulings))
    }

    /// Gradescope's results.json, which has no third status.
    pub fn json(&self) -> String {
        let rulings = self.rulings();
        let test = |ruling: &Ruling| {
            let passed = ruling.verdict == Verdict::Pass;
            json!({
                "name": ruling.rule,
                "status": if passed { "passed" } else { "failed" },
                "score": u8::from(passed),
                "max_score": 1,
                "output": explanation(ruling, &rulings).join("\n"),
            })
        };
        let mut output = total(&rulings);
        if !self.doubts().is_empty() {
            let doubts = self.doubts().join(", ");
            output = format!(
                "{BY_HAND} The grader could not tell, and gave no mark, for: {doubts}.\n{output}"
            );
        }
        // Plain text, so that nothing that a submission prints is taken for markup.
        let results = json!({
            "score": self.score(),
            "output": output,
            "output_format": "text",
            "test_output_format": "text",
            "tests": rulings.iter().map(test).collect::<Vec<_>>(),
        });
        format!("{results:#}")
    }
}
