//! Numbering, counts and quotes, which are dropped only if no word speaks against it.

use super::clean::has_letter;
use super::sheet::{Row, Shape};

const QUOTE_PAIRS: [&str; 6] = ["\"\"", "''", "‘’", "“”", "„“", "«»"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decoration {
    /// A bullet, or a number such as "12." or "12)".
    Numbering,
    /// A number after the word.
    Count,
    Quotes,
    /// A spreadsheet quotes only the cells that need it, even in a single column.
    CellQuotes,
}

impl Decoration {
    /// From the outside of a word to the inside, which is the order in which they go.
    pub fn possible_in(shape: Shape) -> &'static [Self] {
        match shape {
            Shape::Lines => &[Self::Numbering, Self::Count, Self::Quotes, Self::CellQuotes],
            Shape::Exact => &[],
            _ => &[Self::Numbering, Self::Quotes],
        }
    }

    /// `word` without this decoration, or `None` if the word speaks against there being one.
    pub fn strip(self, word: &str) -> Option<&str> {
        let word = word.trim();
        match self {
            Self::Numbering => after_numbering(word),
            Self::Count => before_count(word),
            Self::Quotes => inside_quotes(word),
            Self::CellQuotes if !word.contains([',', '"']) => Some(word),
            Self::CellQuotes => inside_quotes(word)
                .filter(|inside| word.starts_with('"') && inside.contains([',', ';', '"'])),
        }
    }

    /// Lines with no letter give no entry, and so have no vote.
    pub fn is_on_all<'a>(self, words: impl Iterator<Item = &'a str>) -> bool {
        let mut words = words.filter(|word| has_letter(word));
        let drops = |any: bool, word: &str| Some((self.strip(word)? != word.trim()) | any);
        words.try_fold(false, drops) == Some(true)
    }

    pub fn finding(self) -> &'static str {
        match self {
            Self::Numbering => "numbering dropped",
            Self::Count => "numbers at line ends dropped",
            _ => "quotes dropped",
        }
    }
}

/// Whether all the rows `below` start with a word that has some decoration which `first` lacks.
pub fn sets_apart(first: Row<'_>, below: &[Row<'_>]) -> bool {
    Decoration::possible_in(Shape::Lines).iter().any(|it| {
        it.strip(first.cell(0)).is_none() && it.is_on_all(below.iter().map(|row| row.cell(0)))
    })
}

fn after_numbering(word: &str) -> Option<&str> {
    let (bullet, rest) = word.split_once(char::is_whitespace)?;
    let number = bullet.strip_suffix(['.', ')']);
    let is_number = number.is_some_and(|digits| digits.parse::<u32>().is_ok());
    (is_number || ["-", "*", "•", "–"].contains(&bullet)).then_some(rest)
}

fn before_count(word: &str) -> Option<&str> {
    let (rest, last) = word.rsplit_once(char::is_whitespace)?;
    (last.parse::<f64>().is_ok() && last.contains(char::is_numeric)).then_some(rest)
}

/// In `"otter" or "seal"`, the outer two quotes are no pair.
fn inside_quotes(word: &str) -> Option<&str> {
    let mut chars = word.chars();
    let (pair, inside) = (
        String::from_iter([chars.next()?, chars.next_back()?]),
        chars.as_str(),
    );
    let is_whole = inside.split("\"\"").all(|part| !part.contains('"'));
    (QUOTE_PAIRS.contains(&pair.as_str()) && is_whole).then_some(inside)
}
