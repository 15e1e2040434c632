//! The lists compiled into the program.
//!
//! A seed picks words by their place in these lists, so any edit to one
//! changes seeded games.

use super::entry::Entry;
use crate::letter::capitals;

pub const THEMES: [(&str, &str); 11] = [
    ("animals", include_str!("themes/animals.tsv")),
    ("body", include_str!("themes/body.tsv")),
    ("classic", include_str!("themes/classic.tsv")),
    ("food", include_str!("themes/food.tsv")),
    ("geography", include_str!("themes/geography.tsv")),
    ("home", include_str!("themes/home.tsv")),
    ("music", include_str!("themes/music.tsv")),
    ("science", include_str!("themes/science.tsv")),
    ("space", include_str!("themes/space.tsv")),
    ("sports", include_str!("themes/sports.tsv")),
    ("weather", include_str!("themes/weather.tsv")),
];

/// The entries of one theme, or of all.
pub fn themed(theme: Option<&str>) -> Vec<Entry> {
    let is_chosen = |name: &str| theme.is_none_or(|theme| theme.eq_ignore_ascii_case(name));
    let chosen = THEMES.iter().filter(|(name, _)| is_chosen(name));
    chosen.flat_map(|(_, text)| entries_in(text)).collect()
}

/// SCOWL asks that every copy of its words carry this.
pub const DICTIONARY_NOTICE: &str = include_str!("dictionary-notice.txt");

/// English words, from SCOWL.
pub fn dictionary() -> Vec<Entry> {
    entries_in(include_str!("dictionary.txt"))
}

/// These files are clean already: a word on each line, and perhaps a tab and its clue.
fn entries_in(text: &str) -> Vec<Entry> {
    text.lines().map(entry_on).collect()
}

fn entry_on(line: &str) -> Entry {
    match line.split_once('\t') {
        Some((word, clue)) => Entry::new(&capitals(word), Some(clue)),
        None => Entry::new(&capitals(line), None),
    }
}
