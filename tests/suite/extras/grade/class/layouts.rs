//! One row a student, however the download is laid out.

use super::super::downloads::{BROKEN, Folder, zip};
use super::{download_of, first_cells, grade, rows};
use crate::support::assert_contains;

const LOOSE: &str = "a file or a folder for each student";

/// Checks the layout, each row's student and id, and returns the doubts.
#[track_caller]
fn read_as(layout: &str, names: &[&str], students: &[&str]) -> String {
    let folder = download_of(names);
    let run = grade(&folder, &[]);
    assert_contains(run.stdout.lines().next().unwrap(), layout);
    assert_eq!(first_cells(&folder, 2), students);
    run.stderr
}

#[test]
fn canvas_names_its_students_in_the_names_of_their_files() {
    let own_zip = zip(&[("project/main.rs", BROKEN)]);
    let uuid = "0b1f6c1e-8a3d-4c57-9f10-2d7e5a4b3c21";
    let download = zip(&[
        (&format!("anon_Xy7_900_game-{uuid}.rs"), BROKEN),
        ("doejane_101_901_my_game-1.rs", BROKEN),
        ("doejane_101_902_notes.txt", b"Notes"),
        ("doejane_LATE_102_903_work.zip", &own_zip),
        ("roesam_103_text.html", b"<p>See my email"),
    ]);
    let folder = Folder::of(&[("in", &download)]);
    assert_contains(&grade(&folder, &[]).stdout, "a download from Canvas");
    assert_eq!(
        first_cells(&folder, 5),
        [
            "anon_Xy7,Xy7,game.rs,0,graded",
            "doejane,101,my_game.rs,0,graded",
            "doejane,102,work.zip/project/main.rs,0,graded",
            "roesam,103,,,check",
        ]
    );
    assert_contains(&rows(&folder)[2], ",\"late; ");
    let feedback = ["anon_Xy7", "doejane_101", "doejane_102", "roesam_103"];
    assert_eq!(
        folder.names_in("out/feedback"),
        feedback.map(|name| format!("{name}.txt"))
    );
}

#[test]
fn numbers_in_students_own_names_are_not_canvas_ids() {
    for names in [
        ["hangman_2026_10_ann", "hangman_2026_10_bo"],
        ["hangman_2026_10_ann", "hangman_2026_11_bo"],
        ["hw_3_1_ann", "hw_3_1_bo"],
        ["ann_3_1_hw", "bo_3_2_hw"],
        ["hw_10_02_ann", "hw_10_03_bo"],
    ] {
        let files = names.map(|name| format!("{name}.txt"));
        let students = names.map(|name| format!("{name},"));
        read_as(
            LOOSE,
            &[&files[0], &files[1]],
            &[&students[0], &students[1]],
        );
    }
}

#[test]
fn moodle_names_its_students_in_the_names_of_their_folders() {
    let names = [
        ". Kumar_6_assignsubmission_file/a.txt",
        "Jose\u{301} Ruiz_7_assignsubmission_file/a.txt",
        "Jose\u{301} Ruiz_7_assignsubmission_onlinetext/b.html",
        "Li Wei_8_assignsubmission_file_/b.txt",
        "Li Wei_9_assignsubmission_file_c_1_2_d.txt",
        "__MACOSX/._Li Wei",
    ];
    let students = [". Kumar,6", "José Ruiz,7", "Li Wei,8", "Li Wei,9"];
    assert_eq!(read_as("Moodle", &names, &students), "");
}

#[test]
fn blackboard_has_a_receipt_for_each_attempt() {
    let folder = Folder::of(&[]);
    for (who, date, file) in [
        ("Jane Doe (j_doe)", "2026-09-30-23-00-00", "old.rs"),
        ("Jane Doe (j_doe)", "2026-10-02-14-03-11", "new.rs"),
        ("Kim Doe (k_doe)", "2026-10-01-08-00-00", "essay.txt"),
    ] {
        let username = who.split(['(', ')']).nth(1).unwrap();
        let attempt = format!("in/HW_1_{username}_attempt_{date}");
        folder.write(&format!("{attempt}.txt"), format!("Name: {who}\r\n"));
        folder.write(&format!("{attempt}_{file}"), BROKEN);
    }
    assert_contains(&grade(&folder, &[]).stdout, "from Blackboard");
    let students = ["Jane Doe,j_doe,new.rs", "Kim Doe,k_doe,"];
    assert_eq!(first_cells(&folder, 3), students);
    assert_contains(&rows(&folder)[0], "the latest of 2 attempts");
    assert!(!rows(&folder)[1].contains("attempts"));

    let without_receipt = ["HW_jdoe_attempt_2026-10-02-14-03-11_a.txt"];
    read_as("Blackboard", &without_receipt, &["jdoe,jdoe"]);
}

