//! A sheet, a report or a record that is out of date, or lost.

use super::*;

#[test]
fn a_sheet_that_was_open_during_a_run_never_posts_the_old_mark() {
    let folder = MemoryFolder::graded(&ann("FF"));
    let open = folder.text(SHEET);
    folder.resume(&ann("PPF"));
    folder.put(SHEET, &open);
    assert_contains(&post_ann(&folder, "PPF"), "Nobody was left to grade");
    assert_eq!(folder.posted(), ["92.31"]);
    assert_contains(&folder.only_sent(), "Seen in PPF.");

    folder.put(SHEET, &open);
    folder.type_in(1, "sample-game", "1");
    assert_contains(
        &post_ann(&folder, "PPF"),
        "Ann 1: the score is for earlier work",
    );
}

#[test]
fn an_old_row_is_known_even_if_its_student_is_not_in_the_download() {
    let folder = MemoryFolder::graded(&ann("FF"));
    let open = folder.text(SHEET);
    folder.resume(&ann("F"));
    folder.put(SHEET, open);
    folder.resume(&[student("Bo", "2", "")]);
    assert_eq!(folder.cells("score"), ["12", "13"]);
}

#[test]
fn an_older_download_is_refused_unless_she_asks_for_its_work() {
    let folder = MemoryFolder::graded(&ann("FF"));
    folder.resume(&ann("F"));
    assert_contains(&folder.refusal(&ann("FF"), None), "replaced:\n  Ann 1\n");
    folder.type_in(1, "status", "regrade");
    for _ in 0..2 {
        post_ann(&folder, "FF");
        assert_eq!(folder.posted(), ["84.62"]);
    }
}

#[test]
fn the_score_still_follows_her_cells_when_the_record_is_lost() {
    let folder = MemoryFolder::graded(&ann("F"));
    folder.remove(RECORD);
    folder.type_in(1, "sample-game", "1");
    post_ann(&folder, "F");
    assert_eq!(folder.cells("score"), ["13"]);
    assert!(!folder.only_sent().contains("FAIL"));
}

#[test]
fn a_record_that_is_older_than_the_sheet_does_not_bring_back_old_marks() {
    let folder = MemoryFolder::graded(&ann("FF"));
    let backup = folder.text(RECORD);
    folder.resume(&ann("F"));
    folder.put(RECORD, backup);
    folder.resume(&[student("Bo", "2", "")]);
    assert_eq!(folder.cells("score"), ["12", "13"]);
}

#[test]
fn a_run_that_dies_at_any_write_costs_nothing() {
    for writes in 0.. {
        let folder = MemoryFolder::graded(&ann("FF"));
        let export = folder.newly_taken(&worksheet(&[("1", "Ann", "")]));
        folder.allow_writes(Some(writes));
        let outcome = folder.run(&ann("F"), &report_on, Some(export));
        folder.allow_writes(None);
        post_ann(&folder, "F");
        assert_eq!(folder.posted(), ["92.31"], "after {writes} writes");
        assert!(!folder.has("feedback/Ann_1.new.txt"));
        if outcome.is_ok() {
            break;
        }
    }
}

#[test]
fn a_changed_transcript_has_everyone_graded_again() {
    let class = ["1", "2", "3", "4", "5"].map(|id| student("Li", id, "F"));
    let mut folder = MemoryFolder {
        transcript: Some("wrong"),
        ..MemoryFolder::default()
    };
    folder.resume(&class);
    folder.type_in(2, "sample-game", "1");
    folder.type_in(3, "exact-wording", "1");
    folder.type_in(4, "score", "7");
    folder.transcript = Some("right");
    let summary = folder.resume(&class[..4]);
    assert_contains(&summary, "The transcript has changed");
    assert_contains(&summary, "Li 5: to be graded, but not in this download");
    assert_eq!(
        folder.cells("status"),
        ["graded", "graded", "held", "held", "check"]
    );
    assert_eq!(folder.cells("score"), ["13", "14", "13", "7", ""]);

    folder.transcript = None;
    assert_contains(&folder.refusal(&class, None), "graded with --exact");
    folder.remove(RECORD);
    assert_contains(&folder.refusal(&class, None), "graded with --exact");
}

#[test]
fn a_newer_workbook_stops_the_run_until_it_is_saved_as_csv() {
    for workbook in ["marks.xlsx", "marks.ods"] {
        let folder = MemoryFolder::graded(&ann("F"));
        folder.put(workbook, "hers");
        assert_contains(
            &folder.refusal(&ann("F"), None),
            &format!("{workbook} is newer"),
        );
        folder.type_in(1, "sample-game", "1");
        folder.resume(&ann("F"));
        assert_eq!(folder.cells("score"), ["13"]);
    }
}

#[test]
fn a_workbook_that_is_saved_during_a_run_stays_the_newer() {
    let folder = MemoryFolder::default();
    let saves = |student: &Student| {
        folder.put("marks.xlsx", "hers");
        report_on(student)
    };
    folder.run(&ann(""), &saves, None).unwrap_err();
    assert_contains(&folder.refusal(&ann(""), None), "marks.xlsx is newer");
}

#[test]
fn a_report_that_was_open_during_a_run_is_known_for_what_it_is() {
    let folder = MemoryFolder::graded(&ann("FF"));
    let open = folder.text(ANNS_REPORT);
    folder.type_in(1, "sample-game", "1");
    folder.resume(&ann("FF"));
    folder.put(ANNS_REPORT, format!("{open}See me.\n"));
    post_ann(&folder, "FF");
    let sent = folder.only_sent();
    assert!(
        sent.ends_with("See me.\n") && !sent.contains("FAIL sample-game"),
        "{sent}"
    );

    let folder = MemoryFolder::graded(&ann("FF"));
    folder.resume(&ann("P"));
    folder.put(ANNS_REPORT, format!("{open}See me.\n"));
    assert_contains(&post_ann(&folder, "P"), "sent:\n  feedback/Ann_1.new.txt\n");
    let sent = folder.only_sent();
    assert!(!sent.contains("See me") && !sent.contains("FAIL"), "{sent}");
}
