//! The verdict on one rule, with all that explains it.

use crate::extras::grade::finding::Finding;
use crate::extras::grade::judge::evidence::named;
use crate::extras::grade::judge::rules::{RULES, Rule};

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

    pub(super) fn passed(rule: &Rule) -> Self {
        Self {
            rule: rule.name.to_owned(),
            verdict: Verdict::Pass,
            ..Self::default()
        }
    }

    pub(super) fn found(rule: &Rule, finding: &Finding, cause_number: Option<usize>) -> Self {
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
