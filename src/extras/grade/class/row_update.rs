//! Bringing one row up to date with the record, without touching what the teacher has typed.
//!
//! A verdict or a score is hers if it differs from the one in the row's own key.

use super::csv_file::number;
use super::record::StudentRecord;
use super::row_key::{Basis, RowKey, RowState, ScoreCell};
use super::rubric::{Rubric, TRANSCRIPT_RULE};
use super::sheet::{
    FILE, ID, NAME, NOTE, NamedTexts, SAID_ON_LOSS, SAID_ON_WIN, SCORE, STATUS, Sheet, cell_for,
    is_saved_form_of,
};
use super::tally::Tally;
use crate::extras::grade::judge::report::Verdict;

/// She types this as the status to drop her corrections, and to have the work graded afresh.
pub const REGRADE: &str = "regrade";
/// She types this as the status of a held row, to keep its score for the new work.
const SEEN: &str = "seen";
const GRADED: &str = "graded";
const CHECK: &str = "check";
const HELD: &str = "held";
pub const NOT_GRADED: &str = "not graded: the run was stopped first";

pub struct RowUpdate<'a> {
    pub sheet: &'a mut Sheet,
    pub rubric: &'a Rubric,
    pub known: &'a mut StudentRecord,
    pub row: usize,
    /// As the row has it. It is changed along with the cells, and written back last.
    pub key: RowKey,
    /// What the row ought to be about.
    pub basis: Basis,
}

