//! Who is in a download, and which files are whose.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use tempfile::TempDir;

use super::layout::{self, Attempt, LAYOUTS, Label};
use super::loose::{self, Sieve};
use super::student::{Student, fingerprint, readable, readable_name};
use crate::extras::file;
use crate::extras::grade::run::source::archive::{self, BadEntry, Limit};
use crate::extras::grade::run::source::files::{self, Part};
use crate::extras::grade::run::source::may_be_a_program;

const LIMIT: Limit = Limit {
    entries: 100_000,
    mib: 1_024,
};
const DAMAGED: &str = "not graded: a file is damaged in the download";
const UNDATED: &str = "not graded: it is unclear which attempt is the latest";

pub struct Roster {
    pub students: Vec<Student>,
    /// The site whose layout was used, if any was.
    pub site: Option<&'static str>,
    /// Each is a sentence for the teacher.
    pub doubts: Vec<String>,
    /// Holds the students' files, if they came in a zip.
    unpacked: TempDir,
}

impl Roster {
    /// Reads a zip or a folder. The teacher's `own` files may lie in it, and are nobody's work.
    pub fn read(download: &Path, own: &[PathBuf]) -> Result<Self> {
        let mut roster = Self {
            students: Vec::new(),
            site: None,
            doubts: Vec::new(),
            unpacked: TempDir::new()?,
        };
        let mut top = download.to_owned();
        let mut bad_entries = Vec::new();
        if !download.is_dir() {
            top = roster.unpacked.path().to_owned();
            bad_entries = archive::unpack_all_that_can_be(download, &top, LIMIT)?;
        }
        let mut sieve = Sieve::leaving_out(own);
        roster.find_students(&top, &mut sieve)?;
        for link in &sieve.links {
            let name = readable(link.strip_prefix(&top).unwrap_or(link));
            roster
                .doubts
                .push(format!("left out {name}, which is a link"));
        }
        for entry in bad_entries {
            roster.note(entry);
        }
        let students = &mut roster.students;
        ensure!(
            !students.is_empty() || sieve.links.is_empty(),
            "it holds only links, which are not followed; copy the work itself into it"
        );
        ensure!(!students.is_empty(), "it holds no submission");
        students.sort_by_cached_key(|student| {
            (student.who.name.to_lowercase(), student.who.id.clone())
        });
        for student in students {
            student.fingerprint = fingerprint_of(&student.parts);
        }
        Ok(roster)
    }

    fn find_students(&mut self, folder: &Path, sieve: &mut Sieve) -> Result<()> {
        let mut paths = sieve.work_in(folder)?;
        // A site's files may lie a folder down, as in `submissions` or a folder for each section.
        let mut inner = Vec::new();
        for path in &paths {
            inner.extend(sieve.work_in(path).unwrap_or(vec![path.clone()]));
        }
        if let Some(download) = by_a_site(&paths).or_else(|| by_a_site(&inner)) {
            self.site = Some(download.site);
            self.students = students_in(download.labelled);
            paths = download.rest;
        } else if let [top] = &paths[..]
            && top.is_dir()
            && !inner.is_empty()
            && !loose::is_one_project(&inner)
        {
            return self.find_students(top, sieve);
        }
        for path in &paths {
            self.doubts.extend(doubt_about(path, self.site));
        }
        paths.retain(|path| self.site.is_none() || may_be_a_program(path));
        self.students.extend(loose::students(&paths, sieve)?);
        Ok(())
    }

    /// A damaged file costs only its owner the grading.
    fn note(&mut self, BadEntry { path, cause }: BadEntry) {
        self.doubts.push(format!("could not unpack {cause:#}"));
        let holds_it = |part: &Part| {
            path.as_ref()
                .is_some_and(|path| path.starts_with(&part.path))
        };
        let mut students = self.students.iter_mut();
        if let Some(owner) = students.find(|student| student.parts.iter().any(holds_it)) {
            owner.hindrance = Some(DAMAGED);
        }
    }
}

/// What the teacher should know of a `path` that the `site`, if there is one, has not named.
fn doubt_about(path: &Path, site: Option<&str>) -> Option<String> {
    let name = readable_name(path);
    match site {
        Some(site) if may_be_a_program(path) => Some(format!(
            "{name} is not named as {site} would name it, but is taken for a student"
        )),
        Some(site) => Some(format!(
            "left out {name}, which is no program and is not from {site}"
        )),
        None if loose::is_named_as_a_part(path) => Some(format!(
            "{name} is named like a program, but is taken for a student"
        )),
        None => None,
    }
}

