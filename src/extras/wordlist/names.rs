//! What the names of columns mean.

use std::num::NonZeroUsize;
use std::str::FromStr;

use super::tidy;

/// Names are told apart by this many characters, as a long cell is slow to tidy.
const LONGEST_NAME: usize = 200;
const CLUE_NAMES: &str = "CLUE HINT DEFINITION MEANING DESCRIPTION TRANSLATION";
/// These often head the words, but are too often words themselves to settle what is a header.
const LIKELY_WORD_NAMES: &str =
    "ANSWER PHRASE VOCABULARY MOT WORT PALABRA PALAVRA PAROLA WOORD СЛОВО";
/// These often head a column, but say too little of what is in it to choose by.
const OTHER_NAMES: &str = "QUESTION FRONT CATEGORY THEME TOPIC TITLE ENGLISH FRENCH GERMAN SPANISH";

/// The value of `--column`.
#[derive(Clone, Debug)]
pub enum Column {
    Number(NonZeroUsize),
    Name(String),
}

impl FromStr for Column {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.parse::<usize>() {
            Ok(number) => NonZeroUsize::new(number)
                .map(Self::Number)
                .ok_or("columns are counted from 1"),
            Err(_) => Ok(Self::Name(name_in(text))),
        }
    }
}

/// A cell as a name that can be compared with another.
pub fn name_in(cell: &str) -> String {
    let start: String = cell.trim().chars().take(LONGEST_NAME).collect();
    let name = tidy::word(&start);
    name.trim_matches(['"', '\'', ':', ' ']).to_owned()
}

/// "Word" outranks "Name", which may be a pupil's or a group's.
pub fn plainly_names_words(cell: &str) -> bool {
    is_among(cell, "WORD")
}

pub fn names_words(cell: &str) -> bool {
    is_among(cell, "WORD NAME TERM")
}

pub fn names_clues(cell: &str) -> bool {
    is_among(cell, CLUE_NAMES)
}

pub fn may_name_words(cell: &str) -> bool {
    is_among(cell, LIKELY_WORD_NAMES)
}

pub fn may_be_a_name(cell: &str) -> bool {
    names_clues(cell) || may_name_words(cell) || is_among(cell, OTHER_NAMES)
}

fn is_among(cell: &str, names: &str) -> bool {
    let name = name_in(cell);
    let singular = name.strip_suffix('S').unwrap_or(&name);
    names.split(' ').any(|known| known == singular)
}