impl RowUpdate<'_> {
    pub fn apply(mut self) {
        if self.status_is(REGRADE) {
            self.drop_corrections();
        }
        let is_outdated = self.key.basis != self.basis;
        let is_answered = self.key.state == RowState::Held && self.has_kept_a_score();
        let is_newly_held =
            (is_outdated && self.has_outdated_correction()) || self.has_score_of_another_total();
        if is_newly_held || self.key.state == RowState::Held {
            // The score that "seen" keeps must count all that she has typed since the last run.
            self.write_score();
        }
        if is_newly_held {
            self.key.state = RowState::Held;
        } else if is_answered {
            self.key.state = RowState::Current;
            self.key.score = ScoreCell::hers(self.score(), self.rubric.total());
        }
        self.key.basis = self.basis.clone();
        if self.key.state != RowState::Held {
            let has_new_verdicts = self.write_verdicts();
            self.write_texts(is_outdated || has_new_verdicts);
            self.write_score();
        }
        self.write_status();
        self.keep_texts_from_running();
        self.sheet.set_key(self.row, &self.key);
    }

    fn status_is(&self, word: &str) -> bool {
        self.sheet.cell(self.row, STATUS).eq_ignore_ascii_case(word)
    }

    fn score(&self) -> Option<f64> {
        number(self.sheet.cell(self.row, SCORE))
    }

    fn tally(&self) -> Tally {
        let key = Some(&self.key);
        Tally::of(self.sheet, self.rubric, self.row, key, Some(self.known))
    }

    fn drop_corrections(&mut self) {
        for rule in &self.rubric.rules {
            if let Some(heading) = &rule.heading {
                self.sheet.set(self.row, heading, "");
            }
        }
        self.sheet.set(self.row, SCORE, "");
        self.key = RowKey::blank(self.key.student.clone(), self.rubric.rules.len());
        self.known.start_afresh(&self.basis);
    }

    /// Whether she has answered a held row, with `seen` or with another score.
    fn has_kept_a_score(&self) -> bool {
        let has_typed_another = self.score().is_some() && self.score() != self.key.score.number();
        self.status_is(SEEN) || has_typed_another
    }

    /// If she typed 10 out of 13 and then added 5 points for style, she did not mean 10 out of 18.
    fn has_score_of_another_total(&self) -> bool {
        let ScoreCell::Typed { score, total } = self.key.score else {
            return false;
        };
        total != self.rubric.total()
            && self.score() == Some(score)
            && self.tally().sum() != Some(score)
    }

    /// If she gave 12 for the old work, only she can say whether that stands for the new.
    /// If just the transcript has changed, her verdicts on the other rules are still good.
    fn has_outdated_correction(&self) -> bool {
        if self.key.state != RowState::Current || self.is_score_hers() {
            return true;
        }
        let is_same_work = self.key.basis.work == self.basis.work;
        self.rubric.rules.iter().enumerate().any(|(at, rule)| {
            self.correction(at).is_some() && (!is_same_work || rule.name == TRANSCRIPT_RULE)
        })
    }

    /// What she has typed in place of our verdict on the rule that is `at` this place.
    fn correction(&self, at: usize) -> Option<&str> {
        let heading = self.rubric.rules[at].heading.as_ref()?;
        let cell = self.sheet.cell(self.row, heading);
        if is_saved_form_of(cell, cell_for(self.key.verdicts[at])) {
            return None;
        }
        Some(cell)
    }

    fn is_score_hers(&self) -> bool {
        match self.key.score {
            ScoreCell::Empty => !self.sheet.cell(self.row, SCORE).is_empty(),
            ScoreCell::Number(ours) => self.score() != Some(ours),
            ScoreCell::Typed { .. } | ScoreCell::Withheld => true,
        }
    }

    /// Says whether any of our verdicts differs from the one that the row had.
    fn write_verdicts(&mut self) -> bool {
        let before = self.key.verdicts.clone();
        for (at, rule) in self.rubric.rules.iter().enumerate() {
            let verdict = match self.known.marking(&self.basis) {
                Some(marking) => marking.verdict(&rule.name),
                None => Verdict::Check,
            };
            if let Some(heading) = &rule.heading {
                if let Some(cell) = self.correction(at).map(str::to_owned) {
                    self.known.corrections.insert(rule.name.clone(), cell);
                } else {
                    self.known.corrections.remove(&rule.name);
                    self.write_unless_same(heading, cell_for(verdict));
                }
            }
            self.key.verdicts[at] = verdict;
        }
        self.key.verdicts != before
    }

    /// A cell of text is ours if it holds anything that we have ever written in it. If she has
    /// emptied the note, it stays empty unless the row `has_new_marks`.
    fn write_texts(&mut self, has_new_marks: bool) {
        for (column, text) in self.texts() {
            let cell = self.sheet.cell(self.row, &column);
            let written = self.known.written.entry(column.clone()).or_default();
            let is_ours = if cell.is_empty() {
                has_new_marks || column != NOTE
            } else {
                written.iter().any(|ours| is_saved_form_of(cell, ours))
            };
            written.insert(text.clone());
            if is_ours {
                self.write_unless_same(&column, &text);
            }
        }
    }

    fn texts(&self) -> NamedTexts {
        let mut texts = NamedTexts::new();
        if let Some(marking) = self.known.marking(&self.basis) {
            texts.clone_from(&marking.texts);
        } else {
            for column in [FILE, SAID_ON_WIN, SAID_ON_LOSS] {
                texts.insert(column.to_owned(), String::new());
            }
            texts.insert(NOTE.to_owned(), NOT_GRADED.to_owned());
        }
        texts.insert(NAME.to_owned(), self.known.who.name.clone());
        texts.insert(ID.to_owned(), self.known.who.id.clone());
        texts
    }

    /// The score follows the sum, unless she has typed another or emptied it. If she types the
    /// sum itself, it follows the sum again.
    fn write_score(&mut self) {
        let tally = self.tally();
        let sum = tally.sum_as_cell();
        let cell = self.sheet.cell(self.row, SCORE);
        if self.is_score_hers() && !is_saved_form_of(cell, &sum) {
            self.key.score = ScoreCell::hers(self.score(), self.rubric.total());
        } else {
            self.write_unless_same(SCORE, &sum);
            self.key.score = ScoreCell::ours(tally.sum());
        }
    }

    /// She may keep words of her own in the status, and those stay. So does "seen", until the
    /// row is held again, when it would pass for her answer.
    fn write_status(&mut self) {
        let status = if self.key.state == RowState::Held {
            HELD
        } else if self.sheet.cell(self.row, SCORE).is_empty() {
            CHECK
        } else {
            GRADED
        };
        let is_ours = ["", GRADED, CHECK, HELD, REGRADE]
            .iter()
            .any(|word| self.status_is(word));
        if is_ours || (status == HELD && self.status_is(SEEN)) {
            self.sheet.set(self.row, STATUS, status);
        }
    }

    /// Leaves `12,00` alone where we would write 12, so that a run with no news writes nothing.
    fn write_unless_same(&mut self, column: &str, text: &str) {
        if !is_saved_form_of(self.sheet.cell(self.row, column), text) {
            self.sheet.set(self.row, column, text);
        }
    }

    /// A spreadsheet may have dropped the apostrophe that keeps a student's text from being run.
    fn keep_texts_from_running(&mut self) {
        for column in [NAME, ID, FILE, SAID_ON_WIN, SAID_ON_LOSS] {
            let text = self.sheet.text(self.row, column).to_owned();
            self.sheet.set(self.row, column, &text);
        }
    }
}
