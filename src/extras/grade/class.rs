//! Grading a whole class, from the course site's download to its gradebook.
//!
//! `roster` finds each `student` in a download, by a site's `layout` or else as `loose` work.
//! `pairing` finds their rows in the `sheet`, which the teacher may have edited, as she may
//! their `feedback`. `gradebook` carries her scores back to the site. `csv_file` reads and
//! writes her files, and `atomic` keeps them whole.

mod atomic;
mod csv_file;
pub mod feedback;
pub mod gradebook;
mod layout;
mod loose;
mod pairing;
pub mod roster;
pub mod sheet;
pub mod student;

use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::{Result, ensure};

use super::examine::Exam;
use super::parallel::{AT_ONCE, side_by_side};
use super::report::Report;
use feedback::Feedback;
use roster::Roster;
use sheet::MarkSheet;
use student::Student;

/// Each has a few dozen terminals open, and a system allows only some hundreds.
const MOST_AT_ONCE: usize = 8;

/// What came of grading one student.
pub struct Graded<'a> {
    pub student: &'a Student,
    pub report: Report,
    /// Where the report went, if the student's feedback file had to stay as it was.
    pub set_beside: Option<PathBuf>,
}

/// All that a class keeps in the folder `out`.
pub fn paths_in(out: &Path) -> [PathBuf; 4] {
    let names = [
        sheet::FILE,
        feedback::FOLDER,
        gradebook::FILE,
        feedback::ZIP,
    ];
    names.map(|name| out.join(name))
}

/// The whole class, each with a row in `sheet`: the students of the download, and then those
/// whom only the sheet knows. Nothing is written yet.
pub fn assign_rows(
    roster: &mut Roster,
    sheet: &mut MarkSheet,
    feedback: &Feedback,
) -> Result<Vec<Student>> {
    let (mut students, listed) = (std::mem::take(&mut roster.students), sheet.students());
    // The site's files would each be added, as students of their own.
    ensure!(
        !roster.has_strays || listed.iter().all(|student| student.id.is_empty()),
        "the sheet has a site's ids, but this download is not read as that site's"
    );
    feedback::assign_file_names(&mut students);
    let rows = pairing::pair(&students, &listed, feedback)?;
    let mut listed: Vec<Option<Student>> = listed.into_iter().map(Some).collect();
    for (student, at) in students.iter_mut().zip(rows) {
        match at.and_then(|at| listed[at].take()) {
            Some(known) => take_seat(student, known, sheet, feedback),
            None => sheet.add(student),
        }
    }
    students.extend(listed.into_iter().flatten());
    Ok(students)
}

fn take_seat(student: &mut Student, known: Student, sheet: &mut MarkSheet, feedback: &Feedback) {
    student.row = known.row;
    sheet.keep_as_text(known.row);
    // A name may have changed on the site since the feedback was written.
    if !feedback.exists(student) && feedback.exists(&known) {
        student.feedback = known.feedback;
    }
    // Where the download has no ids, the teacher may have typed them in.
    if student.id.is_empty() {
        student.id = known.id;
    }
}

/// Those who are new, or whom an earlier run did not get to.
pub fn ungraded<'a>(
    class: &'a [Student],
    sheet: &MarkSheet,
    feedback: &Feedback,
) -> Vec<&'a Student> {
    let is_waiting = |student: &&Student| {
        let was_tried = feedback.exists(student) && !sheet.says_not_graded(student);
        student.is_in_download() && sheet.score(student).is_empty() && !was_tried
    };
    class.iter().filter(is_waiting).collect()
}

/// Saves the sheet before it starts and after each student, so that any stop loses little.
pub fn grade<'a>(
    waiting: &[&'a Student],
    sheet: &mut MarkSheet,
    feedback: &Feedback,
    exam: &Exam,
    on_progress: &(dyn Fn() + Sync),
) -> Result<Vec<Graded<'a>>> {
    sheet.save()?;
    let queue = Mutex::new(waiting.iter().filter(|student| student.hindrance.is_none()));
    let (next, sheet) = (|| locked(&queue).next(), Mutex::new(sheet));
    let work = |(): &()| -> Result<Vec<Graded<'a>>> {
        let mut done = Vec::new();
        while let Some(student) = next() {
            let report = exam.grade(&student.parts);
            if exam.was_interrupted() {
                break;
            }
            done.push(record(student, report, &mut locked(&sheet), feedback)?);
            on_progress();
        }
        Ok(done)
    };
    let mut graded = Vec::new();
    for done in side_by_side(&vec![(); AT_ONCE.min(MOST_AT_ONCE)], work) {
        graded.extend(done?);
    }
    graded.sort_by_key(|graded| graded.student.row);
    Ok(graded)
}

/// The feedback comes first, so that no row has a score without it.
fn record<'a>(
    student: &'a Student,
    report: Report,
    sheet: &mut MarkSheet,
    feedback: &Feedback,
) -> Result<Graded<'a>> {
    let set_beside = feedback.write(student, &report.feedback(&student.name))?;
    sheet.record(student, &report)?;
    Ok(Graded {
        student,
        report,
        set_beside,
    })
}

fn locked<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
