//! What the teacher and the student read about one program.

use std::path::PathBuf;

use serde_json::json;

use super::rules::Rule;
use crate::extras::grade::finding::{Checked, Finding};
use crate::extras::plural::counted;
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
    /// If one crash fails a rule and leaves three in doubt, it is told under the rule that it
    /// fails, and the three point there. If it fails none, it is told under the first.
    pub fn new(rules: &'static [Rule], checks: Vec<Checked>) -> Self {
        let mut report = Self::default();
        for (rule, checked) in rules.iter().zip(&checks) {
            let Err(finding) = checked else {
                report.marks.push((rule, Verdict::Pass));
                continue;
            };
            let all = rules.iter().zip(&checks);
            let sharers = all
                .filter_map(|(rule, it)| Some((rule, it.as_ref().err()?)))
                .filter(|(_, other)| other.has_same_cause(finding));
            let told = sharers.min_by_key(|(_, other)| !other.is_fault);
            let elsewhere = told.map(|(it, _)| it.name).filter(|&it| it != rule.name);
            report.marks.push((rule, verdict(rule, finding, elsewhere)));
            let is_noted = !finding.is_fault || (finding.is_crash && elsewhere.is_some());
            if is_noted && !report.causes_to_note.contains(&finding.summary()) {
                report.causes_to_note.push(finding.summary());
            }
        }
        report
    }

    /// The same verdict for every rule.
    pub fn throughout(rules: &'static [Rule], obstacle: Finding) -> Self {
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
        self.rules_with(|it| matches!(it, Verdict::Pass)).count()
    }

    /// The names of the rules that the grader could not judge.
    pub fn doubts(&self) -> Vec<&'static str> {
        let doubted = self.rules_with(|it| matches!(it, Verdict::Check(_)));
        doubted.map(|rule| rule.name).collect()
    }

    fn rules_with(&self, is_wanted: fn(&Verdict) -> bool) -> impl Iterator<Item = &'static Rule> {
        let marks = self.marks.iter().filter(move |(_, it)| is_wanted(it));
        marks.map(|&(rule, _)| rule)
    }

    /// In a line, why it could not be run, needs a look, or is worth one.
    pub fn trouble(&self) -> Option<String> {
        let remarks = self.remarks.iter().map(|(_, remark)| remark);
        let lines = Vec::from_iter(self.causes_to_note.iter().chain(remarks).cloned());
        let joined = (!lines.is_empty()).then(|| lines.join(" "));
        self.obstacle.clone().or(joined)
    }

    /// For a student's own check. The total comes last, where a terminal leaves it in sight.
    pub fn text(&self) -> String {
        let mends = self.mends();
        let gap = if mends.is_empty() { "" } else { "\n" };
        format!("{mends}{gap}{}{}", self.entries(), self.total())
    }

    /// The whole of the feedback file for the `student` of this name.
    pub fn feedback(&self, student: &str) -> String {
        let heading = format!("{student}\n{}", printable(&self.file.to_string_lossy()));
        let (total, mends, entries) = (self.total(), self.mends(), self.entries());
        format!("{total}\n{mends}\n{}\n\n{entries}", heading.trim_end())
    }

    /// Gradescope's results.json, which has no third status.
    pub fn json(&self) -> String {
        let test = |(rule, verdict): &(&Rule, Verdict)| {
            let passed = matches!(verdict, Verdict::Pass);
            json!({
                "name": rule.name,
                "status": if passed { "passed" } else { "failed" },
                "score": u8::from(passed),
                "max_score": 1,
                "output": self.explanation(rule, verdict).join("\n"),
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

    /// Nothing, if there is nothing to mend.
    fn mends(&self) -> String {
        let failed = self.rules_with(|it| matches!(it, Verdict::Fail(_)));
        let lines: String = match &self.obstacle {
            Some(obstacle) => format!("- {obstacle}\n"),
            None => failed.map(|it| format!("- {}\n", it.requirement)).collect(),
        };
        if lines.is_empty() {
            lines
        } else {
            format!("To mend:\n{lines}")
        }
    }

    fn entries(&self) -> String {
        let mut text = String::new();
        for (rule, verdict) in &self.marks {
            let word = match verdict {
                Verdict::Pass => "PASS",
                Verdict::Fail(_) => "FAIL",
                Verdict::Check(_) => "CHECK",
            };
            text += &format!("{word} {}\n", rule.name);
            for line in self.explanation(rule, verdict) {
                text += &format!("    {line}\n");
            }
        }
        text
    }

    fn explanation(&self, rule: &Rule, verdict: &Verdict) -> Vec<String> {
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

/// `elsewhere` names the rule under which the same cause is told, if that is another.
fn verdict(rule: &Rule, finding: &Finding, elsewhere: Option<&str>) -> Verdict {
    let (cause, evidence) = match elsewhere {
        Some(other) => (format!("See {other}."), ""),
        None => (finding.cause.clone(), finding.evidence.as_str()),
    };
    if finding.is_fault {
        return Verdict::Fail(format!("{}\n{cause}\n{evidence}", rule.requirement));
    }
    let question = finding.question.unwrap_or(rule.question);
    Verdict::Check(format!(
        "{BY_HAND} {cause}\n{question} If so, the rule holds.\n{evidence}"
    ))
}
