//! `hangman grade --class`: with real files and programs. The unit tests have the rest, in memory.

mod zips;

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::time::{Duration, SystemTime};

use rustix::process::Signal;

use super::downloads::{Folder, student, zip};
use crate::pty::Pty;
use crate::support::{Run, assert_contains, has_control_codes, run};

const SHEET: &str = "out/marks.csv";
const SLEEPS: &[u8] = b"fn main() { std::thread::sleep(std::time::Duration::MAX) }";

/// Runs the grader on what `folder` holds as "in", with its folder "out".
fn try_grade(folder: &Folder, options: &[&str]) -> Run {
    let download = folder.path("in");
    let out = folder.path("out");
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

/// A run that has graded ann, and will wait for bob until it is stopped.
fn run_under_way(folder: &Folder) -> Pty {
    folder.write("in/ann.txt", "");
    folder.write("in/bob.rs", SLEEPS);
    let download = folder.path("in");
    let out = folder.path("out");
    let mut pty = Pty::hangman(&format!(
        "grade --timeout 600 --class '{download}' --out '{out}'"
    ));
    let sheet = || fs::read_to_string(folder.path(SHEET)).unwrap_or_default();
    pty.wait_until(|_| sheet().contains("no program"));
    pty
}

#[test]
fn a_class_gets_a_sheet_reports_its_sources_a_summary_and_an_upload() {
    let source = student("repeat-costs");
    let folder = Folder::of(&[
        (
            "in/Ann_1_assignsubmission_file/a.zip",
            &zip(&[("src/game.rs", &source)]),
        ),
        ("in/Bo_2_assignsubmission_file/essay.txt", b""),
        (
            "in/export.csv",
            b"Identifier,Full name,Grade,Maximum grade\nParticipant 1,Ann,,26\n",
        ),
    ]);
    let export = folder.path("in/export.csv");
    let summary = grade(&folder, &["--gradebook", &export]).stdout;
    let rows = rows(&folder);
    assert_contains(
        &rows[0],
        "Ann,1,a.zip/src/game.rs,12,graded,1,1,1,1,1,1,1,1,0,1,1,1,1,",
    );
    assert_contains(&rows[1], "Bo,2,,,check,,,,,,,,,,,,,,");
    assert_contains(&folder.read("out/feedback/Ann_1.txt"), "FAIL repeat-free");
    let copy = folder.read("out/feedback/Ann_1/version-1/a.zip/src/game.rs");
    assert_eq!(copy.as_bytes(), source);
    assert_contains(&folder.read("out/gradebook.csv"), "Ann,24,26");
    for part in [
        "Read as a download from Moodle.\nGraded 1 of 2 students.",
        "hand:\n  Bo 2: ",
        "most:\n  repeat-free: 1\n",
        "Upload 1 mark, out of 26, and 1 report",
    ] {
        assert_contains(&summary, part);
    }
    assert_contains(&grade(&folder, &["--resume"]).stdout, "from an earlier run");

    let ours = folder.path("out/../out/gradebook.csv");
    let options = ["--resume", "--gradebook", &ours, "--grade-column", "Grade"];
    assert_contains(&refusal(&folder, &options), "this run would write");
}

#[test]
fn any_name_stays_text() {
    let folder = download_of(&["=1+1.txt", "a\x1b[2J.txt"]);
    let run = grade(&folder, &[]);
    assert!(!has_control_codes(&run.stdout) && !has_control_codes(&run.stderr));
    assert_eq!(first_cells(&folder, 1), ["'=1+1", "a\u{fffd}[2J"]);
}

#[test]
fn after_ctrl_c_the_finished_rows_stand_and_a_resume_grades_the_rest() {
    let folder = Folder::of(&[]);
    let mut pty = run_under_way(&folder);
    pty.signal(Signal::INT);
    assert_eq!(pty.finish().code(), Some(130));
    let before = rows(&folder);
    assert_contains(&before[1], "not graded");

    fs::rename(folder.path("in/bob.rs"), folder.path("in/bob.txt")).unwrap();
    grade(&folder, &["--resume"]);
    assert_eq!(rows(&folder)[0], before[0]);
    assert_contains(&rows(&folder)[1], "no program");
}

#[test]
fn an_earlier_sheet_is_never_overwritten() {
    let folder = download_of(&["a.txt"]);
    assert_contains(&refusal(&folder, &["--resume"]), "there is no folder");
    folder.write(SHEET, "edited");
    assert_contains(&refusal(&folder, &[]), "exists already; add --resume");
    assert_eq!(folder.read(SHEET), "edited");
}

#[test]
fn a_newer_workbook_stops_the_run() {
    let folder = download_of(&["a.txt"]);
    grade(&folder, &[]);
    let workbook = fs::File::create(folder.path("out/marks.xlsx")).unwrap();
    workbook
        .set_modified(SystemTime::now() + Duration::from_secs(1))
        .unwrap();
    assert_contains(&refusal(&folder, &["--resume"]), "marks.xlsx is newer");
}

#[test]
fn the_sheet_keeps_its_permissions_and_its_folder_may_lie_in_the_download() {
    let folder = download_of(&["ann.txt"]);
    symlink("in", folder.path("out")).unwrap();
    grade(&folder, &[]);
    fs::set_permissions(folder.path(SHEET), Permissions::from_mode(0o640)).unwrap();
    folder.write("in/bo.txt", "");
    grade(&folder, &["--resume"]);
    assert_eq!(first_cells(&folder, 1), ["ann", "bo"]);
    let mode = fs::metadata(folder.path(SHEET))
        .unwrap()
        .permissions()
        .mode();
    assert_eq!(mode & 0o777, 0o640);
}

#[test]
fn the_options_of_a_class_are_usage_errors_without_one() {
    let gradebook = "--gradebook a.csv --grade-column Grade";
    for options in [
        "--out x",
        "--resume",
        gradebook,
        "--grade-column x",
        "--out-of 5",
    ] {
        let path = "tests/student/hangman.rs";
        for line in [
            format!("grade {options}"),
            format!("grade {options} --json"),
            format!("grade {options} -- true"),
            format!("grade {path} {options}"),
        ] {
            let words: Vec<&str> = line.split(' ').collect();
            let run = run(&words, "");
            assert_eq!((run.code, run.stdout.as_str()), (2, ""), "{line}");
            assert_contains(&run.stderr, "--class");
        }
    }
}
