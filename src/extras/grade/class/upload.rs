//! The two files that go back to the site: its export with our marks, and a zip of the reports.

use std::io::Write;
use std::time::{SystemTime, UNIX_EPOCH};

use anyhow::{Context, Result, bail, ensure};
use rawzip::ZipArchiveWriter;
use rawzip::time::UtcDateTime;

use super::Class;
use super::csv_file::number;
use super::export::Export;
use super::folder::{GRADEBOOK, ZIP};
use super::overview::LATE;
use super::record_file;
use super::rubric::rounded;
use super::sheet::{NamedTexts, SCORE, is_saved_form_of};
use super::student::{Identity, fingerprint};
use crate::extras::plural::counted;
use crate::letter::printable;

const NOT_POSTED: &str = "These get no mark, and keep what the gradebook had:";
const KEPT: &str = "These keep the grade that they have on the site. Empty it to have it replaced:";
const NOT_SENT: &str = "These get a mark, but no report can be sent to them:";
const NOT_IN_SHEET: &str = "These are only in the gradebook:";

pub struct Upload {
    export: Export,
    claims: Vec<Claim>,
    /// What the record's `posted` is to be once the files are written.
    posted: NamedTexts,
    marks: usize,
    reports: Vec<ZipFile>,
}

/// A row of the sheet, and whom its score is for.
#[derive(Clone)]
struct Claim {
    row: usize,
    who: Identity,
    /// Places in the export's `people`: one student's, those of a group's members, or none.
    people: Vec<usize>,
    /// As the gradebook has it. For a group or an anonymous student, it is the download's.
    name: String,
}

struct ZipFile {
    path: String,
    text: String,
}

impl Upload {
    /// Refuses whatever it can, so that it can be called before anyone is graded.
    pub fn prepare(class: &Class<'_>, export: Export) -> Result<Self> {
        for name in [GRADEBOOK, ZIP] {
            let is_ours = |bytes: Vec<u8>| class.record.uploads.contains(&fingerprint(&bytes));
            ensure!(
                !class.folder.has(name) || class.folder.read(name).is_ok_and(is_ours),
                "{} would be replaced, and may be yours; move it or delete it",
                class.folder.path(name)
            );
        }
        let rows = class.sheet.rows().into_iter();
        let claims: Vec<Claim> = rows.map(|row| claim(class, row, &export)).collect();
        ensure!(
            claims.iter().any(|claim| !claim.people.is_empty()),
            "nobody in the gradebook has the id and the name of a student of this class. Is it this \
            assignment's? If the download has no ids, grade it first, and type them into the sheet"
        );
        Ok(Self {
            export,
            claims,
            posted: class.record.posted.clone(),
            marks: 0,
            reports: Vec::new(),
        })
    }

    pub fn write(mut self, class: &mut Class<'_>) -> Result<()> {
        if class.record.export != self.export.stamp {
            class.record.export = self.export.stamp.clone();
            class.record.posted_before_export = class.record.posted.clone();
        }
        for claim in self.claims.clone() {
            match self.score(class, &claim) {
                Ok(score) => self.add(class, &claim, score)?,
                Err(cause) => class
                    .summary
                    .list(NOT_POSTED, format!("{}: {cause}", claim.who)),
            }
        }
        let gradebook = self.export.bytes()?;
        let reports = zip(&self.reports)?;
        // The record is saved twice. It gets the files' fingerprints first, so that after a stop we
        // do not take either file for hers. It gets the marks last, once she has them to upload.
        class.record.uploads.insert(fingerprint(&gradebook));
        class.record.uploads.insert(fingerprint(&reports));
        record_file::save(class.folder, &class.record)?;
        class.folder.write(GRADEBOOK, &gradebook)?;
        class.folder.write(ZIP, &reports)?;
        self.summarise(class);
        class.record.posted = self.posted;
        record_file::save(class.folder, &class.record)
    }

    /// The score to post, or why there is none.
    fn score(&self, class: &Class<'_>, claim: &Claim) -> Result<f64> {
        if claim.people.is_empty() {
            let mut people = self.export.people.iter();
            match people.find(|person| person.who.id == claim.who.id) {
                Some(other) => bail!("in the gradebook, that id is {}'s", other.who.name),
                None => bail!("not in the gradebook"),
            }
        }
        let overlaps = |other: &&Claim| other.people.iter().any(|at| claim.people.contains(at));
        let rows = self.claims.iter().filter(overlaps).count();
        ensure!(rows == 1, "{rows} rows of the sheet are for them");
        ensure!(
            !class.is_held(claim.row),
            "the score is for earlier work or rules"
        );
        let cell = class.sheet.cell(claim.row, SCORE);
        ensure!(!cell.is_empty(), "no score");
        let total = class.rubric.total();
        number(cell)
            .filter(|score| (0.0..=total).contains(score))
            .with_context(|| format!("\"{cell}\" is no number from 0 to {total}"))
    }

