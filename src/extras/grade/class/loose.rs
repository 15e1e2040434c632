//! Finding the students' work in a download, and naming work that no site has labelled.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::student::{Student, readable, readable_name};
use crate::extras::grade::run::source::files::{self, Part};
use crate::extras::grade::run::source::may_be_a_program;

/// What a site or a teacher puts beside the students' work.
const NOBODYS: [&str; 3] = ["index", "readme", "submission_metadata"];
/// What a program's parts are called, and a student is not.
const PART_NAMES: [&str; 4] = ["hangman", "main", "game", "src"];
const SECTION_WORDS: [&str; 6] = ["section", "sec", "period", "class", "block", "hour"];

/// Lists the folders of a download, without what is no student's work.
pub struct Sieve {
    /// The teacher's own files, by their canonical paths.
    own: Vec<PathBuf>,
    /// The links that were left out. One may lead to a file of hers, which would then be copied
    /// into a student's feedback.
    pub links: BTreeSet<PathBuf>,
}

impl Sieve {
    pub fn leaving_out(own: &[PathBuf]) -> Self {
        Self {
            own: own
                .iter()
                .filter_map(|path| path.canonicalize().ok())
                .collect(),
            links: BTreeSet::new(),
        }
    }

    pub fn work_in(&mut self, folder: &Path) -> Result<Vec<PathBuf>> {
        let mut work = Vec::new();
        for path in files::entries(folder)? {
            let is_own = path
                .canonicalize()
                .is_ok_and(|real| self.own.contains(&real));
            let is_nobodys = is_named(&path, &NOBODYS) && !may_be_a_program(&path);
            if path.is_symlink() {
                self.links.insert(path);
            } else if !is_own && !is_nobodys {
                work.push(path);
            }
        }
        Ok(work)
    }
}

/// Whether `paths` are one student's, as `hangman.py` and `report.pdf` are, and not a class's.
pub fn is_one_project(paths: &[PathBuf]) -> bool {
    let programs: Vec<&PathBuf> = paths.iter().filter(|path| may_be_a_program(path)).collect();
    !programs.is_empty() && programs.iter().all(|path| is_named_as_a_part(path))
}

/// A student for each name in `paths`, or within them if they are a class's sections.
pub fn students(paths: &[PathBuf], sieve: &mut Sieve) -> Result<Vec<Student>> {
    let mut by_name: BTreeMap<String, Student> = BTreeMap::new();
    let mut add = |name: String, work: &Path| {
        let student = by_name.entry(name.clone()).or_default();
        student.who.name = name;
        student.parts.push(Part::named_as_it_is(work));
    };
    if paths.iter().all(|path| is_named_as_a_section(path)) {
        for section in paths {
            for work in sieve.work_in(section)? {
                add(format!("{}/{}", name_of(section), name_of(&work)), &work);
            }
        }
    } else {
        for work in paths {
            add(name_of(work), work);
        }
    }
    Ok(by_name.into_values().collect())
}

pub fn is_named_as_a_part(path: &Path) -> bool {
    is_named(path, &PART_NAMES)
}

/// As are `Period 3`, `section-a` and `2nd hour`, but not `period3-ann`.
fn is_named_as_a_section(path: &Path) -> bool {
    let name = name_of(path).to_lowercase();
    let words = name.split(|c: char| !c.is_alphabetic());
    let long_words: Vec<&str> = words.filter(|word| word.len() > 2).collect();
    path.is_dir() && matches!(long_words[..], [word] if SECTION_WORDS.contains(&word))
}

fn is_named(path: &Path, names: &[&str]) -> bool {
    names.contains(&name_of(path).to_lowercase().as_str())
}

/// What a student is called after their file or folder.
pub fn name_of(path: &Path) -> String {
    if path.is_dir() {
        readable_name(path)
    } else {
        readable(path.file_stem().unwrap_or_default())
    }
}
