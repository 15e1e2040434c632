//! Whether a row looks like a puzzle and its clue.
//!
//! A layout that no reader knows leaves its signs in the entries, makes some of them far
//! too long, or makes the rows ragged. This one test keeps any such file from passing in silence.

use super::entry::Entry;
use super::reading::Reading;
use super::table::{ListFormat, SAMPLE_ROWS, WordRow, WordTable};
use crate::extras::{puzzle, spoiler};
use crate::letter;

/// An entry of up to this many characters is never too long, even among words such as "cat".
const NEVER_LONG: usize = 24;
/// A message quotes this many characters of an entry.
const LONGEST_QUOTE: usize = 30;
const SENTENCE_OPENERS: [char; 2] = ['¿', '¡'];
const SENTENCE_CLOSERS: [char; 8] = ['?', '!', '.', '…', '؟', '？', '！', '。'];

/// What is usual in one list.
pub struct Norm<'a> {
    table: &'a WordTable,
    /// The names of the columns, if every row should have a cell for each.
    header: Option<&'a [String]>,
    clue_column: Option<usize>,
    /// The most characters that a word can have.
    longest: usize,
    /// In a list such as "otter/nutria", a slash may part a word from its clue.
    may_split_at_slash: bool,
}

impl<'a> Norm<'a> {
    pub fn of(table: &'a WordTable, reading: &Reading) -> Self {
        let top = table.rows().take(SAMPLE_ROWS);
        let sample: Vec<Entry> = top.flat_map(|row| reading.entry(row)).collect();
        let with_slash = sample.iter().filter(|entry| entry.word().contains('/'));
        let has_many_slashes = with_slash.count() * 2 > sample.len().max(2);
        Self {
            table,
            header: header_of(table),
            clue_column: reading.columns.clue,
            longest: longest_among(&sample),
            may_split_at_slash: is_unsplit(table) && has_many_slashes,
        }
    }

    /// What is odd about `row`, which gave `entry`, if anything is.
    pub fn oddity(&self, row: WordRow<'_>, entry: &Entry) -> Option<String> {
        if let Some(cause) = self.raggedness(row) {
            return Some(cause.to_owned());
        }
        let word = entry.word();
        let cause = if entry.has_notes() && spoiler::is_in_a_note(entry.puzzle()) {
            "is given away by its note; write the note as a clue, where the word is blanked"
                .to_owned()
        } else {
            self.oddity_of_word(word)?
        };
        let quote: String = word.chars().take(LONGEST_QUOTE).collect();
        let ellipsis = if quote == word { "" } else { "..." };
        Some(format!("{quote}{ellipsis} {cause}"))
    }

    /// The sign that makes `entry` odd, if most lines have it, as in "spoon#cuchara".
    pub fn possible_separator<'e>(&self, entry: &'e Entry) -> Option<&'e str> {
        let sign = match odd_sign(entry.word()) {
            Some(sign) => sign,
            None if entry.word().contains('/') => "/",
            None => return None,
        };
        let rows = self.table.rows();
        let with_sign = rows.filter(|row| row.cell(0).contains(sign)).count();
        let is_on_most = with_sign * 2 > self.table.rows().len();
        Some(sign).filter(|_| is_unsplit(self.table) && is_on_most)
    }

    /// A stray comma gives a row too many cells, and a definition that wraps gives one too few.
    fn raggedness(&self, row: WordRow<'_>) -> Option<&'static str> {
        let header = self.header?;
        let mut extra_cells = row.cells().skip(header.len());
        if extra_cells.any(|cell| !cell.trim().is_empty()) {
            return Some("it has more cells than the header");
        }
        let width = row.width();
        let has_separator = width > 1;
        let is_needed = |column: usize| {
            let is_clue = Some(column) == self.clue_column;
            !(header[column].trim().is_empty() || (is_clue && has_separator))
        };
        if (width..header.len()).any(is_needed) {
            return Some("it has fewer cells than the header");
        }
        None
    }

    fn oddity_of_word(&self, word: &str) -> Option<String> {
        if let Some(sign) = odd_sign(word) {
            let is_like_code = word.contains(['[', '{', '<', '=', '|']) || word.contains(" #");
            let likeness = if is_like_code {
                ", like source code, YAML or data in an unknown layout"
            } else {
                ""
            };
            return Some(format!("holds \"{sign:.10}\"{likeness}"));
        }
        if self.may_split_at_slash && word.contains('/') {
            return Some("holds \"/\", as most lines do".to_owned());
        }
        let sides = puzzle::sides(word);
        if let Some(fragment) = sides.iter().find(|side| !side.is_answer) {
            return Some(format!(
                "has a side too short to be an answer; if {} is one, put spaces around the \
                 slash, and if it is an ending or an article, put it in brackets",
                fragment.text.trim()
            ));
        }
        let is_long = |side: &puzzle::Side<'_>| side.text.chars().count() > self.longest;
        if sides.iter().any(is_long) {
            return Some("is far longer than the others".to_owned());
        }
        None
    }
}

/// A record of JSON may lack any field, and a lone "Word" above typed lines is only a title.
fn header_of(table: &WordTable) -> Option<&[String]> {
    let names = table.names.as_deref()?;
    match table.format {
        ListFormat::Csv | ListFormat::Markdown => Some(names),
        ListFormat::Lines if names.len() > 1 => Some(names),
        _ => None,
    }
}

fn is_unsplit(table: &WordTable) -> bool {
    table.format == ListFormat::Lines && table.separator.is_none()
}

/// It is judged from the shorter half of the `sample`, as the rest may be meanings that
/// take turns with the words.
fn longest_among(sample: &[Entry]) -> usize {
    let mut lengths: Vec<usize> = sample
        .iter()
        .map(|entry| entry.word().chars().count())
        .collect();
    lengths.sort_unstable();
    let usual = lengths.get(lengths.len() / 4).unwrap_or(&0);
    NEVER_LONG.max(usual * 4)
}

/// Letters, spaces, hyphens and apostrophes.
pub fn is_spelling(c: char) -> bool {
    letter::is_letter(c) || letter::is_mark(c) || " -‐‑'’".contains(c)
}

/// The first run of signs in `word` that is neither spelling, nor a slash between two sides,
/// nor punctuation where a sentence would have it.
fn odd_sign(word: &str) -> Option<&str> {
    let sides = puzzle::sides(word);
    sides
        .iter()
        .find_map(|side| odd_sign_in_sentence(side.text.trim()))
}

fn odd_sign_in_sentence(sentence: &str) -> Option<&str> {
    let mut pieces = sentence.split(' ').peekable();
    // French puts a space before "?" and "!", so those may stand alone after a word.
    let mut follows_word = false;
    while let Some(piece) = pieces.next() {
        let mut bare = piece.trim_start_matches(SENTENCE_OPENERS);
        if pieces.peek().is_some() {
            bare = bare.strip_suffix([',', '،']).unwrap_or(bare);
        }
        bare = bare.trim_end_matches(SENTENCE_CLOSERS);
        // A hyphen that stands alone is a dash.
        if bare == "-" || (bare.is_empty() && !follows_word) {
            return Some(piece);
        }
        if let Some(sign) = bare.split(is_spelling).find(|sign| !sign.is_empty()) {
            return Some(sign);
        }
        follows_word = !bare.is_empty();
    }
    None
}
