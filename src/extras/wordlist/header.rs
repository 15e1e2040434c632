//! Where the entries of a table start, and what its columns are called.

use super::account::Account;
use super::clean::{has_letter, is_number};
use super::column_names::{WORD, WORD_NAMES, has_word_and_clue, is_among, is_familiar, name_in};
use super::overrides::Overrides;
use super::table::{ListFormat, SAMPLE_COLUMNS, WordRow, WordTable, is_mostly};

/// Titles and export details take no more rows than this.
pub const DEEPEST_HEADER: usize = 20;

/// A row that was taken for the header.
struct HeaderRow<'a> {
    row: WordRow<'a>,
    is_sure: bool,
}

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
    let rows = table.sample();
    if table.names.is_some() || rows.is_empty() || account.told.has_header() == Some(false) {
        return;
    }
    let Some(header) = find(&rows, &account.told) else {
        // Nothing need set apart a table's header, if it is in a language that we do not know.
        if table.format == ListFormat::Csv || stands_out(rows[0], &rows[1..]) {
            let line = rows[0].line;
            let finding = format!("line {line} was taken for an entry, not a header");
            account.guess_about_line(line, &finding);
            account.offer("if it is a header", |told| told.header = true);
        }
        return;
    };
    let line = header.row.line;
    let finding = format!("line {line} was taken for a header");
    if header.is_sure || account.told.header {
        account.state(&finding);
    } else {
        account.guess_about_line(line, &finding);
        account.offer("if it is an entry", |told| told.no_header = true);
    }
    table.names = Some(header.row.cells().map(str::to_owned).collect());
    table.remove(|row| row.line <= line);
}

/// The header among `rows`, of which there is at least one.
fn find<'a>(rows: &[WordRow<'a>], told: &Overrides) -> Option<HeaderRow<'a>> {
    let top = &rows[..rows.len().min(DEEPEST_HEADER)];
    let asked = told.column_name().or(told.clue_column_name());
    if let Some(header) = clearly_named(top, asked).or_else(|| likely_named(top)) {
        return Some(header);
    }
    if told.header || heads_numbers(rows[0], &rows[1..]) {
        return Some(HeaderRow {
            row: rows[0],
            is_sure: false,
        });
    }
    None
}

/// The first row with the name that was `asked` for, or else with names for words and clues.
fn clearly_named<'a>(rows: &[WordRow<'a>], asked: Option<&str>) -> Option<HeaderRow<'a>> {
    let place = rows.iter().position(|row| match asked {
        Some(name) => row.cells().any(|cell| name_in(cell) == name_in(name)),
        None => has_word_and_clue(row.cells()),
    })?;
    Some(HeaderRow {
        row: rows[place],
        is_sure: is_wider_than_all_above(rows, place),
    })
}

/// The first row with a name that headers often have.
fn likely_named<'a>(rows: &[WordRow<'a>]) -> Option<HeaderRow<'a>> {
    for (place, &row) in rows.iter().enumerate() {
        let has = |names: &[&str]| row.filled().any(|cell| is_among(cell, names));
        if is_wider_than_all_above(rows, place)
            && is_familiar(row.cells())
            && (row.filled().count() > 1 || has(WORD_NAMES))
        {
            let is_sure = has(WORD);
            return Some(HeaderRow { row, is_sure });
        }
    }
    None
}

/// A title is narrower than the header. A row above it that is as wide could be an entry.
fn is_wider_than_all_above(rows: &[WordRow<'_>], place: usize) -> bool {
    let width = rows[place].filled().count();
    rows[..place].iter().all(|row| row.filled().count() < width)
}

/// Such as "id,animal" above "1,otter"; or "0,1", for columns that have no names.
fn heads_numbers(first: WordRow<'_>, below: &[WordRow<'_>]) -> bool {
    let names_numbers = (0..SAMPLE_COLUMNS)
        .zip(first.cells())
        .any(|(column, cell)| has_letter(cell) && is_mostly(below, column, is_number));
    first.filled().count() > 1 && (names_numbers || !first.cells().any(has_letter))
}

/// Such as "Animals" or "vocabulary" above "otter" and "badger".
fn stands_out(first: WordRow<'_>, below: &[WordRow<'_>]) -> bool {
    let starts_small = |row: &WordRow<'_>| row.cell(0).starts_with(char::is_lowercase);
    let is_only_capital =
        first.cell(0).starts_with(char::is_uppercase) && below.iter().all(starts_small);
    !below.is_empty() && (is_only_capital || is_familiar(first.cells()))
}
