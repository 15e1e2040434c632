//! Which cells of a sheet hold the words and clues.

use std::borrow::Cow;
use std::fmt;

use anyhow::Result;

use super::choice::Choice;
use super::header::Header;
use super::names::Column;
use super::profile::{Profile, is_run_on};
use super::sheet::{Row, Sheet, Top};
use super::{signs, tidy};

/// The choice is made on this many rows.
pub const SAMPLE_ROWS: usize = 1_000;

/// Columns count from 0 here, and from 1 in messages.
#[derive(Debug)]
pub struct Columns {
    /// Rows that start before this line are titles.
    first_line: usize,
    /// Whether the row on `first_line` is a header.
    has_header: bool,
    has_names: bool,
    word: usize,
    clue: Option<usize>,
    /// Whether the user or a header says that these are the words.
    pub is_named: bool,
    has_several: bool,
    /// Whether a row that starts with `#` is a comment. If text comes before the word, the `#` is text.
    has_comments: bool,
    /// Whether a space follows the separator before the word.
    is_spaced: bool,
    /// Whether the words stand between quotes.
    is_quoted: bool,
    /// The separator, if cells beyond the clue are the rest of it, cut off at its own commas.
    clue_runs_on: Option<char>,
    /// Choices that may be wrong, and how to overrule each.
    pub doubts: Vec<String>,
}

impl Columns {
    pub fn pick(sheet: &Sheet, asked: Option<&Column>, has_header: Option<bool>) -> Result<Self> {
        let is_table = sheet.separator.is_some();
        let rows = sheet
            .rows()
            .filter(|row| !(is_table && row.may_be_comment()));
        let sample: Vec<Row<'_>> = rows.take(SAMPLE_ROWS).collect();
        let header = Header::find(&sheet.top, &sample, asked, has_header);
        let (names, body) = (&header.names, header.body);
        let choice = Choice::new(names, body);
        let named = choice.named_word(asked)?;
        let word = named.map_or_else(|| choice.likeliest_word(is_table), Ok)?;
        let clue = choice.clue(word);
        let last = names
            .len()
            .checked_sub(1)
            .or(choice.texts.last().map(|it| it.column));
        let doubts = doubts(sheet, &header, named.is_none().then_some(word), clue);
        Ok(Self {
            first_line: header.line,
            has_header: header.is_row,
            has_names: !names.is_empty(),
            word,
            clue,
            is_named: named.is_some(),
            has_several: body.iter().any(|row| row.width() > 1),
            has_comments: is_table && (word == 0 || Profile::of(body, 0).is_numbers()),
            is_spaced: sample.last().is_some_and(|row| is_run_on(row.cell(word))),
            // Under a header with no quotes of its own, they belong to the words.
            is_quoted: Profile::of(body, word).is_quoted()
                && names.iter().all(|name| tidy::inside_quotes(name).is_some()),
            clue_runs_on: sheet.separator.filter(|_| clue == last),
            doubts,
        })
    }

    /// The rows above the header or the first entry, but for those that are surely comments.
    pub fn titles<'a>(&self, sheet: &'a Sheet) -> impl Iterator<Item = Row<'a>> {
        let above = sheet.rows().take_while(|row| row.line < self.first_line);
        above.filter(|row| !(row.may_be_comment() && (self.has_comments || self.has_names)))
    }

    /// The rows that stand for entries.
    pub fn body<'a>(&self, sheet: &'a Sheet) -> impl Iterator<Item = Row<'a>> {
        let start = self.first_line + usize::from(self.has_header);
        let below = sheet.rows().skip_while(move |row| row.line < start);
        below.filter(|row| !(row.may_be_comment() && self.has_comments))
    }

    /// As "# a note, with a comma" does among rows such as "a clue,word".
    pub fn reads_like_comment(&self, row: Row<'_>) -> bool {
        row.may_be_comment() && is_run_on(row.cell(self.word)) && !self.is_spaced
    }

    /// The word and the clue of a row. An empty clue is none.
    pub fn cells_of<'a>(&self, row: Row<'a>) -> (&'a str, Cow<'a, str>) {
        let cell = |column: usize| {
            let inside = tidy::inside_quotes(row.cell(column)).filter(|_| self.is_quoted);
            inside.unwrap_or(row.cell(column))
        };
        let mut clue = Cow::from(self.clue.map_or("", cell));
        if let (Some(column), Some(separator)) = (self.clue, self.clue_runs_on) {
            let rest = row.cells().skip(column + 1);
            for tail in rest.take_while(|cell| is_run_on(cell)) {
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
        match self.clue {
            Some(clue) => write!(f, ", words in column {word}, clues in column {}", clue + 1),
            None if self.has_several => write!(f, ", words in column {word}, no clues"),
            None => Ok(()),
        }
    }
}

/// The column of words is doubted only if it was `guessed`.
fn doubts(
    sheet: &Sheet,
    header: &Header<'_>,
    guessed: Option<usize>,
    clue: Option<usize>,
) -> Vec<String> {
    let mut doubts: Vec<String> = header.doubt().into_iter().collect();
    if let (Some(word), Some(clue)) = (guessed, clue) {
        doubts.extend(doubt_the_order(header.body, word, clue));
        if sheet.separator.is_none() && header.names.is_empty() {
            doubts.extend(doubt_the_clues(header.body, clue));
        }
    }
    if matches!(sheet.top, Top::Unknown) {
        doubts.extend(doubt_the_headings(header.body));
    }
    doubts
}

fn doubt_the_order(body: &[Row<'_>], word: usize, clue: usize) -> Option<String> {
    let is_reversed = Profile::of(body, word).is_far_wordier_than(&Profile::of(body, clue));
    let (word, clue) = (word + 1, clue + 1);
    is_reversed.then(|| {
        format!(
            "column {word} reads like clues; if the words are in column {clue}, use --column {clue}"
        )
    })
}

fn doubt_the_clues(body: &[Row<'_>], clue: usize) -> Option<String> {
    let doubt = "the clues read like lists; if they are the words, put each on its own line";
    Profile::of(body, clue).is_lists().then(|| doubt.to_owned())
}

fn doubt_the_headings(body: &[Row<'_>]) -> Option<String> {
    let lines = signs::bare_headings(body)?.lines();
    Some(format!(
        "{lines} were taken for entries; if they are headings, put # before each"
    ))
}
