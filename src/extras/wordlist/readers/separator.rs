//! What the lines of a text are split at, if anything.

use csv::{Reader, ReaderBuilder, StringRecord};

use super::text::{self, is_heading};
use crate::extras::wordlist::clean::has_letter;
use crate::extras::wordlist::column_names::{WORD, is_among, name_words_and_clues};
use crate::extras::wordlist::header::DEEPEST_HEADER;

/// These make a table. The others part only a word from its clue.
const TABLE_SEPARATORS: &str = "\t|;,";
/// The tables' have Anki's names for them.
const SEPARATORS: [(&str, &[&str]); 7] = [
    ("tab", &["\t"]),
    ("pipe", &["|"]),
    ("semicolon", &[";"]),
    ("comma", &[","]),
    ("dash", DASHES),
    ("colon", &["::", ":", "："]),
    ("\"=\"", &["=>", "="]),
];
const DASHES: &[&str] = &[
    " - ", " – ", " — ", " -- ", " -> ", "—", "–", "- ", "-\u{a0}",
];

#[derive(Clone, Copy)]
pub struct Separator<'a> {
    pub name: &'a str,
    /// There may be several, as a word processor changes some dashes and not others.
    pub spellings: &'a [&'a str],
}

impl Separator<'_> {
    pub fn of_table(self) -> Option<char> {
        let separator: char = self.spellings[0].parse().ok()?;
        TABLE_SEPARATORS.contains(separator).then_some(separator)
    }

    /// The word and the clue. The colon of a web address parts nothing.
    pub fn split(self, line: &str) -> Option<(&str, &str)> {
        let pair = self.spellings.iter().find_map(|it| line.split_once(it));
        pair.filter(|(_, clue)| !clue.starts_with("//"))
    }
}

/// The separator, and whether the file itself vouches for it. If the user
/// `wants_columns`, any sign of a table will do.
pub fn find(text: &str, wants_columns: bool) -> Option<(Separator<'static>, bool)> {
    let sample = text::sample(text);
    // A line on its own is a list of words, unless it is one flash card.
    let is_one_line = text::lines(text).nth(1).is_none()
        && text::lines(text).all(|(_, line)| line.matches('\t').count() != 1);
    // A tab within a line is never punctuation, so one is enough.
    let has_tab = || text::lines(text).any(|(_, line)| line.contains('\t'));
    let by_lines =
        || commonest(sample, wants_columns).or_else(|| has_tab().then(|| all().next())?);
    match declared(sample).or_else(|| all().find(|it| has_header(sample, *it))) {
        None if is_one_line && !wants_columns => None,
        None => by_lines().map(|separator| (separator, false)),
        vouched => vouched.map(|separator| (separator, true)),
    }
}

/// What the first line declares, as Excel's `sep=;` or Anki's `#separator:tab`.
pub fn declared(text: &str) -> Option<Separator<'static>> {
    let line = text::sample(text).lines().next()?;
    let line = line.trim_start_matches('"').to_ascii_lowercase();
    let value = line
        .strip_prefix("sep=")
        .or(line.strip_prefix("#separator:"))?;
    all().find(|it| value.starts_with(it.spellings[0]) || value.starts_with(it.name))
}

pub fn csv_reader(text: &str, separator: char) -> Reader<&[u8]> {
    ReaderBuilder::new()
        .delimiter(separator as u8)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes())
}

fn all() -> impl Iterator<Item = Separator<'static>> {
    let separator = |(name, spellings)| Separator { name, spellings };
    SEPARATORS.into_iter().map(separator)
}

/// "Word" at the very top is enough, whatever the other columns are called.
fn has_header(text: &str, separator: Separator<'_>) -> bool {
    let lines = text.lines().filter(|line| !line.trim().is_empty());
    let is_header = |at: usize, line: &str, sign: char| {
        let has_word = || line.contains(sign) && line.split(sign).any(|it| is_among(it, WORD));
        name_words_and_clues(line.split(sign)) || (at == 0 && has_word())
    };
    let mut top = lines.take(DEEPEST_HEADER).enumerate();
    separator
        .of_table()
        .is_some_and(|sign| top.any(|(at, line)| is_header(at, line, sign)))
}

/// The likeliest of the separators that are on enough lines.
fn commonest(sample: &str, wants_columns: bool) -> Option<Separator<'static>> {
    // An `&amp;` must not lend its semicolon.
    let sample = html_escape::decode_html_entities(sample);
    let lines = text::lines(&sample).map(|(_, line)| line);
    let lines: Vec<&str> = lines.filter(|line| !is_heading(line)).collect();
    let ranked = all().filter_map(|separator| {
        let rows = split_by(separator, &lines);
        let splits = || rows.iter().flatten();
        let (split, all) = (splits().count(), rows.len());
        let is_enough = match separator.of_table() {
            Some(_) => split > 0 && (wants_columns || split * 2 >= all),
            None => split > 1 && split * 2 > all,
        };
        // The best is no punctuation, then leaves the fewest rows whole, then comes first in them.
        let is_punctuation = splits().filter(|(_, is_tight)| *is_tight).count() * 2 <= all;
        let distance: usize = splits().map(|(length, _)| length).sum();
        is_enough.then_some((
            (
                is_punctuation,
                all - split,
                separator.name != "tab",
                distance,
            ),
            separator,
        ))
    });
    ranked.min_by_key(|(rank, _)| *rank).map(|(_, it)| it)
}

/// For each row that it splits, the length of the first cell, and whether the separator
/// is tight: unlike punctuation, which has a space after it and is never a tab or a pipe.
fn split_by(separator: Separator<'_>, lines: &[&str]) -> Vec<Option<(usize, bool)>> {
    let Some(sign) = separator.of_table() else {
        let word = |line| Some(separator.split(line)?.0).filter(|word| has_letter(word));
        return lines
            .iter()
            .map(|line| Some((word(line)?.len(), false)))
            .collect();
    };
    let split = |row: StringRecord| {
        let is_tight = "\t|".contains(sign) || row.iter().skip(1).any(|it| !it.starts_with(' '));
        (row.len() > 1).then(|| (row[0].len(), is_tight))
    };
    let text = lines.join("\n");
    csv_reader(&text, sign)
        .records()
        .flatten()
        .map(split)
        .collect()
}
