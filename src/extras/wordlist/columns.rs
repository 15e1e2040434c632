//! Which rows and columns of a sheet hold the words and clues.

use std::borrow::Cow;
use std::fmt;

use anyhow::{Result, anyhow};

use super::header::{self, FirstRow};
use super::names::{self, Column, names_clues, names_words};
use super::profile::{Profile, is_run_on};
use super::sheet::{Row, Sheet, Top};
use super::tidy;

/// The choice is made on this many rows.
const SAMPLE_ROWS: usize = 1_000;
const COLUMNS_LISTED: usize = 12;

/// Columns count from 0 here, and from 1 in messages.
#[derive(Debug, Default)]
pub struct Columns {
    /// Rows that start before this line are titles.
    pub first_line: usize,
    /// Whether the row on `first_line` is a header.
    has_header: bool,
    word: usize,
    clue: Option<usize>,
    /// Whether the user or a header says that these are the words.
    pub is_named: bool,
    is_table: bool,
    /// Whether every word stands between quotes.
    is_quoted: bool,
    /// The separator, if cells beyond the clue are the rest of it, cut off at its own commas.
    clue_runs_on: Option<char>,
    /// Choices that may be wrong, and how to overrule each.
    pub doubts: Vec<String>,
}

impl Columns {
    pub fn pick(sheet: &Sheet, asked: Option<&Column>, has_header: Option<bool>) -> Result<Self> {
        let rows = sheet.rows().filter(|row| !row.may_be_comment());
        let sample: Vec<Row<'_>> = rows.take(SAMPLE_ROWS).collect();
        let mut columns = Self::default();
        let (names, body) = columns.take_header(&sheet.top, &sample, asked, has_header);
        let texts = Profile::texts(body);
        let named = match asked {
            Some(column) => vec![
                place_of(column, &names, &sample).map_err(|cause| refusal(&cause, &names, body))?,
            ],
            None => named_word_columns(&names),
        };
        columns.is_named = !named.is_empty();
        columns.word = match named[..] {
            [column] => Some(column),
            [] => likeliest_word(&texts, &names, sheet.separator.is_some()),
            _ => None,
        }
        .ok_or_else(|| {
            refusal(
                "it is unclear which column of this table holds the words",
                &names,
                body,
            )
        })?;
        columns.clue = likeliest_clue(&texts, &names, columns.word);
        columns.note_details(sheet, &names, body, &texts);
        Ok(columns)
    }

    /// The names of the columns, and the rows under them.
    fn take_header<'a>(
        &mut self,
        top: &'a Top,
        rows: &'a [Row<'a>],
        asked: Option<&Column>,
        has_header: Option<bool>,
    ) -> (Vec<&'a str>, &'a [Row<'a>]) {
        let has_header = match top {
            Top::Names(names) => return (names.iter().map(String::as_str).collect(), rows),
            Top::Header => has_header.or(Some(true)),
            Top::Unknown => has_header,
        };
        let FirstRow {
            at,
            is_header,
            is_sure,
        } = header::find(rows, asked, has_header);
        let Some(first) = rows.get(at).filter(|_| at > 0 || is_header || !is_sure) else {
            return (Vec::new(), rows);
        };
        (self.first_line, self.has_header) = (first.line, is_header);
        let (taken, option, names) = match is_header {
            true => (
                "a header; if it is an entry",
                "--no-header",
                first.cells().collect(),
            ),
            false => ("an entry; if it is a header", "--header", Vec::new()),
        };
        let doubt = format!("line {} was taken for {taken}, use {option}", first.line);
        self.doubts.extend((!is_sure).then_some(doubt));
        (names, &rows[at + usize::from(is_header)..])
    }

    fn note_details(
        &mut self,
        sheet: &Sheet,
        names: &[&str],
        body: &[Row<'_>],
        texts: &[Profile<'_>],
    ) {
        let words = Profile::of(body, self.word);
        self.is_table = body.iter().any(|row| row.width() > 1);
        // Under a header with no quotes of its own, they belong to the words.
        let is_quoted = |name: &&str| tidy::inside_quotes(name).is_some();
        self.is_quoted = words.is_quoted() && (!self.has_header || names.iter().any(is_quoted));
        let last = names
            .len()
            .checked_sub(1)
            .or(texts.last().map(|text| text.column));
        self.clue_runs_on = sheet.separator.filter(|_| self.clue == last);
        if let Some(clue) = self.clue
            && !self.is_named
            && words.is_far_wordier_than(&Profile::of(body, clue))
        {
            let (word, clue) = (self.word + 1, clue + 1);
            self.doubts.push(format!(
                "column {word} reads like clues; if the words are in column {clue}, use --column {clue}"
            ));
        }
    }

    /// The rows that stand for entries. No word starts with `#`, but a clue may.
    pub fn body<'a>(&self, sheet: &'a Sheet) -> impl Iterator<Item = Row<'a>> {
        let start = self.first_line + usize::from(self.has_header);
        let is_comment =
            |row: &Row<'_>| self.word == 0 && sheet.separator.is_some() && row.may_be_comment();
        sheet
            .rows()
            .filter(move |row| row.line >= start && !is_comment(row))
    }

    /// The word and the clue of a row. An empty clue is none.
    pub fn cells_of<'a>(&self, row: Row<'a>) -> (&'a str, Cow<'a, str>) {
        let cell = |column: usize| {
            let cell = row.cell(column);
            self.is_quoted
                .then(|| tidy::inside_quotes(cell))
                .flatten()
                .unwrap_or(cell)
        };
        let mut clue = Cow::from(self.clue.map_or("", cell));
        if let (Some(column), Some(separator)) = (self.clue, self.clue_runs_on) {
            for tail in row
                .cells()
                .skip(column + 1)
                .take_while(|cell| is_run_on(cell))
            {
                clue.to_mut().push(separator);
                clue.to_mut().push_str(tail);
            }
        }
        (cell(self.word), clue)
    }
}