#[test]
fn brightspace_has_the_latest_attempt_graded_by_its_date() {
    let attempts = [
        ("Sep 30, 2026 203 PM", "Oct 2, 2026 203 PM"),
        ("Oct 9, 2026 203 PM", "Oct 10, 2026 203 PM"),
        ("Oct 2, 2026 959 AM", "Oct 2, 2026 203 PM"),
        ("Oct 2, 2026 1259 PM", "Oct 2, 2026 100 PM"),
        ("Oct 2, 2026 1259 AM", "Oct 2, 2026 100 AM"),
        ("Dec 31, 2026 1159 PM", "Jan 1, 2027 1201 AM"),
        ("9 October 2026 903", "9 October 2026 1403"),
    ];
    let folder = download_of(&["index.html"]);
    for (id, (earlier, later)) in (1..).zip(attempts) {
        folder.write(&format!("in/{id}-77 - A - B - {earlier}/a.txt"), "");
        folder.write(&format!("in/{id}-77 - A - B - {later} - b.txt"), "");
    }
    assert_contains(&grade(&folder, &[]).stdout, "from Brightspace");
    let rows = rows(&folder);
    assert_eq!(rows.len(), attempts.len());
    for ((id, row), (_, later)) in (1..).zip(&rows).zip(attempts) {
        assert!(row.starts_with(&format!("A - B,{id},")), "{row}");
        assert_contains(row, &format!("the latest of 2 attempts ({later})"));
    }
}

#[test]
fn attempts_whose_dates_cannot_be_read_need_a_look() {
    let folder = Folder::of(&[
        ("in/1-77 - Ana - 2 ago 2026 1403/a.rs", BROKEN),
        ("in/1-77 - Ana - 3 ago 2026 1403/a.rs", BROKEN),
        ("in/2-77 - Bo - 3 ago 2026 1403/b.rs", BROKEN),
    ]);
    let summary = grade(&folder, &[]).stdout;
    assert_eq!(first_cells(&folder, 4), ["Ana,1,,", "Bo,2,b.rs,0"]);
    assert_contains(&summary, "Ana 1: not graded: it is unclear which attempt");
}

#[test]
fn a_layout_that_explains_only_a_part_is_not_used_and_the_rest_is_named() {
    let names = ["doe_101_901_a.txt", "late.txt"];
    let doubts = read_as(LOOSE, &names, &["doe_101_901_a,", "late,"]);
    assert_contains(&doubts, "like Canvas's, but not late.txt");
}

#[test]
fn a_folder_for_each_section_is_opened() {
    let names = ["a/doe_101_901_a.txt", "b/roe_102_902_a.txt"];
    read_as("Canvas", &names, &["doe,101", "roe,102"]);
    let names = [
        "Period 1/ann/a.txt",
        "Period 1/bo/a.txt",
        "Period 2/ann/a.txt",
    ];
    let students = ["Period 1/ann,", "Period 1/bo,", "Period 2/ann,"];
    assert_eq!(read_as(LOOSE, &names, &students), "");

    let names = ["period3-ann/a.txt", "period3-bo/a.txt"];
    read_as(LOOSE, &names, &["period3-ann,", "period3-bo,"]);

    let names = ["red/ann.zip", "red/bo.zip", "cy/a.txt"];
    let doubts = read_as(LOOSE, &names, &["cy,", "red,"]);
    assert_contains(&doubts, "may be several students': red\n");
}

#[test]
fn one_top_folder_is_the_class_unless_its_files_are_one_program() {
    let folder = Folder::of(&[
        ("in/ann/galgen.rs", b"mod words; fn main() { guess }"),
        ("in/ann/words.rs", b""),
        ("in/ann/report.pdf", b""),
    ]);
    assert_contains(&grade(&folder, &[]).stderr, "ann is taken for one student");
    assert_eq!(first_cells(&folder, 2), ["ann,"]);

    let names = ["top/hangman.zip", "top/bo.zip", "top/README.md"];
    let doubts = read_as(LOOSE, &names, &["bo,", "hangman,"]);
    assert_contains(&doubts, "not like a student: hangman\n");
}

#[test]
fn a_student_may_have_the_name_of_a_tools_folder() {
    let names = ["target/a.txt", "venv/a.txt", ".git/HEAD"];
    read_as(LOOSE, &names, &["target,", "venv,"]);
    let names = ["target/CACHEDIR.TAG", "venv/pyvenv.cfg", "ann.txt"];
    read_as(LOOSE, &names, &["ann,"]);
}
