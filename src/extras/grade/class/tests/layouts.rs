//! One student for each who handed in, however the download is laid out.

use std::fs;
use std::os::unix::fs::symlink;

use tempfile::TempDir;

use super::super::roster::Roster;
use super::*;

/// Each file is a path, and perhaps a `=` and its contents.
pub fn roster_of(files: &[impl AsRef<str>]) -> Roster {
    let folder = TempDir::new().unwrap();
    for file in files.iter().map(AsRef::as_ref) {
        let (name, contents) = file.split_once('=').unwrap_or((file, ""));
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }
    Roster::read(folder.path(), &[]).unwrap()
}

/// Checks the site, and each student's name and id.
#[track_caller]
fn read_as(site: Option<&str>, files: &[&str], students: &[&str]) -> Roster {
    let roster = roster_of(files);
    let who = |student: &Student| format!("{},{}", student.who.name, student.who.id);
    let found: Vec<String> = roster.students.iter().map(who).collect();
    assert_eq!(roster.site, site);
    assert_eq!(found, students);
    roster
}

fn file_names(roster: &Roster) -> Vec<&str> {
    let parts = roster.students.iter().flat_map(|student| &student.parts);
    parts.map(|part| part.name.to_str().unwrap()).collect()
}

#[test]
fn canvas_names_its_students_in_the_names_of_their_files() {
    let files = [
        "anon_Xy7_900_game-0b1f6c1e-8a3d-4c57-9f10-2d7e5a4b3c21.rs",
        "doejane_101_901_my_game-1.rs",
        "doejane_101_902_notes.txt",
        "doejane_LATE_102_903_work.zip",
        "roesam_103_text.html",
    ];
    let students = ["anon_Xy7,Xy7", "doejane,101", "doejane,102", "roesam,103"];
    let roster = read_as(Some("Canvas"), &files, &students);
    let names = [
        "game.rs",
        "my_game.rs",
        "notes.txt",
        "work.zip",
        "text.html",
    ];
    assert_eq!(file_names(&roster), names);
    assert_eq!(roster.students[2].remarks, ["late"]);
}

#[test]
fn members_of_a_canvas_group_may_share_a_file() {
    let files = ["doe_101_901_a.py", "roe_102_901_a.py"];
    read_as(Some("Canvas"), &files, &["doe,101", "roe,102"]);
}

#[test]
fn numbers_in_students_own_names_are_not_canvas_ids() {
    for names in [
        ["hangman_2026_10_ann", "hangman_2026_11_bo"],
        ["hw_3_1_ann", "hw_3_1_bo"],
        ["ann_3_1_hw", "bo_3_2_hw"],
        ["hw_10_02_ann", "hw_10_03_bo"],
    ] {
        let roster = roster_of(&names.map(|name| format!("{name}.py")));
        assert_eq!((roster.site, roster.students.len()), (None, 2));
    }
}

#[test]
fn moodle_names_its_students_in_the_names_of_their_folders() {
    let files = [
        ". Kumar_6_assignsubmission_file/a.txt",
        "Jose\u{301} Ruiz_7_assignsubmission_file/a.txt",
        "Jose\u{301} Ruiz_7_assignsubmission_onlinetext/b.html",
        "Li Wei_8_assignsubmission_file_/b.txt",
        "Li Wei_9_assignsubmission_file_c_1_2_d.txt",
        "__MACOSX/._Li Wei",
    ];
    let students = [". Kumar,6", "José Ruiz,7", "Li Wei,8", "Li Wei,9"];
    assert!(read_as(Some("Moodle"), &files, &students).doubts.is_empty());
}

#[test]
fn blackboard_has_a_receipt_for_each_attempt() {
    let files = [
        "HW_1_j_doe_attempt_2026-09-30-23-00-00.txt=Name: Jane Doe (j_doe)\r\n",
        "HW_1_j_doe_attempt_2026-09-30-23-00-00_old.rs",
        "HW_1_j_doe_attempt_2026-10-02-14-03-11.txt=Name: Jane Doe (j_doe)\r\n",
        "HW_1_j_doe_attempt_2026-10-02-14-03-11_new.rs",
        "HW_kdoe_attempt_2026-10-01-08-00-00_essay.txt",
    ];
    let roster = read_as(Some("Blackboard"), &files, &["Jane Doe,j_doe", "kdoe,kdoe"]);
    assert_eq!(file_names(&roster), ["new.rs", "essay.txt"]);
    assert_contains(&roster.students[0].remarks[0], "the latest of 2 attempts");
    assert!(roster.students[1].remarks.is_empty());
}

#[test]
fn brightspace_has_the_latest_attempt_graded_by_its_date() {
    for (earlier, later) in [
        ("Sep 30, 2026 203 PM", "Oct 2, 2026 203 PM"),
        ("Oct 9, 2026 203 PM", "Oct 10, 2026 203 PM"),
        ("Oct 2, 2026 959 AM", "Oct 2, 2026 203 PM"),
        ("Oct 2, 2026 1259 PM", "Oct 2, 2026 100 PM"),
        ("Oct 2, 2026 1259 AM", "Oct 2, 2026 100 AM"),
        ("Dec 31, 2026 1159 PM", "Jan 1, 2027 1201 AM"),
        ("9 October 2026 903", "9 October 2026 1403"),
    ] {
        let earlier = format!("1-77 - A - B - {earlier}/a.py");
        let files = [
            "index.html",
            &earlier,
            &format!("1-77 - A - B - {later} - b.py"),
        ];
        let roster = read_as(Some("Brightspace"), &files, &["A - B,1"]);
        assert_eq!(file_names(&roster), ["b.py"]);
    }
}

