//! Which cells of a row hold the word and the clue.

use std::borrow::Cow;
use std::collections::HashSet;

use anyhow::{Result, anyhow};

use super::account::Account;
use super::clean::{has_letter, is_number};
use super::column_names::{CLUE_NAMES, LIKELY_WORD_NAMES, WORD, WORD_NAMES, is_among, name_in};
use super::table::{ListFormat, SAMPLE_COLUMNS, WordRow, WordTable, is_mostly};
use crate::letter::only;

const COLUMNS_LISTED: usize = 20;

/// Columns count from 0 here, and from 1 in messages.
#[derive(Debug)]
pub struct Columns {
    pub word: usize,
    pub clue: Option<usize>,
    /// The separator, if the clue is in the last column. Any later cells are
    /// then the rest of it, cut off at its own commas.
    clue_runs_on: Option<String>,
}

impl Columns {
    pub fn pick(table: &WordTable, account: &mut Account) -> Result<Self> {
        let sample = Sample::of(table);
        let named = match account.told.column.as_deref() {
            Some(asked) if !table.is_one_group => Some(sample.asked_for(asked)?),
            _ => only(sample.named(WORD)).or(only(sample.named(WORD_NAMES))),
        };
        // `--separator` says that a line is a word and then its clue.
        let is_pairs =
            account.told.separator.is_some() && named.is_none() && sample.names.is_empty();
        let word = match named {
            Some(word) => word,
            None if is_pairs => sample.texts.first().copied().unwrap_or(0),
            None => sample.likeliest_word()?,
        };
        let clue = is_pairs.then_some(word + 1).or(sample.likeliest_clue(word));
        let has_choice = word > 0 || sample.rows.iter().any(|row| row.filled().count() > 1);
        if has_choice && table.format != ListFormat::Fixed {
            sample.explain(word, clue, named.is_some() || is_pairs, account);
        }
        let last = sample.names.len().checked_sub(1);
        let is_last = is_pairs || clue >= last.or(sample.last_in_use());
        let clue_runs_on = table.separator.clone().filter(|_| is_last);
        Ok(Self {
            word,
            clue,
            clue_runs_on,
        })
    }

    /// Empty if there is none.
    pub fn clue_in<'a>(&self, row: WordRow<'a>) -> Cow<'a, str> {
        let mut cells = row.cells().skip(self.clue.unwrap_or(usize::MAX));
        let mut clue = Cow::from(cells.next().unwrap_or_default());
        if let Some(separator) = &self.clue_runs_on {
            for tail in cells.filter(|cell| !cell.trim().is_empty()) {
                clue.to_mut().extend([separator, tail]);
            }
        }
        clue
    }
}

/// The top of a table.
struct Sample<'a> {
    format: ListFormat,
    /// What the file calls a column.
    noun: &'static str,
    names: &'a [String],
    rows: Vec<WordRow<'a>>,
    width: usize,
    /// The columns in which most cells have a letter.
    texts: Vec<usize>,
}

impl<'a> Sample<'a> {
    fn of(table: &'a WordTable) -> Self {
        let rows = table.sample();
        let widths = rows.iter().map(|row| row.cells().count());
        let width = widths.max().unwrap_or(0);
        let texts = (0..width.min(SAMPLE_COLUMNS)).filter(|&at| is_mostly(&rows, at, has_letter));
        Self {
            format: table.format,
            noun: match table.format {
                ListFormat::Json => "field",
                ListFormat::Lines => "part",
                _ => "column",
            },
            names: table.names.as_deref().unwrap_or_default(),
            width,
            texts: texts.collect(),
            rows,
        }
    }

    fn asked_for(&self, asked: &str) -> Result<usize> {
        let found = match asked.parse::<usize>() {
            Ok(number) => (0..self.width).find(|at| at + 1 == number),
            Err(_) => (self.names.iter()).position(|name| name_in(name) == name_in(asked)),
        };
        found.ok_or_else(|| self.refusal(&format!("--column {asked} matches no {}", self.noun)))
    }

    fn named(&self, names: &str) -> impl Iterator<Item = usize> {
        (0..self.names.len()).filter(|&at| is_among(&self.names[at], names))
    }

