//! `hangman grade --class`: from a download to a sheet of marks.

mod gradebook;
mod layouts;
mod resume;
mod zips;

use std::fs;

use rustix::process::Signal;

use super::downloads::{BROKEN, Folder, student};
use crate::pty::Pty;
use crate::support::{Run, assert_contains, has_control_codes, run};

const SHEET: &str = "out/marks.csv";
const SLEEPS: &[u8] = b"fn main() { std::thread::sleep(std::time::Duration::MAX) }";

/// Runs the grader on what `folder` holds as "in", with its folder "out".
fn try_grade(folder: &Folder, options: &[&str]) -> Run {
    let (download, out) = (folder.path("in"), folder.path("out"));
    let class = ["grade", "--class", &download, "--out", &out];
    run(&[&class, options].concat(), "")
}

#[track_caller]
fn grade(folder: &Folder, options: &[&str]) -> Run {
    let run = try_grade(folder, options);
    assert_eq!(run.code, 0, "{run:?}");
    run
}

/// The message of a run that must be refused.
#[track_caller]
fn refusal(folder: &Folder, options: &[&str]) -> String {
    let run = try_grade(folder, options);
    assert_eq!((run.code, run.stdout.as_str()), (1, ""), "{run:?}");
    run.stderr
}

/// A download of empty files. One that is no program needs a look, which is settled at once.
fn download_of(names: &[&str]) -> Folder {
    let folder = Folder::of(&[]);
    for name in names {
        folder.write(&format!("in/{name}"), "");
    }
    folder
}

/// The sheet's rows below its header.
fn rows(folder: &Folder) -> Vec<String> {
    let sheet = folder.read(SHEET);
    sheet.lines().skip(1).map(str::to_owned).collect()
}

/// The first `count` cells of each row: student, id, file, score and status.
fn first_cells(folder: &Folder, count: usize) -> Vec<String> {
    let start = |row: &String| row.split(',').take(count).collect::<Vec<_>>().join(",");
    rows(folder).iter().map(start).collect()
}

/// Changes the sheet as a teacher would.
#[track_caller]
fn edit(folder: &Folder, from: &str, to: &str) {
    let sheet = folder.read(SHEET);
    assert_contains(&sheet, from);
    folder.write(SHEET, sheet.replacen(from, to, 1));
}

/// A run that has graded ann, and will wait for bob until it is stopped.
fn run_under_way(folder: &Folder) -> Pty {
    folder.write("in/ann.rs", BROKEN);
    folder.write("in/bob.rs", SLEEPS);
    let (download, out) = (folder.path("in"), folder.path("out"));
    let mut pty = Pty::hangman(&format!(
        "grade --timeout 600 --class '{download}' --out '{out}'"
    ));
    let sheet = || fs::read_to_string(folder.path(SHEET)).unwrap_or_default();
    pty.wait_until(|_| sheet().contains("ann.rs"));
    pty
}

#[test]
fn a_class_gets_a_sheet_feedback_and_a_summary() {
    let folder = Folder::of(&[
        ("in/ann/src/game.rs", &student("")),
        ("in/bob.rs", &student("repeat-costs")),
        ("in/cy/essay.txt", b""),
        ("in/dee.rs", BROKEN),
    ]);
    let summary = grade(&folder, &[]).stdout;
    let (sheet, rows) = (folder.read(SHEET), rows(&folder));
    assert!(sheet.starts_with("\u{feff}student,id,file,score,status,sample-game,clears-"));
    assert_contains(&sheet, ",plays-again,never-crashes,note\r\n");
    let starts = [
        "ann,,src/game.rs,13,graded,1,1,1,1,1,1,1,1,1,1,1,1,1,",
        "bob,,bob.rs,12,graded,1,1,1,1,1,1,1,1,0,1,1,1,1,",
        "cy,,,,check,,,,,,,,,,,,,,",
        "dee,,dee.rs,0,graded,0,0,0,0,0,0,0,0,0,0,0,0,0,",
    ];
    assert_eq!(rows.len(), starts.len());
    for (row, start) in rows.iter().zip(starts) {
        assert!(row.starts_with(start), "{row}");
    }
    assert_contains(&folder.read("out/feedback/bob.txt"), "FAIL repeat-free");
    for part in [
        "Read as a file or a folder for each student.\nGraded 3 of 4 students.",
        "hand:\n  cy: ",
        "score 0:\n  dee: ",
        "ran:\n  repeat-free: 1\n",
    ] {
        assert_contains(&summary, part);
    }
}

#[test]
fn any_name_stays_apart_and_stays_text() {
    let names = [
        "=1+1.txt",
        "a\x1b[2J.txt",
        "sam.pdf",
        "sam.zip",
        "sam/a.txt",
    ];
    let folder = download_of(&names);
    let run = grade(&folder, &[]);
    assert!(!has_control_codes(&run.stdout) && !has_control_codes(&run.stderr));
    assert_contains(&run.stderr, "may be one student's: sam\n");
    let names = first_cells(&folder, 1);
    assert_eq!(names, ["'=1+1", "a\u{fffd}[2J", "sam", "sam"]);
    assert_eq!(folder.names_in("out/feedback").len(), 4);
}

#[test]
fn a_submission_that_deletes_its_folder_deletes_only_a_copy() {
    let deletes =
        b"fn main() { std::fs::remove_dir_all(std::env::current_dir().unwrap()).unwrap() }";
    let folder = Folder::of(&[("in/ann/a.rs", deletes), ("in/bob.rs", BROKEN)]);
    grade(&folder, &[]);
    assert_eq!(first_cells(&folder, 5)[1], "bob,,bob.rs,0,graded");
    assert_eq!(folder.names_in("in/ann"), ["a.rs"]);
}

#[test]
fn after_ctrl_c_the_finished_rows_stand_and_a_resume_grades_the_rest() {
    let folder = Folder::of(&[]);
    let mut pty = run_under_way(&folder);
    pty.signal(Signal::INT);
    assert_eq!(pty.finish().code(), Some(130));
    let ann = "ann,,ann.rs,0,graded";
    assert_eq!(first_cells(&folder, 5), [ann, "bob,,,,check"]);
    assert_contains(&rows(&folder)[1], "not graded");

    folder.write("in/bob.rs", BROKEN);
    grade(&folder, &["--resume"]);
    assert_eq!(first_cells(&folder, 5), [ann, "bob,,bob.rs,0,graded"]);
    assert!(!folder.read(SHEET).contains("not graded"));
}

#[test]
fn a_sheet_that_is_saved_during_the_run_is_left_as_it_is() {
    let folder = Folder::of(&[]);
    let saves = format!(
        "fn main() {{ std::fs::write({:?}, \"hers\").unwrap(); panic!() }}",
        folder.path(SHEET)
    );
    folder.write("in/ann.rs", saves);
    assert_contains(
        &refusal(&folder, &["--unconfined"]),
        "was changed during the run",
    );
    assert_eq!(folder.read(SHEET), "hers");
}
