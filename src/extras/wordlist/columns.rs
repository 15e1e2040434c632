//! Which columns of a table hold the words and clues.

use std::fmt;
use std::num::NonZeroUsize;
use std::str::FromStr;

use anyhow::{Result, bail};

use super::header::{self, has_title, named_word_columns, names_clues, names_words, position_of};
use super::list::List;
use super::table::Row;
use super::tidy;
use crate::letter;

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
            Err(_) => Ok(Self::Name(tidy::word(text))),
        }
    }
}

impl Column {
    /// Whether this is the first column of a list that starts with `cell`.
    pub fn is_first_of(&self, cell: &str) -> bool {
        match self {
            Self::Number(number) => number.get() == 1,
            Self::Name(name) => tidy::word(cell) == *name,
        }
    }
}

/// Where a table's entries are. Rows and columns count from 0.
#[derive(Debug)]
pub struct Layout {
    pub first_row: usize,
    pub word: usize,
    clue: Option<usize>,
    /// Whether cells beyond the clue are the rest of it, cut off at its own commas.
    clue_runs_on: bool,
}

impl Layout {
    pub fn find(rows: &[Row], asked: Option<&Column>, list: &mut List) -> Result<Self> {
        let header_row = header::find(rows, asked)?;
        let header = header_row.map(|at| &rows[at]);
        let titles = header_row.unwrap_or_else(|| usize::from(has_title(rows)));
        for title in &rows[..titles] {
            list.skip(title.line, "it stands above the table");
        }
        let first_row = titles + usize::from(header.is_some());
        let texts = text_columns(&rows[titles..]);
        let named_clue = header.and_then(|header| header.cells.iter().position(names_clues));
        let word = word_column(header, asked, &texts, named_clue)?;
        let clue = named_clue
            .filter(|&clue| clue != word)
            .or_else(|| other_column(header, &texts, word));
        if let (None, None, Some(clue)) = (header, asked, clue) {
            doubt_the_order(&rows[first_row..], word, clue, list);
        }
        let last = header.map_or(texts.last().copied(), |header| Some(header.cells.len() - 1));
        Ok(Self {
            first_row,
            word,
            clue,
            clue_runs_on: clue == last,
        })
    }

    pub fn clue_of(&self, row: &Row, separator: char) -> String {
        let Some(column) = self.clue else {
            return String::new();
        };
        let rest = row.cells.iter().skip(column + 1);
        let run_on = rest.take_while(|cell| self.clue_runs_on && is_run_on(cell));
        run_on.fold(row.cell(column).to_owned(), |mut clue, cell| {
            clue.push(separator);
            clue + cell
        })
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "words in column {}, ", self.word + 1)?;
        match self.clue {
            Some(clue) => write!(f, "clues in column {}", clue + 1),
            None => write!(f, "no clues"),
        }
    }
}

/// The columns that hold text, as opposed to numbers, nothing, or the tails of a few clues.
fn text_columns(rows: &[Row]) -> Vec<usize> {
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let mut texts = Vec::new();
    for column in 0..width {
        let filled = rows
            .iter()
            .map(|row| row.cell(column))
            .filter(|cell| !cell.trim().is_empty());
        let worded = filled
            .clone()
            .filter(|cell| letter::letters(cell).next().is_some());
        let is_text = worded.clone().count() * 2 > filled.count();
        let is_tail = texts.len() >= 2
            && worded.clone().count() * 2 <= rows.len()
            && worded.into_iter().all(is_run_on);
        if is_text && !is_tail {
            texts.push(column);
        }
        // No choice depends on more than three.
        if texts.len() == 3 {
            break;
        }
    }
    texts
}

/// Text after a space, as follows a comma in a sentence.
fn is_run_on(cell: &str) -> bool {
    cell.starts_with(' ') && !cell.trim().is_empty()
}

fn word_column(
    header: Option<&Row>,
    asked: Option<&Column>,
    texts: &[usize],
    clue: Option<usize>,
) -> Result<usize> {
    let candidates: Vec<usize> = match (asked, header.map(named_word_columns)) {
        (Some(Column::Number(number)), _) => vec![number.get() - 1],
        (Some(Column::Name(name)), _) => header
            .and_then(|row| position_of(name, row))
            .into_iter()
            .collect(),
        (None, Some(named)) if !named.is_empty() => named,
        (None, Some(_)) => texts
            .iter()
            .copied()
            .filter(|&column| Some(column) != clue)
            .collect(),
        (None, None) if texts.len() <= 2 => vec![texts.first().copied().unwrap_or(0)],
        (None, None) => texts.to_vec(),
    };
    match candidates[..] {
        [column] => Ok(column),
        _ => bail!("it is unclear which column holds the words; choose one with --column NAME|N"),
    }
}

/// Of two columns, the one that is not `word`; unless a header names that one and not this.
fn other_column(header: Option<&Row>, texts: &[usize], word: usize) -> Option<usize> {
    match *texts {
        [a, b] if !header.is_some_and(|header| names_words(header.cell(word))) => {
            Some(if word == a { b } else { a })
        }
        _ => None,
    }
}

fn doubt_the_order(rows: &[Row], word: usize, clue: usize, list: &mut List) {
    let size = |column: usize| {
        rows.iter()
            .flat_map(|row| row.cell(column).split_whitespace())
            .count()
    };
    if size(clue) >= rows.len() && size(word) > 2 * size(clue) {
        let (word, clue) = (word + 1, clue + 1);
        list.doubt(format!(
            "column {word} reads like clues; if the words are in column {clue}, use --column {clue}"
        ));
    }
}
