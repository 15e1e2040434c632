//! The course site's own table of grades: Canvas's gradebook, or Moodle's grading worksheet.

use std::ops::Range;
use std::time::{SystemTime, UNIX_EPOCH};

use anyhow::{Result, bail, ensure};
use unicode_normalization::UnicodeNormalization;

use super::csv_file::{CsvFile, number};
use super::student::{Identity, file_name, fingerprint};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Site {
    Canvas,
    Moodle,
}

pub struct Export {
    pub site: Site,
    /// Tells a newly taken export from an earlier one, even if the two read the same.
    pub stamp: String,
    /// What a full score becomes.
    pub maximum: f64,
    /// Each student's row.
    pub people: Vec<Person>,
    table: CsvFile,
    grade_column: usize,
}

pub struct Person {
    pub who: Identity,
    /// Their cell in the column of grades, as the export has it.
    pub grade: String,
    /// Under anonymous marking, Moodle's download calls everyone by the word before their id.
    alias: String,
    /// The cells that name their group, if this is a group assignment.
    groups: Vec<String>,
    row: usize,
}

impl Export {
    /// `out_of` is the maximum that the teacher gave, if she did.
    pub fn parse(
        bytes: &[u8],
        taken: SystemTime,
        column: &str,
        out_of: Option<f64>,
    ) -> Result<Self> {
        let mut table = CsvFile::parse(bytes, column)?;
        let grade_column = table.column(column)?;
        // Moodle has its ids first, under a heading that is translated, and may be "ID" too.
        let (site, (people, stated)) = match table.find("ID").filter(|&ids| ids > 0) {
            Some(ids) => (Site::Canvas, read_canvas(&mut table, ids, grade_column)?),
            None => (Site::Moodle, read_moodle(&table, grade_column)?),
        };
        let maximum = match (stated.filter(|&it| it > 0.0), out_of) {
            (Some(stated), Some(given)) if stated != given => {
                bail!("its maximum is {stated}, but --out-of says {given}; leave that option out")
            }
            (Some(maximum), _) | (None, Some(maximum)) => maximum,
            (None, None) => bail!("it gives no maximum for \"{column}\"; add --out-of"),
        };
        let taken = taken.duration_since(UNIX_EPOCH).unwrap_or_default();
        Ok(Self {
            site,
            stamp: format!("{} {}", fingerprint(bytes), taken.as_nanos()),
            maximum,
            people,
            grade_column: table.column(column)?,
            table,
        })
    }

    /// The places in `people` of those whose group has this `name` in Moodle's download.
    pub fn members_of(&self, name: &str) -> Vec<usize> {
        let group = |at: usize| self.people[at].groups.iter().find(|it| is_group(it, name));
        let members = (0..self.people.len()).filter(|&at| group(at).is_some());
        let members: Vec<usize> = members.collect();
        // The groups "A_1" and "A 1" have one name in the download.
        let is_one_group = members.iter().all(|&at| group(at) == group(members[0]));
        if is_one_group { members } else { Vec::new() }
    }

    /// A name for the person's cell that is the same in every export.
    pub fn address(&self, person: usize) -> String {
        let id = &self.people[person].who.id;
        format!("{} of {id}", self.table.name_of(self.grade_column))
    }

    pub fn put(&mut self, person: usize, mark: &str) {
        let row = self.people[person].row;
        self.table.set(row, self.grade_column, mark.to_owned());
    }

    pub fn bytes(&self) -> Result<Vec<u8>> {
        self.table.bytes()
    }
}

impl Person {
    /// "Doe, Jane" is `doejane` in Canvas's download, and the teacher may type `Jane Doe` or `Jane`.
    pub fn is_called(&self, name: &str) -> bool {
        let given = words(name);
        let fits = |own: Vec<String>| {
            own.concat() == given.concat() || given.iter().all(|word| own.contains(word))
        };
        !given.is_empty() && (fits(words(&self.who.name)) || fits(words(&self.alias)))
    }
}

impl Site {
    /// Where a report must lie in the zip. Canvas takes one only as a reply to a student's file.
    pub fn feedback_path(self, who: &Identity, attachment: Option<&str>) -> Option<String> {
        let (name, id) = (file_name(&who.name), &who.id);
        match self {
            _ if id.is_empty() => None,
            Self::Canvas => Some(format!("{name}_{id}_{}_feedback.txt", attachment?)),
            // Moodle takes what follows the first `_` for the id.
            Self::Moodle => Some(format!(
                "{}_{id}_assignsubmission_file_/feedback.txt",
                name.replace('_', " ")
            )),
        }
    }

