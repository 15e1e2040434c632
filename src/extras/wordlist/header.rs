//! Where the entries of a sheet start, and what its columns are called.

use super::clean::has_letter;
use super::column_names::{self, WORD, WORD_NAMES, is_among, name_in};
use super::column_sample::{is_mostly, is_number, is_prose};
use super::decisions::Decisions;
use super::decoration;
use super::overrides::Overrides;
use super::sheet::{Row, Shape, Sheet};

/// Titles and export details take no more rows than this.
pub const DEEPEST_HEADER: usize = 20;

/// The names of the columns, if they have any, and the first rows under them.
pub struct Header<'a> {
    pub names: Vec<&'a str>,
    pub body: &'a [Row<'a>],
}

impl<'a> Header<'a> {
    pub fn find(
        sheet: &'a Sheet,
        rows: &'a [Row<'a>],
        told: &Overrides,
        log: &mut Decisions,
    ) -> Self {
        if sheet.names.is_some() || rows.is_empty() || told.has_header == Some(false) {
            let names = sheet.names.iter().flatten().map(String::as_str).collect();
            return Self { names, body: rows };
        }
        let named = named_row(&rows[..rows.len().min(DEEPEST_HEADER)], told);
        let (at, is_known) = named.unwrap_or((usize::from(starts_with_title(rows)), false));
        let (first, below) = (rows[at], &rows[at + 1..]);
        let taken = |row: Row<'_>, role: &str| format!("line {} was taken for {role}", row.line);
        if named.is_none() && at > 0 {
            log.guess(&taken(rows[0], "a title"), "--no-header");
        }
        // Such as "Birds,Tools" above "robin,hammer". Only beside `--column` is that
        // enough to lose an entry for.
        let has_capitals = is_capitalised(&first) && !below.iter().any(is_capitalised);
        let stands_out = heads_numbers(first, below) || (has_capitals && told.column.is_some());
        if named.is_some() || told.has_header.is_some() || (stands_out && !below.is_empty()) {
            let is_sure = is_known || told.has_header.is_some();
            log.guess_unless(is_sure, &taken(first, "a header"), "--no-header");
            let names = first.cells().collect();
            return Self { names, body: below };
        }
        // Nothing need set apart a table's header, if it is in a language that we do not know.
        let is_table = matches!(sheet.shape, Shape::Table(_));
        if is_table || ((has_capitals || is_familiar(first)) && !below.is_empty()) {
            log.guess(&taken(first, "an entry"), "--header");
        }
        let (names, body) = (Vec::new(), &rows[at..]);
        Self { names, body }
    }
}

/// The place of a row that has names we know, and whether it is surely the header.
fn named_row(top: &[Row<'_>], told: &Overrides) -> Option<(usize, bool)> {
    let has = |at: usize, names: &str| top[at].filled().any(|cell| is_among(cell, names));
    let widths: Vec<usize> = top.iter().map(|row| row.filled().count()).collect();
    // A row above it that is as wide could be an entry.
    let is_widest = |at: usize| widths[..at].iter().all(|&above| above < widths[at]);
    let is_clear = |&at: &usize| match told.column_name() {
        Some(name) => top[at].cells().any(|cell| name_in(cell) == name_in(name)),
        None => column_names::has_word_and_clue_names(top[at].cells()),
    };
    let is_likely = |&at: &usize| {
        let has_name = is_familiar(top[at]) && (widths[at] > 1 || has(at, WORD_NAMES));
        let heads_table = is_widest(at) && widths.get(at + 1) > Some(&1);
        has_name && (at == 0 || heads_table)
    };
    let clear = (0..top.len()).find(is_clear).map(|at| (at, is_widest(at)));
    clear.or_else(|| (0..top.len()).find(is_likely).map(|at| (at, has(at, WORD))))
}

/// A title is a lone cell with a gap under it, and without the columns or the
/// numbering that all the other rows have.
fn starts_with_title(rows: &[Row<'_>]) -> bool {
    let (first, below) = (rows[0], &rows[1..]);
    let has_gap = below.first().is_some_and(|next| next.line > first.line + 1);
    let has_block = below.windows(2).any(|two| two[1].line == two[0].line + 1);
    let is_unlike = || has_block && decoration::sets_apart(first, below);
    is_lone(&first) && has_gap && (!below.iter().any(is_lone) || is_unlike())
}

/// Such as "id,animal" above "1,otter"; or "0,1", for columns that have no names.
fn heads_numbers(first: Row<'_>, below: &[Row<'_>]) -> bool {
    let mut worded = (0..first.width()).filter(|&at| has_letter(first.cell(at)));
    let is_nameless = !first.filled().any(has_letter);
    !is_lone(&first) && (is_nameless || worded.any(|at| is_mostly(below, at, is_number)))
}

fn is_lone(row: &Row<'_>) -> bool {
    row.filled().count() == 1
}

fn is_familiar(row: Row<'_>) -> bool {
    !row.cells().any(is_prose) && row.cells().any(column_names::is_familiar)
}

fn is_capitalised(row: &Row<'_>) -> bool {
    let mut worded = row.filled().filter(|cell| has_letter(cell)).peekable();
    worded.peek().is_some() && worded.all(|cell| cell.starts_with(char::is_uppercase))
}
