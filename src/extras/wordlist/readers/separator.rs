//! What the lines of a text are split at, if anything.

use super::text;
use crate::extras::wordlist::clean::has_letter;
use crate::extras::wordlist::column_names::has_word_and_clue;
use crate::extras::wordlist::header::{DEEPEST_HEADER, is_heading};

/// The spellings of one separator. A word processor changes some dashes and not others.
pub type Separator<'a> = &'a [&'a str];

const TAB: Separator<'_> = &["\t"];
/// These make a table.
const OF_TABLES: [Separator<'_>; 4] = [TAB, &["|"], &[";"], &[","]];
const NAMES_IN_ANKI: [&str; 4] = ["tab", "pipe", "semicolon", "comma"];
/// These part only a word from its clue.
const OF_PAIRS: [Separator<'_>; 3] = [DASHES, &["::", ":", "："], &["=>", "="]];
const DASHES: Separator<'_> = &[
    " - ", " – ", " — ", " -- ", " -> ", "—", "–", "- ", "-\u{a0}",
];

/// The separator that the file vouches for: in Excel's `sep=;` or Anki's `#separator:tab`,
/// or by a header that names the words and the clues.
pub fn vouched_for(text: &str) -> Option<Separator<'static>> {
    let lines = text::sample(text).lines();
    let lines = lines.filter(|line| !line.trim().is_empty());
    let top: Vec<&str> = lines.take(DEEPEST_HEADER).collect();
    let first = top.first()?.trim_start_matches('"').to_ascii_lowercase();
    let declared = (first.strip_prefix("sep=")).or(first.strip_prefix("#separator:"));
    let is_vouched_for = |sign: &str, name: &str| match declared {
        Some(value) => value.starts_with(sign) || value.starts_with(name),
        None => top.iter().any(|it| has_word_and_clue(it.split(sign))),
    };
    let mut named = OF_TABLES.into_iter().zip(NAMES_IN_ANKI);
    named.find_map(|(it, name)| is_vouched_for(it[0], name).then_some(it))
}

/// The best of the separators that are on enough lines.
pub fn likeliest(text: &str) -> Option<Separator<'static>> {
    let mut lines: Vec<&str> = text::lines(text::sample(text))
        .map(|(_, line)| line)
        .collect();
    // A line on its own is a list of words, unless it is one flash card.
    if matches!(lines[..], [line] if line.matches('\t').count() != 1) {
        return None;
    }
    lines.retain(|line| !is_heading(line));
    let all = OF_TABLES.into_iter().chain(OF_PAIRS);
    let ranked = all.filter_map(|it| Some((rank(it, &lines)?, it)));
    let best = ranked.min_by_key(|(rank, _)| *rank).map(|(_, it)| it);
    // A tab within a line is never punctuation, so one is enough.
    let has_tab = || text.contains('\t') && text::lines(text).any(|(_, line)| line.contains('\t'));
    best.or_else(|| has_tab().then_some(TAB))
}

pub fn is_of_table(separator: Separator<'_>) -> bool {
    OF_TABLES.contains(&separator)
}

/// The word and the clue.
pub fn split<'a>(line: &'a str, separator: Separator<'_>) -> Option<(&'a str, &'a str)> {
    separator.iter().find_map(|it| line.split_once(it))
}

/// The best ranks lowest. It leaves the fewest lines whole, then is a tab, and then comes
/// first in the lines. `None` if it splits too few.
fn rank(separator: Separator<'_>, lines: &[&str]) -> Option<[usize; 3]> {
    let is_table = is_of_table(separator);
    let words = lines
        .iter()
        .filter_map(|line| Some(split(line, separator)?.0));
    let words: Vec<&str> = words.filter(|it| is_table || has_letter(it)).collect();
    let (split, all) = (words.len(), lines.len());
    let is_enough = match is_table {
        true => split > 0 && split * 2 >= all,
        false => split > 1 && split * 2 > all,
    };
    let distance = words.iter().map(|word| word.len()).sum();
    is_enough.then_some([all - split, usize::from(separator != TAB), distance])
}
