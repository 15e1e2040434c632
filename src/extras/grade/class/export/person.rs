//! The people in a site's export, and whether one of them goes by a name.

use unicode_normalization::UnicodeNormalization;

use super::super::student::Identity;

/// Said of an export whose columns are not where the site puts them.
pub const REORDERED: &str = "its columns are not in the order in which the site wrote them; \
    give the export as you downloaded it";
/// What Canvas takes for a name's suffix, as in "Doe, John, Jr.".
const SUFFIXES: [&str; 13] = [
    "jr", "jnr", "junior", "sr", "snr", "senior", "ii", "iii", "iv", "v", "vi", "esq", "esquire",
];

/// What is read from either site's export.
pub struct Gradebook {
    pub people: Vec<Person>,
    pub grade_column: usize,
    pub maximum: Option<f64>,
    /// Where Moodle says when each grade was last changed, if that is not in English.
    pub translated_dates: Option<usize>,
}

#[derive(Default)]
pub struct Person {
    pub who: Identity,
    /// Their cell in the column of grades, as the export has it.
    pub grade: String,
    /// Under anonymous marking, Moodle's download calls everyone by the word before their id.
    pub alias: String,
    /// Canvas leaves out a suffix when it gives the last and the first name a column each.
    pub may_lack_suffix: bool,
    pub is_late: bool,
    pub row: usize,
}

impl Person {
    /// "Doe, Jane" is `doejane` in Canvas's download, and the teacher may type `Jane Doe` or `Jane`.
    pub fn is_called(&self, name: &str) -> bool {
        let given = words(name);
        let own = words(&self.who.name);
        let is_run_together = match given.concat().strip_prefix(&own.concat()) {
            Some(rest) => rest.is_empty() || (self.may_lack_suffix && SUFFIXES.contains(&rest)),
            None => false,
        };
        !given.is_empty() && (is_run_together || given.iter().all(|word| own.contains(word)))
    }

    pub fn has_alias(&self, name: &str) -> bool {
        !self.alias.is_empty() && words(name) == words(&self.alias)
    }
}

/// In small letters, and without accents.
fn words(name: &str) -> Vec<String> {
    let plain = |word: &str| -> String { word.nfd().filter(|c| c.is_alphanumeric()).collect() };
    name.to_lowercase()
        .split([' ', '_', ',', '-'])
        .map(plain)
        .filter(|word| !word.is_empty())
        .collect()
}
