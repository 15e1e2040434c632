//! The last cell of each row, which says whose the row is and what we wrote in it.
//!
//! The teacher may save a copy of the sheet that she opened several runs ago. Its keys are as old
//! as its marks, so each row can still be compared with what we wrote there.
//!
//! In `k5320346c9b140a28_6d8c97a8_84222325_ppppppppfpppp_12_current`, the fields are the
//! student, their work, the transcript, our verdicts, our score and the row's state. A
//! spreadsheet leaves such text alone, in any code page.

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
    Empty,
    Number(f64),
    /// She had typed a score, or emptied ours.
    Hers,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RowState {
    Current,
    /// The work changed after she had corrected the row. The marks are still the earlier work's,
    /// the basis is the new work's, and the score is the one that was in the row at that time.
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
            score: match score {
                "none" => ScoreCell::Empty,
                "hers" => ScoreCell::Hers,
                number => ScoreCell::Number(number.parse().ok()?),
            },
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
        let score = match self.score {
            ScoreCell::Empty => "none".to_owned(),
            ScoreCell::Hers => "hers".to_owned(),
            ScoreCell::Number(number) => number.to_string(),
        };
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
    pub fn holding(score: Option<f64>) -> Self {
        score.map_or(Self::Empty, Self::Number)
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
