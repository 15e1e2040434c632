//! Folders as each release wrote them, which must always resume.

use std::fmt::Display;
use std::fs;
use std::path::Path;

use super::*;
use crate::extras::grade::run::source::files;

fn stored(format: impl Display) -> MemoryFolder {
    let folder = MemoryFolder::default();
    let top = format!("tests/stored/class-format-{format}");
    let hidden = [".written", ".record.json"].map(Into::into);
    for name in files::all_in(top.as_ref()).unwrap().iter().chain(&hidden) {
        if let Ok(bytes) = fs::read(Path::new(&top).join(name)) {
            folder.put(name.to_str().unwrap(), bytes);
        }
    }
    folder
}

fn class(joses_work: &str) -> [Student; 4] {
    [
        student("doejane", "101", ""),
        student("penajose", "102", joses_work),
        student("roesam", "103", ""),
        student("zhaoli", "104", "F"),
    ]
}

const EXPORT: &str = "\
Student,ID,Section,Hangman (5)
    Points Possible,,,13
\"Doe, Jane\",101,A,
\"Peña, José\",102,A,
\"Roe, Sam\",103,A,
\"Zhao, Li\",104,A,
";

#[test]
fn formats_1_and_2_keep_every_graded_row_and_report_and_grade_who_was_left() {
    for (format, marks) in [(1, ["13", "0", "", "12"]), (2, ["13", "12", "9", "12"])] {
        let before = stored(format);
        let folder = stored(format);
        let summary = folder.post(&class(""), EXPORT);
        assert_contains(&summary, "Graded 1 of 1 student, and kept 3 rows.");
        assert_contains(&summary, "again since:\n  doejane 101\n");
        assert_eq!(folder.posted(), marks);
        for (old, new) in before.sheet().rows.iter().zip(folder.sheet().rows) {
            assert_eq!(new.len(), old.len() + 1);
            // Only the status may change, once a row has a score.
            let is_kept = new[..4] == old[..4] && new[5..].starts_with(&old[5..]);
            assert!(is_kept || old[0] == "zhaoli", "{new:?}");
        }
        for (name, bytes) in before.files() {
            assert!(
                name == SHEET || folder.read(&name).unwrap() == bytes,
                "{name}"
            );
        }
        assert_contains(&folder.resume(&class("")), "Nobody was left to grade");
    }
}

#[test]
fn format_3_knows_its_work_its_row_and_its_last_mark() {
    let folder = stored(3);
    folder.type_in(1, "score", "10");
    let roster = layouts::roster_of(&["doejane_101_901_essay.txt=See my email"]);
    let summary = folder.post(&roster.students, &EXPORT.replace("101,A,", "101,A,9.00"));
    assert_contains(&summary, "Nobody was left to grade.");
    assert_eq!((&*folder.posted()[0], folder.sent().len()), ("10", 1));
}

/// The real programs on which the folders "3-edited" and "4" were made, by their fingerprints.
/// José has handed in again since she gave him 10. She has overruled Sam's letters-only, and has
/// written in his report.
fn real_class() -> [Student; 4] {
    [
        student("doejane", "101", "571fb9db22f77051"),
        student("penajose", "102", "571fb9db22f77051"),
        student("roesam", "103", "fcb111e18eac949c"),
        student("zhaoli", "104", "f9b3ab33bf7e1198"),
    ]
}

#[test]
fn format_3_keeps_her_corrections_her_words_and_its_held_row() {
    let folder = stored("3-edited");
    let old_sheet = folder.text(SHEET);
    for _ in 0..2 {
        folder.post(&real_class(), EXPORT);
        assert_eq!(folder.posted(), ["13", "", "13", "6"]);
        assert_eq!(folder.cells("note")[0], "lovely");
        let sams = &folder.sent()["roesam_103_9103_feedback.txt"];
        assert_contains(sams, "As finally marked, every rule holds.");
        assert!(sams.ends_with("Well done.\n"));
        assert!(!folder.has("feedback/penajose_102/version-1"));
        folder.put(SHEET, &old_sheet);
    }
    folder.type_in(2, "status", "seen");
    folder.type_in(3, "letters-only", "0");
    folder.post(&real_class(), EXPORT);
    assert_eq!(folder.posted(), ["13", "10", "12", "6"]);
}

#[test]
fn format_4_keeps_her_rubric_its_findings_and_its_held_row() {
    let folder = stored(4);
    let without_zhao = &real_class()[..3];
    let export = EXPORT.replace(",13", ",17").replace("101,A,", "101,A,20");
    folder.type_in(2, "status", "seen");
    folder.type_in(3, "letters-only", "0");
    assert_contains(
        &folder.post(without_zhao, &export),
        "Nobody was left to grade",
    );
    assert_eq!(folder.posted(), ["17", "10", "16", "6"]);
    let sams = &folder.sent()["roesam_103_9103_feedback.txt"];
    for part in [
        "Style: 5 of 5.\n",
        "FAIL letters-only\n",
        "    Typed: ",
        "Well done.\n",
    ] {
        assert_contains(sams, part);
    }
}

