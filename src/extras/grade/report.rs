//! What the teacher and the student read about one program.

use std::path::PathBuf;

use serde_json::json;

use super::finding::{Checked, Finding};
use super::rules::Rule;
use crate::console::counted;
use crate::letter::printable;

const BY_HAND: &str = "This needs a look by hand.";

/// A failure or a doubt holds its explanation.
#[derive(Clone, Debug)]
pub enum Verdict {
    Pass,
    Fail(String),
    Check(String),
}

#[derive(Default)]
pub struct Report {
    pub marks: Vec<(&'static Rule, Verdict)>,
    /// Why no rule could be tried, if none could.
    pub obstacle: Option<String>,
    /// Whether the grading machine was to blame for a doubt, so that a later try may settle it.
    pub is_machines_fault: bool,
    /// What the program said when a game was won, in one line. It is empty if no win was seen.
    pub said_on_win: String,
    /// The same for a loss.
    pub said_on_loss: String,
    /// The file that was taken for the program, or nothing.
    pub file: PathBuf,
    /// Each after the name of the rule that it concerns.
    pub(super) remarks: Vec<(&'static str, String)>,
    /// Each cause of a doubt, in a line.
    pub(super) causes_of_doubt: Vec<String>,
}

impl Report {
    /// A cause that several rules share is told under one of them: the first that it fails, or else the first.
    pub(super) fn new(rules: &'static [Rule], checks: Vec<Checked>) -> Self {
        let findings = || {
            rules
                .iter()
                .zip(&checks)
                .filter_map(|(rule, it)| Some((rule, it.as_ref().err()?)))
        };
        let mut report = Self {
            is_machines_fault: findings().any(|(_, it)| it.is_machines_fault),
            ..Self::default()
        };
        for (rule, checked) in rules.iter().zip(&checks) {
            let Err(finding) = checked else {
                report.marks.push((rule, Verdict::Pass));
                continue;
            };
            let sharers = findings().filter(|(_, other)| other.has_same_cause(finding));
            let teller = sharers
                .min_by_key(|(_, other)| !other.is_fault)
                .map_or(rule, |(it, _)| it);
            report.marks.push((rule, verdict(rule, finding, teller)));
            if !finding.is_fault && !report.causes_of_doubt.contains(&finding.summary()) {
                report.causes_of_doubt.push(finding.summary());
            }
        }
        report
    }

    /// The same verdict for every rule.
    pub(super) fn throughout(rules: &'static [Rule], obstacle: Finding) -> Self {
        Self {
            obstacle: Some(obstacle.summary()),
            ..Self::new(rules, vec![Err(obstacle); rules.len()])
        }
    }

    /// A CHECK for every rule, for a `cause` that lies outside the program.
    pub fn needing_a_look(rules: &'static [Rule], cause: &str) -> Self {
        Self::throughout(rules, Finding::doubt(cause))
    }

    pub fn score(&self) -> usize {
        let passes = self
            .marks
            .iter()
            .filter(|(_, it)| matches!(it, Verdict::Pass));
        passes.count()
    }

    /// The names of the rules that the grader could not judge.
    pub fn doubts(&self) -> Vec<&'static str> {
        let doubts = self
            .marks
            .iter()
            .filter(|(_, it)| matches!(it, Verdict::Check(_)));
        doubts.map(|(rule, _)| rule.name).collect()
    }

    /// In a line, why it could not be run, needs a look, or is worth one.
    pub fn trouble(&self) -> Option<String> {
        let remarks = self.remarks.iter().map(|(_, remark)| remark);
        let lines: Vec<&str> = self
            .causes_of_doubt
            .iter()
            .chain(remarks)
            .map(String::as_str)
            .collect();
        self.obstacle
            .clone()
            .or((!lines.is_empty()).then(|| lines.join(" ")))
    }

    pub fn text(&self) -> String {
        self.marks
            .iter()
            .map(|mark| self.entry(mark))
            .chain([self.total()])
            .collect()
    }

    /// The whole of the feedback file for the `student` of this name.
    pub fn feedback(&self, student: &str) -> String {
        let failed = self
            .marks
            .iter()
            .filter(|(_, it)| matches!(it, Verdict::Fail(_)));
        let mends: String = match &self.obstacle {
            Some(obstacle) => format!("- {obstacle}\n"),
            None => failed
                .map(|(rule, _)| format!("- {}\n", rule.requirement))
                .collect(),
        };
        let mends = if mends.is_empty() {
            mends
        } else {
            format!("To mend:\n{mends}")
        };
        let heading = format!("{student}\n{}", printable(&self.file.to_string_lossy()));
        let entries: String = self.marks.iter().map(|mark| self.entry(mark)).collect();
        format!(
            "{}\n{mends}\n{}\n\n{entries}",
            self.total(),
            heading.trim_end()
        )
    }

    /// Gradescope's results.json, which has no third status.
    pub fn json(&self) -> String {
        let test = |mark @ (rule, verdict): &(&Rule, Verdict)| {
            let passed = matches!(verdict, Verdict::Pass);
            json!({
                "name": rule.name,
                "status": if passed { "passed" } else { "failed" },
                "score": u8::from(passed),
                "max_score": 1,
                "output": self.explanation(mark).join("\n"),
            })
        };
        let output = match self.doubts().join(", ") {
            doubts if doubts.is_empty() => self.total(),
            doubts => format!(
                "{BY_HAND} The grader could not tell, and gave no mark, for: {doubts}.\n{}",
                self.total()
            ),
        };
        // Plain text, so that nothing that a submission prints is taken for markup.
        let results = json!({
            "score": self.score(),
            "output": output,
            "output_format": "text",
            "test_output_format": "text",
            "tests": self.marks.iter().map(test).collect::<Vec<_>>(),
        });
        format!("{results:#}")
    }

    fn entry(&self, mark @ (rule, verdict): &(&Rule, Verdict)) -> String {
        let word = match verdict {
            Verdict::Pass => "PASS",
            Verdict::Fail(_) => "FAIL",
            Verdict::Check(_) => "CHECK",
        };
        let details: String = self
            .explanation(mark)
            .iter()
            .map(|line| format!("    {line}\n"))
            .collect();
        format!("{word} {}\n{details}", rule.name)
    }

    fn explanation(&self, (rule, verdict): &(&Rule, Verdict)) -> Vec<String> {
        let text = match verdict {
            Verdict::Pass => "",
            Verdict::Fail(text) | Verdict::Check(text) => text,
        };
        let remarks = self.remarks.iter().filter(|(name, _)| *name == rule.name);
        text.lines()
            .map(printable)
            .chain(remarks.map(|(_, remark)| remark.clone()))
            .collect()
    }

    fn total(&self) -> String {
        let (score, doubts, rules) = (self.score(), self.doubts().len(), self.marks.len());
        let holding = format!("{score} of {rules} rules hold.");
        match doubts {
            0 => holding,
            _ => format!(
                "{holding} {} failed, and {} a look by hand.",
                rules - score - doubts,
                counted(doubts, "needs", "need")
            ),
        }
    }
}

fn verdict(rule: &Rule, finding: &Finding, teller: &Rule) -> Verdict {
    let story = format!(
        "{}\n{}\n{}",
        rule.requirement, finding.cause, finding.evidence
    );
    match (finding.is_fault, teller.name == rule.name) {
        (true, true) => Verdict::Fail(story),
        (true, false) => Verdict::Fail(format!("See {}.", teller.name)),
        (false, true) => Verdict::Check(format!("{BY_HAND} {}\n{story}", rule.by_hand)),
        (false, false) => Verdict::Check(format!("{BY_HAND} See {}.", teller.name)),
    }
}
