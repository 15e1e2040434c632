//! Whether an entry looks like a puzzle.
//!
//! A layout that no reader knows leaves its signs in the entries, or makes some of
//! them far too long. This one test keeps any such file from passing in silence.

use super::entry::Entry;
use crate::letter;

/// An entry of up to this many characters is never too long, even among words such as "cat".
const NEVER_LONG: usize = 24;

/// The most characters that an entry can have without being odd. It is judged from the
/// shorter half of the `sample`, as the rest may be meanings that take turns with the words.
pub fn longest_among(sample: impl Iterator<Item = Entry>) -> usize {
    let mut lengths: Vec<usize> = sample.map(|it| it.word().chars().count()).collect();
    lengths.sort_unstable();
    let usual = lengths.get(lengths.len() / 4).unwrap_or(&0);
    NEVER_LONG.max(usual * 4)
}

/// What is odd about `word`, if anything is.
pub fn oddity(word: &str, longest: usize) -> Option<String> {
    let cause = match odd_sign(word) {
        Some(sign) if word.contains(['[', '{', '<', '=', '|']) || word.contains(" #") => {
            format!("holds \"{sign:.10}\", like source code, YAML or data in an unknown layout")
        }
        Some(sign) => format!("holds \"{sign:.10}\""),
        None if word.chars().count() > longest => "is far longer than the others".to_owned(),
        None => return None,
    };
    let rest = word.chars().nth(30).map_or("", |_| "...");
    Some(format!("{word:.30}{rest} {cause}"))
}

/// The first stretch of `word` that is not letters, spaces, hyphens or apostrophes.
/// A hyphen that stands alone is a dash.
pub fn odd_sign(word: &str) -> Option<&str> {
    let is_spelling = |c: char| letter::is_letter(c) || letter::is_mark(c) || " -‐‑'’".contains(c);
    let sign = word.split(is_spelling).find(|sign| !sign.is_empty());
    sign.or_else(|| word.split(' ').find(|&part| part == "-"))
}
