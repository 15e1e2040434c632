//! Wording a student's report from the stored findings and the teacher's cells.
//!
//! If she has typed 1 under repeat-free, her ruling takes the place of ours, and the report is
//! worded as if the rule had held. A score that she types changes no ruling.

use anyhow::{Context, Result};

use super::Class;
use super::csv_file::number;
use super::record::{Marking, ReportSource};
use super::row_key::RowState;
use super::rubric::Rubric;
use super::sheet::{FILE, SCORE};
use super::tally::Tally;
use super::{feedback, her_words};
use crate::extras::file;
use crate::extras::grade::judge::report::{self, Ruling, Verdict};
use crate::extras::plural::counted;

impl Class<'_> {
    /// The report for `feedback/`, if the row's present work has findings to word it from.
    pub(super) fn draft_text(&self, row: usize) -> Option<String> {
        let marking = self.marking_of(row)?;
        if marking.source != ReportSource::Rulings {
            return None;
        }
        let name = &self.record_of(row)?.who.name;
        if self.is_held(row) {
            // Her cells are about the earlier work, and she needs to see what we found in this.
            return Some(format!("{name}\n{}", findings(marking, &marking.rulings)));
        }
        Some(format!(
            "{name}\n{}",
            self.points_and_findings(row, marking)
        ))
    }

    /// What is sent below the student's name and mark, if the row's present work has a report.
    pub(super) fn text_to_send(&self, row: usize) -> Result<Option<String>> {
        let Some(marking) = self.marking_of(row) else {
            return Ok(None);
        };
        match &marking.source {
            ReportSource::Rulings => {
                let text = self.points_and_findings(row, marking);
                let known = self.record_of(row);
                match known.and_then(|known| feedback::edited(self.folder, known)) {
                    Some(hers) => Ok(Some(her_words::merge(&hers.draft.text, &hers.text, &text))),
                    None => Ok(Some(text)),
                }
            }
            ReportSource::OldFile(file) if self.folder.has(file) => {
                self.with_old_report(row, marking, file).map(Some)
            }
            _ => Ok(None),
        }
    }

    fn points_and_findings(&self, row: usize, marking: &Marking) -> String {
        let tally = self.tally(row);
        let mut rulings = marking.rulings.clone();
        for (ruling, &verdict) in rulings.iter_mut().zip(&tally.verdicts) {
            if verdict != ruling.verdict && verdict != Verdict::Check {
                *ruling = Ruling::by_teacher(&ruling.rule, verdict == Verdict::Pass);
            }
        }
        self.points(row, &tally) + &findings(marking, &rulings)
    }

    /// An earlier release's report cannot be worded anew. It goes as it is, below what now stands.
    fn with_old_report(&self, row: usize, marking: &Marking, file: &str) -> Result<String> {
        let old = self
            .folder
            .read(file)
            .and_then(|bytes| file::decode(&bytes, None));
        let old = old.with_context(|| self.folder.path(file))?.text;
        let tally = self.tally(row);
        let mut text = self.points(row, &tally);
        let ours: Vec<Verdict> = marking
            .rulings
            .iter()
            .map(|ruling| ruling.verdict)
            .collect();
        let is_adopted = self
            .sheet
            .key(row)
            .is_some_and(|key| key.state == RowState::Adopted);
        if is_adopted || tally.verdicts != ours {
            text += &standing_verdicts(&self.rubric, &tally);
            text += "The report below is from before any correction by your teacher.\n\n";
        }
        Ok(text + &old)
    }

    /// How the score came about, unless it is simply the number of rules that hold.
    fn points(&self, row: usize, tally: &Tally) -> String {
        let mut lines = rubric_lines(&self.rubric, tally);
        let total = self.rubric.total();
        let is_hers = self.sheet.key(row).is_some_and(|key| key.score.is_hers());
        match number(self.sheet.cell(row, SCORE)) {
            Some(score) if is_hers => {
                lines.push(format!(
                    "Your teacher set your points by hand: {score} of {total}."
                ));
            }
            Some(score) if !self.rubric.is_plain() => {
                lines.push(format!("In all: {score} of {total}."));
            }
            _ => {}
        }
        if lines.is_empty() {
            return String::new();
        }
        lines.join("\n") + "\n\n"
    }
}

fn findings(marking: &Marking, rulings: &[Ruling]) -> String {
    let file = marking.texts.get(FILE).map_or("", String::as_str);
    report::feedback(file, rulings)
}

/// A line for each of her columns that she has filled in, and what the rules are worth.
fn rubric_lines(rubric: &Rubric, tally: &Tally) -> Vec<String> {
    let mut lines = Vec::new();
    for (column, points) in rubric.own.iter().zip(&tally.own) {
        let Some(points) = points else { continue };
        if column.points == 0.0 {
            lines.push(format!("{}: {points}.", column.name));
        } else {
            lines.push(format!("{}: {points} of {}.", column.name, column.points));
        }
    }
    if !rubric.is_plain() && !tally.is_in_doubt {
        let most = rubric.total_for_rules();
        lines.push(format!("The rules: {} of {most}.", tally.for_rules));
    }
    for rule in rubric.weighted_rules() {
        if rule.points == 0.0 {
            lines.push(format!("{} does not count.", rule.name));
        } else {
            let points = counted(rule.points, "point", "points");
            lines.push(format!("{} is worth {points}.", rule.name));
        }
    }
    lines
}

/// Nothing, if the sheet leaves any rule unsettled and fails none.
fn standing_verdicts(rubric: &Rubric, tally: &Tally) -> String {
    let mut failed = Vec::new();
    for (rule, &verdict) in rubric.rules.iter().zip(&tally.verdicts) {
        if verdict == Verdict::Fail {
            failed.push(rule.name.as_str());
        }
    }
    if !failed.is_empty() {
        format!(
            "As finally marked, these rules fail: {}.\n",
            failed.join(", ")
        )
    } else if tally.verdicts.contains(&Verdict::Check) {
        String::new()
    } else {
        "As finally marked, every rule holds.\n".to_owned()
    }
}
