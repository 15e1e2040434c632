//! What the lines of a text are split at, if anything.

use std::ops::Range;

use super::text;
use crate::extras::puzzle;
use crate::extras::wordlist::clean::has_letter;
use crate::extras::wordlist::column_names::has_word_and_clue;
use crate::extras::wordlist::header::{DEEPEST_HEADER, is_heading};

/// The spellings of one separator. A word processor changes some dashes and not others.
pub type Separator<'a> = &'a [&'a str];

const TAB: Separator<'_> = &["\t"];
/// These make a table.
const OF_TABLES: [Separator<'_>; 4] = [TAB, &["|"], &[";"], &[","]];
/// What Anki's export calls those four.
const NAMES_IN_ANKI: [&str; 4] = ["tab", "pipe", "semicolon", "comma"];
/// These part only a word from its clue.
const OF_PAIRS: [Separator<'_>; 3] = [DASHES, &["::", ":", "："], &["=>", "="]];
const DASHES: Separator<'_> = &[
    " - ", " – ", " — ", " -- ", " -> ", "->", "—", "–", "- ", "-\u{a0}",
];
/// The signs of separators such as ":=" and "<->".
const RUN_SIGNS: [char; 5] = [':', '=', '-', '<', '>'];

/// The separator that the file vouches for: in Excel's `sep=;` or Anki's `#separator:tab`,
/// or by a header that names the words and the clues.
pub fn vouched_for(text: &str) -> Option<Separator<'static>> {
    let top: Vec<&str> = text::sample(text)
        .lines()
        .filter(|line| !line.trim().is_empty())
        .take(DEEPEST_HEADER)
        .collect();
    let first = top.first()?.trim_start_matches('"').to_ascii_lowercase();
    let declared = first
        .strip_prefix("sep=")
        .or(first.strip_prefix("#separator:"));
    for (separator, name) in OF_TABLES.into_iter().zip(NAMES_IN_ANKI) {
        let sign = separator[0];
        let is_vouched_for = match declared {
            Some(value) => value.starts_with(sign) || value.starts_with(name),
            None => top.iter().any(|line| has_word_and_clue(line.split(sign))),
        };
        if is_vouched_for {
            return Some(separator);
        }
    }
    None
}

/// The best of the separators that are on enough lines.
pub fn likeliest(text: &str) -> Option<Separator<'static>> {
    let mut lines: Vec<&str> = text::lines(text::sample(text))
        .map(|(_, line)| line)
        .collect();
    // A line on its own is a list of words, unless it is one flash card.
    if lines.len() == 1 && lines[0].matches('\t').count() != 1 {
        return None;
    }
    lines.retain(|line| !is_heading(line));
    let best = OF_TABLES
        .into_iter()
        .chain(OF_PAIRS)
        .filter_map(|separator| Some((Misfit::of(separator, &lines)?, separator)))
        .min_by_key(|&(misfit, _)| misfit);
    if let Some((_, separator)) = best {
        return Some(separator);
    }
    // A tab within a line is never punctuation, so one is enough.
    if text.contains('\t') && text::lines(text).any(|(_, line)| line.contains('\t')) {
        return Some(TAB);
    }
    None
}

pub fn is_of_table(separator: Separator<'_>) -> bool {
    OF_TABLES.contains(&separator)
}

/// How `text` spells `separator`, for telling the user.
pub fn as_written<'a>(text: &'a str, separator: Separator<'a>) -> &'a str {
    if is_of_table(separator) {
        return separator[0];
    }
    let written = separator.iter().find_map(|sign| {
        let lines = text::lines(text::sample(text)).map(|(_, line)| line);
        let mut entries = lines.filter(|line| !is_heading(line));
        entries.find_map(|line| Some(&line[place_of(line, sign)?]))
    });
    written.unwrap_or(separator[0])
}

/// The word and the clue.
pub fn split<'a>(line: &'a str, separator: Separator<'_>) -> Option<(&'a str, &'a str)> {
    let place = separator.iter().find_map(|sign| place_of(line, sign))?;
    Some((&line[..place.start], &line[place.end..]))
}

/// Where `sign` first stands in `line`, with the rest of its run of signs. One in a note,
/// as in "go (went, gone)", parts nothing.
fn place_of(line: &str, sign: &str) -> Option<Range<usize>> {
    let start = line.find(sign)?;
    if !puzzle::has_brackets(&line[..start]) {
        return Some(whole_run(line, start..start + sign.len()));
    }
    let mut offset = 0;
    for stretch in puzzle::stretches(line) {
        if !stretch.is_note
            && let Some(place) = stretch.text.find(sign)
        {
            let start = offset + place;
            return Some(whole_run(line, start..start + sign.len()));
        }
        offset += stretch.text.len();
    }
    None
}

/// Widens `place` from "::" to ":::", or from ":" to ":=". The hyphens of "Otter, -: otter"
/// and of "suffix:-ing" belong to the word and the clue, and stay there.
fn whole_run(line: &str, place: Range<usize>) -> Range<usize> {
    let sign = &line[place.clone()];
    let is_own = |c: char| sign.contains(c) && !c.is_alphanumeric() && !c.is_whitespace();
    let mut before = &line[..place.start];
    if sign.starts_with(is_own) {
        before = before.trim_end_matches(is_own).trim_end_matches('<');
    }
    let mut after = &line[place.end..];
    if sign.ends_with(is_own) {
        after = after.trim_start_matches(is_own);
        let after_run = after.trim_start_matches(RUN_SIGNS);
        if after_run.starts_with(char::is_whitespace) {
            after = after_run;
        }
    }
    before.len()..line.len() - after.len()
}

/// How badly a separator suits some lines. The fields are compared in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Misfit {
    lines_left_whole: usize,
    is_no_tab: bool,
    /// Of two signs on every line, the later is more likely the clue's own punctuation.
    length_of_words: usize,
}

impl Misfit {
    /// `None` if `separator` splits too few of the `lines`.
    fn of(separator: Separator<'_>, lines: &[&str]) -> Option<Self> {
        let is_table = is_of_table(separator);
        let words: Vec<&str> = lines
            .iter()
            .filter_map(|line| split(line, separator))
            .map(|(word, _)| word)
            .filter(|word| is_table || has_letter(word))
            .collect();
        let is_enough = if is_table {
            !words.is_empty() && words.len() * 2 >= lines.len()
        } else {
            words.len() > 1 && words.len() * 2 > lines.len()
        };
        if !is_enough {
            return None;
        }
        Some(Self {
            lines_left_whole: lines.len() - words.len(),
            is_no_tab: separator != TAB,
            length_of_words: words.iter().map(|word| word.len()).sum(),
        })
    }
}
