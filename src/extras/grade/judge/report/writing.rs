//! Rulings as text. A cause that several of them share is told once.

use super::ruling::{Ruling, Verdict};
use crate::extras::plural::counted;
use crate::letter::printable;

pub(super) const BY_HAND: &str = "This needs a look by hand.";
const IF_SO: &str = "If so, the rule holds.";
const NOTHING_TRIED: &str = "Because of this, the other rules could not be tried.";

/// What a class's student reads below their name and mark. `heading` names the program.
pub fn feedback(heading: &str, rulings: &[Ruling]) -> String {
    let mut text = format!("{}\n{}\n", total(rulings), mends(rulings));
    if !heading.is_empty() {
        text += &format!("{heading}\n\n");
    }
    text + &entries(rulings)
}

pub(super) fn rules_with(rulings: &[Ruling], verdict: Verdict) -> Vec<&str> {
    rulings
        .iter()
        .filter(|ruling| ruling.verdict == verdict)
        .map(|ruling| ruling.rule.as_str())
        .collect()
}

/// Nothing, if there is nothing to mend.
pub(super) fn mends(rulings: &[Ruling]) -> String {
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

pub(super) fn entries(rulings: &[Ruling]) -> String {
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

pub(super) fn explanation(ruling: &Ruling, all: &[Ruling]) -> Vec<String> {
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

pub(super) fn total(rulings: &[Ruling]) -> String {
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
