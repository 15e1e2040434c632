//! Who is in a download, and which files are whose.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use tempfile::TempDir;

use super::layout::{self, Attempt, LAYOUTS, Layout, ParsedName};
use super::loose::{self, WorkFinder};
use super::student::{DAMAGED, Student, UNDATED, readable};
use crate::extras::grade::source::archive::{self, Limit, Losses};
use crate::extras::grade::source::files::Part;

const LIMIT: Limit = Limit {
    entries: 100_000,
    mib: 1_024,
};

type Labelled = (PathBuf, ParsedName);

pub struct Roster {
    pub students: Vec<Student>,
    /// Each is a sentence for the teacher.
    pub doubts: Vec<String>,
    /// Whether a site's layout explains only a part of the download.
    pub has_strays: bool,
    layout: Option<&'static Layout>,
    /// Holds the students' files, if they came in a zip.
    unpacked: TempDir,
}

impl Roster {
    /// Reads a zip or a folder. The teacher's `own` files may lie in it, and are nobody's work.
    pub fn read(download: &Path, own: &[PathBuf]) -> Result<Self> {
        let mut roster = Self {
            students: Vec::new(),
            doubts: Vec::new(),
            has_strays: false,
            layout: None,
            unpacked: TempDir::new()?,
        };
        let (top, losses) = if download.is_dir() {
            (download.to_owned(), Losses::default())
        } else {
            let top = roster.unpacked.path();
            (top.to_owned(), archive::salvage(download, top, LIMIT)?)
        };
        roster.find_students(&top, &WorkFinder::without(own))?;
        roster.charge(losses);
        let students = &mut roster.students;
        ensure!(!students.is_empty(), "it holds no submission");
        students.sort_by_cached_key(|student| (student.name.to_lowercase(), student.id.clone()));
        Ok(roster)
    }

    /// The site whose layout was used, if any was.
    pub fn site(&self) -> Option<&'static str> {
        self.layout.map(|layout| layout.site)
    }

    /// The path of `student`'s feedback in the zip for the site.
    pub fn hand_back(&self, student: &Student) -> Option<String> {
        match self.layout {
            Some(layout) => (layout.hand_back)(student),
            None => layout::plain_feedback_path(student),
        }
    }

    fn find_students(&mut self, top: &Path, finder: &WorkFinder) -> Result<()> {
        let paths = finder.submissions(top, &|path| site_of(path).is_some(), &mut self.doubts)?;
        // A site's downloads may lie side by side, in a folder for each section.
        for paths in [paths.clone(), finder.within_all(&paths)] {
            let explain = |layout| Some((layout, explained_by(layout, &paths)?));
            if let Some((layout, labelled)) = LAYOUTS.iter().find_map(explain) {
                (self.layout, self.students) = (Some(layout), students_in(labelled));
                return Ok(());
            }
        }
        self.doubt_strays(&paths);
        self.students = loose::students(&paths, finder, &mut self.doubts)?;
        Ok(())
    }

    fn doubt_strays(&mut self, paths: &[PathBuf]) {
        let Some(site) = paths.iter().find_map(|path| site_of(path)) else {
            return;
        };
        let strays = paths.iter().filter(|path| site_of(path) != Some(site));
        let strays: Vec<String> = strays.map(|path| readable(path.file_name())).collect();
        let why = match strays.is_empty() {
            true => "their ids do not add up".to_owned(),
            false => format!("not {}", loose::first_few(&strays)),
        };
        self.has_strays = true;
        self.doubts.push(format!(
            "some names are like {site}'s, but {why}, so each file or folder is taken for a student"
        ));
    }

    /// A damaged file costs only its owner the grading.
    fn charge(&mut self, losses: Losses) {
        for name in losses.outside {
            let doubt = format!("left out {name}, which leads outside the zip's folder");
            self.doubts.push(doubt);
        }
        for (path, cause) in losses.damaged {
            self.doubts.push(format!("could not unpack {cause:#}"));
            let holds_it = |part: &Part| path.starts_with(&part.path);
            let mut students = self.students.iter_mut();
            if let Some(owner) = students.find(|student| student.parts.iter().any(holds_it)) {
                owner.hindrance = Some(DAMAGED);
            }
        }
    }
}

fn label(layout: &Layout, path: &Path) -> Option<ParsedName> {
    (layout.label)(&readable(path.file_name()), path)
}

fn site_of(path: &Path) -> Option<&'static str> {
    let layout = LAYOUTS.iter().find(|it| label(it, path).is_some())?;
    Some(layout.site)
}

/// `paths` with their labels, if the site could have written them all.
fn explained_by(layout: &Layout, paths: &[PathBuf]) -> Option<Vec<Labelled>> {
    let labelled = paths
        .iter()
        .map(|path| Some((path.clone(), label(layout, path)?)));
    let labelled: Vec<Labelled> = labelled.collect::<Option<_>>()?;
    // Students put numbers in names too. In Canvas's, no attachment repeats, and an id has one name.
    let (mut attachments, mut names) = (HashSet::new(), HashMap::new());
    let adds_up = labelled.iter().all(|(_, label)| {
        label.attachment.as_ref().is_none_or(|attachment| {
            attachments.insert(attachment)
                && *names.entry(&label.id).or_insert(&label.name) == &label.name
        })
    });
    (adds_up && !labelled.is_empty()).then_some(labelled)
}

fn students_in(labelled: Vec<Labelled>) -> Vec<Student> {
    let mut by_id: BTreeMap<String, Vec<Labelled>> = BTreeMap::new();
    for (path, label) in labelled {
        by_id
            .entry(label.id.clone())
            .or_default()
            .push((path, label));
    }
    by_id.into_values().map(student_of).collect()
}

/// Whoever handed in all of `work`, which is not empty, with the files of the latest attempt.
fn student_of(mut work: Vec<Labelled>) -> Student {
    let attempts: BTreeSet<Attempt> = work.iter().map(|(_, it)| it.attempt.clone()).collect();
    work.retain(|(_, label)| Some(&label.attempt) == attempts.last());
    let labels = || work.iter().map(|(_, label)| label);
    let mut student = Student {
        name: work[0].1.name.clone(),
        id: work[0].1.id.clone(),
        attachment: labels().find_map(|label| label.attachment.clone()),
        parts: parts_of(&work),
        ..Student::default()
    };
    if labels().any(|label| label.is_late) {
        student.remarks.push("late".to_owned());
    }
    let (count, date) = (attempts.len(), &work[0].1.attempt.date);
    if count > 1 && attempts.iter().any(|attempt| attempt.time.is_none()) {
        student.hindrance = Some(UNDATED);
    } else if count > 1 {
        let remark = format!("the latest of {count} attempts ({date})");
        student.remarks.push(remark);
    }
    student
}

/// Gives each file the name that the student gave it, by which the others may import it.
fn parts_of(work: &[Labelled]) -> Vec<Part> {
    let mut taken: HashSet<String> = work.iter().map(|(_, label)| label.file.clone()).collect();
    let part = |(path, label): &Labelled| {
        let original = layout::without_version(&label.file)
            .filter(|name| label.attachment.is_some() && taken.insert(name.clone()));
        let name = PathBuf::from(original.as_ref().unwrap_or(&label.file));
        match path.is_dir() || name.file_name().is_none() {
            true => Part::named_as_it_is(path),
            false => Part {
                path: path.clone(),
                name,
            },
        }
    };
    work.iter().map(part).collect()
}