#[test]
fn an_old_report_is_sent_whole_below_the_verdicts_that_now_stand() {
    let folder = stored(2);
    folder.type_in(4, "repeat-free", "1");
    folder.type_in(4, "plays-again", "0");
    folder.post(&class(""), EXPORT);
    let report = folder.text("feedback/penajose_102.new.txt");
    assert_eq!(
        folder.sent()["penajose_102_9102_feedback.txt"],
        format!(
            "Peña, José\nYour mark is 12 out of 13.\n\
            As finally marked, these rules fail: plays-again.\n\
            The report below is from before any correction by your teacher.\n\n{report}"
        )
    );
}

#[test]
fn an_old_sheet_is_said_to_have_no_known_transcript() {
    let mut folder = MemoryFolder::with_sheet("student,id,score,exact-wording\nAnn,1,9,0\n");
    folder.transcript = Some("right");
    assert_contains(&folder.resume(&ann("")), "Nothing records which transcript");
    assert!(!folder.resume(&ann("")).contains("transcript"));
}

#[test]
fn an_old_score_follows_her_new_columns_or_is_held_if_she_typed_it() {
    let folder = stored(2);
    folder.head("Style", "Style (5 points)");
    folder.type_in(1, "Style", "4");
    folder.resume(&class(""));
    assert_eq!(folder.cells("score"), ["17", "9", "", ""]);
    assert_eq!(folder.cells("status"), ["graded", "held", "check", "check"]);
}

#[test]
fn an_upgrade_may_be_killed_at_any_write_and_the_old_sheet_saved_again() {
    for writes in 0..6 {
        let folder = stored(2);
        let old_sheet = folder.text(SHEET);
        folder.allow_writes(Some(writes));
        folder.run(&class(""), &report_on, None).unwrap_err();
        folder.allow_writes(None);
        folder.post(&class(""), EXPORT);
        assert_eq!(folder.posted(), ["13", "12", "9", "12"]);
        folder.resume(&class("/2"));
        folder.put(SHEET, old_sheet);
        folder.post(&class("/2"), EXPORT);
        assert_eq!(folder.posted(), ["13", "", "9", "12"]);
    }
}

#[test]
fn an_old_row_may_have_been_edited_and_so_is_held_when_its_work_changes() {
    let folder = stored(2);
    folder.resume(&class("/1"));
    let summary = folder.post(&class("/2"), EXPORT);
    assert_contains(&summary, "feedback/penajose_102.new.new.txt\n");
    assert_eq!(folder.posted(), ["13", "", "9", "12"]);
}

#[test]
fn a_row_that_is_in_doubt_stops_the_run() {
    for (row, cause) in [
        (
            "doejane,1.01E+02,9",
            "row 2 (doejane 1.01E+02) fits nobody in the download, and doejane 101",
        ),
        (
            "Jane,101,9\ndoejane,,8",
            "row 2 (Jane 101) and row 3 (doejane) could each be doejane 101's",
        ),
    ] {
        let folder = stored(1);
        folder.put(SHEET, format!("student,id,score\n{row}\n"));
        assert_contains(&folder.refusal(&class(""), None), cause);
    }
    let folder = MemoryFolder::with_sheet("student,id,score\nLi Wei,,9\n");
    let namesakes = [student("Li Wei", "1", ""), student("Li Wei", "2", "")];
    assert_contains(
        &folder.refusal(&namesakes, None),
        "row 2 (Li Wei) could be several",
    );
}

#[test]
fn a_row_is_matched_by_its_id_or_else_by_its_exact_name() {
    let mut in_a_folder = student("Bo", "7", "");
    in_a_folder
        .parts
        .push(Part::named_as_it_is("7-1 - Bo.py".as_ref()));
    for (cells, student, scores) in [
        ("Jane Doe,101", student("doejane", "101", ""), &["9"][..]),
        ("ann,55", student("ann", "", ""), &["9"]),
        ("7-1 - Bo,", in_a_folder, &["9"]),
        ("liwei,11", student("liwei", "111", ""), &["9", "13"]),
        ("Li ?,", student("Li 伟", "", ""), &["9", "13"]),
    ] {
        let folder = MemoryFolder::with_sheet(format!("student,id,score\n{cells},9\n"));
        folder.resume(&[student]);
        assert_eq!(folder.cells("score"), scores);
    }
}
