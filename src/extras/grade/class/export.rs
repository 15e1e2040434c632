//! The course site's own table of grades: Canvas's gradebook, or Moodle's grading worksheet.

mod canvas;
mod moodle;
mod person;

use std::time::{SystemTime, UNIX_EPOCH};

use anyhow::{Result, bail};

use super::csv_file::CsvFile;
use super::student::{Identity, file_name, fingerprint};
use person::{Gradebook, Person};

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
    translated_dates: Option<usize>,
    /// When the file was downloaded, in seconds since 1970.
    taken: u64,
}

impl Export {
    /// `column` and `out_of` are what the teacher gave as `--grade-column` and `--out-of`.
    pub fn parse(
        bytes: &[u8],
        taken: SystemTime,
        column: Option<&str>,
        out_of: Option<f64>,
    ) -> Result<Self> {
        let mut in_header = vec!["ID", "Identifier"];
        in_header.extend(column);
        let mut table = CsvFile::parse(bytes, &in_header)?;
        table.ensure_no_row_is_too_long()?;
        let site = Site::of(&table);
        let Gradebook {
            people,
            grade_column,
            maximum,
            translated_dates,
        } = match site {
            Site::Canvas => canvas::read(&mut table, column)?,
            Site::Moodle => moodle::read(&table, column)?,
        };
        let maximum = match (maximum.filter(|&stated| stated > 0.0), out_of) {
            (Some(stated), Some(given)) if stated != given => {
                bail!("its maximum is {stated}, but --out-of says {given}; leave that option out")
            }
            (Some(maximum), _) | (None, Some(maximum)) => maximum,
            (None, None) => {
                let column = table.name_of(grade_column);
                bail!("it gives no maximum for \"{column}\"; add --out-of")
            }
        };
        let taken = taken.duration_since(UNIX_EPOCH).unwrap_or_default();
        Ok(Self {
            site,
            stamp: format!("{} {}", fingerprint(bytes), taken.as_nanos()),
            maximum,
            people,
            table,
            grade_column,
            translated_dates,
            taken: taken.as_secs(),
        })
    }

    /// The places in `people` of those whose group has this `name` in Moodle's download.
    pub fn members_of(&self, name: &str) -> Vec<usize> {
        match self.site {
            Site::Canvas => Vec::new(),
            Site::Moodle => moodle::members_of(&self.table, self.grade_column, &self.people, name),
        }
    }

    /// A name for the person's cell that is the same in every export.
    pub fn address(&self, person: usize) -> String {
        let id = &self.people[person].who.id;
        format!("{} of {id}", self.table.name_of(self.grade_column))
    }

    pub fn put(&mut self, person: usize, mark: &str) {
        let row = self.people[person].row;
        self.table.set(row, self.grade_column, mark.to_owned());
        if let Some(column) = self.translated_dates {
            moodle::make_date_readable(&mut self.table, row, column, self.taken);
        }
    }

    /// What the teacher must see to on the site, since no file can.
    pub fn caution(&self) -> Option<&'static str> {
        match self.site {
            Site::Canvas => Some(canvas::CAUTION),
            Site::Moodle => moodle::caution(&self.table, self.grade_column),
        }
    }

    pub fn bytes(&self) -> Result<Vec<u8>> {
        self.table.bytes()
    }
}

impl Site {
    /// Moodle has its ids first, under a heading that is translated, and may be "ID" too.
    fn of(table: &CsvFile) -> Self {
        match table.find("ID") {
            Some(0) if table.find("Section").is_none() => Self::Moodle,
            Some(_) => Self::Canvas,
            None => Self::Moodle,
        }
    }

    /// Where a report must lie in the zip. Canvas takes one only as a reply to a student's file.
    pub fn feedback_path(self, who: &Identity, attachment: Option<&str>) -> Option<String> {
        let name = file_name(&who.name);
        let id = &who.id;
        if id.is_empty() {
            return None;
        }
        match self {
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
                "\"Import\", in Grades",
                "\"Re-Upload Submissions\", in the assignment",
            ],
            Self::Moodle => [
                "\"Upload grading worksheet\"",
                "\"Upload multiple feedback files in a zip\"",
            ],
        }
    }
}