    /// The only column that could hold the words, or the first of a word and its clue.
    fn likeliest_word(&self) -> Result<usize> {
        if let Some(word) = only(self.named(LIKELY_WORD_NAMES)) {
            return Ok(word);
        }
        let clue = self.named(CLUE_NAMES).next();
        let others = self.texts.iter().copied().filter(|&at| Some(at) != clue);
        let mut varied = others.clone().filter(|&at| !self.is_themes(at));
        if clue.is_none() && varied.clone().count() > 2 {
            return Err(self.refusal(&format!("it is unclear which {} has the words", self.noun)));
        }
        Ok(varied.next().or(others.min()).unwrap_or(0))
    }

    /// The column named for clues; else the only other text, or the only one that is no theme.
    /// Among more, none is chosen, since it might be an example that shows the word.
    fn likeliest_clue(&self, word: usize) -> Option<usize> {
        if let Some(named) = self.named(CLUE_NAMES).find(|&at| at != word) {
            return Some(named);
        }
        // A header that says "word" would also have said "clue", if it had a column of clues.
        let is_ours = self.named(WORD_NAMES).any(|at| at == word);
        let may_be_clues = |at: &usize| *at != word && !(is_ours && *at < self.names.len());
        let others = self.texts.iter().copied().filter(may_be_clues);
        if others.clone().count() > 1 {
            return only(others.filter(|&at| !self.is_themes(at)));
        }
        // Few words may have a clue. Numbers go as counts only if every row has one.
        let is_counts = |at: usize| self.rows.iter().all(|row| is_number(row.cell(at)));
        let rest = (word + 1..self.width.clamp(2, SAMPLE_COLUMNS)).filter(may_be_clues);
        others.chain(rest).find(|&at| !is_counts(at))
    }

    /// Whether its cells are mostly repeats.
    fn is_themes(&self, column: usize) -> bool {
        let cells = self.rows.iter().map(|row| name_in(row.cell(column)));
        let (different, all) = (HashSet::<String>::from_iter(cells).len(), self.rows.len());
        all >= 3 && different * 5 <= all * 3
    }

    fn last_in_use(&self) -> Option<usize> {
        (0..self.width.min(SAMPLE_COLUMNS))
            .rfind(|&at| is_mostly(&self.rows, at, |cell| !cell.trim().is_empty()))
    }

    fn explain(&self, word: usize, clue: Option<usize>, is_sure: bool, account: &mut Account) {
        let rival = self.texts.iter().find(|&&at| at != word && !is_sure);
        let finding = format!("the words were taken from {}", self.label(word));
        account.guess_unless(rival.is_none(), &finding);
        if let Some(&rival) = rival.filter(|_| account.told.column.is_none()) {
            let case = format!("if they are in {}", self.label(rival));
            account.offer(&case, |it| it.column = Some((rival + 1).to_string()));
        }
        account.state(&match clue {
            Some(clue) => format!("the clues were taken from {}", self.label(clue)),
            None => format!("no {} was taken for clues", self.noun),
        });
    }

    fn label(&self, column: usize) -> String {
        match self.names.get(column).filter(|name| has_letter(name)) {
            Some(name) => format!("the {} \"{:.40}\"", self.noun, name.trim()),
            None => format!("{} {}", self.noun, column + 1),
        }
    }

    /// Lists the columns by their names, or else by their first cells.
    fn refusal(&self, cause: &str) -> anyhow::Error {
        let labels: Vec<&str> = match (self.names, self.rows.first()) {
            ([], Some(first)) => first.cells().collect(),
            (names, _) => names.iter().map(String::as_str).collect(),
        };
        let line = |(number, label): (usize, &str)| format!("\n  {number}: {:.40}", label.trim());
        let listed: String = (1..=COLUMNS_LISTED).zip(labels).map(line).collect();
        let or_else = match self.format {
            ListFormat::Csv => ", or if these are no columns, use --separator or --one-per-line",
            _ => "",
        };
        anyhow!("{cause}; choose with --column NAME|N{or_else}:{listed}")
    }
}
