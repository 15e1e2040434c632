//! Which cells of a row hold the word and the clue.

use std::borrow::Cow;
use std::collections::HashSet;

use anyhow::{Result, anyhow, ensure};

use super::account::Account;
use super::clean::{has_letter, is_number};
use super::column_names::{
    CLUE_NAMES, EXAMPLE_NAMES, LIKELY_WORD_NAMES, WORD, WORD_NAMES, is_among, name_in,
};
use super::table::{ListFormat, SAMPLE_COLUMNS, WordRow, WordTable, is_mostly};
use crate::letter::only;

/// A refusal lists at most this many columns to choose from.
const COLUMNS_LISTED: usize = 20;

/// Columns count from 0 here, and from 1 in messages.
#[derive(Debug, Default)]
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
        // An empty file is refused for having no entry, and not for lacking a column.
        if sample.rows.is_empty() {
            return Ok(Self::default());
        }
        let told = &account.told;
        let told_clue = match &told.clue_column {
            Some(asked) => Some(sample.asked_for("--clue-column", asked)?),
            None => None,
        };
        let named_word = match &told.column {
            Some(asked) if !table.is_one_group => Some(sample.asked_for("--column", asked)?),
            _ => sample.named_word().filter(|&word| Some(word) != told_clue),
        };
        // With nothing else to go by, `--separator` says that a line is a word and then its clue.
        let is_pairs = told.separator.is_some()
            && named_word.is_none()
            && told_clue.is_none()
            && sample.names.is_empty();
        let word = match named_word {
            Some(word) => word,
            None if is_pairs => sample.texts.first().copied().unwrap_or(0),
            None => sample.likeliest_word(told_clue)?,
        };
        let clue = match told_clue {
            Some(clue) => Some(clue),
            None if is_pairs => Some(word + 1),
            None => sample.likeliest_clue(word),
        };
        ensure!(
            clue != Some(word),
            "--clue-column names the {} of the words; choose another",
            sample.noun()
        );
        if sample.leaves_a_choice(word) {
            let is_sure = named_word.is_some() || is_pairs;
            let rival = sample.other_text(word, told_clue).filter(|_| !is_sure);
            sample.explain_word(word, rival, account);
            sample.explain_clue(word, clue, account);
        }
        let clue_is_last = is_pairs || clue >= sample.last_column();
        Ok(Self {
            word,
            clue,
            clue_runs_on: table.separator.clone().filter(|_| clue_is_last),
        })
    }

    /// Empty if there is none.
    pub fn clue_in<'a>(&self, row: WordRow<'a>) -> Cow<'a, str> {
        let Some(column) = self.clue else {
            return Cow::Borrowed("");
        };
        let mut cells = row.cells().skip(column);
        let mut clue = Cow::Borrowed(cells.next().unwrap_or_default());
        if let Some(separator) = &self.clue_runs_on {
            for rest in cells.filter(|cell| !cell.trim().is_empty()) {
                clue.to_mut().push_str(separator);
                clue.to_mut().push_str(rest);
            }
        }
        clue
    }
}

/// The top of a table, by which its columns are chosen.
struct Sample<'a> {
    format: ListFormat,
    names: &'a [String],
    rows: Vec<WordRow<'a>>,
    width: usize,
    /// The columns in which most cells have a letter.
    texts: Vec<usize>,
}

impl<'a> Sample<'a> {
    fn of(table: &'a WordTable) -> Self {
        let rows = table.sample();
        let width = rows.iter().map(|row| row.width()).max().unwrap_or(0);
        let texts = (0..width.min(SAMPLE_COLUMNS))
            .filter(|&column| is_mostly(&rows, column, has_letter))
            .collect();
        Self {
            format: table.format,
            names: table.names.as_deref().unwrap_or_default(),
            rows,
            width,
            texts,
        }
    }

    /// The column that the user gave to `option`, by its number or its name.
    fn asked_for(&self, option: &str, asked: &str) -> Result<usize> {
        let is_asked_for = |name: &String| name_in(name) == name_in(asked);
        // A column that the header names may be empty in every row of the sample.
        let width = self.width.max(self.names.len());
        let found = match asked.parse::<usize>() {
            Ok(number) => (0..width).find(|column| column + 1 == number),
            Err(_) => self.names.iter().position(is_asked_for),
        };
        let cause = format!("{option} {asked} matches no {}", self.noun());
        found.ok_or_else(|| self.refusal(&cause, option))
    }

    fn named(&self, names: &[&str]) -> impl Iterator<Item = usize> {
        (0..self.names.len()).filter(|&column| is_among(&self.names[column], names))
    }

    fn named_word(&self) -> Option<usize> {
        only(self.named(WORD)).or(only(self.named(WORD_NAMES)))
    }

    fn is_examples(&self, column: usize) -> bool {
        self.named(EXAMPLE_NAMES).any(|named| named == column)
    }

    /// The only column that could hold the words, or the first of a word and its clue.
    fn likeliest_word(&self, told_clue: Option<usize>) -> Result<usize> {
        let likely = only(self.named(LIKELY_WORD_NAMES));
        if let Some(word) = likely.filter(|&word| Some(word) != told_clue) {
            return Ok(word);
        }
        let clue = told_clue.or(self.named(CLUE_NAMES).next());
        let mut others = self.texts.clone();
        others.retain(|&column| Some(column) != clue);
        let mut varied = others.clone();
        varied.retain(|&column| !self.is_themes(column));
        let rivals = varied.iter().filter(|&&column| !self.is_examples(column));
        if clue.is_none() && rivals.count() > 2 {
            let cause = format!("it is unclear which {} has the words", self.noun());
            return Err(self.refusal(&cause, "--column"));
        }
        Ok(varied.first().or(others.first()).copied().unwrap_or(0))
    }

