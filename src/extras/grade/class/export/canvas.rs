//! Canvas's gradebook: the student's name, `ID`, perhaps other ids, `Section`, and then a column
//! `{Title} ({number})` for each assignment.

use anyhow::{Result, bail, ensure};

use super::super::csv_file::{CsvFile, number};
use super::super::student::Identity;
use super::person::{Gradebook, Person, REORDERED};

pub const CAUTION: &str = "First see that the assignment is not graded as Complete/Incomplete.\n\
    Canvas would take every mark above 0 for complete.";

/// Also drops the other assignments' columns, as an import would set them to these old grades.
pub fn read(table: &mut CsvFile, wanted: Option<&str>) -> Result<Gradebook> {
    let ids = table.column("ID")?;
    let last_about_student = table.find("Section").unwrap_or(ids);
    let names = table.names();
    let is_assignment = |name: &&str| title_of(name).is_some();
    ensure!(
        (1..=last_about_student).contains(&ids)
            && table.find("Student").is_none_or(|column| column == 0)
            && !names[..last_about_student].iter().any(is_assignment),
        REORDERED
    );
    let grade_column = grade_column(table, wanted)?;
    let points = points_possible(table, grade_column);
    let maximum = number(points);
    ensure!(
        grade_column > last_about_student && (points.is_empty() || maximum.is_some()),
        "its column \"{}\" is read-only, and is no place for grades",
        table.name_of(grade_column)
    );
    let people = table
        .rows()
        .filter(|&row| !table.cell(row, ids).is_empty())
        .map(|row| person(table, row, ids, grade_column))
        .collect();
    table.keep_columns(|column| column <= last_about_student || column == grade_column);
    Ok(Gradebook {
        people,
        grade_column: last_about_student + 1,
        maximum,
        translated_dates: None,
    })
}

/// She may name the assignment with or without its number.
fn grade_column(table: &CsvFile, wanted: Option<&str>) -> Result<usize> {
    let Some(wanted) = wanted else {
        let assignments = table
            .columns()
            .filter(|&column| title_of(table.name_of(column)).is_some());
        let assignments = table.listing(assignments);
        bail!("add --grade-column with the assignment's title. Its assignments are:{assignments}");
    };
    let has_that_title = |&column: &usize| {
        title_of(table.name_of(column))
            .is_some_and(|title| title.to_lowercase() == wanted.to_lowercase())
    };
    let titled: Vec<usize> = table.columns().filter(has_that_title).collect();
    match titled[..] {
        [] => table.column(wanted),
        [column] => Ok(column),
        _ => bail!(
            "several assignments have that title; give --grade-column one of these:{}",
            table.listing(titled.into_iter())
        ),
    }
}

/// `Hangman`, of `Hangman (1234)`.
fn title_of(heading: &str) -> Option<&str> {
    let (title, digits) = heading.strip_suffix(')')?.rsplit_once('(')?;
    digits.parse::<u64>().ok()?;
    Some(title.trim())
}

fn points_possible(table: &CsvFile, column: usize) -> &str {
    let row = table
        .rows()
        .find(|&row| table.cell(row, 0) == "Points Possible");
    row.map_or("", |row| table.cell(row, column))
}

/// The name is in the one or two columns before the `ids`.
fn person(table: &CsvFile, row: usize, ids: usize, grade_column: usize) -> Person {
    let names: Vec<&str> = (0..ids).map(|column| table.cell(row, column)).collect();
    Person {
        who: Identity::new(&names.join(", "), table.cell(row, ids)),
        grade: table.cell(row, grade_column).to_owned(),
        may_lack_suffix: names.len() > 1,
        row,
        ..Person::default()
    }
}
