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
use super::marked_report;
use super::sheet::{SCORE, is_saved_form_of};
use super::student::{Identity, fingerprint};
use crate::extras::file;
use crate::extras::plural::counted;

const NOT_POSTED: &str = "These get no mark, and keep what the gradebook had:";
const KEPT: &str = "These keep the grade that they have on the site. Empty it to have it replaced:";
const NOT_SENT: &str = "These get a mark, but no report can be sent to them:";

pub struct Upload {
    export: Export,
    claims: Vec<Claim>,
}

/// A row of the sheet, and whom its score is for.
struct Claim {
    row: usize,
    who: Identity,
    /// Places in the export's `people`: one student's, those of a group's members, or none.
    people: Vec<usize>,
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
        Ok(Self { export, claims })
    }

    pub fn write(mut self, class: &mut Class<'_>) -> Result<()> {
        if class.record.export != self.export.stamp {
            class.record.export = self.export.stamp.clone();
            class.record.posted_before_export = class.record.posted.clone();
        }
        let (mut marks, mut reports) = (0, Vec::new());
        for claim in &self.claims {
            let score = match self.score(class, claim) {
                Ok(score) => score,
                Err(cause) => {
                    let item = format!("{}: {cause}", claim.who);
                    class.summary.list(NOT_POSTED, item);
                    continue;
                }
            };
            let share = score / class.rules.len() as f64;
            // With a decimal point, which both sites read in any language.
            let mark = ((share * self.export.maximum * 100.0).round() / 100.0).to_string();
            let post = |&&person: &&usize| post(class, &mut self.export, person, &mark);
            let posted = claim.people.iter().filter(post).count();
            marks += posted;
            // A group's report goes to all its members, so it must be true of each.
            match self.report(class, claim, score, &mark)? {
                Some(report) if posted == claim.people.len() => reports.push(report),
                _ if posted > 0 => class.summary.list(NOT_SENT, &claim.who),
                _ => {}
            }
        }
        let files = [self.export.bytes()?, zip(&reports)?];
        class.folder.write(GRADEBOOK, &files[0])?;
        class.folder.write(ZIP, &files[1])?;
        class.record.uploads = files.iter().map(|bytes| fingerprint(bytes)).collect();
        self.summarise(class, marks, reports.len());
        class.save()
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
        let overlaps = |other: &&Claim| other.people.iter().any(|it| claim.people.contains(it));
        let rows = self.claims.iter().filter(overlaps).count();
        ensure!(rows == 1, "{rows} rows of the sheet are for them");
        let is_held = class.is_held(class.sheet.key(claim.row));
        ensure!(!is_held, "the score is for earlier work");
        let (cell, full) = (class.sheet.cell(claim.row, SCORE), class.rules.len());
        ensure!(!cell.is_empty(), "no score");
        let score = number(cell).filter(|score| (0.0..=full as f64).contains(score));
        score.with_context(|| format!("\"{cell}\" is no number from 0 to {full}"))
    }

    /// The path in the zip and the text, if the latest work has a report that the site can take.
    fn report(
        &self,
        class: &Class<'_>,
        &Claim { row, .. }: &Claim,
        score: f64,
        mark: &str,
    ) -> Result<Option<(String, String)>> {
        let (folder, key) = (class.folder, class.sheet.key(row));
        let entry = class.record.students.get(key);
        let Some(entry) = entry.filter(|it| it.feedback.is_there_for(&it.fingerprint, folder))
        else {
            return Ok(None);
        };
        let student = class.students.iter().find(|it| it.who.id == entry.who.id);
        let attachment = student.and_then(|it| it.attachment.as_deref());
        let file = &entry.feedback.file;
        let report = folder.read(file).and_then(|it| file::decode(&it, None));
        let report = report.with_context(|| folder.path(file))?.text;
        let body = marked_report::corrected(&report, entry, class.rules, score);
        let maximum = self.export.maximum;
        let text = format!("Your mark is {mark} out of {maximum}.\n{body}");
        let path = self.export.site.feedback_path(&entry.who, attachment);
        Ok(path.map(|path| (path, text)))
    }

    fn summarise(&self, class: &mut Class<'_>, marks: usize, reports: usize) {
        for (at, person) in self.export.people.iter().enumerate() {
            if !self.claims.iter().any(|claim| claim.people.contains(&at)) {
                let heading = "These are only in the gradebook:";
                class.summary.list(heading, &person.who);
            }
        }
        let heading = format!(
            "Upload {}, out of {}, and {}, in this order:",
            counted(marks, "mark", "marks"),
            self.export.maximum,
            counted(reports, "report", "reports")
        );
        for (name, page) in [GRADEBOOK, ZIP].iter().zip(self.export.site.upload_pages()) {
            let step = format!("{}, under \"{page}\"", class.folder.path(name));
            class.summary.list(&heading, step);
        }
    }
}

/// The site's id and name come from the record, since the sheet may have `1.01E+02` or `Li ?`.
fn claim(class: &Class<'_>, row: usize, export: &Export) -> Claim {
    let typed = class.sheet.who(row);
    let entry = class.record.students.get(class.sheet.key(row));
    let mut who = entry.map_or(&typed, |entry| &entry.who).clone();
    if who.id.is_empty() {
        who.id = typed.id;
    }
    let fits = |&at: &usize| {
        let person = &export.people[at];
        person.who.id == who.id && (person.is_called(&who.name) || person.is_called(&typed.name))
    };
    let mut people: Vec<usize> = (0..export.people.len()).filter(fits).collect();
    // In a Moodle group assignment, the name and the id are a group's.
    if people.is_empty() && entry.is_some_and(|entry| entry.who.id == who.id) {
        people = export.members_of(&who.name);
    }
    Claim { row, who, people }
}

/// Replaces only an empty cell or our own last mark. Says whether the cell now holds `mark`.
fn post(class: &mut Class<'_>, export: &mut Export, person: usize, mark: &str) -> bool {
    let (address, grade) = (export.address(person), &export.people[person].grade);
    let ours = class.record.posted_before_export.get(&address);
    if grade.is_empty() || ours.is_some_and(|ours| is_saved_form_of(grade, ours)) {
        export.put(person, mark);
        class.record.posted.insert(address, mark.to_owned());
        return true;
    }
    class.record.posted.remove(&address);
    let is_same = is_saved_form_of(grade, mark);
    if !is_same {
        let item = format!("{}: {grade}, not {mark}", export.people[person].who);
        class.summary.list(KEPT, item);
    }
    is_same
}

/// Each of `files` is a path and a text.
fn zip(files: &[(String, String)]) -> Result<Vec<u8>> {
    let now = SystemTime::now().duration_since(UNIX_EPOCH)?.as_secs();
    let mut zip = ZipArchiveWriter::new(Vec::new());
    for (path, text) in files {
        let changed = UtcDateTime::from_unix(now.try_into()?);
        let (mut entry, config) = zip.new_file(path.as_str()).last_modified(changed).start()?;
        let mut writer = config.wrap(&mut entry);
        writer.write_all(text.as_bytes())?;
        let (_, descriptor) = writer.finish()?;
        entry.finish(descriptor)?;
    }
    Ok(zip.finish()?)
}
