//! A class whose folder is in memory, and whose programs are only lists of verdicts.

mod coming_back;
mod layouts;
mod reports;
mod rubrics;
mod sheets;
mod sites;
mod spreadsheet;
mod stale;
mod stored;
mod uploads;
mod weeks;

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use anyhow::{Context, Result};
use rawzip::ZipArchive;

use super::Class;
use super::export::Export;
use super::folder::{Folder, GRADEBOOK, RECORD, SHEET, ZIP};
use super::student::{Identity, Student};
use super::upload::Upload;
use crate::extras::grade::judge::report::{self, Report, Ruling, Verdict};
use crate::extras::grade::judge::rules::{RULES, Rule};
use crate::extras::grade::run::source::files::Part;

use spreadsheet::{Spreadsheet, in_code_page};

const ANNS_REPORT: &str = "feedback/Ann_1.txt";

fn rules() -> &'static [Rule] {
    &RULES[..13]
}

/// `work` opens with a letter for each of the first rules: `F` fails, `C` is a doubt, and any
/// other passes, as do the remaining rules. From a `/` on, it only tells versions apart.
fn student(name: &str, id: &str, work: &str) -> Student {
    Student {
        who: Identity {
            name: name.to_owned(),
            id: id.to_owned(),
        },
        attachment: Some(format!("9{id}")),
        fingerprint: work.to_owned(),
        ..Student::default()
    }
}

fn ann(work: &str) -> [Student; 1] {
    [student("Ann", "1", work)]
}

fn post_ann(folder: &MemoryFolder, work: &str) -> String {
    folder.post(&ann(work), &worksheet(&[("1", "Ann", "")]))
}

fn report_on(student: &Student) -> Option<Report> {
    let mut letters = student.fingerprint.split('/').next()?.chars();
    let story = || format!("Seen in {}.", student.fingerprint);
    let verdict = |rule: &Rule| {
        let (verdict, to_mend) = match letters.next() {
            Some('F') => (Verdict::Fail, rule.requirement),
            Some('C') => (Verdict::Check, ""),
            _ => (Verdict::Pass, ""),
        };
        Ruling {
            rule: rule.name.to_owned(),
            verdict,
            to_mend: to_mend.to_owned(),
            cause: story(),
            ..Ruling::default()
        }
    };
    Some(Report {
        marks: rules().iter().map(verdict).collect(),
        file: "hangman.py".into(),
        said_on_win: "=== You win ===".to_owned(),
        said_on_loss: "Perdu, désolé 😢".to_owned(),
        ..Report::default()
    })
}

fn lacking_python(_: &Student) -> Option<Report> {
    Some(Report::needing_a_look(rules(), "It needs python3."))
}

#[derive(Default)]
struct MemoryFolder {
    files: Mutex<BTreeMap<String, Vec<u8>>>,
    /// If there is a limit, how many more writes succeed, as on a disk that is filling up.
    writes_left: Mutex<Option<usize>>,
    exports_taken: Mutex<u64>,
    /// The names of the files, in the order in which they were written.
    writes: Mutex<Vec<String>>,
    /// Every program keeps to the transcript "right", and none to any other.
    transcript: Option<&'static str>,
}

impl Folder for MemoryFolder {
    fn has(&self, name: &str) -> bool {
        self.files.lock().unwrap().contains_key(name)
    }

    fn changed_at(&self, name: &str) -> Option<SystemTime> {
        let writes = self.writes.lock().unwrap();
        let place = writes.iter().rposition(|written| written == name)?;
        Some(UNIX_EPOCH + Duration::from_secs(place as u64))
    }

    fn read(&self, name: &str) -> Result<Vec<u8>> {
        let bytes = self.files.lock().unwrap().get(name).cloned();
        bytes.context("no such file")
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<()> {
        if let Some(left) = &mut *self.writes_left.lock().unwrap() {
            *left = left.checked_sub(1).context("the disk is full")?;
        }
        self.put(name, bytes);
        Ok(())
    }

    fn copy_in(&self, name: &str, _: &[Part]) -> Result<()> {
        self.write(name, b"")
    }

    fn path(&self, name: &str) -> String {
        name.to_owned()
    }
}

impl MemoryFolder {
    fn graded(students: &[Student]) -> Self {
        let folder = Self::default();
        folder.resume(students);
        folder
    }

    fn with_sheet(sheet: impl AsRef<[u8]>) -> Self {
        let folder = Self::default();
        folder.put(SHEET, sheet);
        folder
    }

    fn put(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let mut files = self.files.lock().unwrap();
        files.insert(name.to_owned(), bytes.as_ref().to_owned());
        self.writes.lock().unwrap().push(name.to_owned());
    }

    fn remove(&self, name: &str) {
        self.files.lock().unwrap().remove(name);
    }

    fn files(&self) -> BTreeMap<String, Vec<u8>> {
        self.files.lock().unwrap().clone()
    }

    fn allow_writes(&self, count: Option<usize>) {
        *self.writes_left.lock().unwrap() = count;
    }

    #[track_caller]
    fn text(&self, name: &str) -> String {
        String::from_utf8(self.read(name).unwrap()).unwrap()
    }

