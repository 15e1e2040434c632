//! A student's report, which the teacher may edit, and the copy of their work beside it.

use anyhow::Result;

use super::folder::{FEEDBACK, Folder};
use super::student::{Identity, Student};

/// A student's latest report.
#[derive(Default)]
pub struct Feedback {
    /// Its name in the class's folder, or empty if there is none yet.
    pub file: String,
    /// As we wrote it. Of a report by an earlier release, that is not known, and this is empty.
    pub text: String,
    /// Of the work that it is about.
    pub fingerprint: String,
}

impl Feedback {
    pub fn is_there_for(&self, fingerprint: &str, folder: &dyn Folder) -> bool {
        self.fingerprint == fingerprint && !self.file.is_empty() && folder.has(&self.file)
    }

    pub fn is_edited_for(&self, fingerprint: &str, folder: &dyn Folder) -> bool {
        self.is_there_for(fingerprint, folder) && !holds(folder, &self.file, &self.text)
    }

    /// Replaces only our own, unedited report. If `text` had to go beside a file, says where.
    pub fn write(
        &mut self,
        folder: &dyn Folder,
        student: &Student,
        text: String,
    ) -> Result<Option<String>> {
        if self.fingerprint != student.fingerprint {
            copy_work(folder, student);
        } else if self.text == text && self.is_there_for(&student.fingerprint, folder) {
            return Ok(None);
        }
        let is_ours = |name: &str| name == self.file && holds(folder, name, &self.text);
        let is_free = |it: &String| !folder.has(it) || is_ours(it) || holds(folder, it, &text);
        let file = names(&student.who).find(is_free).unwrap_or_default();
        folder.write(&file, text.as_bytes())?;
        let is_beside = names(&student.who).next().as_ref() != Some(&file);
        (self.file, self.text) = (file, text);
        self.fingerprint = student.fingerprint.clone();
        Ok(is_beside.then(|| folder.path(&self.file)))
    }
}

/// The last report that was written under this name and id, if there is any.
pub fn latest(folder: &dyn Folder, who: &Identity) -> Option<String> {
    names(who).take_while(|name| folder.has(name)).last()
}

fn holds(folder: &dyn Folder, name: &str, text: &str) -> bool {
    folder.read(name).is_ok_and(|it| it == text.as_bytes())
}

/// `ann.txt`, `ann.new.txt`, `ann.new.new.txt`, and so on without end.
fn names(who: &Identity) -> impl Iterator<Item = String> {
    let name = who.file_name();
    (0..).map(move |count| format!("{FEEDBACK}/{name}{}.txt", ".new".repeat(count)))
}

/// Each version gets a folder of its own, so that nothing that she has put in one is replaced.
fn copy_work(folder: &dyn Folder, student: &Student) {
    let name = student.who.file_name();
    let mut versions = (1..).map(|number: u32| format!("{FEEDBACK}/{name}/version-{number}"));
    let free = versions.find(|it| !folder.has(it)).unwrap_or_default();
    // Work that cannot be copied, such as a damaged zip, has a report that says why.
    let _ = folder.copy_in(&free, &student.parts);
}
