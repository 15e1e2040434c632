//! Which row of the sheet is whose, after a teacher and her spreadsheet have been at it.

use anyhow::{Result, ensure};

use super::csv_file::number;
use super::feedback::Feedback;
use super::loose::name_of;
use super::student::Student;
use crate::extras::grade::source::may_be_a_program;

/// Takes a student and a row, and tells whether the row may be theirs.
type Test<'a> = &'a dyn Fn(&Student, &Student) -> bool;

/// For each of `students`, the place of their row among those `listed`, if they have one.
pub fn pair(
    students: &[Student],
    listed: &[Student],
    feedback: &Feedback,
) -> Result<Vec<Option<usize>>> {
    let was_renamed = |student: &Student, row: &Student| {
        let is_own_file = student.parts[0].name == row.file && row.file.extension().is_some();
        student.id.is_empty() && is_own_file && feedback.exists(student)
    };
    // The surest come first, and each row goes to one student only.
    let tests: [Test<'_>; 6] = [
        &|student, row| is_same(student, row) && has_file(student, row),
        &is_same,
        &is_alike,
        &|student, row| !student.id.is_empty() && is_equal(&row.id, &student.id),
        &was_renamed,
        &was_read_as_loose,
    ];
    let (mut places, mut is_taken) = (vec![None; students.len()], vec![false; listed.len()]);
    for test in tests {
        for (student, place) in students.iter().zip(&mut places) {
            if place.is_none() {
                let fits = |at: &usize| !is_taken[*at] && test(student, &listed[*at]);
                let fitting: Vec<usize> = (0..listed.len()).filter(fits).collect();
                ensure_clear(student, &fitting, listed)?;
                *place = fitting.first().copied();
                place.inspect(|&at| is_taken[at] = true);
            }
        }
    }
    Ok(places)
}

/// Rows that all give the student's very name and id are taken in order. Any other tie is an error.
fn ensure_clear(student: &Student, fitting: &[usize], listed: &[Student]) -> Result<()> {
    let rows = || fitting.iter().map(|&at| &listed[at]);
    let numbers: Vec<String> = rows().map(|row| (row.row + 1).to_string()).collect();
    ensure!(
        fitting.len() < 2 || rows().all(|row| is_same(student, row)),
        "rows {} of the sheet could each be {}'s; type that name and id into the right one",
        numbers.join(" and "),
        student.title(" ")
    );
    Ok(())
}

/// Where the download has no ids, an id in the sheet is the teacher's, and tells nothing.
fn is_same(student: &Student, row: &Student) -> bool {
    student.name == row.name && (student.id.is_empty() || student.id == row.id)
}

fn has_file(student: &Student, row: &Student) -> bool {
    student.parts.iter().any(|part| match part.path.is_dir() {
        true => part.path.join(&row.file).is_file(),
        false => row.file.starts_with(&part.name),
    })
}

/// A run that did not know the site's layout called the row after the student's file or folder.
fn was_read_as_loose(student: &Student, row: &Student) -> bool {
    let paths = student.parts.iter().map(|part| &part.path);
    let programs: Vec<_> = paths.filter(|path| may_be_a_program(path)).collect();
    let is_named_after_it = matches!(programs[..], [program] if name_of(program) == row.name);
    !student.id.is_empty() && row.id.is_empty() && is_named_after_it
}

/// Whether saving the sheet may have turned the student's name and id into the row's.
fn is_alike(student: &Student, row: &Student) -> bool {
    let may_be = |cell: &str, text: &str| {
        is_equal(cell, text) || is_rounded(cell, text) || has_lost_letters(cell, text)
    };
    may_be(&row.name, &student.name) && (student.id.is_empty() || may_be(&row.id, &student.id))
}

/// A spreadsheet saves 007 as 7, and perhaps 101 as 101.00.
fn is_equal(cell: &str, text: &str) -> bool {
    let whole = cell.trim_end_matches('0').strip_suffix(['.', ',']);
    let is_number = text.bytes().all(|byte| byte.is_ascii_digit());
    cell == text
        || is_number
            && whole.unwrap_or(cell).trim_start_matches('0') == text.trim_start_matches('0')
}

/// Excel saves a long number with six digits, as in 1.23457E+16.
fn is_rounded(cell: &str, text: &str) -> bool {
    let is_near = |(rounded, exact): (f64, f64)| (rounded - exact).abs() <= exact * 1e-5;
    cell.contains("E+") && number(cell).zip(number(text)).is_some_and(is_near)
}

/// A letter that a code page lacks is saved as a question mark, or read as U+FFFD.
fn has_lost_letters(cell: &str, text: &str) -> bool {
    let may_be = |(saved, own): (char, char)| {
        saved == own || !own.is_ascii() && ['?', char::REPLACEMENT_CHARACTER].contains(&saved)
    };
    cell.contains(char::is_alphabetic)
        && cell.chars().count() == text.chars().count()
        && cell.chars().zip(text.chars()).all(may_be)
}
