//! The last cell of each row, which says whose the row is and what we wrote in it.
//!
//! The teacher may save a copy of the sheet that she opened several runs ago. Its keys are as old
//! as its marks, so each row can still be compared with what we wrote there.
//!
//! In `k5320346c9b140a28_6d8c97a8_84222325_ppppppppfpppp_12_current`, the fields are the
//! student, their work, the transcript, our verdicts, our score and the row's state. A score that
//! she typed is written with its total, as in `10of13`. A spreadsheet leaves such text alone, in
//! any code page.

use std::fmt::{self, Display};

use super::student::fingerprint;
use crate::extras::grade::judge::report::Verdict;

const GAP: char = '_';
/// In place of a code, when nothing says which work or transcript a row is about.
const UNKNOWN: &str = "0";

#[derive(Clone)]
pub struct RowKey {
    /// As `Identity::key` gives it. In format 3, this was the whole key.
    pub student: String,
    pub basis: Basis,
    /// As we wrote them, in the order of the rules.
    pub verdicts: Vec<Verdict>,
    pub score: ScoreCell,
    pub state: RowState,
}

/// What marks were given for: a version of the work, and the transcript that was required of it.
#[derive(Clone, PartialEq, Eq)]
pub struct Basis {
    pub work: String,
    pub transcript: String,
}

/// What the score was when the key was written.
#[derive(Clone, Copy, PartialEq)]
pub enum ScoreCell {
    /// We had no sum to give.
    Empty,
    /// Our sum.
    Number(f64),
    /// She had typed this `score`, when scores were out of this `total`.
    Typed { score: f64, total: f64 },
    /// She had emptied the cell, or typed something that is no number.
    Withheld,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RowState {
    Current,
    /// The work, the transcript or the total changed after she had corrected the row. The basis
    /// is the new one, but the verdicts are still those that she corrected.
    Held,
    /// An earlier release wrote the row and kept no record, so any verdict in it may be hers.
    Adopted,
}

impl RowKey {
    /// For a row in which we have written no marks.
    pub fn blank(student: String, rules: usize) -> Self {
        Self {
            student,
            basis: Basis::unknown(),
            verdicts: vec![Verdict::Check; rules],
            score: ScoreCell::Empty,
            state: RowState::Current,
        }
    }

    pub fn parse(cell: &str) -> Option<Self> {
        let fields: Vec<&str> = cell.split(GAP).collect();
        let [student, work, transcript, verdicts, score, state] = fields[..] else {
            return None;
        };
        Some(Self {
            student: student.to_owned(),
            basis: Basis {
                work: work.to_owned(),
                transcript: transcript.to_owned(),
            },
            verdicts: verdicts.chars().map(verdict_of).collect::<Option<_>>()?,
            score: ScoreCell::parse(score)?,
            state: match state {
                "current" => RowState::Current,
                "held" => RowState::Held,
                "adopted" => RowState::Adopted,
                _ => return None,
            },
        })
    }
}

impl Display for RowKey {
    fn fmt(&self, output: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verdicts: String = self.verdicts.iter().copied().map(letter_of).collect();
        let score = self.score.to_string();
        let state = match self.state {
            RowState::Current => "current",
            RowState::Held => "held",
            RowState::Adopted => "adopted",
        };
        let Basis { work, transcript } = &self.basis;
        let fields = [&self.student, work, transcript, &verdicts, &score, state];
        output.write_str(&fields.join(&GAP.to_string()))
    }
}

impl Basis {
    pub fn unknown() -> Self {
        Self {
            work: UNKNOWN.to_owned(),
            transcript: UNKNOWN.to_owned(),
        }
    }
}

impl ScoreCell {
    pub fn ours(sum: Option<f64>) -> Self {
        sum.map_or(Self::Empty, Self::Number)
    }

    pub fn hers(score: Option<f64>, total: f64) -> Self {
        match score {
            Some(score) => Self::Typed { score, total },
            None => Self::Withheld,
        }
    }

    pub fn is_hers(self) -> bool {
        matches!(self, Self::Typed { .. } | Self::Withheld)
    }

    pub fn number(self) -> Option<f64> {
        match self {
            Self::Number(score) | Self::Typed { score, .. } => Some(score),
            Self::Empty | Self::Withheld => None,
        }
    }

    fn parse(field: &str) -> Option<Self> {
        if let Some((score, total)) = field.split_once("of") {
            return Some(Self::Typed {
                score: score.parse().ok()?,
                total: total.parse().ok()?,
            });
        }
        match field {
            "none" => Some(Self::Empty),
            "withheld" => Some(Self::Withheld),
            number => Some(Self::Number(number.parse().ok()?)),
        }
    }
}

impl Display for ScoreCell {
    fn fmt(&self, output: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => write!(output, "none"),
            Self::Number(sum) => write!(output, "{sum}"),
            Self::Typed { score, total } => write!(output, "{score}of{total}"),
            Self::Withheld => write!(output, "withheld"),
        }
    }
}

/// The part of a key that says whose the row is.
pub fn student_in(cell: &str) -> &str {
    cell.split_once(GAP).map_or(cell, |(student, _)| student)
}

/// Eight hex digits, which is enough to tell one student's versions apart.
pub fn code_of(text: &str) -> String {
    fingerprint(text.as_bytes()).split_off(8)
}

pub fn letter_of(verdict: Verdict) -> char {
    match verdict {
        Verdict::Pass => 'p',
        Verdict::Fail => 'f',
        Verdict::Check => 'c',
    }
}

pub fn verdict_of(letter: char) -> Option<Verdict> {
    match letter {
        'p' => Some(Verdict::Pass),
        'f' => Some(Verdict::Fail),
        'c' => Some(Verdict::Check),
        _ => None,
    }
}
