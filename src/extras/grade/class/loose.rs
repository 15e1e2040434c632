//! A download that no site has labelled: a file or a folder for each student.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::student::{Student, readable};
use crate::extras::file;
use crate::extras::grade::source::files::{self, Part};
use crate::extras::grade::source::may_be_a_program;

/// What a site or a teacher puts beside the students' work.
const NOBODYS: [&str; 2] = ["index.html", "submission_metadata.yml"];
/// Names of tools' folders that a student may have too, each with a file that the tool leaves.
const TOOLS: [(&str, &str); 2] = [("target", "CACHEDIR.TAG"), ("venv", "pyvenv.cfg")];
/// What a program's parts are called, and a student is not.
const PART_NAMES: [&str; 4] = ["hangman", "main", "game", "src"];
const SECTION_WORDS: [&str; 6] = ["section", "sec", "period", "class", "block", "hour"];
const IMPORT_WORDS: [&str; 4] = ["import", "require", "include", "mod"];
const MOST_NAMED: usize = 5;

/// Lists folders, without what is nobody's work.
pub struct WorkFinder {
    own: Vec<PathBuf>,
}

impl WorkFinder {
    pub fn without(own: &[PathBuf]) -> Self {
        let own = own.iter().filter_map(|path| path.canonicalize().ok());
        Self { own: own.collect() }
    }

    /// What is in `folder`, or in the one folder that holds everything.
    pub fn submissions(
        &self,
        folder: &Path,
        is_labelled: &dyn Fn(&Path) -> bool,
        doubts: &mut Vec<String>,
    ) -> Result<Vec<PathBuf>> {
        let paths = self.within(folder)?;
        let top = match &paths[..] {
            [top] if top.is_dir() && !is_labelled(top) => top,
            _ => return Ok(paths),
        };
        if !is_one_project(&self.within(top)?) {
            return self.submissions(top, is_labelled, doubts);
        }
        doubts.push(format!(
            "{} is taken for one student's folder; if it holds the class, give that folder to --class",
            readable(top.file_name())
        ));
        Ok(paths)
    }

    /// What is in all the `folders`, or nothing if one of them is no folder.
    pub fn within_all(&self, folders: &[PathBuf]) -> Vec<PathBuf> {
        let lists = folders.iter().map(|folder| self.within(folder));
        let lists: Result<Vec<Vec<PathBuf>>> = lists.collect();
        lists.unwrap_or_default().concat()
    }

    fn within(&self, folder: &Path) -> Result<Vec<PathBuf>> {
        let mut paths = Vec::new();
        for entry in fs::read_dir(folder)? {
            paths.push(entry?.path());
        }
        let is_own = |path: &Path| path.canonicalize().is_ok_and(|it| self.own.contains(&it));
        paths.retain(|path| may_be_work(path) && !is_own(path));
        paths.sort();
        Ok(paths)
    }
}

fn may_be_work(path: &Path) -> bool {
    let name = readable(path.file_name());
    if let Some((_, sign)) = TOOLS.iter().find(|(tool, _)| name == *tool) {
        return !path.join(sign).exists();
    }
    // On Moodle, a student who has only one name may have a dot for the other.
    let is_clutter = files::is_clutter(name.as_ref()) && !name.starts_with(". ");
    !is_clutter && !NOBODYS.contains(&name.as_str()) && stem(path) != "readme"
}

/// A student for each of `paths`, or for each path in them if they are a class's sections.
pub fn students(
    paths: &[PathBuf],
    finder: &WorkFinder,
    doubts: &mut Vec<String>,
) -> Result<Vec<Student>> {
    let mut students = Vec::new();
    if paths.iter().all(|path| is_named_as_a_section(path)) {
        for section in paths {
            let prefix = format!("{}/", readable(section.file_name()));
            students.extend(one_each(&finder.within(section)?, &prefix));
        }
    } else {
        students = one_each(paths, "");
    }
    doubts.extend(doubts_about(&students, finder));
    Ok(students)
}

fn one_each(paths: &[PathBuf], prefix: &str) -> Vec<Student> {
    let (programs, others): (Vec<&PathBuf>, _) = paths.iter().partition(|it| may_be_a_program(it));
    let student = |path: &PathBuf| Student {
        name: format!("{prefix}{}", name_of(path)),
        parts: vec![Part::named_as_it_is(path)],
        ..Student::default()
    };
    // Two programs of one name may be two students', but a write-up goes with its program.
    let mut students: Vec<Student> = programs.into_iter().map(student).collect();
    for new in others.into_iter().map(student) {
        match students.iter_mut().find(|known| known.name == new.name) {
            Some(known) => known.parts.extend(new.parts),
            None => students.push(new),
        }
    }
    students
}

