//! Where the entries of a table start, and what its columns are called.

use super::account::Account;
use super::clean::{has_letter, is_number};
use super::column_names::{WORD, WORD_NAMES, has_word_and_clue, is_among, is_familiar, name_in};
use super::table::{ListFormat, SAMPLE_COLUMNS, WordRow, WordTable, is_mostly};

/// Titles and export details take no more rows than this.
pub const DEEPEST_HEADER: usize = 20;

/// Such as `[Animals]`, `Animals:`, `== Animals ==` or `--- Animals ---`.
pub fn is_heading(line: &str) -> bool {
    let is_between = |open: &str, close: &str| line.starts_with(open) && line.ends_with(close);
    let is_marked = line.trim_end_matches('*').ends_with(':')
        || (is_between("[", "]") && line.rfind('[') == Some(0))
        || is_between("=", "=")
        || is_between("--", "--");
    is_marked && !line.contains([',', '\t'])
}

/// Turns the header, if there is one, into the table's names. What stands above it goes too.
pub fn take(table: &mut WordTable, account: &mut Account) {
    let (rows, told) = (table.sample(), account.told.has_header());
    if table.names.is_some() || rows.is_empty() || told == Some(false) {
        return;
    }
    let named = named_row(&rows, account.told.column_name());
    let (at, is_known) = named.unwrap_or((0, false));
    let (line, first, below) = (rows[at].line, rows[at], &rows[at + 1..]);
    if named.is_some() || told.is_some() || heads_numbers(first, below) {
        let is_sure = is_known || told.is_some();
        account.guess_unless(is_sure, &format!("line {line} was taken for a header"));
        if !is_sure {
            account.offer("if it is an entry", |it| it.no_header = true);
        }
        table.names = Some(first.cells().map(str::to_owned).collect());
        table.remove(|row| row.line <= line);
    } else if table.format == ListFormat::Csv || stands_out(first, below) {
        // Nothing need set apart a table's header, if it is in a language that we do not know.
        account.guess(&format!("line {line} was taken for an entry, not a header"));
        account.offer("if it is a header", |it| it.header = true);
    }
}

/// The place of a row with the name that was `asked` for, or with names that we know;
/// and whether it is surely the header.
fn named_row(rows: &[WordRow<'_>], asked: Option<&str>) -> Option<(usize, bool)> {
    let mut top = 0..rows.len().min(DEEPEST_HEADER);
    let has = |at: usize, names: &str| rows[at].filled().any(|cell| is_among(cell, names));
    let width = |at: usize| rows[at].filled().count();
    // A row above it that is as wide could be an entry.
    let is_widest = |at: usize| (0..at).all(|above| width(above) < width(at));
    let is_clear = |&at: &usize| match asked {
        Some(name) => rows[at].cells().any(|cell| name_in(cell) == name_in(name)),
        None => has_word_and_clue(rows[at].cells()),
    };
    let is_likely = |&at: &usize| {
        is_widest(at) && is_familiar(rows[at].cells()) && (width(at) > 1 || has(at, WORD_NAMES))
    };
    let clear = top.clone().find(is_clear).map(|at| (at, is_widest(at)));
    clear.or_else(|| top.find(is_likely).map(|at| (at, has(at, WORD))))
}

/// Such as "id,animal" above "1,otter"; or "0,1", for columns that have no names.
fn heads_numbers(first: WordRow<'_>, below: &[WordRow<'_>]) -> bool {
    let mut cells = (0..SAMPLE_COLUMNS).zip(first.cells());
    let names_numbers = cells.any(|(at, cell)| has_letter(cell) && is_mostly(below, at, is_number));
    first.filled().count() > 1 && (names_numbers || !first.cells().any(has_letter))
}

/// Such as "Animals" or "vocabulary" above "otter" and "badger".
fn stands_out(first: WordRow<'_>, below: &[WordRow<'_>]) -> bool {
    let is_small = |row: &WordRow<'_>| row.cell(0).starts_with(char::is_lowercase);
    let is_only_capital =
        first.cell(0).starts_with(char::is_uppercase) && below.iter().all(is_small);
    !below.is_empty() && (is_only_capital || is_familiar(first.cells()))
}
