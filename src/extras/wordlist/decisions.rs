//! What was decided about a file, in words for the user.

/// A class may see these words, so they name lines and columns and never an entry.
#[derive(Clone, Debug, Default)]
pub struct Decisions {
    pub findings: Vec<String>,
    /// The findings that may be wrong, each with the way to overrule it.
    pub guesses: Vec<String>,
}

impl Decisions {
    pub fn state(&mut self, finding: &str) {
        self.findings.push(finding.to_owned());
    }

    pub fn guess(&mut self, finding: &str, remedy: &str) {
        self.state(finding);
        self.guesses.push(format!("{finding} (else {remedy})"));
    }

    pub fn guess_unless(&mut self, is_sure: bool, finding: &str, remedy: &str) {
        match is_sure {
            true => self.state(finding),
            false => self.guess(finding, remedy),
        }
    }
}
