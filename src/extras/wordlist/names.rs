//! What the names of columns mean.

use std::num::NonZeroUsize;
use std::str::FromStr;

use super::tidy;

/// A cell longer than this is no name, and is not worth tidying to see.
const LONGEST_NAME: usize = 200;
const CLUE_NAMES: &str = "CLUE HINT DEFINITION MEANING DESCRIPTION TRANSLATION";
/// These often head a column, but say too little of what is in it to choose by.
const OTHER_NAMES: &str = "ANSWER QUESTION FRONT CATEGORY THEME TOPIC TITLE PHRASE VOCABULARY \
    ENGLISH FRENCH GERMAN SPANISH MOT WORT PALABRA PALAVRA PAROLA WOORD СЛОВО";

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
    let name = (cell.len() <= LONGEST_NAME).then(|| tidy::word(cell));
    let name = name.unwrap_or_default();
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

pub fn names_something_else(cell: &str) -> bool {
    is_among(cell, OTHER_NAMES)
}

fn is_among(cell: &str, names: &str) -> bool {
    let name = name_in(cell);
    let singular = name.strip_suffix('S').unwrap_or(&name);
    names.split(' ').any(|known| known == singular)
}
