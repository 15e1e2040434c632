//! Which cells of a row hold the word and the clue.

use std::borrow::Cow;

use anyhow::{Result, anyhow};

use super::clean::has_letter;
use super::column_names::{CLUE_NAMES, LIKELY_WORD_NAMES, WORD, WORD_NAMES, is_among, name_in};
use super::column_sample::{is_filled, is_mostly, is_number, is_prose, is_themes};
use super::decisions::Decisions;
use super::header::Header;
use super::overrides::Overrides;
use super::sheet::{Row, Shape, Sheet};

const COLUMNS_LISTED: usize = 20;

/// Columns count from 0 here, and from 1 in messages.
#[derive(Debug)]
pub struct Columns {
    pub word: usize,
    clue: Option<usize>,
    /// Whether the user or a header says that these are the words.
    pub is_named: bool,
    /// The separator, if the clue is in a table's last column. Any later cells are
    /// then the rest of it, cut off at its own commas.
    clue_runs_on: Option<char>,
}

impl Columns {
    pub fn pick(
        sheet: &Sheet,
        header: &Header<'_>,
        told: &Overrides,
        log: &mut Decisions,
    ) -> Result<Self> {
        let asked = told.column.as_deref().filter(|_| !sheet.is_one_group);
        let named = named_word(header, asked)?;
        let (rows, all) = (header.body, 0..width_of(header.body));
        let texts: Vec<usize> = all
            .clone()
            .filter(|&at| is_mostly(rows, at, has_letter))
            .collect();
        let is_pairs = told.separator.is_some() && named.is_none() && header.names.is_empty();
        let word = match named {
            Some(word) => word,
            None if is_pairs => texts.first().copied().unwrap_or(0),
            None => likeliest_word(header, &texts)?,
        };
        let clue = is_pairs.then_some(word + 1);
        let clue = clue.or_else(|| likeliest_clue(header, &texts, word));
        if word > 0 || rows.iter().any(|row| row.cells().skip(1).any(is_filled)) {
            let clues = clue.map_or("no clues".to_owned(), |at| format!("clues in {}", at + 1));
            let finding = format!("words in column {}, {clues}", word + 1);
            let is_sure = named.is_some() || (is_pairs && word == 0);
            log.guess_unless(is_sure, &finding, "--column N");
        }
        let last = all.rev().find(|&at| is_mostly(rows, at, is_filled));
        let is_last = is_pairs || clue >= header.names.len().checked_sub(1).or(last);
        Ok(Self {
            word,
            clue,
            is_named: named.is_some(),
            clue_runs_on: match sheet.shape {
                Shape::Table(separator) if is_last => Some(separator),
                _ => None,
            },
        })
    }

    /// Empty if there is none.
    pub fn clue_in<'a>(&self, row: Row<'a>) -> Cow<'a, str> {
        let mut cells = row.cells().skip(self.clue.unwrap_or(usize::MAX));
        let mut clue = Cow::from(cells.next().unwrap_or_default());
        if let Some(separator) = self.clue_runs_on {
            for tail in cells.filter(|cell| is_filled(cell)) {
                clue.to_mut().push(separator);
                clue.to_mut().push_str(tail);
            }
        }
        clue
    }
}

/// The column that the user or the header names for the words, if either does.
fn named_word(header: &Header<'_>, asked: Option<&str>) -> Result<Option<usize>> {
    let Some(asked) = asked else {
        return match (&places(header, WORD)[..], &places(header, WORD_NAMES)[..]) {
            (&[word], _) | (_, &[word]) => Ok(Some(word)),
            (_, []) => Ok(None),
            _ => Err(refusal(header, "several columns are named for words")),
        };
    };
    let is_named = |cell: &&str| name_in(cell) == name_in(asked);
    let found = match asked.parse::<usize>() {
        Ok(number) => (0..width_of(header.body)).find(|at| at + 1 == number),
        Err(_) => header.names.iter().position(is_named),
    };
    let cause = format!("--column {asked} matches no header or column");
    found.map(Some).ok_or_else(|| refusal(header, &cause))
}

/// The only column that could hold the words, or the first of a word and its clue.
fn likeliest_word(header: &Header<'_>, texts: &[usize]) -> Result<usize> {
    if let [word] = places(header, LIKELY_WORD_NAMES)[..] {
        return Ok(word);
    }
    let clue = places(header, CLUE_NAMES).first().copied();
    let others = texts.iter().copied().filter(|&at| Some(at) != clue);
    let mut varied = others.clone().filter(|&at| !is_themes(header.body, at));
    if clue.is_none() && varied.clone().count() > 2 {
        return Err(refusal(header, "it is unclear which column has the words"));
    }
    Ok(varied.next().or(others.min()).unwrap_or(0))
}

/// The column named for clues; else the only other text, the only one that is no theme, or the
/// only prose. Among more, none is chosen, since it might be an example that shows the word.
fn likeliest_clue(header: &Header<'_>, texts: &[usize], word: usize) -> Option<usize> {
    if let Some(&named) = places(header, CLUE_NAMES).iter().find(|&&at| at != word) {
        return Some(named);
    }
    // A header that says "word" would also have said "clue", if it had a column of clues.
    let is_ours = places(header, WORD_NAMES).contains(&word);
    let may_be_clues = |at: &usize| *at != word && !(is_ours && *at < header.names.len());
    let (rows, others) = (header.body, texts.iter().copied().filter(may_be_clues));
    if others.clone().count() > 1 {
        let varied = only(others.clone().filter(|&at| !is_themes(rows, at)));
        return varied.or_else(|| only(others.filter(|&at| is_mostly(rows, at, is_prose))));
    }
    // Few words may have a clue. Numbers go as counts only if every row has one.
    let is_counts = |at: usize| rows.iter().all(|row| is_number(row.cell(at)));
    let rest = (word + 1..width_of(rows).max(2)).filter(may_be_clues);
    others.chain(rest).find(|&at| !is_counts(at))
}

fn only(mut columns: impl Iterator<Item = usize>) -> Option<usize> {
    columns.next().filter(|_| columns.next().is_none())
}

fn places(header: &Header<'_>, names: &str) -> Vec<usize> {
    let is_named = |at: &usize| is_among(header.names[*at], names);
    (0..header.names.len()).filter(is_named).collect()
}

fn width_of(rows: &[Row<'_>]) -> usize {
    rows.iter().map(|row| row.width()).max().unwrap_or(0)
}

/// Lists the columns by their names, or else by their first cells.
fn refusal(header: &Header<'_>, cause: &str) -> anyhow::Error {
    let labels: Vec<&str> = match (&header.names[..], header.body.first()) {
        ([], Some(first)) => first.cells().collect(),
        (names, _) => names.to_vec(),
    };
    let line = |(number, label): (usize, &str)| format!("\n  {number}: {:.40}", label.trim());
    let listed: String = (1..=COLUMNS_LISTED).zip(labels).map(line).collect();
    anyhow!(
        "{cause}; if these are not its columns, use --separator or --one-per-line, \
         or else choose with --column NAME|N:{listed}"
    )
}
