//! What the teacher and the student read about one program.

use std::path::PathBuf;

use serde_json::json;

use super::evidence::named;
use super::rules::{RULES, Rule};
use crate::extras::grade::finding::{Checked, Finding};
use crate::extras::plural::counted;
use crate::letter::printable;

const BY_HAND: &str = "This needs a look by hand.";
const IF_SO: &str = "If so, the rule holds.";
const NOTHING_TRIED: &str = "Because of this, the other rules could not be tried.";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Verdict {
    Pass,
    Fail,
    #[default]
    Check,
}

/// All that was found of one rule, as plain text.
///
/// A class stores these, and may later put the teacher's verdict in place of any one of them.
/// So each is complete in itself, and only `feedback` decides where a shared cause is told.
#[derive(Clone, Debug, Default)]
pub struct Ruling {
    pub rule: String,
    pub verdict: Verdict,
    /// Its line in the list of what to mend, or nothing. Equal lines are listed once.
    pub to_mend: String,
    /// For a FAIL, what the rule requires. For a CHECK, the question that settles it.
    pub demand: String,
    /// What happened, in a line.
    pub cause: String,
    pub evidence: String,
    /// Rulings that have one cause have the same number here.
    pub cause_number: Option<usize>,
    /// What is worth knowing, but costs no point.
    pub remarks: Vec<String>,
}

impl Ruling {
    /// What stands in place of our ruling once the teacher has typed 1 or 0 for this `rule`.
    pub fn by_teacher(rule: &str, holds: bool) -> Self {
        let mut ruling = Self {
            rule: rule.to_owned(),
            verdict: Verdict::Pass,
            remarks: vec!["Your teacher decided this.".to_owned()],
            ..Self::default()
        };
        if !holds {
            ruling.verdict = Verdict::Fail;
            if let Some(known) = RULES.iter().find(|known| known.name == rule) {
                ruling.to_mend = known.requirement.to_owned();
            }
        }
        ruling
    }

    fn passed(rule: &Rule) -> Self {
        Self {
            rule: rule.name.to_owned(),
            verdict: Verdict::Pass,
            ..Self::default()
        }
    }

    fn found(rule: &Rule, finding: &Finding, cause_number: Option<usize>) -> Self {
        let doubt = Self {
            rule: rule.name.to_owned(),
            verdict: Verdict::Check,
            demand: finding.question.unwrap_or(rule.question).to_owned(),
            cause: finding.cause.clone(),
            evidence: finding.evidence.clone(),
            cause_number,
            ..Self::default()
        };
        if !finding.is_fault {
            return doubt;
        }
        Self {
            verdict: Verdict::Fail,
            to_mend: what_was_seen(finding),
            demand: rule.requirement.to_owned(),
            ..doubt
        }
    }
}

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
        let output = match self.doubts().join(", ") {
            doubts if doubts.is_empty() => total(&rulings),
            doubts => format!(
                "{BY_HAND} The grader could not tell, and gave no mark, for: {doubts}.\n{}",
                total(&rulings)
            ),
        };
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

/// A crash is the same cause whatever answer it followed, so only this line names that answer.
fn what_was_seen(finding: &Finding) -> String {
    let summary = finding.summary();
    match (finding.typed.last(), summary.strip_prefix("The ")) {
        (Some(answer), Some(rest)) if finding.is_crash => {
            format!("After you typed {}, the {rest}", named(answer))
        }
        _ => summary,
    }
}

/// What a class's student reads below their name and mark. `heading` names the program.
pub fn feedback(heading: &str, rulings: &[Ruling]) -> String {
    let mut text = format!("{}\n{}\n", total(rulings), mends(rulings));
    if !heading.is_empty() {
        text += &format!("{heading}\n\n");
    }
    text + &entries(rulings)
}

fn rules_with(rulings: &[Ruling], verdict: Verdict) -> Vec<&str> {
    rulings
        .iter()
        .filter(|ruling| ruling.verdict == verdict)
        .map(|ruling| ruling.rule.as_str())
        .collect()
}