    /// Puts in the mark for everyone whom the row is for, and adds their report.
    fn add(&mut self, class: &mut Class<'_>, claim: &Claim, score: f64) -> Result<()> {
        let share = score / class.rubric.total();
        // With a decimal point, which both sites read in any language.
        let mark = rounded(share * self.export.maximum).to_string();
        let mut posted = 0;
        for &person in &claim.people {
            if self.post(class, person, &mark) {
                posted += 1;
            }
        }
        self.marks += posted;
        // A group's report goes to all its members, so it must be true of each.
        match self.report(class, claim, &mark)? {
            Some(report) if posted == claim.people.len() => self.reports.push(report),
            _ if posted > 0 => class.summary.list(NOT_SENT, &claim.who),
            _ => {}
        }
        Ok(())
    }

    /// Replaces only an empty cell or our own last mark. Says whether the cell now holds `mark`.
    fn post(&mut self, class: &mut Class<'_>, person: usize, mark: &str) -> bool {
        let address = self.export.address(person);
        let grade = &self.export.people[person].grade;
        let ours = class.record.posted_before_export.get(&address);
        if grade.is_empty() || ours.is_some_and(|ours| is_saved_form_of(grade, ours)) {
            self.export.put(person, mark);
            self.posted.insert(address, mark.to_owned());
            return true;
        }
        self.posted.remove(&address);
        let is_same = is_saved_form_of(grade, mark);
        if !is_same {
            let who = &self.export.people[person].who;
            class
                .summary
                .list(KEPT, format!("{who}: {grade}, not {mark}"));
        }
        is_same
    }

    /// `None` if the work has no report, or if the site cannot take one for this student.
    fn report(&self, class: &Class<'_>, claim: &Claim, mark: &str) -> Result<Option<ZipFile>> {
        let Some(known) = class.record_of(claim.row) else {
            return Ok(None);
        };
        let student = class
            .students
            .iter()
            .find(|student| student.who.id == known.who.id);
        let attachment = student.and_then(|student| student.attachment.as_deref());
        let Some(path) = self.export.site.feedback_path(&known.who, attachment) else {
            return Ok(None);
        };
        let Some(body) = class.text_to_send(claim.row)? else {
            return Ok(None);
        };
        let name = printable(&claim.name);
        let maximum = self.export.maximum;
        let text = format!("{name}\nYour mark is {mark} out of {maximum}.\n{body}");
        Ok(Some(ZipFile { path, text }))
    }

    fn summarise(&self, class: &mut Class<'_>) {
        for (at, person) in self.export.people.iter().enumerate() {
            if person.is_late {
                class.summary.list(LATE, &person.who);
            }
            if !self.claims.iter().any(|claim| claim.people.contains(&at)) {
                class.summary.list(NOT_IN_SHEET, &person.who);
            }
        }
        let heading = format!(
            "Upload {}, out of {}, and {}, in this order:",
            counted(self.marks, "mark", "marks"),
            self.export.maximum,
            counted(self.reports.len(), "report", "reports")
        );
        for (name, page) in [GRADEBOOK, ZIP].iter().zip(self.export.site.upload_pages()) {
            let step = format!("{}, under {page}", class.folder.path(name));
            class.summary.list(&heading, step);
        }
        for line in self.export.caution().unwrap_or_default().lines() {
            class.summary.list(&heading, line);
        }
    }
}

/// The site's id and name come from the record, since the sheet may have `1.01E+02` or `Li ?`.
fn claim(class: &Class<'_>, row: usize, export: &Export) -> Claim {
    let typed = class.sheet.who(row);
    let known = class.record_of(row);
    let mut who = known.map_or(&typed, |known| &known.who).clone();
    if who.id.is_empty() {
        who.id = typed.id;
    }
    let mut name = who.name.clone();
    let mut people = Vec::new();
    for (at, person) in export.people.iter().enumerate() {
        if person.who.id != who.id {
            continue;
        }
        if person.is_called(&who.name) || person.is_called(&typed.name) {
            people.push(at);
            name = person.who.name.clone();
        } else if person.has_alias(&who.name) {
            people.push(at);
        }
    }
    // In a Moodle group assignment, the name and the id are a group's.
    if people.is_empty() && known.is_some_and(|known| known.who.id == who.id) {
        people = export.members_of(&who.name);
    }
    Claim {
        row,
        who,
        people,
        name,
    }
}

fn zip(files: &[ZipFile]) -> Result<Vec<u8>> {
    let now = SystemTime::now().duration_since(UNIX_EPOCH)?.as_secs();
    let mut zip = ZipArchiveWriter::new(Vec::new());
    for ZipFile { path, text } in files {
        let changed = UtcDateTime::from_unix(now.try_into()?);
        let (mut entry, config) = zip.new_file(path.as_str()).last_modified(changed).start()?;
        let mut writer = config.wrap(&mut entry);
        writer.write_all(text.as_bytes())?;
        let (_, descriptor) = writer.finish()?;
        entry.finish(descriptor)?;
    }
    Ok(zip.finish()?)
}
