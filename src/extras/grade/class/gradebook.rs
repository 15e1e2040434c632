//! Filling one column of the course site's own export with the sheet's scores.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::path::Path;

use anyhow::{Result, bail, ensure};
use unicode_normalization::UnicodeNormalization;

use super::atomic;
use super::csv_file::{self, CsvFile};
use super::sheet::MarkSheet;
use super::student::Student;
use crate::extras::file;

pub const FILE: &str = "gradebook.csv";
/// Canvas and Moodle both say who a row is in its first two cells.
const NAME_COLUMNS: [usize; 2] = [0, 1];

pub struct Gradebook<'a> {
    table: CsvFile,
    grades: usize,
    class: &'a [Student],
    matching: Matching,
}

/// What comes of taking one column of the export for the ids.
struct Matching {
    column: usize,
    /// For each student of the class, the row that has their id.
    rows: Vec<Option<usize>>,
    /// How many of those rows have the student's name too, and how many there are in all.
    strength: (usize, usize),
}

/// Who got a score, and who did not.
#[derive(Default)]
pub struct Posted<'a> {
    pub count: usize,
    /// These keep the cell that the export had, because their score is empty or no number.
    pub unscored: Vec<&'a Student>,
    /// So do these, because they share an id.
    pub doubled: Vec<&'a Student>,
    /// These got their score, in a row that has their id but another name, which is given.
    pub renamed: Vec<(&'a Student, String)>,
    pub only_in_sheet: Vec<&'a Student>,
    pub only_in_export: Vec<String>,
}

impl<'a> Gradebook<'a> {
    /// Reads `export`, and finds the column called `name` and the students' rows.
    pub fn open(export: &Path, name: &str, class: &'a [Student]) -> Result<Self> {
        let table = CsvFile::parse(&file::read(export, csv_file::LIMIT)?)?;
        let grades = table.column(name.trim())?;
        let matching = best_matching(&table, class)?;
        ensure!(
            matching.column != grades,
            "its column \"{name}\" says who the students are, and is no place for grades"
        );
        Ok(Self {
            table,
            grades,
            class,
            matching,
        })
    }

    /// Writes the filled export to `path`. `out_of` is what a full score becomes.
    pub fn post(
        mut self,
        sheet: &MarkSheet,
        out_of: Option<f64>,
        path: &Path,
    ) -> Result<Posted<'a>> {
        let mut posted = Posted {
            only_in_export: self.unmatched(),
            ..Posted::default()
        };
        for (student, &row) in self.class.iter().zip(&self.matching.rows) {
            let sharing = self.matching.rows.iter().filter(|other| **other == row);
            match (row, csv_file::number(sheet.score(student))) {
                (None, _) => posted.only_in_sheet.push(student),
                _ if sharing.count() > 1 => posted.doubled.push(student),
                (_, None) => posted.unscored.push(student),
                (Some(row), Some(score)) => {
                    let grade = grade(score, sheet.full_score(), out_of);
                    self.table.set(row, self.grades, grade);
                    posted.count += 1;
                    if !has_name(&self.table, row, student) {
                        posted.renamed.push((student, who(&self.table, row)));
                    }
                }
            }
        }
        atomic::write(path, &self.table.bytes()?)?;
        Ok(posted)
    }

    /// A row without an id, such as Canvas's "Points Possible", is nobody.
    fn unmatched(&self) -> Vec<String> {
        let Matching { column, rows, .. } = &self.matching;
        let is_unmatched =
            |row: &usize| !self.table.cell(*row, *column).is_empty() && !rows.contains(&Some(*row));
        let unmatched = self.table.rows().filter(is_unmatched);
        unmatched.map(|row| who(&self.table, row)).collect()
    }
}

/// Both sites read a decimal point in any language, but Moodle in English reads 9,5 as 9.
fn grade(score: f64, full_score: usize, out_of: Option<f64>) -> String {
    let scaled = |out_of: f64| (score * out_of / full_score as f64 * 100.0).round() / 100.0;
    out_of.map_or(score, scaled).to_string()
}

/// Another column, of marks or of the school's own ids, may hold some of the same numbers.
fn best_matching(table: &CsvFile, class: &[Student]) -> Result<Matching> {
    ensure!(
        class.iter().any(|student| !student.id.is_empty()),
        "the students have no ids to match it by; grade them first, and type their ids into the sheet"
    );
    let all = table.columns().filter_map(|it| matching(table, it, class));
    let mut all: Vec<Matching> = all.collect();
    all.sort_by_key(|matching| Reverse(matching.strength));
    let mut all = all.into_iter();
    let Some(best) = all.next() else {
        bail!("it has no column that holds the students' ids, each once; is it this assignment's?");
    };
    if let Some(rival) = all.find(|it| it.strength == best.strength && it.rows != best.rows) {
        let [first, second] = [best, rival].map(|it| table.name_of(it.column));
        bail!("its columns \"{first}\" and \"{second}\" could each hold the students' ids");
    }
    Ok(best)
}

/// `None` if `column` has none of the class's ids, or repeats a value as no column of ids would.
fn matching(table: &CsvFile, column: usize, class: &[Student]) -> Option<Matching> {
    let mut row_of = HashMap::new();
    for row in table.rows() {
        let cell = table.cell(row, column);
        if !cell.is_empty() && row_of.insert(cell, row).is_some() {
            return None;
        }
    }
    // Moodle puts a word before each id, as in "Participant 11", in the teacher's language.
    let first = table.cell(*row_of.values().min()?, column);
    let word = first.trim_end_matches(|c: char| c.is_ascii_digit());
    let row = |Student { id, .. }: &Student| {
        let after_word = || row_of.get(format!("{word}{id}").as_str());
        let row = row_of.get(id.as_str()).or_else(after_word);
        row.copied().filter(|_| !id.is_empty())
    };
    let found = || class.iter().filter_map(|it| Some((row(it)?, it)));
    let named = found().filter(|(row, student)| has_name(table, *row, student));
    (found().count() > 0).then(|| Matching {
        column,
        rows: class.iter().map(row).collect(),
        strength: (named.count(), found().count()),
    })
}

fn who(table: &CsvFile, row: usize) -> String {
    NAME_COLUMNS.map(|column| table.cell(row, column)).join(" ")
}

/// Canvas writes "Doe, Jane" as doejane in its download.
fn has_name(table: &CsvFile, row: usize, student: &Student) -> bool {
    let letters = |text: &str| -> String {
        let text = text.to_lowercase();
        text.nfd().filter(|c| c.is_alphanumeric()).collect()
    };
    let who = letters(&who(table, row));
    let mut words = student.name.split([' ', '_']);
    words.all(|word| who.contains(&letters(word)))
}
