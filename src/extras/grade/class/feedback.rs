//! The students' feedback files, which the teacher may edit.
//!
//! The grader replaces only a file that is just as it wrote it, for that student. To know those,
//! it keeps their checksums, one a line, in `.written`. Any file that is not listed there is
//! taken to be the teacher's.

use std::collections::HashSet;
use std::fs;
use std::io::Write;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use rawzip::ZipArchiveWriter;
use rawzip::time::UtcDateTime;

use super::atomic;
use super::student::{Student, readable};

pub const FOLDER: &str = "feedback";
pub const ZIP: &str = "feedback.zip";
const CHECKSUMS: &str = ".written";

pub struct Feedback {
    /// The class's folder.
    out: PathBuf,
}

impl Feedback {
    pub fn of_class(out: &Path) -> Self {
        let out = out.to_owned();
        Self { out }
    }

    pub fn exists(&self, student: &Student) -> bool {
        self.path(&student.feedback).exists()
    }

    /// Returns where `text` went, if that is beside a file that had to stay.
    pub fn write(&self, student: &Student, text: &str) -> Result<Option<PathBuf>> {
        let list = self.out.join(CHECKSUMS);
        let written = fs::read_to_string(&list).unwrap_or_default();
        let may_replace = |name: &str| match fs::read(self.path(name)) {
            Ok(old) => old == text.as_bytes() || written.contains(&checksum(student, &old)),
            Err(_) => !self.path(name).exists(),
        };
        let mut name = student.feedback.clone();
        while !may_replace(&name) {
            name += ".new";
        }
        // The list comes first, so that no kill leaves a file of ours that it does not know.
        let line = checksum(student, text.as_bytes());
        atomic::write(&list, format!("{written}{line}\n").as_bytes())?;
        atomic::write(&self.path(&name), text.as_bytes())?;
        Ok((name != student.feedback).then(|| self.path(&name)))
    }

    /// Zips the files as they now stand. Returns the students for whom `hand_back` has no name.
    pub fn pack<'a>(
        &self,
        class: &'a [Student],
        hand_back: impl Fn(&Student) -> Option<String>,
    ) -> Result<Vec<&'a Student>> {
        let (mut zip, mut left_out) = (ZipArchiveWriter::new(Vec::new()), Vec::new());
        let mut names = HashSet::new();
        for student in class.iter().filter(|student| self.exists(student)) {
            let Some(name) = hand_back(student).filter(|name| names.insert(name.clone())) else {
                left_out.push(student);
                continue;
            };
            let path = self.path(&student.feedback);
            add_to(&mut zip, &name, &path).with_context(|| path.display().to_string())?;
        }
        atomic::write(&self.out.join(ZIP), &zip.finish()?)?;
        Ok(left_out)
    }

    fn path(&self, name: &str) -> PathBuf {
        self.out.join(FOLDER).join(format!("{name}.txt"))
    }
}

fn add_to(zip: &mut ZipArchiveWriter<Vec<u8>>, name: &str, path: &Path) -> Result<()> {
    let changed = UtcDateTime::from_unix(fs::metadata(path)?.mtime());
    let (mut entry, config) = zip.new_file(name).last_modified(changed).start()?;
    let mut writer = config.wrap(&mut entry);
    writer.write_all(&fs::read(path)?)?;
    let (_, descriptor) = writer.finish()?;
    entry.finish(descriptor)?;
    Ok(())
}

/// Gives the students' files names that differ in more than case.
pub fn assign_file_names(students: &mut [Student]) {
    let mut taken = HashSet::new();
    for student in students {
        let title = student.file_title();
        let copies = (2..).map(|copy| format!("{title} ({copy})"));
        let mut names = [title.clone()].into_iter().chain(copies);
        let free = names.find(|name| taken.insert(name.to_lowercase()));
        student.feedback = free.unwrap_or_default();
    }
}

/// It covers whose `text` is, as a latecomer of the same name may be given the same file.
fn checksum(student: &Student, text: &[u8]) -> String {
    let owner = match student.id.is_empty() {
        true => readable(student.parts[0].path.file_name()),
        false => student.id.clone(),
    };
    format!("{:08x}", rawzip::crc32(&[owner.as_bytes(), text].concat()))
}