/// Follows the name of the format, in the summary of how a list was read.
impl fmt::Display for Columns {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.has_header {
            write!(f, ", a header on line {}", self.first_line)?;
        }
        let word = self.word + 1;
        match self.clue.filter(|_| self.is_table) {
            Some(clue) => write!(f, ", words in column {word}, clues in column {}", clue + 1),
            None if self.is_table => write!(f, ", words in column {word}, no clues"),
            None => Ok(()),
        }
    }
}

fn place_of(column: &Column, names: &[&str], rows: &[Row<'_>]) -> Result<usize, String> {
    match column {
        Column::Number(number) => (rows.iter().any(|row| row.width() >= number.get()))
            .then(|| number.get() - 1)
            .ok_or_else(|| format!("the list has no column {number}")),
        Column::Name(name) => (names.iter().position(|cell| names::name_in(cell) == *name))
            .ok_or_else(|| format!("--column {name} matches no header")),
    }
}

fn named_word_columns(names: &[&str]) -> Vec<usize> {
    let places = |is_named: fn(&str) -> bool| -> Vec<usize> {
        (0..names.len()).filter(|&at| is_named(names[at])).collect()
    };
    Some(places(names::plainly_names_words))
        .filter(|plainest| !plainest.is_empty())
        .unwrap_or_else(|| places(names_words))
}

/// The only column that could hold the words, or the first of a word and its clue.
fn likeliest_word(texts: &[Profile<'_>], names: &[&str], is_table: bool) -> Option<usize> {
    let clue = names.iter().position(|name| names_clues(name));
    let mut likely: Vec<&Profile<'_>> = texts.iter().filter(|it| Some(it.column) != clue).collect();
    // Outside a table, what repeats in turn is the fields of records, as in YAML.
    let is_theme =
        |it: &Profile<'_>| it.is_theme() && (is_table || !names.is_empty() || !it.takes_turns());
    // Beside nothing but prose, what repeats is a word with several meanings.
    if likely.iter().any(|it| !is_theme(it) && !it.is_prose()) {
        likely.retain(|it| !is_theme(it));
    }
    match (&likely[..], clue) {
        ([], None) => Some(0),
        ([word], _) | ([word, _], None) => Some(word.column),
        _ => None,
    }
}

/// The column named for clues; else the only other, the only one that is no theme, or the only prose.
fn likeliest_clue(texts: &[Profile<'_>], names: &[&str], word: usize) -> Option<usize> {
    let named = names.iter().position(|name| names_clues(name));
    let only = |fits: fn(&Profile<'_>) -> bool| {
        let mut fitting = texts.iter().filter(|it| it.column != word && fits(it));
        fitting.next().filter(|_| fitting.next().is_none())
    };
    let likeliest = || {
        only(|_| true)
            .or_else(|| only(|it| !it.is_theme()))
            .or_else(|| only(|it| it.is_prose()))
    };
    // A header that has our name for words would have one for clues, if there were any.
    let is_ruled_out = names.get(word).is_some_and(|name| names_words(name));
    named
        .filter(|&clue| clue != word)
        .or_else(|| likeliest().filter(|_| !is_ruled_out).map(|it| it.column))
}

/// Lists the columns by their names, or else by their first cells.
fn refusal(cause: &str, names: &[&str], body: &[Row<'_>]) -> anyhow::Error {
    let labels: Vec<&str> = match (names, body.first()) {
        ([], Some(first)) => first.cells().collect(),
        _ => names.to_vec(),
    };
    let numbered = (1..).zip(&labels).take(COLUMNS_LISTED);
    let listed: String = numbered
        .map(|(number, label)| format!("\n  {number}: {:.40}", label.trim().replace('\n', " ")))
        .collect();
    let more = if labels.len() > COLUMNS_LISTED {
        "\n  …"
    } else {
        ""
    };
    anyhow!("{cause}; put each word on its own line, or choose with --column NAME|N:{listed}{more}")
}
