//! Who is in a download, and which files are whose.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use tempfile::TempDir;

use super::layout::{self, Attempt, LAYOUTS, Label, Layout};
use super::loose;
use super::student::{Student, fingerprint, readable};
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
        let (top, bad_entries) = if download.is_dir() {
            (download.to_owned(), Vec::new())
        } else {
            let top = roster.unpacked.path();
            (
                top.to_owned(),
                archive::unpack_all_that_can_be(download, top, LIMIT)?,
            )
        };
        let own = own.iter().filter_map(|path| path.canonicalize().ok());
        roster.find_students(&top, &Vec::from_iter(own))?;
        bad_entries.into_iter().for_each(|it| roster.note(it));
        let students = &mut roster.students;
        ensure!(!students.is_empty(), "it holds no submission");
        students.sort_by_cached_key(|it| (it.who.name.to_lowercase(), it.who.id.clone()));
        for student in students {
            student.fingerprint = fingerprint_of(&student.parts);
        }
        Ok(roster)
    }

    fn find_students(&mut self, folder: &Path, own: &[PathBuf]) -> Result<()> {
        let mut paths = loose::work_in(folder, own)?;
        // A site's files may lie a folder down, as in `submissions` or a folder for each section.
        let opened = |path: &PathBuf| loose::work_in(path, own).unwrap_or(vec![path.clone()]);
        let inner = Vec::from_iter(paths.iter().flat_map(opened));
        if let Some((site, labelled, rest)) = by_a_site(&paths).or_else(|| by_a_site(&inner)) {
            (self.site, self.students, paths) = (Some(site), students_in(labelled), rest);
        } else if let [top] = &paths[..]
            && top.is_dir()
            && !inner.is_empty()
            && !loose::is_one_project(&inner)
        {
            return self.find_students(top, own);
        }
        for path in &paths {
            let name = readable(path.file_name());
            self.doubts.push(match self.site {
                Some(site) if may_be_a_program(path) => {
                    format!(
                        "{name} is not named as {site} would name it, but is taken for a student"
                    )
                }
                Some(site) => {
                    format!("left out {name}, which is no program and is not from {site}")
                }
                None if loose::is_named_as_a_part(path) => {
                    format!("{name} is named like a program, but is taken for a student")
                }
                None => continue,
            });
        }
        paths.retain(|path| self.site.is_none() || may_be_a_program(path));
        self.students.extend(loose::students(&paths, own)?);
        Ok(())
    }

    /// A damaged file costs only its owner the grading.
    fn note(&mut self, BadEntry { path, cause }: BadEntry) {
        self.doubts.push(format!("could not unpack {cause:#}"));
        let holds_it = |part: &Part| path.as_ref().is_some_and(|it| it.starts_with(&part.path));
        let mut students = self.students.iter_mut();
        if let Some(owner) = students.find(|student| student.parts.iter().any(holds_it)) {
            owner.hindrance = Some(DAMAGED);
        }
    }
}

/// The site that has named at least half of the work, the paths with its labels, and the rest.
fn by_a_site(paths: &[PathBuf]) -> Option<(&'static str, Vec<Label>, Vec<PathBuf>)> {
    LAYOUTS.iter().find_map(|&(site, layout): &(_, Layout)| {
        let (mut labelled, mut rest) = (Vec::new(), Vec::new());
        for path in paths.iter().cloned() {
            match layout(&readable(path.file_name()), &path) {
                Some(label) => labelled.push(Label { path, ..label }),
                None => rest.push(path),
            }
        }
        let unlabelled = rest.iter().filter(|path| may_be_a_program(path)).count();
        let is_used = labelled.len() >= unlabelled.max(1) && ids_add_up(&labelled);
        is_used.then_some((site, labelled, rest))
    })
}

/// Students put numbers in names too, as in `hw_3_1_ann.py`. In Canvas's names, an id has one
/// student, and an attachment has one file's name, even if a group's members share it.
fn ids_add_up(labelled: &[Label]) -> bool {
    let (mut names, mut files) = (HashMap::new(), HashMap::new());
    labelled.iter().all(|label| {
        label.attachment.as_ref().is_none_or(|attachment| {
            *names.entry(&label.who.id).or_insert(&label.who.name) == &label.who.name
                && *files.entry(attachment).or_insert(&label.file) == &label.file
        })
    })
}

/// Covers each file's name and contents. What cannot be read is left for the grader to report.
fn fingerprint_of(parts: &[Part]) -> String {
    let mut listing = String::new();
    for Part { path, name } in files::each_file(parts).unwrap_or_default() {
        let contents = fingerprint(&file::read(&path, LIMIT.mib).unwrap_or_default());
        listing += &format!("{contents} {}\n", readable(Some(name.as_os_str())));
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
    let attempts: BTreeSet<Attempt> = work.iter().map(|it| it.attempt.clone()).collect();
    work.retain(|label| Some(&label.attempt) == attempts.last());
    let mut student = Student {
        who: work[0].who.clone(),
        attachment: work.iter().find_map(|label| label.attachment.clone()),
        parts: parts_of(&work),
        ..Student::default()
    };
    if work.iter().any(|label| label.is_late) {
        student.remarks.push("late".to_owned());
    }
    let (count, date) = (attempts.len(), &work[0].attempt.date);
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
    let part = |label: &Label| {
        let original = layout::without_version(&label.file)
            .filter(|name| label.attachment.is_some() && taken.insert(name.clone()));
        let name = PathBuf::from(original.as_ref().unwrap_or(&label.file));
        match label.path.is_dir() {
            true => Some(Part::named_as_it_is(&label.path)),
            // Blackboard's receipt has no name of the student's, and changes when a grade is given.
            false if name.file_name().is_none() => None,
            false => Some(Part {
                path: label.path.clone(),
                name,
            }),
        }
    };
    work.iter().filter_map(part).collect()
}
