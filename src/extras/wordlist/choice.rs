//! Choosing the column of words and the column of clues, by their names or their contents.

use anyhow::{Result, anyhow};

use super::names::{self, Column, names_clues, names_words};
use super::profile::Profile;
use super::sheet::Row;

const COLUMNS_LISTED: usize = 12;

/// What there is to choose from.
pub struct Choice<'a> {
    names: &'a [&'a str],
    body: &'a [Row<'a>],
    pub texts: Vec<Profile<'a>>,
}

impl<'a> Choice<'a> {
    pub fn new(names: &'a [&'a str], body: &'a [Row<'a>]) -> Self {
        let texts = Profile::texts(body);
        Self { names, body, texts }
    }

    /// The column that the user or the header names for the words, if either does.
    pub fn named_word(&self, asked: Option<&Column>) -> Result<Option<usize>> {
        let width = self.body.iter().map(|row| row.width()).max();
        let mut named = match asked {
            Some(Column::Number(number)) if width.is_some_and(|width| width < number.get()) => {
                return Err(self.refusal(&format!("the list has no column {number}")));
            }
            Some(Column::Number(number)) => vec![number.get() - 1],
            Some(Column::Name(name)) => self.places(|cell| names::name_in(cell) == *name),
            None => self.places(names::plainly_names_words),
        };
        if asked.is_none() && named.is_empty() {
            named = self.places(names_words);
        }
        match (&named[..], asked) {
            ([], Some(Column::Name(name))) => {
                Err(self.refusal(&format!("--column {name} matches no header")))
            }
            ([_, _, ..], None) => Err(self.refusal("several columns are named for words")),
            _ => Ok(named.first().copied()),
        }
    }

    /// The only column that could hold the words, or the first of a word and its clue.
    pub fn likeliest_word(&self, is_table: bool) -> Result<usize> {
        if let [word] = self.places(names::may_name_words)[..] {
            return Ok(word);
        }
        let clue = self.named_clue();
        let mut likely: Vec<&Profile<'_>> = self
            .texts
            .iter()
            .filter(|it| Some(it.column) != clue)
            .collect();
        // In bare lines, what repeats in turn is the fields of records, as in YAML.
        let may_be_fields = !is_table && self.names.is_empty();
        let is_theme = |it: &Profile<'_>| it.is_theme() && !(may_be_fields && it.takes_turns());
        // Beside nothing but prose, what repeats is a word with several meanings.
        if likely.iter().any(|it| !is_theme(it) && !it.is_prose()) {
            // Beside a named clue, prose is an example or a note.
            likely.retain(|it| !is_theme(it) && (clue.is_none() || !it.is_prose()));
        }
        match (&likely[..], clue) {
            ([], None) => Ok(0),
            ([word], _) | ([word, _], None) => Ok(word.column),
            _ => Err(self.refusal("it is unclear which column of this table holds the words")),
        }
    }

    /// The column named for clues; else the only other, the only one that is no theme, or the only prose.
    pub fn clue(&self, word: usize) -> Option<usize> {
        if let Some(clue) = self.named_clue().filter(|&clue| clue != word) {
            return Some(clue);
        }
        // A header that has our name for words would have one for clues, if there were any.
        if self.names.get(word).is_some_and(|name| names_words(name)) {
            return None;
        }
        let only = |fits: fn(&Profile<'_>) -> bool| {
            let mut fitting = self.texts.iter().filter(|it| it.column != word && fits(it));
            fitting.next().filter(|_| fitting.next().is_none())
        };
        only(|_| true)
            .or_else(|| only(|it| !it.is_theme()))
            .or_else(|| only(|it| it.is_prose()))
            .map(|it| it.column)
    }

    fn named_clue(&self) -> Option<usize> {
        self.names.iter().position(|name| names_clues(name))
    }

    fn places(&self, is_wanted: impl Fn(&str) -> bool) -> Vec<usize> {
        let columns = 0..self.names.len();
        columns.filter(|&at| is_wanted(self.names[at])).collect()
    }

    /// Lists the columns by their names, or else by their first cells.
    fn refusal(&self, cause: &str) -> anyhow::Error {
        let labels: Vec<&str> = match (self.names, self.body.first()) {
            ([], Some(first)) => first.cells().collect(),
            _ => self.names.to_vec(),
        };
        let line = |(number, label): (usize, &&str)| match number {
            ..=COLUMNS_LISTED => format!("\n  {number}: {:.40}", label.trim()),
            _ => format!("\n  and so on, to {}", labels.len()),
        };
        let listed: String = (1..)
            .zip(&labels)
            .take(COLUMNS_LISTED + 1)
            .map(line)
            .collect();
        anyhow!("{cause}; put each word on its own line, or choose with --column NAME|N:{listed}")
    }
}
