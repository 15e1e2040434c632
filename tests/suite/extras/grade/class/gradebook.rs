//! Scores and feedback, back into the course site.

use std::fs;

use super::super::downloads::{BROKEN, Folder, unzipped};
use super::{SHEET, download_of, grade, refusal};
use crate::support::assert_contains;

const CANVAS: &str = "\
Student,ID,SIS User ID,Section,Quiz (4),Hangman (5),Final Score
,,,,,Manual Posting,
    Points Possible,,,,111,10.00,(read only)
\"Doe, Jane\",111,11,Section 11,12,,=1
\"Roe, Sam\",11,12,Section 11,11,3.00,007
\"Wu, Li\",12,111,Section 11,13,EX,
\"Student, Test\",1,,Section 11,14,N/A,
";

/// A class of these files, to which the teacher has given these rows of student, id and score.
fn marked(files: &[&str], rows: &str, export: &str) -> Folder {
    let folder = download_of(files);
    folder.write(SHEET, format!("student;id;score\n{rows}"));
    folder.write("export.csv", export);
    folder
}

fn options<'a>(export: &'a str, column: &'a str) -> [&'a str; 5] {
    ["--resume", "--gradebook", export, "--grade-column", column]
}

/// Returns the summary.
fn post(folder: &Folder, column: &str, more: &[&str]) -> String {
    let export = folder.path("export.csv");
    grade(folder, &[&options(&export, column), more].concat()).stdout
}

fn feedback_names(folder: &Folder) -> Vec<String> {
    let files = unzipped(&folder.path("out/feedback.zip"));
    files.into_iter().map(|(name, _)| name).collect()
}

#[test]
fn canvas_gets_her_scores_by_id_and_every_other_cell_as_it_was() {
    let files = [
        "doejane_LATE_111_901_a.txt",
        "roesam_11_902_a.txt",
        "wuli_12_text.html",
        "yu_1111_903_a.txt",
    ];
    let folder = marked(&files, "doejane;111;12,5\nroesam;11;13\n", CANVAS);
    folder.write("out/feedback/doejane_111.txt", "Hers");
    let summary = post(&folder, "Hangman (5)", &["--out-of", "10"]);
    let filled = CANVAS.replace("12,,=1", "12,9.62,=1").replace("3.00", "10");
    assert_eq!(folder.read("out/gradebook.csv"), filled);
    assert_eq!(folder.read("export.csv"), CANVAS);
    for part in [
        "Put 2 scores, out of 10,",
        "feedback of these:\n  wuli 12\n",
        "keep what the gradebook had:\n  wuli 12\n",
        "only in marks.csv:\n  yu 1111\n",
        "only in the gradebook:\n  Student, Test 1\n",
    ] {
        assert_contains(&summary, part);
    }
    let files = unzipped(&folder.path("out/feedback.zip"));
    assert_eq!(files.len(), 2);
    let hers = ("doejane_111_901_feedback.txt".into(), "Hers".into());
    assert_eq!(files[0], hers);
}

#[test]
fn moodle_gets_its_worksheet_in_any_language_on_a_first_run() {
    for word in ["Participant ", "Участник", "Teilnehmer/in"] {
        let worksheet = format!(
            "\u{feff}Kennung;Name;Nummer;Оценка;Geändert\r\n\
            {word}111;Bo Li;11;7,50;Freitag, 2. Oktober\r\n\
            {word}11;José Ruiz;111;;-\r\n"
        );
        let folder = Folder::of(&[
            ("in/José Ruiz_11_assignsubmission_file/a.rs", BROKEN),
            ("in/export.csv", worksheet.as_bytes()),
        ]);
        grade(
            &folder,
            &options(&folder.path("in/export.csv"), "Оценка")[1..],
        );
        let filled = worksheet.replace(";;-", ";0;-");
        assert_eq!(folder.read("out/gradebook.csv"), filled);
        let name = "José Ruiz_11_assignsubmission_file_/feedback.txt";
        assert_eq!(feedback_names(&folder), [name]);
    }
}

#[test]
fn those_who_are_not_in_a_late_download_are_posted_too() {
    let export = "Identifier,Full name,Grade\nParticipant 1,Ann,\nParticipant 2,Bo,\n";
    let folder = marked(&["Bo_2_assignsubmission_file/a.txt"], "Ann;1;9,5\n", export);
    folder.write("out/feedback/Ann_1.txt", "Hers");
    post(&folder, "Grade", &[]);
    let filled = export.replace("Ann,", "Ann,9.5");
    assert_eq!(folder.read("out/gradebook.csv"), filled);
    assert_eq!(feedback_names(&folder).len(), 2);
}

#[test]
fn ids_that_she_types_serve_a_download_that_has_none() {
    let folder = marked(&["sam.txt"], "sam;11;8\n", CANVAS);
    post(&folder, "Hangman (5)", &[]);
    assert_eq!(
        folder.read("out/gradebook.csv"),
        CANVAS.replace("3.00", "8")
    );
}

#[test]
fn what_is_in_doubt_is_not_posted_or_is_pointed_out() {
    let files = [
        "doejane_111_901_a.txt",
        "roesam_11_902_a.txt",
        "x_12_9_a.txt",
    ];
    let rows = "doejane;111;12/13\nroesam;11;5\nroesam;11;6\nx;12;4\n";
    let folder = marked(&files, rows, CANVAS);
    let summary = post(&folder, "Hangman (5)", &[]);
    assert_eq!(folder.read("out/gradebook.csv"), CANVAS.replace("EX", "4"));
    for part in [
        "doejane 111: \"12/13\" is no number",
        "several rows, and keep what the gradebook had:\n  roesam 11\n",
        "another name:\n  x 12: Wu, Li 12\n",
    ] {
        assert_contains(&summary, part);
    }
}

#[test]
fn a_gradebook_that_does_not_fit_is_refused_before_any_grading() {
    for (file, column, cause) in [
        (
            "roesam_11_9_a.txt",
            "Hangman",
            "  Quiz (4)\n  Hangman (5)\n",
        ),
        ("roesam_11_9_a.txt", "ID", "no place for grades"),
        ("roesam_99_9_a.txt", "Hangman (5)", "no column that holds"),
        ("x_11_9_a.txt", "Hangman (5)", "\"ID\" and \"SIS User ID\""),
        ("roesam.txt", "Hangman (5)", "have no ids"),
    ] {
        let folder = download_of(&[file]);
        folder.write("export.csv", CANVAS);
        let export = folder.path("export.csv");
        assert_contains(&refusal(&folder, &options(&export, column)[1..]), cause);
        assert!(!fs::exists(folder.path("out")).unwrap());
    }
}

#[test]
fn the_export_is_never_the_file_that_is_written() {
    let folder = download_of(&["roesam_11_9_a.txt"]);
    folder.write("out/gradebook.csv", CANVAS);
    let export = folder.path("out/../out/gradebook.csv");
    let said = refusal(&folder, &options(&export, "Hangman (5)"));
    assert_contains(&said, "this run would write");
    assert_eq!(folder.read("out/gradebook.csv"), CANVAS);
}
