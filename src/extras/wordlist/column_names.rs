//! What the names of columns mean.

use super::clean;
use crate::letter;

/// Names are told apart by this many characters, as a long cell is slow to clean.
const LONGEST_NAME: usize = 200;

/// "Word" outranks the other names for words, since "Name" may be a pupil's or a group's.
pub const WORD: &[&str] = &["WORD"];
pub const WORD_NAMES: &[&str] = &["WORD", "NAME", "TERM"];
pub const CLUE_NAMES: &[&str] = &[
    "CLUE",
    "HINT",
    "DEFINITION",
    "MEANING",
    "DESCRIPTION",
    "TRANSLATION",
];
/// Such a column holds the clues if no other does.
pub const EXAMPLE_NAMES: &[&str] = &["SENTENCE", "EXAMPLE", "EXAMPLE SENTENCE"];
/// These often head the words, but are too often words themselves to settle what is a header.
pub const LIKELY_WORD_NAMES: &[&str] = &[
    "ANSWER",
    "PHRASE",
    "VOCABULARY",
    "MOT",
    "WORT",
    "PALABRA",
    "PALAVRA",
    "PAROLA",
    "WOORD",
    "СЛОВО",
];
/// These often head a column, but say too little of what is in it to choose by.
const OTHER_NAMES: &[&str] = &[
    "QUESTION", "FRONT", "CATEGORY", "THEME", "TOPIC", "TITLE", "ENGLISH", "FRENCH", "GERMAN",
    "SPANISH",
];

/// A cell as a name that can be compared with another.
pub fn name_in(cell: &str) -> String {
    let start: String = cell.trim().chars().take(LONGEST_NAME).collect();
    let name = letter::capitals(&clean::cell(&start));
    name.trim_matches(['"', '\'', ':', ' ']).to_owned()
}

/// Whether `cell` is one of `names`, or the plural of one.
pub fn is_among(cell: &str, names: &[&str]) -> bool {
    let name = name_in(cell);
    let singular = name.strip_suffix('S').unwrap_or(&name);
    names.contains(&singular)
}

/// Whether `cells` might be a header, since one is a name that headers often have.
pub fn is_familiar<'a>(mut cells: impl Iterator<Item = &'a str> + Clone) -> bool {
    let is_prose = |cell: &str| cell.split_whitespace().nth(2).is_some();
    if cells.clone().any(is_prose) {
        return false;
    }
    let all_names = [
        WORD_NAMES,
        CLUE_NAMES,
        EXAMPLE_NAMES,
        LIKELY_WORD_NAMES,
        OTHER_NAMES,
    ]
    .concat();
    cells.any(|cell| is_among(cell, &all_names))
}

/// Whether one of `cells` names the words, and another the clues.
pub fn has_word_and_clue<'a>(cells: impl Iterator<Item = &'a str> + Clone) -> bool {
    let has = |names: &[&str]| cells.clone().any(|cell| is_among(cell, names));
    has(WORD_NAMES) && (has(CLUE_NAMES) || has(EXAMPLE_NAMES))
}
