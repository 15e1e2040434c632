//! Finding the students' work in a download, and naming work that no site has labelled.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::student::{Student, readable};
use crate::extras::grade::run::source::files::{self, Part};
use crate::extras::grade::run::source::may_be_a_program;

/// What a site or a teacher puts beside the students' work.
const NOBODYS: [&str; 3] = ["index", "readme", "submission_metadata"];
/// What a program's parts are called, and a student is not.
const PART_NAMES: [&str; 4] = ["hangman", "main", "game", "src"];
const SECTION_WORDS: [&str; 6] = ["section", "sec", "period", "class", "block", "hour"];

/// What `folder` holds, without clutter and the teacher's `own` files, which are canonical paths.
pub fn work_in(folder: &Path, own: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let is_nobodys = |path: &Path| is_named(path, &NOBODYS) && !may_be_a_program(path);
    let is_own = |path: &Path| path.canonicalize().is_ok_and(|it| own.contains(&it));
    let mut paths = files::entries(folder)?;
    paths.retain(|path| !is_nobodys(path) && !is_own(path));
    Ok(paths)
}

/// Whether `paths` are one student's, as `hangman.py` and `report.pdf` are, and not a class's.
pub fn is_one_project(paths: &[PathBuf]) -> bool {
    let mut programs = paths.iter().filter(|it| may_be_a_program(it)).peekable();
    programs.peek().is_some() && programs.all(|path| is_named_as_a_part(path))
}

/// A student for each name in `paths`, or within them if they are a class's sections.
pub fn students(paths: &[PathBuf], own: &[PathBuf]) -> Result<Vec<Student>> {
    let mut by_name: BTreeMap<String, Student> = BTreeMap::new();
    let are_sections = paths.iter().all(|path| is_named_as_a_section(path));
    for path in paths {
        let (section, works) = match are_sections {
            true => (format!("{}/", name_of(path)), work_in(path, own)?),
            false => (String::new(), vec![path.clone()]),
        };
        for work in works {
            let name = format!("{section}{}", name_of(&work));
            let student = by_name.entry(name.clone()).or_default();
            student.who.name = name;
            student.parts.push(Part::named_as_it_is(&work));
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
    readable(match path.is_dir() {
        true => path.file_name(),
        false => path.file_stem(),
    })
}
