//! Who is in a course site's download, and which files are whose.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use anyhow::Result;
use unicode_normalization::UnicodeNormalization;

use crate::extras::grade::source::files::{self, Part};
use crate::extras::grade::source::may_be_a_program;
use crate::letter::printable;

pub struct Student {
    pub name: String,
    /// The site's, or empty.
    pub id: String,
    pub is_late: bool,
    pub parts: Vec<Part>,
}

impl Student {
    /// Whoever handed in `path`, with that as their only part.
    fn of(path: &Path) -> Self {
        let label = label(path).unwrap_or_else(|| Label {
            name: readable(if path.is_dir() {
                path.file_name()
            } else {
                path.file_stem()
            }),
            id: String::new(),
            is_late: false,
            file: Part::named_as_it_is(path).name,
        });
        Self {
            name: label.name,
            id: label.id,
            is_late: label.is_late,
            parts: vec![Part {
                path: path.to_owned(),
                name: label.file,
            }],
        }
    }

    /// Canvas calls a file that is handed in again `words-1.py`, which `import words` would not find.
    fn drop_versions(&mut self) {
        for at in 0..self.parts.len() {
            if let Some(name) = without_version(&self.parts[at].name)
                && !self.id.is_empty()
                && self.parts.iter().all(|part| part.name != name)
            {
                self.parts[at].name = name;
            }
        }
    }

    /// The name, and the id that tells two of that name apart.
    pub fn title(&self, gap: &str) -> String {
        match self.name.ends_with(&self.id) {
            true => self.name.clone(),
            false => [self.name.as_str(), &self.id].join(gap),
        }
    }
}

/// What a site has written into the name of a file or a folder.
#[derive(Debug, PartialEq, Eq)]
struct Label {
    name: String,
    id: String,
    is_late: bool,
    /// The student's own name for the file, or empty for a folder.
    file: PathBuf,
}

/// Every student in `download`, other than what is in the folder `out`.
pub fn students(download: &Path, out: &Path) -> Result<Vec<Student>> {
    let mut paths = submissions(download, out.canonicalize().ok().as_deref())?;
    // Programs first, so that a write-up finds its owner.
    paths.sort_by_cached_key(|path| !may_be_a_program(path));
    let mut students: Vec<Student> = Vec::new();
    for path in paths {
        let new = Student::of(&path);
        // Without an id, two programs of one name may be two students'.
        let may_join = !new.id.is_empty() || !may_be_a_program(&path);
        let is_same =
            |known: &&mut Student| may_join && (&known.name, &known.id) == (&new.name, &new.id);
        match students.iter_mut().find(is_same) {
            Some(known) => {
                known.is_late |= new.is_late;
                known.parts.extend(new.parts);
            }
            None => students.push(new),
        }
    }
    students.iter_mut().for_each(Student::drop_versions);
    students.sort_by_cached_key(|student| (student.name.to_lowercase(), student.id.clone()));
    Ok(students)
}

fn readable(name: Option<&OsStr>) -> String {
    printable(&name.unwrap_or_default().to_string_lossy())
        .nfc()
        .collect()
}

/// What is in `folder`, or in the one folder that holds everything.
fn submissions(folder: &Path, out: Option<&Path>) -> Result<Vec<PathBuf>> {
    let mut paths = files::entries(folder)?;
    let is_readme = |path: &Path| {
        path.file_stem()
            .is_some_and(|stem| stem.eq_ignore_ascii_case("readme"))
    };
    let is_out = |path: &Path| out.is_some() && path.canonicalize().ok().as_deref() == out;
    paths.retain(|path| !is_readme(path) && !is_out(path));
    match &paths[..] {
        [top] if top.is_dir() && label(top).is_none() && !is_one_project(top)? => {
            submissions(top, out)
        }
        _ => Ok(paths),
    }
}

/// A class of one: its folder holds a program, where a class's would hold students.
fn is_one_project(folder: &Path) -> Result<bool> {
    let is_project_part = |path: &PathBuf| {
        let stem = path.file_stem().unwrap_or_default();
        ["hangman", "main", "src"]
            .iter()
            .any(|name| stem.eq_ignore_ascii_case(name))
    };
    let paths = files::entries(folder)?;
    Ok(paths.len() == 1 && paths.iter().all(is_project_part))
}

fn label(path: &Path) -> Option<Label> {
    let name = readable(path.file_name());
    let mut label = moodle(&name).or_else(|| canvas(&name).filter(|_| !path.is_dir()))?;
    if path.is_dir() {
        label.file.clear();
    } else if label.file.file_name().is_none() {
        label.file = name.into();
    }
    Some(label)
}

/// `{Full Name}_{id}_assignsubmission_file`, and then a `_` and a file's name, if it is no folder.
fn moodle(name: &str) -> Option<Label> {
    let (who, kind) = name.split_once("_assignsubmission_")?;
    let (name, id) = who.rsplit_once('_')?;
    let file = kind.split_once('_').map_or("", |(_, file)| file);
    Some(Label {
        name: name.to_owned(),
        id: id.to_owned(),
        is_late: false,
        file: file.into(),
    })
}

/// `{name}[_LATE]_{user id}_{attachment id}_{file name}`, with `anon_{id}` for the name and user id.
fn canvas(name: &str) -> Option<Label> {
    let fields: Vec<&str> = name.split('_').collect();
    let is_number =
        |field: &str| !field.is_empty() && field.bytes().all(|byte| byte.is_ascii_digit());
    let is_late = |field: &&str| field.eq_ignore_ascii_case("late");
    let who = |at: usize| {
        fields[..at]
            .iter()
            .copied()
            .filter(|field| !is_late(field))
            .collect::<Vec<_>>()
            .join("_")
    };
    (1..fields.len() - 1).find_map(|at| {
        let is_id = is_number(fields[at]) || (who(at) == "anon" && !is_late(&fields[at]));
        let rest = &fields[at + 1..];
        let late_after = rest.iter().take(1).any(is_late);
        let file = match &rest[usize::from(late_after)..] {
            // A typed answer or a link has no attachment.
            [page @ ("text.html" | "link.html")] => (*page).to_owned(),
            [attachment, file @ ..] if is_number(attachment) && !file.is_empty() => file.join("_"),
            _ => return None,
        };
        let name = if who(at) == "anon" {
            format!("anon_{}", fields[at])
        } else {
            who(at)
        };
        is_id.then(|| Label {
            name,
            id: fields[at].to_owned(),
            is_late: late_after || fields[..at].iter().any(is_late),
            file: file.into(),
        })
    })
}

fn without_version(file: &Path) -> Option<PathBuf> {
    let (stem, ending) = file.to_str()?.rsplit_once('.')?;
    let (stem, version) = stem.rsplit_once('-')?;
    version.parse::<u8>().ok()?;
    Some(format!("{stem}.{ending}").into())
}