    /// Where the grades are uploaded, and then the feedback.
    pub fn upload_pages(self) -> [&'static str; 2] {
        match self {
            Self::Canvas => [
                "Import, in Grades",
                "Re-Upload Submissions, in the assignment",
            ],
            Self::Moodle => [
                "Upload grading worksheet",
                "Upload multiple feedback files in a zip",
            ],
        }
    }
}

/// Also drops the other assignments' columns, as an import would set them to these old grades.
fn read_canvas(
    table: &mut CsvFile,
    ids: usize,
    grade_column: usize,
) -> Result<(Vec<Person>, Option<f64>)> {
    let last_about_student = table.find("Section").unwrap_or(ids);
    let points = table
        .rows()
        .find(|&row| table.cell(row, 0) == "Points Possible");
    let points = points.map_or("", |row| table.cell(row, grade_column));
    let (name, maximum) = (table.name_of(grade_column), number(points));
    ensure!(
        grade_column > last_about_student && (points.is_empty() || maximum.is_some()),
        "its column \"{name}\" is read-only, and is no place for grades"
    );
    let person = |row: usize| Person {
        who: Identity::new(&cells(table, row, 0..ids).join(" "), table.cell(row, ids)),
        grade: table.cell(row, grade_column).to_owned(),
        alias: String::new(),
        groups: Vec::new(),
        row,
    };
    let people = table.rows().map(person).filter(|it| !it.who.id.is_empty());
    let people = people.collect();
    table.keep_columns(|column| column <= last_about_student || column == grade_column);
    Ok((people, maximum))
}

/// Headings are translated, so columns are known by their places: `Participant 11`, the name,
/// some others, perhaps the group, perhaps the marker, the grade, and its maximum or its scale.
fn read_moodle(table: &CsvFile, grade_column: usize) -> Result<(Vec<Person>, Option<f64>)> {
    let person = |row: usize| {
        let identifier = table.cell(row, 0);
        let alias = identifier.trim_end_matches(|c: char| c.is_ascii_digit());
        // "Grade can be changed" says No if she has overridden or locked it in the gradebook.
        let is_locked =
            cells(table, row, grade_column + 2..grade_column + 4).contains(&"No".to_owned());
        Person {
            who: Identity::new(table.cell(row, 1), &identifier[alias.len()..]),
            grade: match is_locked {
                true => "locked".to_owned(),
                false => table.cell(row, grade_column).to_owned(),
            },
            alias: alias.to_owned(),
            groups: cells(table, row, grade_column.max(4) - 2..grade_column),
            row,
        }
    };
    let people = table.rows().map(person).filter(|it| !it.who.id.is_empty());
    let people: Vec<Person> = people.collect();
    let Some(first) = people.first().map(|person| person.row) else {
        bail!("it is neither Canvas's gradebook nor Moodle's grading worksheet");
    };
    let same_number_for_all = |column: usize| {
        let value = |row: usize| number(table.cell(row, column));
        value(first).filter(|&it| people.iter().all(|other| value(other.row) == Some(it)))
    };
    ensure!(
        !table.cell(first, grade_column + 1).contains('\n'),
        "the assignment is graded on a scale; give it a maximum in points"
    );
    let maximum = same_number_for_all(grade_column + 1);
    let is_elsewhere = || table.columns().any(|it| same_number_for_all(it).is_some());
    ensure!(
        grade_column > 1 && (maximum.is_some() || !is_elsewhere()),
        "its column \"{}\" is no place for grades, which go in the one before the maximum",
        table.name_of(grade_column)
    );
    Ok((people, maximum))
}

fn cells(table: &CsvFile, row: usize, columns: Range<usize>) -> Vec<String> {
    columns.map(|it| table.cell(row, it).to_owned()).collect()
}

/// Whether Moodle would write the group in `cell` as `name` in its download.
fn is_group(cell: &str, name: &str) -> bool {
    let written = cell.replace('&', "amp;").replace('_', " ");
    let kept = written.nfc().filter(|&c| !"<>\"`|':\\/".contains(c));
    String::from_iter(kept).trim() == name.trim()
}

/// In small letters, and without accents.
fn words(name: &str) -> Vec<String> {
    let plain = |word: &str| word.nfd().filter(|c| c.is_alphanumeric()).collect();
    let name = name.to_lowercase();
    let words = name.split([' ', '_', ',', '-']).map(plain);
    words.filter(|word: &String| !word.is_empty()).collect()
}
