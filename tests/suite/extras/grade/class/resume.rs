//! Coming back to a class, with all that the teacher changed.

use std::fs;

use super::super::downloads::{BROKEN, Folder};
use super::{SHEET, download_of, edit, first_cells, grade, refusal, rows};
use crate::support::{assert_contains, utf16};

const RESUME: &[&str] = &["--resume"];

fn delete_row(folder: &Folder, at: usize) {
    edit(folder, &format!("{}\r\n", rows(folder)[at]), "");
}

/// A class as the release left it, when it was stopped before its last student.
fn format_1() -> Folder {
    let folder = download_of(&["doejane_101_901_hangman.py", "roesam_103_text.html"]);
    folder.write("in/penajose_LATE_102_902_hangman.rs", BROKEN);
    folder.write("in/zhaoli_LATE_104_904_hangman.rs", BROKEN);
    let feedback = ["doejane_101", "penajose_102", "roesam_103"];
    let feedback = feedback.map(|name| format!("feedback/{name}.txt"));
    for name in feedback.iter().map(String::as_str).chain(["marks.csv"]) {
        let stored = fs::read(format!("tests/stored/class-format-1/{name}")).unwrap();
        folder.write(&format!("out/{name}"), stored);
    }
    folder
}

#[test]
fn an_earlier_sheet_is_never_overwritten() {
    let folder = download_of(&["a.txt"]);
    assert_contains(&refusal(&folder, RESUME), "there is no folder");
    folder.write(SHEET, "edited");
    assert_contains(&refusal(&folder, &[]), "exists already; add --resume");
    assert_eq!(folder.read(SHEET), "edited");
}

#[test]
fn a_folder_of_format_1_resumes() {
    let folder = format_1();
    let (before, feedback) = (rows(&folder), folder.read("out/feedback/doejane_101.txt"));
    edit(&folder, "stopped first", "stopped first; ask Li");
    let summary = grade(&folder, RESUME).stdout;
    assert_contains(&summary, "Graded 1 of 1 student, and kept 3 rows.");
    let after = rows(&folder);
    assert_eq!(after[..3], before[..3]);
    assert!(after[3].starts_with("zhaoli,104,hangman.rs,0,graded,0,0,"));
    assert_contains(&after[3], ",0,\"late; ask Li; ");
    assert_eq!(folder.read("out/feedback/doejane_101.txt"), feedback);
}

#[test]
fn feedback_of_format_1_may_have_been_edited_and_so_it_stays() {
    let folder = format_1();
    let name = "out/feedback/penajose_102.txt";
    let edited = folder.read(name) + "See me.";
    folder.write(name, &edited);
    delete_row(&folder, 1);
    assert_contains(&grade(&folder, RESUME).stdout, "penajose_102.new.txt\n");
    assert_eq!(folder.read(name), edited);
    assert_eq!(first_cells(&folder, 4)[3], "penajose,102,hangman.rs,0");
}

#[test]
fn all_that_she_changed_stays_however_her_spreadsheet_saved_it() {
    let hers = "Week 3;;;;\n\
        Seen;Score;student;ID;note\n\
        =B3*2;12,5;Zoé;2;\"très; \"\"bien\"\"\nindeed\"\n\
        ;;;;\n\
        yes;7;Ann Lee;1\n\
        ;=B3+B5;Total;;\n";
    let savings: [fn(&str) -> Vec<u8>; 4] = [
        |text| format!("\u{feff}{text}").into(),
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
        |text| format!("\u{feff}{}", text.replace(';', "\t")).into(),
        |text| text.chars().map(|c| c as u8).collect(),
    ];
    for saved in savings {
        let folder = download_of(&["ann_1_91_a.txt", "zoe_2_92_a.txt", "late_r_3_93_a.txt"]);
        folder.write(SHEET, saved(hers));
        folder.write("out/feedback/ann_1.txt", "Hers");
        assert_contains(&grade(&folder, RESUME).stdout, "download:\n  Total\n");
        let sheet = fs::read(folder.path(SHEET)).unwrap();
        assert!(sheet.starts_with(&saved(&format!("{hers};;r;3;"))));
        assert_eq!(folder.read("out/feedback/ann_1.txt"), "Hers");
    }
}

#[test]
fn a_sheet_becomes_utf_8_if_its_encoding_cannot_be_kept() {
    let hers = "student,id,score,note\nZoé,,9,très bien\n";
    let code_page = hers.chars().map(|c| c as u8).collect();
    for saved in [
        code_page,
        utf16(&format!("\u{feff}{hers}"), u16::to_le_bytes),
    ] {
        let folder = download_of(&["Zoé.txt", "Юлия.txt"]);
        folder.write(SHEET, saved);
        grade(&folder, RESUME);
        let sheet = folder.read(SHEET);
        assert!(
            sheet.starts_with(&format!("\u{feff}{hers}Юлия,")),
            "{sheet}"
        );
    }
}