    /// A whole run, which gives the summary.
    fn run(
        &self,
        students: &[Student],
        grader: super::Grader<'_>,
        export: Option<Export>,
    ) -> Result<String> {
        let rules = if self.transcript.is_some() {
            &RULES
        } else {
            rules()
        };
        let names: Vec<&str> = rules.iter().map(|rule| rule.name).collect();
        let mut class = Class::open(self, &names, self.transcript, students)?;
        let upload = match export {
            Some(export) => Some(Upload::prepare(&class, export)?),
            None => None,
        };
        class.grade(&|student| {
            let mut report = grader(student)?;
            if let Some(transcript) = self.transcript {
                report
                    .marks
                    .push(Ruling::by_teacher("exact-wording", transcript == "right"));
            }
            Some(report)
        })?;
        if let Some(upload) = upload {
            upload.write(&mut class)?;
        }
        Ok(class.summary.to_string())
    }

    #[track_caller]
    fn resume(&self, students: &[Student]) -> String {
        self.run(students, &report_on, None).unwrap()
    }

    /// The message of a run that must be refused, and must change nothing.
    #[track_caller]
    fn refusal(&self, students: &[Student], export: Option<Export>) -> String {
        let before = self.files();
        let error = self.run(students, &report_on, export).unwrap_err();
        assert_eq!(self.files(), before);
        format!("{error:#}")
    }

    /// An export whose column is Canvas's "Hangman (5)" or Moodle's "Grade".
    fn newly_taken(&self, export: &str) -> Export {
        *self.exports_taken.lock().unwrap() += 1;
        self.last_taken(export)
    }

    fn last_taken(&self, export: &str) -> Export {
        let taken = UNIX_EPOCH + Duration::from_secs(*self.exports_taken.lock().unwrap());
        Export::parse(export.as_bytes(), taken, Some(grade_column(export)), None).unwrap()
    }

    #[track_caller]
    fn post(&self, students: &[Student], export: &str) -> String {
        self.run(students, &report_on, Some(self.newly_taken(export)))
            .unwrap()
    }

    #[track_caller]
    fn post_again(&self, students: &[Student], export: &str) -> String {
        self.run(students, &report_on, Some(self.last_taken(export)))
            .unwrap()
    }

    /// Each student's cell in gradebook.csv.
    fn posted(&self) -> Vec<String> {
        let table = Spreadsheet::of(&self.read(GRADEBOOK).unwrap());
        let column = table.column(grade_column(&self.text(GRADEBOOK))).unwrap();
        let people = table.rows[1..].iter().filter(|row| !row[1].is_empty());
        people.map(|row| row[column].clone()).collect()
    }

    /// The texts in feedback.zip, by their paths.
    fn sent(&self) -> BTreeMap<String, String> {
        let archive = ZipArchive::from_slice(self.read(ZIP).unwrap()).unwrap();
        let mut records = archive.entries();
        let mut files = BTreeMap::new();
        while let Some(record) = records.next_entry().unwrap() {
            let entry = archive.get_entry(record.wayfinder()).unwrap();
            let text = |bytes: &[u8]| String::from_utf8(bytes.to_vec()).unwrap();
            files.insert(text(record.file_path().as_bytes()), text(entry.data()));
        }
        files
    }

    #[track_caller]
    fn only_sent(&self) -> String {
        let mut texts: Vec<String> = self.sent().into_values().collect();
        assert_eq!(texts.len(), 1);
        texts.remove(0)
    }

    fn sheet(&self) -> Spreadsheet {
        Spreadsheet::of(&self.read(SHEET).unwrap())
    }

    /// The cells of one column of the sheet.
    fn cells(&self, column: &str) -> Vec<String> {
        let sheet = self.sheet();
        let column = sheet.column(column).unwrap();
        let cell = |row: &Vec<String>| row.get(column).cloned().unwrap_or_default();
        sheet.rows[1..].iter().map(cell).collect()
    }

    fn edit(&self, change: impl FnOnce(&mut Spreadsheet)) {
        let mut sheet = self.sheet();
        change(&mut sheet);
        self.put(SHEET, format!("\u{feff}{}", sheet.text(b',')));
    }

    fn head(&self, column: &str, heading: &str) {
        self.edit(|sheet| sheet.head(column, heading));
    }

    /// Types into the sheet, whose first student is in row 1.
    fn type_in(&self, row: usize, column: &str, text: &str) {
        self.edit(|sheet| {
            let column = sheet.column(column).unwrap();
            sheet.rows[row][column] = text.to_owned();
        });
    }

    fn append(&self, name: &str, words: &str) {
        self.put(name, self.text(name) + words);
    }
}

fn grade_column(export: &str) -> &'static str {
    if export.contains("Hangman (5)") {
        "Hangman (5)"
    } else {
        "Grade"
    }
}

/// Moodle's grading worksheet, out of 100. Each person has an id, a name and a grade.
fn worksheet(people: &[(&str, &str, &str)]) -> String {
    let row = |(id, name, grade): &(&str, &str, &str)| {
        format!("Participant {id},{name},Submitted,{grade},100.00,Yes\n")
    };
    let rows: String = people.iter().map(row).collect();
    format!("Identifier,Full name,Status,Grade,Maximum grade,Grade can be changed\n{rows}")
}

#[track_caller]
fn assert_contains(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in:\n{text}");
}