#[test]
fn attempts_whose_dates_cannot_be_read_need_a_look() {
    let roster = roster_of(&[
        "1-77 - Ana - 2 ago 2026 1403/a.rs",
        "1-77 - Ana - 3 ago 2026 1403/a.rs",
        "2-77 - Bo - 3 ago 2026 1403/b.rs",
    ]);
    assert_contains(
        roster.students[0].hindrance.unwrap(),
        "it is unclear which attempt",
    );
    assert_eq!(roster.students[1].hindrance, None);
}

#[test]
fn work_by_email_may_lie_among_a_sites_files() {
    let roster = read_as(
        Some("Canvas"),
        &["doe_101_901_a.py", "late.py"],
        &["doe,101", "late,"],
    );
    assert_contains(&roster.doubts[0], "late.py is not named as Canvas would");
    read_as(
        None,
        &["al.py", "bo.py", "cy_1_2_a.py"],
        &["al,", "bo,", "cy_1_2_a,"],
    );
}

#[test]
fn a_folder_for_each_section_is_opened() {
    let files = ["a/doe_101_901_a.txt", "b/roe_102_902_a.txt"];
    read_as(Some("Canvas"), &files, &["doe,101", "roe,102"]);
    let files = ["Period 1/ann/a.py", "Period 1/bo/a.py", "Period 2/ann/a.py"];
    read_as(
        None,
        &files,
        &["Period 1/ann,", "Period 1/bo,", "Period 2/ann,"],
    );
    let files = ["period3-ann/a.py", "period3-bo/a.py"];
    read_as(None, &files, &["period3-ann,", "period3-bo,"]);
}

#[test]
fn one_top_folder_is_the_class_unless_its_files_are_named_as_a_programs() {
    read_as(None, &["ann/hangman.py", "ann/report.pdf"], &["ann,"]);
    read_as(None, &["week 3/ann/src/main.rs"], &["ann,"]);
    let files = ["top/hangman.py", "top/bo.py", "top/bo.pdf", "top/README.md"];
    let roster = read_as(None, &files, &["bo,", "hangman,"]);
    assert_contains(&roster.doubts[0], "hangman.py is named like a program");
}

#[test]
fn the_fingerprint_is_of_the_work_and_not_of_how_it_was_handed_in() {
    let work = |files: &[&str]| roster_of(files).students.remove(0).fingerprint;
    let first = work(&["doe_1_901_a.py=x"]);
    assert_eq!(first, work(&["doe_LATE_1_902_a-1.py=x"]));
    assert_eq!(first, work(&["Doe_1_assignsubmission_file/a.py=x"]));
    assert_eq!(first, work(&["Doe_1_assignsubmission_file_a.py=x"]));
    assert_ne!(first, work(&["doe_1_901_a.py=y"]));
    assert_ne!(first, work(&["doe_1_901_a.py=x", "doe_1_902_words.txt"]));
}

#[test]
fn a_file_that_is_no_program_is_no_student_beside_a_sites_files_or_their_folder() {
    for folder in ["submissions/", ""] {
        let doe = format!("{folder}doe_101_901_a.py");
        let files = [&doe, "rubric.pdf", "notes.docx", "late.py"];
        let roster = read_as(Some("Canvas"), &files, &["doe,101", "late,"]);
        assert_contains(&roster.doubts.concat(), "left out rubric.pdf");
    }
}

#[test]
fn moodles_names_without_an_id_are_a_student_each() {
    let files =
        ["Ann", "Bo", "Cy_Lee", "Di_Lee"].map(|name| format!("{name}_assignsubmission_file/a"));
    let files = files.each_ref().map(String::as_str);
    read_as(
        Some("Moodle"),
        &files,
        &["Ann,", "Bo,", "Cy_Lee,", "Di_Lee,"],
    );
}

#[test]
fn a_link_in_the_download_is_left_out_and_named() {
    let hers = TempDir::new().unwrap();
    fs::write(hers.path().join("answers.py"), "").unwrap();
    for (work, link, target) in [
        ("ann.py", "bo.py", "answers.py"),
        ("ann.py", "bo", ""),
        ("doe_1_901_a.py", "doe_1_902_b.py", "answers.py"),
        ("top/ann.py", "top/bo.py", "answers.py"),
        ("Period 1/ann.py", "Period 1/bo", ""),
    ] {
        let download = TempDir::new().unwrap();
        let work = download.path().join(work);
        fs::create_dir_all(work.parent().unwrap()).unwrap();
        fs::write(work, "").unwrap();
        symlink(hers.path().join(target), download.path().join(link)).unwrap();
        let roster = Roster::read(download.path(), &[]).unwrap();
        assert_eq!(file_names(&roster).len(), 1);
        assert_eq!(roster.doubts, [format!("left out {link}, which is a link")]);
    }
}

#[test]
fn a_folder_is_a_tools_only_if_the_tool_has_marked_it() {
    read_as(None, &["target/a.py", "venv/a.py"], &["target,", "venv,"]);
    let files = ["ann.py", "target/CACHEDIR.TAG", "venv/pyvenv.cfg"];
    read_as(None, &files, &["ann,"]);
}