/// Nothing, if there is nothing to mend.
fn mends(rulings: &[Ruling]) -> String {
    let mut lines: Vec<&str> = Vec::new();
    for ruling in rulings {
        let is_new =
            told_elsewhere(ruling, rulings).is_none() && !lines.contains(&ruling.to_mend.as_str());
        if is_new && !ruling.to_mend.is_empty() {
            lines.push(&ruling.to_mend);
        }
    }
    if lines.is_empty() {
        return String::new();
    }
    format!("To mend:\n- {}\n", lines.join("\n- "))
}

fn entries(rulings: &[Ruling]) -> String {
    let mut text = String::new();
    for ruling in rulings {
        let word = match ruling.verdict {
            Verdict::Pass => "PASS",
            Verdict::Fail => "FAIL",
            Verdict::Check => "CHECK",
        };
        text += &format!("{word} {}\n", ruling.rule);
        if is_explained_for_all(ruling, rulings) {
            continue;
        }
        for line in explanation(ruling, rulings) {
            text += &format!("    {line}\n");
        }
    }
    text
}

/// Whether one cause, such as a syntax error, is that of most rules, and is told under another.
/// That one says so, and the rest need only their verdict lines.
fn is_explained_for_all(ruling: &Ruling, all: &[Ruling]) -> bool {
    stops_most_rules(ruling, all)
        && told_elsewhere(ruling, all).is_some()
        && ruling.remarks.is_empty()
}

fn stops_most_rules(ruling: &Ruling, all: &[Ruling]) -> bool {
    let shares_cause = |other: &&Ruling| other.cause_number == ruling.cause_number;
    ruling.cause_number.is_some() && all.iter().filter(shares_cause).count() * 2 > all.len()
}

fn explanation(ruling: &Ruling, all: &[Ruling]) -> Vec<String> {
    let demand = &ruling.demand;
    let cause = &ruling.cause;
    let evidence = &ruling.evidence;
    let stops_most_rules = stops_most_rules(ruling, all);
    let text = match (ruling.verdict, told_elsewhere(ruling, all)) {
        (Verdict::Pass, _) => String::new(),
        (Verdict::Fail, Some(other)) => format!("{demand}\nSee {other}."),
        (Verdict::Fail, None) if stops_most_rules => {
            format!("{demand}\n{cause}\n{NOTHING_TRIED}\n{evidence}")
        }
        (Verdict::Fail, None) => format!("{demand}\n{cause}\n{evidence}"),
        (Verdict::Check, Some(other)) => format!("{BY_HAND} See {other}.\n{demand} {IF_SO}"),
        (Verdict::Check, None) if stops_most_rules => {
            format!("{BY_HAND} {cause}\n{NOTHING_TRIED}\n{evidence}")
        }
        (Verdict::Check, None) => format!("{BY_HAND} {cause}\n{demand} {IF_SO}\n{evidence}"),
    };
    let mut lines: Vec<String> = text.trim_start().lines().map(printable).collect();
    lines.extend(ruling.remarks.iter().cloned());
    lines
}

/// If one crash fails a rule and leaves three in doubt, it is told under the rule that it
/// fails, and the three point there. If it fails none, it is told under the first.
fn told_elsewhere<'a>(ruling: &Ruling, all: &'a [Ruling]) -> Option<&'a str> {
    let number = ruling.cause_number?;
    let teller = all
        .iter()
        .filter(|other| other.cause_number == Some(number))
        .min_by_key(|other| other.verdict != Verdict::Fail)?;
    if teller.rule == ruling.rule {
        return None;
    }
    Some(&teller.rule)
}

fn total(rulings: &[Ruling]) -> String {
    let count = |verdict: Verdict| rules_with(rulings, verdict).len();
    let holding = format!("{} of {} rules hold.", count(Verdict::Pass), rulings.len());
    match count(Verdict::Check) {
        0 => holding,
        doubts => format!(
            "{holding} {} failed, and {} a look by hand.",
            count(Verdict::Fail),
            counted(doubts, "needs", "need")
        ),
    }
}
