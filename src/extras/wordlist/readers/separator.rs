//! Whether a text is a table, and what separates its cells.

use std::cmp::Reverse;

use super::pairs::Mark;
use super::text::{self, is_heading, is_most};
use crate::extras::wordlist::header::DEEPEST_HEADER;
use crate::extras::wordlist::names::{names_clues, names_words};

/// From the least likely to be punctuation to the most, each with Anki's name for it.
const SEPARATORS: [(char, &str); 4] = [
    ('\t', "tab"),
    ('|', "pipe"),
    (';', "semicolon"),
    (',', "comma"),
];

pub fn name(separator: char) -> &'static str {
    let known = SEPARATORS.iter().find(|(known, _)| *known == separator);
    known.map_or("", |(_, name)| name)
}

pub fn find(text: &str, wants_columns: bool) -> Option<char> {
    let sample = text::sample(text);
    // A line on its own is a list of words, unless it is one flash card.
    let is_one_line = text::lines(text).nth(1).is_none()
        && text::lines(text).all(|(_, line)| line.matches('\t').count() != 1);
    let by_header = || all().find(|&separator| has_header(sample, separator));
    let by_lines = || {
        // A tab within a line is never punctuation, so one is enough.
        let has_tab = || text::lines(text).any(|(_, line)| line.contains('\t'));
        commonest(sample, wants_columns).or_else(|| has_tab().then_some('\t'))
    };
    sample
        .lines()
        .next()
        .and_then(declared)
        .or_else(by_header)
        .or_else(|| (wants_columns || !is_one_line).then(by_lines)?)
}

/// What a first line declares, as Excel's `sep=;` or Anki's `#separator:tab`.
pub fn declared(line: &str) -> Option<char> {
    let line = text::sample(line)
        .trim_start_matches('"')
        .to_ascii_lowercase();
    let value = line
        .strip_prefix("sep=")
        .or(line.strip_prefix("#separator:"))?;
    all().find(|&separator| value.starts_with(separator) || value.starts_with(name(separator)))
}

fn all() -> impl Iterator<Item = char> {
    SEPARATORS.into_iter().map(|(separator, _)| separator)
}

fn has_header(text: &str, separator: char) -> bool {
    let lines = text.lines().filter(|line| !line.trim().is_empty());
    lines.take(DEEPEST_HEADER).any(|line| {
        let mut cells = line.split(separator);
        cells.clone().any(names_words) && cells.any(names_clues)
    })
}

/// The likeliest separator that is on half the lines, or on any if the user `wants_columns`.
fn commonest(text: &str, wants_columns: bool) -> Option<char> {
    let unquoted = without_quoted(text);
    let lines = text::lines(&unquoted).map(|(_, line)| line);
    let lines: Vec<&str> = lines.filter(|line| !is_heading(line)).collect();
    let needed = if wants_columns {
        1
    } else {
        lines.len().div_ceil(2).max(1)
    };
    let mark = Mark::find(&lines);
    all()
        .map(|separator| Evidence::gather(&lines, separator))
        .filter(|evidence| evidence.lines >= needed)
        .filter(|evidence| !mark.is_some_and(|mark| evidence.is_within_clues(&lines, mark)))
        .max()
        .map(|evidence| evidence.separator)
}

/// `text` without its comments, what is quoted, or an `&amp;` to lend a semicolon.
fn without_quoted(text: &str) -> String {
    let unquote = |text: &str| text.split('"').step_by(2).collect::<Vec<_>>().join("\"");
    let text: String = text::lines(text)
        .flat_map(|(_, line)| [line, "\n"])
        .collect();
    // A quoted cell may span lines, but one stray quote must not hide all that follows it.
    let unquoted = match text.matches('"').count() % 2 {
        0 => unquote(&text),
        _ => text.lines().map(|line| unquote(line) + "\n").collect(),
    };
    html_escape::decode_html_entities(&unquoted).into_owned()
}

/// The case for one separator. The fields are compared in this order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Evidence {
    /// Punctuation is followed by a space, and a separator seldom is.
    mostly_tight: bool,
    lines: usize,
    is_tab: bool,
    /// The word comes first, and a clue's punctuation later.
    distance: Reverse<usize>,
    separator: char,
}

impl Evidence {
    fn gather(lines: &[&str], separator: char) -> Self {
        let places = lines.iter().filter_map(|line| line.find(separator));
        let is_tight = |line: &&str| {
            line.split(separator)
                .skip(1)
                .any(|cell| !cell.starts_with(' '))
        };
        Self {
            mostly_tight: is_most(lines, is_tight),
            lines: places.clone().count(),
            is_tab: separator == '\t',
            distance: Reverse(places.sum()),
            separator,
        }
    }

    /// As the comma is in "otter - swims, dives".
    fn is_within_clues(&self, lines: &[&str], mark: Mark) -> bool {
        let is_after_mark = |line: &&str| {
            mark.split(line)
                .is_some_and(|(word, _)| !word.contains(self.separator))
        };
        !self.mostly_tight && [',', ';'].contains(&self.separator) && is_most(lines, is_after_mark)
    }
}
