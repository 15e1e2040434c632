//! What the teacher and the student read about one program.

use std::path::PathBuf;

use serde_json::json;

use super::rules::Rule;
use super::verdict::Stop;
use crate::console::counted;
use crate::letter::printable;

const BY_HAND: &str = "This needs a look by hand.";

/// A failure or a doubt holds what was found.
#[derive(Clone, Debug)]
pub enum Verdict {
    Pass,
    Fail(String),
    Check(String),
}

pub struct Report {
    pub marks: Vec<(&'static Rule, Verdict)>,
    /// Why no rule could be tried, if none could.
    pub obstacle: Option<String>,
    /// The file that was taken for the program, or nothing.
    pub file: PathBuf,
}

impl Report {
    pub fn new(rules: &'static [Rule], verdicts: Vec<Verdict>) -> Self {
        Self {
            marks: rules.iter().zip(verdicts).collect(),
            obstacle: None,
            file: PathBuf::new(),
        }
    }

    /// A CHECK for every rule, for a `cause` that lies outside the program.
    pub fn needing_a_look(rules: &'static [Rule], cause: &str) -> Self {
        Self::throughout(rules, &Stop::Unsure(cause.to_owned()))
    }

    /// The whole of the feedback file for the `student` of this name.
    pub fn feedback(&self, student: &str) -> String {
        let heading = format!("{student}\n{}", printable(&self.file.to_string_lossy()));
        format!("{}\n\n{}\n", heading.trim_end(), self.text())
    }

    /// The same verdict for every rule, of which the first has the whole story.
    pub fn throughout(rules: &'static [Rule], stop: &Stop) -> Self {
        let (verdict, story): (fn(String) -> Verdict, &String) = match stop {
            Stop::Failed(story) => (Verdict::Fail, story),
            Stop::Unsure(story) | Stop::CannotStart(story) => (Verdict::Check, story),
        };
        let mut verdicts =
            vec![verdict(format!("It could not be tried: see {}.", rules[0].name)); rules.len()];
        verdicts[0] = verdict(story.clone());
        Self {
            obstacle: story.lines().next().map(printable),
            ..Self::new(rules, verdicts)
        }
    }

    pub fn score(&self) -> usize {
        self.marks
            .iter()
            .filter(|(_, verdict)| matches!(verdict, Verdict::Pass))
            .count()
    }

    /// The names of the rules that the grader could not judge.
    pub fn doubts(&self) -> Vec<&'static str> {
        let doubts = self
            .marks
            .iter()
            .filter(|(_, verdict)| matches!(verdict, Verdict::Check(_)));
        doubts.map(|(rule, _)| rule.name).collect()
    }

    /// In a line, why it could not be run or needs a look.
    pub fn trouble(&self) -> Option<String> {
        let first_doubt = self.marks.iter().find_map(|(_, verdict)| match verdict {
            Verdict::Check(finding) => finding.lines().next(),
            _ => None,
        });
        let doubts =
            first_doubt.map(|doubt| format!("{}: {}", self.doubts().join(", "), printable(doubt)));
        self.obstacle.clone().or(doubts)
    }

    pub fn text(&self) -> String {
        let entry = |(rule, verdict): &(&Rule, Verdict)| {
            let word = match verdict {
                Verdict::Pass => "PASS",
                Verdict::Fail(_) => "FAIL",
                Verdict::Check(_) => "CHECK",
            };
            let details: String = explanation(rule, verdict)
                .lines()
                .map(|line| format!("    {line}\n"))
                .collect();
            format!("{word} {}\n{details}", rule.name)
        };
        self.marks.iter().map(entry).chain([self.total()]).collect()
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
                "output": explanation(rule, verdict),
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

fn explanation(rule: &Rule, verdict: &Verdict) -> String {
    let text = match verdict {
        Verdict::Pass => String::new(),
        Verdict::Fail(finding) => format!("{}\n{finding}", rule.requirement),
        Verdict::Check(finding) => format!(
            "{BY_HAND} {}\n{}\n{finding}",
            rule.by_hand, rule.requirement
        ),
    };
    text.lines().map(printable).collect::<Vec<_>>().join("\n")
}
