//! Making a report agree with the score that is posted, which the teacher may have corrected.
//!
//! If she has typed 1 under repeat-free, then `FAIL repeat-free` and its evidence become
//! `PASS repeat-free`, the total rises, and that rule leaves the list of what to mend.

use super::record::Entry;
use crate::extras::grade::judge::rules::Rule;

const TO_MEND: &str = "To mend:";
const BY_HAND: &str = "Your teacher set it by hand. The rest is from an automatic check.";
const DECIDED: &str = "    Your teacher decided this.";

/// A line such as `FAIL repeat-free`.
struct VerdictLine<'a> {
    rule: &'static Rule,
    word: &'a str,
    /// The word as the sheet now has it.
    corrected: &'a str,
}

/// `report` with a true total, and with her verdicts in place of ours. Her own words stay:
/// they are the lines that are not in the report as we wrote it, if that is known.
pub fn corrected(report: &str, entry: &Entry, rules: &'static [Rule], score: f64) -> String {
    let (written, full) = (&entry.feedback.text, rules.len());
    let verdict_in = |line| verdict_in(line, entry, rules, score);
    let lines: Vec<&str> = report.lines().collect();
    let verdicts = Vec::from_iter(report.lines().filter_map(verdict_in));
    let with = |word: &'static str| verdicts.iter().filter(move |it| it.corrected == word);
    // Two FAILs allow a score of 11 or 11.5. If she gave 12, nothing says which one is void.
    let fails_stand = score as usize + with("FAIL").count() <= full;
    let is_as_graded = fails_stand && verdicts.iter().all(|it| it.corrected == it.word);

    let mut sent = match with("PASS").count() as f64 == score {
        true => vec![format!("{score} of {full} rules hold.")],
        false => vec![BY_HAND.to_owned()],
    };
    if !is_as_graded && fails_stand && with("FAIL").count() > 0 {
        sent.push(TO_MEND.to_owned());
        sent.extend(with("FAIL").map(|it| format!("- {}", it.rule.requirement)));
    }
    let is_hers = |line: &&&str| !written.is_empty() && !written.lines().any(|it| it == **line);
    for passage in lines.chunk_by(|line, next| is_detail(line, next)) {
        let (first, details) = (passage[0], &passage[1..]);
        let replacement = match verdict_in(first) {
            Some(it) if it.corrected == "FAIL" && !fails_stand => None,
            Some(it) if it.corrected != it.word => {
                Some(format!("{} {}\n{DECIDED}", it.corrected, it.rule.name))
            }
            None if first == TO_MEND && !is_as_graded => None,
            _ => {
                sent.extend(passage.iter().filter_map(|line| without_total(line)));
                continue;
            }
        };
        sent.extend(replacement);
        sent.extend(details.iter().filter(is_hers).map(|&line| line.to_owned()));
    }
    sent.join("\n") + "\n"
}

fn verdict_in<'a>(
    line: &'a str,
    entry: &Entry,
    rules: &'static [Rule],
    score: f64,
) -> Option<VerdictLine<'a>> {
    let (word @ ("PASS" | "FAIL" | "CHECK"), name) = line.split_once(' ')? else {
        return None;
    };
    let rule = rules.iter().find(|rule| rule.name == name)?;
    let is_corrected = entry.corrections.contains_key(name);
    let corrected = match entry.verdict(name).filter(|_| is_corrected) {
        _ if score == rules.len() as f64 => "PASS",
        Some(true) => "PASS",
        Some(false) => "FAIL",
        None => word,
    };
    Some(VerdictLine {
        rule,
        word,
        corrected,
    })
}

/// Whether `next` goes with the line above it, as a verdict's evidence and the things to mend do.
fn is_detail(line: &str, next: &str) -> bool {
    let is_in_list = line == TO_MEND || line.starts_with("- ");
    next.starts_with("    ") || is_in_list && next.starts_with("- ")
}

/// Of `11 of 13 rules hold. 1 failed, and 1 needs a look by hand.`, only what she has added.
fn without_total(line: &str) -> Option<String> {
    match line.split_once(" rules hold.") {
        Some((total, rest)) if total.split(" of ").all(|it| it.parse::<u8>().is_ok()) => {
            let hers = rest.split_once("by hand.").map_or(rest, |(_, hers)| hers);
            (!hers.is_empty()).then(|| hers.trim().to_owned())
        }
        _ => Some(line.to_owned()),
    }
}
