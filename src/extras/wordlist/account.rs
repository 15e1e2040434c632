//! What was made of a file, in words for the user.

use super::overrides::Overrides;

pub const SKIPS_NAMED: usize = 5;

/// One sentence, which has neither its capital nor its full stop yet.
#[derive(Debug)]
pub struct Remark {
    pub text: String,
    /// If the sentence offers another reading, all the options that give it.
    pub options: Option<Overrides>,
}

#[derive(Debug, Default)]
pub struct Account {
    pub told: Overrides,
    pub remarks: Vec<Remark>,
    /// The chief reason to check the reading, such as "line 7 looks odd". A class
    /// may see it, so it never quotes an entry.
    pub doubt: Option<String>,
    pub skipped: usize,
}

impl Account {
    pub fn state(&mut self, finding: &str) {
        let (text, options) = (finding.to_owned(), None);
        self.remarks.push(Remark { text, options });
    }

    /// Later guesses build on earlier ones, so the first is the doubt.
    pub fn guess_unless(&mut self, is_sure: bool, finding: &str) {
        self.state(finding);
        if !is_sure {
            self.doubt.get_or_insert(finding.to_owned());
        }
    }

    pub fn guess(&mut self, finding: &str) {
        self.guess_unless(false, finding);
    }

    /// Says in what `case` the user would want to `change` the options.
    pub fn offer(&mut self, case: &str, change: impl FnOnce(&mut Overrides)) {
        let mut options = self.told.clone();
        change(&mut options);
        let (text, options) = (case.to_owned(), Some(options));
        self.remarks.push(Remark { text, options });
    }

    pub fn skip(&mut self, line: usize, reason: &str) {
        self.skipped += 1;
        if self.skipped <= SKIPS_NAMED {
            self.doubt.get_or_insert(format!("line {line} was skipped"));
            self.state(&format!("line {line} was skipped, as {reason}"));
        }
    }
}