fn doubts_about(students: &[Student], finder: &WorkFinder) -> Vec<String> {
    let holds_a_class = |path: &Path| {
        let paths = finder.within(path).unwrap_or_default();
        !paths.iter().any(|path| is_named_as_a_part(path)) && count_programs(&paths).1 > 1
    };
    let (mut seen, mut doubtful) = (BTreeSet::new(), [const { Vec::new() }; 4]);
    for Student { name, parts, .. } in students {
        let path = &parts[0].path;
        let signs = [
            !seen.insert(name),
            !may_be_a_program(path),
            is_named_as_a_part(path),
            holds_a_class(path),
        ];
        if let Some(sign) = signs.iter().position(|&is_seen| is_seen) {
            doubtful[sign].push(name.clone());
        }
    }
    let meanings = [
        "two rows have this name, and may be one student's",
        "this is no program, and may be no student's",
        "this is named like a part of a program, and not like a student",
        "this folder holds several programs, and may be several students'",
    ];
    let doubts = meanings.iter().zip(doubtful);
    doubts
        .filter(|(_, names)| !names.is_empty())
        .map(|(meaning, names)| format!("{meaning}: {}", first_few(&names)))
        .collect()
}

/// The first few of `names`, and how many more there are.
pub fn first_few(names: &[String]) -> String {
    match names.split_at_checked(MOST_NAMED) {
        Some((first, rest @ [_, ..])) => format!("{} and {} more", first.join(", "), rest.len()),
        _ => names.join(", "),
    }
}

/// Whether `paths` are one student's work, as opposed to a class's.
fn is_one_project(paths: &[PathBuf]) -> bool {
    let (all, separate) = count_programs(paths);
    let has_a_part = paths.iter().any(|path| is_named_as_a_part(path));
    // A program that stands alone is more often named after its student.
    paths.iter().any(|path| stem(path) == "src") || separate <= 1 && (has_a_part || all > 1)
}

/// How many of `paths` hold a program, and how many of those no other uses as a part of itself.
fn count_programs(paths: &[PathBuf]) -> (usize, usize) {
    let holds_a_program = |path: &&PathBuf| match files::all_in(path) {
        Ok(files) => files.iter().any(|it| may_be_a_program(&path.join(it))),
        Err(_) => may_be_a_program(path),
    };
    let programs: Vec<&PathBuf> = paths.iter().filter(holds_a_program).collect();
    let used: BTreeSet<String> = programs.iter().flat_map(|it| names_used_by(it)).collect();
    let names: BTreeSet<String> = programs.iter().map(|path| name_of(path)).collect();
    (names.len(), names.difference(&used).count())
}

/// The words on the lines that bring in another file. Java needs none, and just names a class.
fn names_used_by(path: &Path) -> Vec<String> {
    let is_java = path.extension().is_some_and(|ending| ending == "java");
    let bytes = file::read(path, 1).unwrap_or_default();
    let (text, own_name, mut names) = (String::from_utf8_lossy(&bytes), name_of(path), Vec::new());
    for line in text.lines() {
        let words = || line.split(|c: char| !c.is_alphanumeric() && c != '_');
        let imports = words().any(|word| IMPORT_WORDS.contains(&word));
        let is_used = |word: &&str| imports || is_java && word.starts_with(char::is_uppercase);
        names.extend(words().filter(is_used).map(str::to_owned));
    }
    names.retain(|name| *name != own_name);
    names
}

fn is_named_as_a_part(path: &Path) -> bool {
    PART_NAMES.contains(&stem(path).as_str())
}

/// As are `Period 3`, `section-a` and `2nd hour`, but not `period3-ann`.
fn is_named_as_a_section(path: &Path) -> bool {
    let name = stem(path);
    let words = name.split(|c: char| !c.is_alphabetic());
    let long_words: Vec<&str> = words.filter(|word| word.len() > 2).collect();
    path.is_dir() && matches!(long_words[..], [word] if SECTION_WORDS.contains(&word))
}

/// What a student is called after their file or folder.
pub fn name_of(path: &Path) -> String {
    readable(match path.is_dir() {
        true => path.file_name(),
        false => path.file_stem(),
    })
}

fn stem(path: &Path) -> String {
    name_of(path).to_lowercase()
}