#[test]
fn a_row_is_known_after_a_spreadsheet_has_changed_its_name_or_id() {
    let long_id = "doe_12345678901234567_9_a.txt";
    for (file, cells) in [
        ("007.txt", "7,"),
        ("=1+1.txt", "=1+1,"),
        ("Łukasz.txt", "?ukasz,"),
        ("ann.txt", "ann,55"),
        ("doe_101_9_a.txt", "Jane Doe,101.00"),
        (long_id, "doe,1.23457E+16"),
        (long_id, "doe,\"1,23456789012346E+016\""),
        ("HW_0042_attempt_2026-10-02-14-03-11_a.txt", "42,42"),
        (
            "1-7 - Bo - Oct 2, 2026 203 PM/a.txt",
            "\"1-7 - Bo - Oct 2, 2026 203 PM\",",
        ),
    ] {
        let folder = download_of(&[file]);
        folder.write(SHEET, format!("student,id,score\n{cells},9\n"));
        assert_contains(&grade(&folder, RESUME).stdout, "Nobody was left to grade");
        let rows = rows(&folder);
        assert_eq!(rows, [format!("{cells},9").replace("=1", "'=1")]);
    }
}

#[test]
fn a_row_that_she_renamed_is_known_by_its_file() {
    let folder = Folder::of(&[("in/al.rs", BROKEN)]);
    grade(&folder, &[]);
    edit(&folder, "al,,al.rs,0", "Ann Lee,,al.rs,5");
    grade(&folder, RESUME);
    assert_eq!(first_cells(&folder, 4), ["Ann Lee,,al.rs,5"]);
}

#[test]
fn a_latecomer_never_takes_the_row_of_a_namesake() {
    let folder = download_of(&["liwei_111_9_a.txt"]);
    folder.write(SHEET, "student,id,score\nliwei,11,9\n");
    grade(&folder, RESUME);
    assert_eq!(rows(&folder), ["liwei,11,9", "liwei,111,"]);
}

#[test]
fn a_sheet_that_could_be_misread_is_refused_and_left_as_it_is() {
    for (sheet, cause) in [
        ("student,id,mark\n", "no column \"score\""),
        ("student,id,score,score\n", "2 columns called \"score\""),
        ("student,id,score\ndoe,1,12,5\n", "row 2 has more cells"),
        ("student,id,score\ndoe,1,\"9\nroe,2,8\n", "never closed"),
        ("student,id,score,exact-wording\n", "graded with --exact"),
        (
            "student,id,score\ndoe,1.23457E+16,9\ndoe,1.23457E+16,8\n",
            "rows 2 and 3 of the sheet could each be",
        ),
    ] {
        let folder = download_of(&["doe_12345678901234567_9_a.txt"]);
        folder.write(SHEET, sheet);
        assert_contains(&refusal(&folder, RESUME), cause);
        assert_eq!(folder.read(SHEET), sheet);
    }
}

#[test]
fn a_stray_file_does_not_have_a_sites_class_added_again() {
    let folder = format_1();
    folder.write("in/emailed.py", "");
    assert_contains(&refusal(&folder, RESUME), "but not emailed.py");
    assert_eq!(rows(&folder).len(), 4);
}

#[test]
fn a_deleted_row_is_graded_again_and_only_unedited_feedback_is_replaced() {
    let folder = download_of(&["ann/a.txt", "bo/a.txt"]);
    grade(&folder, &[]);
    folder.write("out/feedback/bo.txt", "Hers");
    folder.write("in/ann/a.rs", BROKEN);
    delete_row(&folder, 0);
    grade(&folder, RESUME);
    assert_eq!(first_cells(&folder, 4), ["bo,,,", "ann,,a.rs,0"]);
    assert_contains(&folder.read("out/feedback/ann.txt"), "FAIL sample-game");
    assert_eq!(folder.names_in("out/feedback"), ["ann.txt", "bo.txt"]);

    for (beside, edited) in [("bo.new.txt", "bo.txt"), ("bo.new.new.txt", "bo.new.txt")] {
        folder.write(&format!("out/feedback/{edited}"), "Hers");
        fs::remove_file(folder.path(SHEET)).unwrap();
        assert_contains(&grade(&folder, &[]).stdout, beside);
        assert_eq!(folder.read(&format!("out/feedback/{edited}")), "Hers");
    }
}

#[test]
fn the_classs_own_folder_may_lie_in_the_download() {
    let folder = download_of(&["ann.txt"]);
    std::os::unix::fs::symlink("in", folder.path("out")).unwrap();
    grade(&folder, &[]);
    grade(&folder, RESUME);
    assert_eq!(first_cells(&folder, 1), ["ann"]);
}
