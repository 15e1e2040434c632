//! What the summary says of the sheet: who was graded, what a score is out of, and who needs a look.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::Class;
use super::folder::SHEET;
use super::row_update::NOT_GRADED;
use super::sheet::{NOTE, SCORE};
use super::student::Student;
use crate::extras::grade::judge::report::Verdict;
use crate::extras::plural::counted;

const MOST_FAILED_SHOWN: usize = 5;
const NEW_TRANSCRIPT: &str = "The transcript has changed, so the marks are now by the new one.";
const UNKNOWN_TRANSCRIPT: &str = "Nothing records which transcript these rows were graded by, so it is taken to\n\
    be this one. If you have changed it, type \"regrade\" as each row's status.";
pub const LATE: &str = "These handed in late:";
const HELD: &str = "These are held, as the work, the transcript or the total has changed since you\n\
    corrected their marks. Read the report. Then type a score, or type \"regrade\" as\n\
    the status to take the new marks, or \"seen\" to keep the old score:";
const ABSENT: &str = "These have a row, but are not in this download:";
const UNSCORED: &str = "These need a look by hand:";
const TYPED: &str = "These have a score that you typed, which stands whatever the columns say:";
const MOST_FAILED: &str = "The rules failed most:";

impl Class<'_> {
    /// To be called while the rows still have the keys with which she saved them.
    pub(super) fn tell_of_transcript(&mut self) {
        let keys = self.sheet.keys();
        if keys.is_empty() && !self.sheet.rows().is_empty() {
            self.summary.say(UNKNOWN_TRANSCRIPT);
        } else if keys
            .iter()
            .any(|key| key.basis.transcript != self.transcript)
        {
            self.summary.say(NEW_TRANSCRIPT);
        }
    }

    /// `tried` are those whom this run set out to grade.
    pub(super) fn summarise(&mut self, tried: &[&Student]) {
        self.tell_how_many(tried);
        self.tell_of_rubric();
        for student in self.students.iter().filter(|student| student.is_late) {
            self.summary.list(LATE, &student.who);
        }
        let present: HashSet<String> = self
            .students
            .iter()
            .map(|student| student.who.key())
            .collect();
        for row in self.sheet.rows() {
            let is_present = present.contains(self.sheet.student_key(row));
            self.list_row(row, is_present);
        }
        self.list_most_failed();
    }

    fn tell_how_many(&mut self, tried: &[&Student]) {
        let graded = tried
            .iter()
            .filter_map(|student| self.sheet.row_of(&student.who.key()))
            .filter(|&row| self.is_graded(row))
            .count();
        let rows = self.sheet.rows().len();
        let all = counted(tried.len(), "student", "students");
        let kept = counted(rows - tried.len(), "row", "rows");
        let done = if tried.is_empty() {
            format!("Nobody was left to grade. Kept {kept}")
        } else if tried.len() == rows {
            format!("Graded {graded} of {all}")
        } else {
            format!("Graded {graded} of {all}, and kept {kept}")
        };
        let sheet = self.folder.path(SHEET);
        self.summary
            .say(&format!("{done}. The marks are in {sheet}."));
    }

    fn is_graded(&self, row: usize) -> bool {
        if self.is_held(row) {
            // Its cells are about the earlier work, so only the record can tell.
            let marking = self.marking_of(row);
            return marking.is_some_and(|marking| !marking.is_provisional);
        }
        !self.sheet.cell(row, SCORE).is_empty() || !self.tally(row).is_in_doubt
    }

    fn tell_of_rubric(&mut self) {
        let rubric = &self.rubric;
        let total = rubric.total();
        if rubric.is_plain() {
            self.summary.say(&format!(
                "Scores are out of {total}, a point for each rule."
            ));
        } else {
            let heading = format!("Scores are out of {total}:");
            let mut for_rules = format!("{} for the rules", rubric.total_for_rules());
            for rule in rubric.weighted_rules() {
                for_rules += &format!(", with {} for {}", rule.points, rule.name);
            }
            self.summary.list(&heading, for_rules);
            for column in &rubric.own {
                self.summary
                    .list(&heading, format!("{} for {}", column.points, column.name));
            }
        }
        for heading in &rubric.uncounted {
            let hint = "These columns count for nothing, unless headed as in \"Style (5 points)\":";
            self.summary.list(hint, heading);
        }
        for rule in rubric.rules.iter().filter(|rule| rule.heading.is_none()) {
            let hint = "These rules have no column, and count as they last stood:";
            self.summary.list(hint, &rule.name);
        }
    }

    fn list_row(&mut self, row: usize, is_present: bool) {
        let who = self.sheet.who(row);
        if self.is_held(row) {
            self.summary.list(HELD, who);
            return;
        }
        if !is_present {
            self.summary.list(ABSENT, &who);
        }
        let score = self.sheet.cell(row, SCORE);
        let key = self.sheet.key(row);
        if score.is_empty() && key.is_some() {
            let causes = self.why_unscored(row, is_present).join("; ");
            self.summary.list(UNSCORED, format!("{who}: {causes}"));
        } else if !score.is_empty() && key.is_none_or(|key| key.score.is_hers()) {
            let mut item = format!("{who}: {score} of {}", self.rubric.total());
            let sum = self.tally(row).sum();
            if let Some(sum) = sum {
                item += &format!(", where the columns add up to {sum}");
            }
            // A score for a program that did not build overrules nothing, unless she has a rubric.
            if sum.is_some() || !self.rubric.is_plain() {
                self.summary.list(TYPED, item);
            }
        }
    }

    fn why_unscored(&self, row: usize, is_present: bool) -> Vec<String> {
        let tally = self.tally(row);
        if let Some(sum) = tally.sum() {
            return vec![format!(
                "its score was emptied; type {sum} to have the sum again"
            )];
        }
        let mut causes = tally.faults;
        if tally.is_in_doubt {
            causes.push(self.cause_of_doubt(row, is_present).to_owned());
        }
        causes
    }

    /// Our own note, since the one in the row may be hers, and about earlier work.
    fn cause_of_doubt(&self, row: usize, is_present: bool) -> &str {
        match self.marking_of(row) {
            Some(marking) => match marking.texts.get(NOTE) {
                Some(note) if !note.is_empty() => note,
                _ => "a rule's cell is empty",
            },
            None if is_present => NOT_GRADED,
            None => "to be graded, but not in this download",
        }
    }

    fn list_most_failed(&mut self) {
        let mut failures = vec![0; self.rubric.rules.len()];
        for row in self.sheet.rows() {
            if self.is_held(row) {
                continue;
            }
            for (count, verdict) in failures.iter_mut().zip(self.tally(row).verdicts) {
                if verdict == Verdict::Fail {
                    *count += 1;
                }
            }
        }
        let mut ranking: Vec<_> = self.rubric.rules.iter().zip(failures).collect();
        ranking.retain(|&(_, count)| count > 0);
        ranking.sort_by_key(|&(_, count)| Reverse(count));
        for (rule, count) in ranking.into_iter().take(MOST_FAILED_SHOWN) {
            self.summary
                .list(MOST_FAILED, format!("{}: {count}", rule.name));
        }
    }
}
