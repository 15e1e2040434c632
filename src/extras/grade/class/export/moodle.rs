//! Moodle's grading worksheet. Its headings are translated, so columns are known by their places:
//!
//! 1. `Participant 11`, and the name.
//! 2. Some others, the status, perhaps the group, and perhaps one or several markers.
//! 3. The grade, and its maximum or its scale.
//! 4. Perhaps a workflow's state, and whether the grade can be changed.
//! 5. When the work was last changed, perhaps its text, and when the grade was last changed.

use std::ops::Range;

use anyhow::{Result, bail, ensure};
use rawzip::time::UtcDateTime;
use unicode_normalization::UnicodeNormalization;

use super::super::csv_file::{CsvFile, number};
use super::super::student::Identity;
use super::person::{Gradebook, Person, REORDERED};

const GRADE: &str = "Grade";
const FIRST_AFTER_NAME: usize = 2;

pub fn read(table: &CsvFile, wanted: Option<&str>) -> Result<Gradebook> {
    ensure!(is_in_order(table), REORDERED);
    let rows: Vec<usize> = table
        .rows()
        .filter(|&row| !id_in(table, row).is_empty())
        .collect();
    ensure!(
        !rows.is_empty(),
        "it is neither Canvas's gradebook nor Moodle's grading worksheet, or its columns were moved"
    );
    let grade_column = match wanted {
        Some(wanted) => table.column(wanted)?,
        None => grade_column(table, &rows)?,
    };
    ensure!(
        !table.cell(rows[0], grade_column + 1).contains('\n'),
        "the assignment is graded on a scale; give it a maximum in points"
    );
    let maximum = same_number(table, &rows, grade_column + 1);
    let has_a_maximum = table
        .columns()
        .any(|column| same_number(table, &rows, column).is_some());
    ensure!(
        grade_column >= FIRST_AFTER_NAME && (maximum.is_some() || !has_a_maximum),
        "its column \"{}\" is no place for grades, which go in the one before the maximum; \
         were its columns moved?",
        table.name_of(grade_column)
    );
    Ok(Gradebook {
        people: rows
            .iter()
            .map(|&row| person(table, row, grade_column))
            .collect(),
        grade_column,
        maximum,
        translated_dates: translated_dates(table, &rows, grade_column),
    })
}

/// Whether the columns are where Moodle puts them. Only English headings can show that they are not.
fn is_in_order(table: &CsvFile) -> bool {
    let is_at =
        |heading: &str, place: usize| table.find(heading).is_none_or(|found| found == place);
    let has_maximum_after = |grades: usize| is_at("Maximum grade", grades + 1);
    is_at("Identifier", 0)
        && is_at("Full name", 1)
        && table.find(GRADE).is_none_or(has_maximum_after)
}

/// The one column that holds only grades or nothing, and stands before the maximum. If everyone
/// has the same grade, the maximum is the later of the two columns that have one number for all.
fn grade_column(table: &CsvFile, rows: &[usize]) -> Result<usize> {
    if table.find(GRADE).is_some() {
        return table.column(GRADE);
    }
    let is_grade = |cell: &str| cell.is_empty() || number(cell).is_some();
    let fits = |&column: &usize| {
        rows.iter().all(|&row| is_grade(table.cell(row, column)))
            && same_number(table, rows, column + 1).is_some()
            && same_number(table, rows, column + 2).is_none()
    };
    let fitting: Vec<usize> = table
        .columns()
        .skip(FIRST_AFTER_NAME)
        .filter(fits)
        .collect();
    let [column] = fitting[..] else {
        let columns = table.listing(table.columns());
        bail!("add --grade-column with the heading of its grades. Its columns are:{columns}");
    };
    Ok(column)
}

/// The number in `column`, if all the `rows` have the same.
fn same_number(table: &CsvFile, rows: &[usize], column: usize) -> Option<f64> {
    let value = |&row: &usize| number(table.cell(row, column));
    value(&rows[0]).filter(|&first| rows.iter().all(|row| value(row) == Some(first)))
}

/// `11`, of `Participant 11`.
fn id_in(table: &CsvFile, row: usize) -> &str {
    let identifier = table.cell(row, 0);
    let word = identifier.trim_end_matches(|c: char| c.is_ascii_digit());
    &identifier[word.len()..]
}

