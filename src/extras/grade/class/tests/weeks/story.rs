//! What must come of a week, worked out from what was done in it, without reading keys or record.

use std::collections::BTreeMap;

/// In every work, the first rule passes or fails, the second passes or is in doubt, and the third
/// fails or is in doubt. So a 0 for the second or a 1 for the third is always a correction.
pub const WORKS: [&str; 5] = ["PPF", "FPF", "FPF", "PCF", "FPC"];
pub const WEIGHED: &str = "sample-game";
pub const CORRECTIONS: [(&str, &str); 2] = [("clears-screen", "0"), ("letters-only", "1")];

/// What is true of one student, whichever copy of the sheet she has saved.
#[derive(Default)]
pub struct StudentStory {
    pub work: Option<String>,
    pub on_site: String,
    pub last_put: Option<f64>,
    pub comments: Vec<HerComment>,
}

pub struct HerComment {
    pub words: String,
    /// The work in whose report she wrote them.
    pub work: String,
}

/// What is true of one copy of the sheet.
#[derive(Clone, Default)]
pub struct SheetStory {
    /// By student.
    pub rows: BTreeMap<usize, RowStory>,
    /// Whether she has added `Style (5 points)` and `Late (0 points)`.
    pub has_her_columns: bool,
    /// What she has made the first rule worth.
    pub weight: Option<u8>,
}

#[derive(Clone, Default)]
pub struct RowStory {
    work: String,
    transcript: String,
    total: f64,
    pub is_held: bool,
    /// Whether she has typed a score or "seen" since the row was held.
    pub is_answered: bool,
    /// Whether she has typed a score since the last run.
    pub has_new_score: bool,
    pub is_to_be_regraded: bool,
    /// By column.
    pub typed: BTreeMap<&'static str, String>,
}

impl RowStory {
    /// What a run does to the row.
    pub fn meet(&mut self, work: &str, transcript: &str, total: f64) {
        if self.is_to_be_regraded {
            self.typed
                .retain(|column, _| ["note", "Style", "Late"].contains(column));
        }
        if self.is_to_be_regraded || self.is_answered {
            self.is_held = false;
        }
        let has_score = self.typed.contains_key("score");
        let has_verdict = CORRECTIONS
            .iter()
            .any(|(rule, _)| self.typed.contains_key(rule));
        self.is_held |= self.work != work && (has_score || has_verdict);
        self.is_held |= self.transcript != transcript && has_score;
        self.is_held |= self.total != total && has_score && !self.has_new_score;
        self.total = total;
        self.has_new_score = false;
        self.is_answered = false;
        self.is_to_be_regraded = false;
        work.clone_into(&mut self.work);
        transcript.clone_into(&mut self.transcript);
    }

    /// For each rule, whether it holds, unless it is in doubt.
    pub fn verdicts(&self) -> Vec<Option<bool>> {
        let found = |letter: char| match letter {
            'C' => None,
            letter => Some(letter == 'P'),
        };
        let mut verdicts: Vec<Option<bool>> = self.work[..3].chars().map(found).collect();
        for (at, (rule, cell)) in CORRECTIONS.into_iter().enumerate() {
            if self.typed.contains_key(rule) {
                verdicts[at + 1] = Some(cell == "1");
            }
        }
        verdicts.resize(13, Some(true));
        verdicts.push(Some(self.transcript == "right"));
        verdicts
    }

    fn points_in(&self, column: &str) -> Option<f64> {
        self.typed.get(column)?.replace(',', ".").parse().ok()
    }
}

impl SheetStory {
    pub fn total(&self) -> f64 {
        let for_style = if self.has_her_columns { 5.0 } else { 0.0 };
        13.0 + f64::from(self.weight.unwrap_or(1)) + for_style
    }

    /// The score that is to be posted once the work has been graded.
    pub fn score(&self, who: usize) -> Option<f64> {
        let row = self.rows.get(&who).filter(|row| !row.is_held)?;
        if let Some(typed) = row.points_in("score") {
            return Some(typed);
        }
        let mut sum = 0.0;
        for (at, holds) in row.verdicts().into_iter().enumerate() {
            let points = if at == 0 { self.weight.unwrap_or(1) } else { 1 };
            if holds? {
                sum += f64::from(points);
            }
        }
        if self.has_her_columns {
            sum += row.points_in("Style").filter(|&style| style <= 5.0)?;
            sum += row.points_in("Late").unwrap_or(0.0);
        }
        Some(sum.max(0.0))
    }
}