    fn likeliest_clue(&self, word: usize) -> Option<usize> {
        let named = |names: &[&str]| self.named(names).find(|&column| column != word);
        named(CLUE_NAMES)
            .or_else(|| self.only_other_text(word))
            .or_else(|| named(EXAMPLE_NAMES))
            .or_else(|| self.sparse_clues(word))
    }

    /// The one other column of text, or the one that is no theme. Among more, any choice
    /// would be a blind guess.
    fn only_other_text(&self, word: usize) -> Option<usize> {
        let mut others = self.texts.clone();
        others.retain(|&column| self.may_be_clues(column, word) && !self.is_examples(column));
        let has_examples = self.named(EXAMPLE_NAMES).any(|column| column != word);
        if others.len() > 1 || has_examples {
            others.retain(|&column| !self.is_themes(column));
        }
        only(others.into_iter())
    }

    /// Where few words have a clue, the clues are no column of text. They are looked for
    /// after the words, but not beyond a header, where a cell comes of a stray comma.
    fn sparse_clues(&self, word: usize) -> Option<usize> {
        if self.texts.iter().any(|&text| self.may_be_clues(text, word)) {
            return None;
        }
        let width = match self.names.len() {
            0 | 1 => self.width.max(2),
            named => named,
        };
        // Numbers go as counts only if every row has one.
        let is_counts = |column: usize| self.rows.iter().all(|row| is_number(row.cell(column)));
        (word + 1..width.min(SAMPLE_COLUMNS))
            .find(|&column| self.may_be_clues(column, word) && !is_counts(column))
    }

    /// A header that says "word" would also have said "clue", if it had a column of clues.
    fn may_be_clues(&self, column: usize, word: usize) -> bool {
        let header_says_word = self.named(WORD_NAMES).any(|named| named == word);
        column != word && !(header_says_word && column < self.names.len())
    }

    /// Whether its cells are mostly repeats.
    fn is_themes(&self, column: usize) -> bool {
        let cells = self.rows.iter().map(|row| name_in(row.cell(column)));
        let different: HashSet<String> = cells.collect();
        self.rows.len() >= 3 && different.len() * 5 <= self.rows.len() * 3
    }

    /// The header's last, or else the last that most rows fill.
    fn last_column(&self) -> Option<usize> {
        if !self.names.is_empty() {
            return Some(self.names.len() - 1);
        }
        let is_filled = |cell: &str| !cell.trim().is_empty();
        (0..self.width.min(SAMPLE_COLUMNS))
            .rfind(|&column| is_mostly(&self.rows, column, is_filled))
    }

    /// Whether there was more than one way to pick, so that the pick is worth explaining.
    fn leaves_a_choice(&self, word: usize) -> bool {
        let has_several_cells = self.rows.iter().any(|row| row.filled().count() > 1);
        self.format != ListFormat::Fixed && (word > 0 || has_several_cells)
    }

    /// The first column of text that holds neither the `word` nor the `clue`.
    fn other_text(&self, word: usize, clue: Option<usize>) -> Option<usize> {
        let mut texts = self.texts.iter().copied();
        texts.find(|&column| column != word && Some(column) != clue)
    }

    /// The choice is a guess if a `rival` column could hold the words as well.
    fn explain_word(&self, word: usize, rival: Option<usize>, account: &mut Account) {
        let finding = format!("the words were taken from {}", self.label(word));
        let Some(rival) = rival else {
            account.state(&finding);
            return;
        };
        account.guess(&finding);
        if account.told.column.is_none() {
            let case = format!("if they are in {}", self.label(rival));
            account.offer(&case, |told| told.column = Some((rival + 1).to_string()));
        }
    }

    fn explain_clue(&self, word: usize, clue: Option<usize>, account: &mut Account) {
        if let Some(clue) = clue {
            account.state(&format!("the clues were taken from {}", self.label(clue)));
            return;
        }
        account.state(&format!("no {} was taken for clues", self.noun()));
        if let Some(other) = self.other_text(word, None) {
            let case = format!("if they are in {}", self.label(other));
            account.offer(&case, |told| {
                told.clue_column = Some((other + 1).to_string());
            });
        }
    }

    /// What the file calls a column.
    fn noun(&self) -> &'static str {
        match self.format {
            ListFormat::Json => "field",
            ListFormat::Lines => "part",
            _ => "column",
        }
    }

    fn label(&self, column: usize) -> String {
        match self.names.get(column).filter(|name| has_letter(name)) {
            Some(name) => format!("the {} \"{:.40}\"", self.noun(), name.trim()),
            None => format!("{} {}", self.noun(), column + 1),
        }
    }

    /// Lists the columns that `option` can choose, by their names or else by their first cells.
    fn refusal(&self, cause: &str, option: &str) -> anyhow::Error {
        let labels: Vec<&str> = match self.rows.first() {
            Some(first) if self.names.is_empty() => first.cells().collect(),
            _ => self.names.iter().map(String::as_str).collect(),
        };
        let mut message = format!("{cause}; choose with {option} NAME|N");
        if self.format == ListFormat::Csv {
            message.push_str(", or if these are no columns, use --separator or --one-per-line");
        }
        message.push(':');
        for (number, label) in (1..=COLUMNS_LISTED).zip(labels) {
            message.push_str(&format!("\n  {number}: {:.40}", label.trim()));
        }
        anyhow!(message)
    }
}
