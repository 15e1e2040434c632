//! The files in `feedback/`: a student's report, which the teacher may edit, and the copy of their
//! work beside it.

use super::folder::{FEEDBACK, Folder};
use super::her_words;
use super::record::{Draft, ReportSource, StudentRecord};
use super::student::{Identity, Student};
use crate::extras::file;

/// A report in which the teacher has written.
pub struct Edited<'a> {
    /// What she started from.
    pub draft: &'a Draft,
    pub text: String,
}

/// Her edited report on the student's present work, if there is one.
pub fn edited<'a>(folder: &dyn Folder, student: &'a StudentRecord) -> Option<Edited<'a>> {
    files_of(student)
        .into_iter()
        .filter_map(|file| read_edited(folder, student, file))
        .find(|edited| edited.draft.work == student.work)
}

/// She may have opened the file before we last wrote it. So she started from whichever of our
/// drafts has most lines in common with hers, and from the latest of several that have as many.
fn read_edited<'a>(
    folder: &dyn Folder,
    student: &'a StudentRecord,
    file: &str,
) -> Option<Edited<'a>> {
    if is_ours(folder, student, file) {
        return None;
    }
    let text = file::decode(&folder.read(file).ok()?, None).ok()?.text;
    let draft = student
        .drafts
        .iter()
        .filter(|draft| draft.file == file)
        .max_by_key(|draft| her_words::lines_in_common(&draft.text, &text))?;
    Some(Edited { draft, text })
}

/// Records `text` as the student's latest report, and says where it is to be written. Gives `None`
/// if it is there already, or if she has written in the report on this work, which then stays.
pub fn plan(folder: &dyn Folder, student: &mut StudentRecord, text: String) -> Option<Draft> {
    if edited(folder, student).is_some() {
        return None;
    }
    let is_free = |file: &String| {
        !folder.has(file) || is_ours(folder, student, file) || holds(folder, file, &text)
    };
    let draft = Draft {
        file: names(&student.who).find(is_free)?,
        work: student.work.clone(),
        text,
    };
    student.drafts.retain(|earlier| *earlier != draft);
    student.drafts.push(draft.clone());
    for marking in &mut student.markings {
        // An earlier release's report is replaced. If its work comes back, it needs a new one.
        if marking.source == ReportSource::OldFile(draft.file.clone()) {
            marking.source = ReportSource::Nowhere;
            marking.is_provisional = true;
        }
    }
    if holds(folder, &draft.file, &draft.text) {
        return None;
    }
    Some(draft)
}

pub fn is_beside_another(draft: &Draft, who: &Identity) -> bool {
    names(who).next().is_some_and(|first| first != draft.file)
}

/// The last report that was written under this name and id, if there is any.
pub fn latest(folder: &dyn Folder, who: &Identity) -> Option<String> {
    names(who).take_while(|name| folder.has(name)).last()
}

/// The files to which we have written the student's reports, with the latest first.
fn files_of(student: &StudentRecord) -> Vec<&str> {
    let mut files = Vec::new();
    for draft in student.drafts.iter().rev() {
        if !files.contains(&draft.file.as_str()) {
            files.push(draft.file.as_str());
        }
    }
    files
}

/// Whether `file` is one of our reports, just as we wrote it.
fn is_ours(folder: &dyn Folder, student: &StudentRecord, file: &str) -> bool {
    let Ok(bytes) = folder.read(file) else {
        return false;
    };
    student
        .drafts
        .iter()
        .any(|draft| draft.text.as_bytes() == bytes)
}

fn holds(folder: &dyn Folder, file: &str, text: &str) -> bool {
    folder
        .read(file)
        .is_ok_and(|bytes| bytes == text.as_bytes())
}

/// `ann.txt`, `ann.new.txt`, `ann.new.new.txt`, and so on without end.
fn names(who: &Identity) -> impl Iterator<Item = String> {
    let name = who.file_name();
    (0..).map(move |count| format!("{FEEDBACK}/{name}{}.txt", ".new".repeat(count)))
}

/// Each version gets a folder of its own, so that nothing that she has put in one is replaced.
pub fn copy_work(folder: &dyn Folder, student: &Student) {
    let name = student.who.file_name();
    let mut versions = (1..).map(|number: u32| format!("{FEEDBACK}/{name}/version-{number}"));
    let free = versions.find(|path| !folder.has(path)).unwrap_or_default();
    // Work that cannot be copied, such as a damaged zip, has a report that says why.
    let _ = folder.copy_in(&free, &student.parts);
}