/// A download, as one site would have named it.
struct SiteDownload {
    site: &'static str,
    labelled: Vec<Label>,
    /// What that site would not have named so.
    rest: Vec<PathBuf>,
}

/// Reads `paths` by the first site that has named at least half of the work.
fn by_a_site(paths: &[PathBuf]) -> Option<SiteDownload> {
    for (site, layout) in LAYOUTS {
        let mut labelled = Vec::new();
        let mut rest = Vec::new();
        for path in paths.iter().cloned() {
            match layout(&readable_name(&path), &path) {
                Some(label) => labelled.push(Label { path, ..label }),
                None => rest.push(path),
            }
        }
        let unlabelled = rest.iter().filter(|path| may_be_a_program(path)).count();
        if labelled.len() >= unlabelled.max(1) && ids_add_up(&labelled) {
            return Some(SiteDownload {
                site,
                labelled,
                rest,
            });
        }
    }
    None
}

/// Students put numbers in names too, as in `hw_3_1_ann.py`. In Canvas's names, an id has one
/// student, and an attachment has one file's name, even if a group's members share it.
fn ids_add_up(labelled: &[Label]) -> bool {
    let mut names_by_id = HashMap::new();
    let mut files_by_attachment = HashMap::new();
    for label in labelled {
        let Some(attachment) = &label.attachment else {
            continue;
        };
        let name = names_by_id.entry(&label.who.id).or_insert(&label.who.name);
        let file = files_by_attachment.entry(attachment).or_insert(&label.file);
        if **name != label.who.name || **file != label.file {
            return false;
        }
    }
    true
}

/// Covers each file's name and contents. What cannot be read is left for the grader to report.
fn fingerprint_of(parts: &[Part]) -> String {
    let mut listing = String::new();
    for Part { path, name } in files::each_file(parts).unwrap_or_default() {
        let contents = fingerprint(&file::read(&path, LIMIT.mib).unwrap_or_default());
        listing += &format!("{contents} {}\n", readable(name));
    }
    fingerprint(listing.as_bytes())
}

fn students_in(labelled: Vec<Label>) -> Vec<Student> {
    let mut by_key: BTreeMap<String, Vec<Label>> = BTreeMap::new();
    for label in labelled {
        by_key.entry(label.who.key()).or_default().push(label);
    }
    by_key.into_values().map(student_of).collect()
}

/// Whoever handed in all of `work`, which is not empty, with the files of the latest attempt.
fn student_of(mut work: Vec<Label>) -> Student {
    let attempts: BTreeSet<Attempt> = work.iter().map(|label| label.attempt.clone()).collect();
    work.retain(|label| Some(&label.attempt) == attempts.last());
    let mut student = Student {
        who: work[0].who.clone(),
        attachment: work.iter().find_map(|label| label.attachment.clone()),
        parts: parts_of(&work),
        is_late: work.iter().any(|label| label.is_late),
        ..Student::default()
    };
    if student.is_late {
        student.remarks.push("late".to_owned());
    }
    let count = attempts.len();
    let date = &work[0].attempt.date;
    if count > 1 && attempts.iter().any(|attempt| attempt.time.is_none()) {
        student.hindrance = Some(UNDATED);
    } else if count > 1 {
        let remark = format!("the latest of {count} attempts ({date})");
        student.remarks.push(remark);
    }
    student
}

/// Gives each file the name that the student gave it, by which the others may import it.
fn parts_of(work: &[Label]) -> Vec<Part> {
    let mut taken: HashSet<String> = work.iter().map(|label| label.file.clone()).collect();
    let mut parts = Vec::new();
    for label in work {
        let mut name = PathBuf::from(&label.file);
        if label.attachment.is_some()
            && let Some(original) = layout::without_version(&label.file)
            && taken.insert(original.clone())
        {
            name = original.into();
        }
        // Blackboard's receipt has no name of the student's. It is left out, since it changes
        // when a grade is given.
        let is_receipt = name.file_name().is_none();
        if label.path.is_dir() {
            parts.push(Part::named_as_it_is(&label.path));
        } else if !is_receipt {
            let path = label.path.clone();
            parts.push(Part { path, name });
        }
    }
    parts
}
