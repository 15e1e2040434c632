//! Which row of a table is its header, and which columns hold the words and clues.

use std::fmt;
use std::num::NonZeroUsize;
use std::str::FromStr;

use anyhow::{Context, Result, bail};

use super::list::List;
use super::table::Row;
use super::tidy;
use crate::letter;

/// Titles and export details take no more rows than this.
pub const DEEPEST_HEADER: usize = 20;
/// A cell longer than this is no header, and is not worth tidying to see.
const LONGEST_HEADER: usize = 40;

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

pub fn names_words(cell: &str) -> bool {
    is_named(cell, &["WORD", "NAME", "TERM"])
}

pub fn names_clues(cell: &str) -> bool {
    is_named(
        cell,
        &[
            "CLUE",
            "HINT",
            "DEFINITION",
            "MEANING",
            "DESCRIPTION",
            "TRANSLATION",
        ],
    )
}

fn is_named(cell: &str, names: &[&str]) -> bool {
    cell.len() <= LONGEST_HEADER && {
        let cell = tidy::word(cell);
        let name = cell.trim_matches(['"', ':', ' ']);
        names.contains(&name.strip_suffix('S').unwrap_or(name))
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
        let header_row = find_header(rows, asked)?;
        let header = header_row.map(|at| &rows[at]);
        let titles = header_row.unwrap_or_else(|| usize::from(has_title(rows)));
        for title in &rows[..titles] {
            list.skip(title.line, "it stands above the table");
        }
        let first_row = titles + usize::from(header.is_some());
        let texts = text_columns(&rows[titles..]);
        let named_clue = header.and_then(|header| header.cells.iter().position(names_clues));
        let word = word_column(header, asked, &texts, named_clue)?;
        let clue = match texts[..] {
            _ if named_clue.is_some_and(|clue| clue != word) => named_clue,
            [a, b] if !header.is_some_and(|header| names_words(header.cell(word))) => {
                Some(if word == a { b } else { a })
            }
            _ => None,
        };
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

fn find_header(rows: &[Row], asked: Option<&Column>) -> Result<Option<usize>> {
    let top = &rows[..rows.len().min(DEEPEST_HEADER)];
    if let Some(Column::Name(name)) = asked {
        let at = top.iter().position(|row| position_of(name, row).is_some());
        return at
            .map(Some)
            .with_context(|| format!("--column {name} matches no header"));
    }
    let names_both = |row: &Row| row.filled().any(names_words) && row.filled().any(names_clues);
    // One name alone may be an entry, so its row must also look like a header:
    // all short cells, and wider than any title above it.
    let names_one = |at: &usize| {
        let row = &top[*at];
        let width = row.filled().count();
        let clue_named = row.filled().any(names_clues) && width > 1;
        (row.filled().any(names_words) || clue_named)
            && row
                .filled()
                .all(|cell| cell.split_whitespace().count() <= 2)
            && top[..*at]
                .iter()
                .all(|above| above.filled().count() < width)
            && (*at == 0 || has_full_rows(&top[*at..]))
    };
    let named = top
        .iter()
        .position(names_both)
        .or_else(|| (0..top.len()).find(names_one));
    Ok(named.or((asked.is_some() && has_capitalised_top(top)).then_some(0)))
}

fn has_full_rows(rows: &[Row]) -> bool {
    rows.iter().filter(|row| row.filled().count() > 1).count() * 2 > rows.len()
}

/// "Birds,Tools" above "robin,hammer".
fn has_capitalised_top(rows: &[Row]) -> bool {
    let is_capitalised = |row: &Row| {
        row.filled()
            .all(|cell| cell.starts_with(char::is_uppercase))
    };
    rows.len() > 1 && is_capitalised(&rows[0]) && !rows[1..].iter().any(is_capitalised)
}

/// A lone cell, then a gap, then rows that are all wider.
fn has_title(rows: &[Row]) -> bool {
    let is_lone = |row: &Row| row.filled().count() == 1;
    matches!(rows, [first, second, ..] if is_lone(first) && second.line > first.line + 1)
        && !rows[1..].iter().any(is_lone)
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

/// "Word" outranks "Name", which may be a pupil's.
fn named_word_columns(header: &Row) -> Vec<usize> {
    let columns = 0..header.cells.len();
    let plainest: Vec<usize> = columns
        .clone()
        .filter(|&at| is_named(header.cell(at), &["WORD"]))
        .collect();
    if plainest.is_empty() {
        columns.filter(|&at| names_words(header.cell(at))).collect()
    } else {
        plainest
    }
}

fn position_of(name: &str, row: &Row) -> Option<usize> {
    row.cells.iter().position(|cell| tidy::word(cell) == name)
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
