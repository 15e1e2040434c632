//! How a program has differed from `Round`.

use crate::extras::grade::finding::Finding;

/// `Ok` if the program has done as `Round` does.
pub type Compared<T = ()> = Result<T, Departure>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Symptom {
    NotRefused,
    NotBegun,
    /// The letter shows, but the state is not right.
    WrongState,
    /// The puzzle's first or last letter does not show. A program that loses only those can
    /// still be seen to miss a letter for its case.
    EndNotRevealed,
    NotRevealed,
    MixedCase,
    SpacesKept,
    CountNotTold,
    NoRemark,
    WonEarly,
    NotWon,
    LostEarly,
    NotLost,
}

pub struct Departure {
    pub symptom: Symptom,
    /// Its cause says what was expected and what was seen.
    pub finding: Box<Finding>,
    /// False if the grader may only have lost its way, at a question that it does not know.
    pub is_sure: bool,
}

impl Departure {
    pub fn new(symptom: Symptom, finding: Finding) -> Self {
        Self {
            symptom,
            finding: Box::new(finding),
            is_sure: true,
        }
    }

    pub fn is_sure_fault(&self) -> bool {
        self.is_sure && self.finding.is_fault
    }
}
