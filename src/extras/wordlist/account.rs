//! What was made of a file, in words for the user.

use super::overrides::Overrides;

/// The account names this many skipped lines, and only counts the rest.
pub const SKIPS_NAMED: usize = 5;

/// One sentence, which has neither its capital nor its full stop yet.
#[derive(Debug)]
pub struct Remark {
    pub text: String,
    /// If the sentence offers another reading, all the options that give it.
    pub options: Option<Overrides>,
}

#[derive(Debug)]
struct LineDoubt {
    line: usize,
    text: String,
}

#[derive(Debug, Default)]
pub struct Account {
    pub told: Overrides,
    pub remarks: Vec<Remark>,
    pub skipped: usize,
    /// A guess about the whole file, such as its encoding, on which all later guesses rest.
    file_doubt: Option<String>,
    /// The doubt about the earliest line.
    line_doubt: Option<LineDoubt>,
}

impl Account {
    pub fn new(told: Overrides) -> Self {
        Self {
            told,
            ..Self::default()
        }
    }

    /// The chief reason to check the reading, such as "line 7 looks odd". A class
    /// may see it, so it never quotes an entry.
    pub fn doubt(&self) -> Option<&str> {
        let about_a_line = self.line_doubt.as_ref().map(|doubt| doubt.text.as_str());
        self.file_doubt.as_deref().or(about_a_line)
    }

    pub fn state(&mut self, finding: &str) {
        self.remarks.push(Remark {
            text: finding.to_owned(),
            options: None,
        });
    }

    /// States a guess about the whole file. Later guesses build on earlier ones, so
    /// only the first can be the doubt.
    pub fn guess(&mut self, finding: &str) {
        self.state(finding);
        if self.doubt().is_none() {
            self.file_doubt = Some(finding.to_owned());
        }
    }

    pub fn guess_unless(&mut self, is_sure: bool, finding: &str) {
        if is_sure {
            self.state(finding);
        } else {
            self.guess(finding);
        }
    }

    pub fn guess_about_line(&mut self, line: usize, finding: &str) {
        self.state(finding);
        self.doubt_line(line, finding);
    }

    /// An odd line shows that something did go wrong, which says more than a guess that may
    /// have. So it replaces any doubt but one about an earlier line.
    pub fn call_odd(&mut self, line: usize, cause: &str) {
        self.state(&format!("line {line} looks odd, as {cause}"));
        self.file_doubt = None;
        self.doubt_line(line, &format!("line {line} looks odd"));
    }

    pub fn skip(&mut self, line: usize, reason: &str) {
        self.skipped += 1;
        if self.skipped <= SKIPS_NAMED {
            self.state(&format!("line {line} was skipped, as {reason}"));
            self.doubt_line(line, &format!("line {line} was skipped"));
        }
    }

    /// Says in what `case` the user would want to `change` the options.
    pub fn offer(&mut self, case: &str, change: impl FnOnce(&mut Overrides)) {
        let mut options = self.told.clone();
        change(&mut options);
        self.remarks.push(Remark {
            text: case.to_owned(),
            options: Some(options),
        });
    }

    /// Of two doubts about one line, the later tells what became of it in the end.
    fn doubt_line(&mut self, line: usize, text: &str) {
        let earliest = self.line_doubt.as_ref();
        if earliest.is_none_or(|doubt| line <= doubt.line) {
            let text = text.to_owned();
            self.line_doubt = Some(LineDoubt { line, text });
        }
    }
}
