//! The lists compiled into the program.
//!
//! A seed picks words by their place in these lists, so any edit to one
//! changes seeded games.

use anyhow::Result;

use super::{Entry, Overrides, parse};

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
pub fn themed(theme: Option<&str>) -> Result<Vec<Entry>> {
    let text: String = THEMES
        .iter()
        .filter(|(name, _)| theme.is_none_or(|theme| theme.eq_ignore_ascii_case(name)))
        .map(|&(_, text)| text)
        .collect();
    let layout = Overrides {
        separator: Some("\t".to_owned()),
        no_header: true,
        ..Overrides::default()
    };
    Ok(parse(text.into_bytes(), None, layout)?.entries)
}

/// SCOWL asks that every copy of its words carry this.
pub const DICTIONARY_NOTICE: &str = include_str!("dictionary-notice.txt");

/// English words, from SCOWL.
pub fn dictionary() -> Vec<Entry> {
    let entry = |word: &str| Entry::new(&word.to_ascii_uppercase(), None);
    include_str!("dictionary.txt").lines().map(entry).collect()
}
