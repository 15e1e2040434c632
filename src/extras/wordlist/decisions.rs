//! What was decided about a file, in words for the user.

const SKIPS_NAMED: usize = 5;

/// A class may see these words, so they name lines and columns and never an entry.
#[derive(Clone, Debug, Default)]
pub struct Decisions {
    findings: Vec<String>,
    /// The findings that may be wrong, each with the way to overrule it.
    guesses: Vec<String>,
    /// The first few lines that were skipped, each with the reason.
    skips: Vec<String>,
    skipped: usize,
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

    pub fn skip(&mut self, line: usize, reason: &str) {
        self.skipped += 1;
        if self.skipped <= SKIPS_NAMED {
            self.skips.push(format!("skipped line {line}: {reason}"));
        }
    }

    pub fn summary(&self) -> String {
        format!("read as {}", self.findings.join("; "))
    }

    /// What a game should say: one line for all the guesses, and then the skipped lines.
    pub fn warnings(&self) -> Vec<String> {
        let (guesses, count) = (self.guesses.join("; "), self.skipped);
        let remark = (!guesses.is_empty()).then(|| format!("guessed: {guesses}"));
        let total = (count > SKIPS_NAMED).then(|| format!("skipped {count} lines in all"));
        let skips = self.skips.iter().cloned();
        remark.into_iter().chain(skips).chain(total).collect()
    }
}