fn person(table: &CsvFile, row: usize, grade_column: usize) -> Person {
    let id = id_in(table, row);
    let alias = table.cell(row, 0).strip_suffix(id).unwrap_or_default();
    // "Grade can be changed" says No if she has overridden or locked it in the gradebook.
    let is_locked = (2..=3).any(|after| table.cell(row, grade_column + after) == "No");
    let grade = if is_locked {
        "locked"
    } else {
        table.cell(row, grade_column)
    };
    // As in "Submitted for grading - 2 days late".
    let status = table
        .find("Status")
        .map_or("", |column| table.cell(row, column));
    Person {
        who: Identity::new(table.cell(row, 1), id),
        grade: grade.to_owned(),
        alias: alias.to_owned(),
        is_late: status.contains(" late"),
        row,
        ..Person::default()
    }
}

/// The places in `people` of those whose group has this `name` in the download.
pub fn members_of(
    table: &CsvFile,
    grade_column: usize,
    people: &[Person],
    name: &str,
) -> Vec<usize> {
    let mut members = Vec::new();
    let mut groups = Vec::new();
    for column in group_columns(table, grade_column) {
        for (at, person) in people.iter().enumerate() {
            let cell = table.cell(person.row, column);
            if is_group(cell, name) {
                members.push(at);
                groups.push((column, cell));
            }
        }
    }
    groups.dedup();
    // The groups "A_1" and "A 1" have one name in the download.
    if groups.len() == 1 {
        members
    } else {
        Vec::new()
    }
}

/// Where a group may be named.
fn group_columns(table: &CsvFile, grade_column: usize) -> Range<usize> {
    if let Some(column) = table.find("Group") {
        return column..column + 1;
    }
    let before_markers = grade_column - numbered_markers(table, grade_column);
    // A single marker has a column with no number, between the group and the grade.
    before_markers.saturating_sub(2).max(FIRST_AFTER_NAME)..before_markers
}

/// How many columns such as `Marker 1` and `Marker 2` stand just before the grade.
fn numbered_markers(table: &CsvFile, grade_column: usize) -> usize {
    (FIRST_AFTER_NAME..grade_column)
        .rev()
        .take_while(|&column| table.name_of(column).contains(char::is_numeric))
        .count()
}

/// Whether Moodle would write the group in `cell` as `name` in its download.
fn is_group(cell: &str, name: &str) -> bool {
    let written = cell.replace('&', "amp;").replace('_', " ");
    let kept: String = written
        .nfc()
        .filter(|&c| !"<>\"`|':\\/".contains(c))
        .collect();
    kept.trim() == name.trim()
}

/// The last column of dates. Moodle has a dash there for a student who has no grade.
fn translated_dates(table: &CsvFile, rows: &[usize], grade_column: usize) -> Option<usize> {
    if table.find("Last modified (grade)").is_some() {
        return None;
    }
    let holds_dates = |&column: &usize| {
        let mut cells: Vec<&str> = rows.iter().map(|&row| table.cell(row, column)).collect();
        cells.retain(|cell| !cell.is_empty());
        !cells.is_empty() && cells.iter().all(|&cell| cell == "-" || is_date(cell))
    };
    table.columns().skip(grade_column).rfind(holds_dates)
}

/// Moodle skips a row if the grade has changed since the date in it, and it can read only a date in
/// English. So a translated date gives way to the time at which the worksheet was `taken`, when
/// the grade was still as the row shows it.
pub fn make_date_readable(table: &mut CsvFile, row: usize, column: usize, taken: u64) {
    if is_date(table.cell(row, column)) {
        let time = UtcDateTime::from_unix(taken.cast_signed());
        table.set(row, column, time.to_string());
    }
}

/// As is `Freitag, 2. Oktober 2026, 14:03`: it has a year, and a day, an hour and a minute.
fn is_date(cell: &str) -> bool {
    let numbers: Vec<&str> = cell
        .split(|c: char| !c.is_numeric())
        .filter(|digits| !digits.is_empty())
        .collect();
    (4..=5).contains(&numbers.len()) && numbers.iter().any(|digits| digits.chars().count() == 4)
}

pub fn caution(table: &CsvFile, grade_column: usize) -> Option<&'static str> {
    let has_a_zero = table.rows().any(|row| table.cell(row, grade_column) == "0");
    if has_a_zero && numbered_markers(table, grade_column) > 0 {
        return Some(
            "A Moodle with several markers may not store a mark of 0.\nAfter the upload, type those in on the site.",
        );
    }
    None
}
