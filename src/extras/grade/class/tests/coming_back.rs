//! Resuming a class: new work, second tries, and what the teacher has changed meanwhile.

use super::*;

#[test]
fn a_new_sheet_has_the_verdicts_both_endings_and_a_key() {
    let folder = MemoryFolder::graded(&ann("PF"));
    let sheet = folder.text(SHEET);
    assert!(sheet.starts_with("\u{feff}student,id,file,score,status,sample-game,"));
    assert_contains(
        &sheet,
        "never-crashes,note,said-on-win,said-on-loss,row-key\r\n\
        Ann,1,hangman.py,12,graded,1,0,1,1,1,1,1,1,1,1,1,1,1,,\
        '=== You win ===,\"Perdu, désolé 😢\",k9f4bd0c549b9f463_",
    );
}

#[test]
fn only_work_that_has_changed_is_graded_again() {
    let class = |anns| [student("Ann", "1", anns), student("Bo", "2", "F")];
    let folder = MemoryFolder::graded(&class("FF"));
    assert_contains(&folder.resume(&class("FF")), "Nobody was left to grade");
    let summary = folder.resume(&class("P"));
    assert_contains(&summary, "Graded 1 of 1 student, and kept 1 row.");
    assert_contains(&summary, "other work since the last run:\n  Ann 1\n");
    assert_eq!(folder.cells("score"), ["13", "12"]);
    assert!(folder.text(ANNS_REPORT).starts_with("Ann\n13 of 13"));
    assert!(folder.has("feedback/Ann_1/version-2") && !folder.has("feedback/Bo_2/version-2"));
}

#[test]
fn a_row_that_she_corrected_is_held_until_she_has_looked() {
    for (column, text, mark) in [
        ("score", "6.5", "50"),
        ("score", "11", "84.62"),
        ("status", "seen", "69.23"),
        ("status", "Regrade", "92.31"),
    ] {
        let folder = MemoryFolder::graded(&ann("FF"));
        folder.type_in(1, "score", "9");
        for _ in 0..2 {
            assert_contains(&post_ann(&folder, "PPF"), "old score:\n  Ann 1\n");
            assert_contains(&folder.text(SHEET), ",9,held,0,0,1,");
            assert_contains(&folder.text(ANNS_REPORT), "Seen in PPF.");
            assert_eq!(folder.posted(), [""]);
            assert!(folder.sent().is_empty());
        }
        folder.type_in(1, column, text);
        post_ann(&folder, "PPF");
        assert_eq!(folder.posted(), [mark]);
        assert_contains(&folder.text(SHEET), ",1,1,0,1,");
        assert_contains(&folder.only_sent(), "Seen in PPF.");
    }
}

#[test]
fn regrade_drops_her_verdicts_and_keeps_her_own_columns() {
    let folder = MemoryFolder::graded(&ann("F"));
    folder.head("Style", "Style (5 points)");
    for (column, text) in [("Style", "4"), ("note", "ask"), ("sample-game", "1")] {
        folder.type_in(1, column, text);
    }
    folder.resume(&ann("FF"));
    assert_eq!(folder.cells("status"), ["held"]);
    folder.type_in(1, "status", "regrade");
    assert_contains(&folder.resume(&ann("FF")), "Graded 1 of 1 student");
    assert_eq!(folder.cells("score"), ["15"]);
    assert_eq!(folder.cells("note"), ["ask"]);
}

#[test]
fn her_answer_to_a_held_row_is_not_taken_for_work_that_came_after_it() {
    let folder = MemoryFolder::graded(&ann("/1"));
    folder.type_in(1, "score", "9");
    folder.resume(&ann("/2"));
    folder.type_in(1, "status", "seen");
    for _ in 0..2 {
        folder.resume(&ann("/3"));
        assert_eq!(folder.cells("status"), ["held"]);
    }
}

#[test]
fn a_score_that_she_typed_before_any_grading_is_held_too() {
    let folder = MemoryFolder::default();
    folder.run(&ann("F"), &|_| None, None).unwrap();
    folder.type_in(1, "score", "9");
    assert_contains(
        &post_ann(&folder, "P"),
        "Ann 1: the score is for earlier work",
    );
}

#[test]
fn her_row_for_work_that_came_by_email_is_held_when_more_comes_through_the_site() {
    let folder = MemoryFolder::graded(&[student("Bo", "2", "")]);
    folder.append(SHEET, "Ann,1,,9\r\n");
    folder.post(&[], &worksheet(&[("1", "Ann", "")]));
    assert_eq!(folder.posted(), ["69.23"]);
    assert_contains(
        &post_ann(&folder, "P"),
        "Ann 1: the score is for earlier work",
    );
}

#[test]
fn a_report_that_she_edited_stays_and_is_sent_only_against_its_own_work() {
    let folder = MemoryFolder::graded(&ann("/1"));
    folder.append(ANNS_REPORT, "See me.");
    folder.edit(|sheet| sheet.rows.truncate(1));
    folder.run(&ann("/1"), &lacking_python, None).unwrap();
    post_ann(&folder, "/1");
    assert_contains(&folder.only_sent(), "See me.");

    assert_contains(
        &post_ann(&folder, "/2"),
        "sent:\n  feedback/Ann_1.new.txt\n",
    );
    assert!(!folder.only_sent().contains("See me."));
    assert_contains(&folder.text(ANNS_REPORT), "See me.");
}

#[test]
fn a_file_that_we_did_not_write_is_not_replaced() {
    let folder = MemoryFolder::default();
    folder.put(ANNS_REPORT, "Hers");
    folder.resume(&ann("F"));
    folder.resume(&ann("FF"));
    assert_eq!(folder.text(ANNS_REPORT), "Hers");
    assert!(
        folder
            .text("feedback/Ann_1.new.txt")
            .starts_with("Ann\n11 of")
    );
}

#[test]
fn a_program_that_could_not_be_played_gets_another_try_and_one_in_doubt_does_not() {
    let folder = MemoryFolder::default();
    folder.run(&ann("C"), &lacking_python, None).unwrap();
    folder.type_in(1, "note", "ask Li");
    assert_contains(&folder.resume(&ann("C")), "Graded 0 of 1 student");
    assert_eq!(folder.cells("clears-screen"), ["1"]);
    assert_eq!(folder.cells("note"), ["ask Li"]);
    assert_contains(&folder.resume(&ann("C")), "Nobody was left to grade");
}

#[test]
fn each_try_tells_its_own_cause_and_leaves_her_scoring_alone() {
    let folder = MemoryFolder::default();
    folder.run(&ann(""), &lacking_python, None).unwrap();
    for rule in rules() {
        folder.type_in(1, rule.name, "1");
    }
    let too_old = |_: &Student| Some(Report::needing_a_look(rules(), "Python is too old."));
    for score in ["13", ""] {
        folder.run(&ann(""), &too_old, None).unwrap();
        assert_eq!(folder.cells("note"), ["Python is too old."]);
        assert_eq!(folder.cells("score"), [score]);
        folder.type_in(1, "score", "");
    }
}

#[test]
fn a_deleted_row_is_graded_again_whichever_columns_are_gone() {
    let folder = MemoryFolder::graded(&ann("F"));
    folder.edit(|sheet| {
        sheet.rows = vec![["row-key", "score", "id", "student"].map(Into::into).into()];
    });
    assert_contains(&folder.resume(&ann("F")), "Graded 1 of 1 student");
    assert_eq!(folder.cells("score"), ["12"]);
}

#[test]
fn the_score_follows_the_rules_cells_unless_she_has_typed_one() {
    let folder = MemoryFolder::graded(&ann("CCF"));
    for (column, text, score, status) in [
        ("sample-game", "1", "", "check"),
        ("clears-screen", "yes", "", "check"),
        ("clears-screen", "0", "11", "graded"),
        ("letters-only", "1", "12", "graded"),
        ("score", "", "", "check"),
        ("score", "9", "9", "graded"),
        ("clears-screen", "1", "9", "graded"),
    ] {
        folder.type_in(1, column, text);
        folder.resume(&ann("CCF"));
        assert_eq!(
            [folder.cells("score"), folder.cells("status")],
            [[score], [status]]
        );
    }
}

#[test]
fn a_latecomer_never_takes_the_row_of_a_name_that_was_saved_with_a_question_mark() {
    let folder = MemoryFolder::graded(&[student("Li 芳", "", "P")]);
    folder.put(SHEET, in_code_page(&folder.text(SHEET)));
    folder.resume(&[student("Li 伟", "", "FF"), student("Li 芳", "", "P")]);
    assert_eq!(folder.cells("student"), ["Li ?", "Li 伟"]);
    assert_eq!(folder.cells("score"), ["13", "11"]);
}

#[test]
fn a_sheet_that_is_saved_during_the_run_is_left_as_it_is() {
    let folder = MemoryFolder::default();
    let saves = |student: &Student| {
        folder.put(SHEET, "hers");
        report_on(student)
    };
    let error = folder.run(&ann(""), &saves, None).unwrap_err();
    assert_contains(&error.to_string(), "was changed during the run");
    assert_eq!(folder.text(SHEET), "hers");
}

#[test]
fn a_rules_cell_that_is_neither_1_nor_0_withholds_the_score() {
    for text in ["0.5", "yes", "2", ""] {
        let folder = MemoryFolder::graded(&ann("F"));
        folder.type_in(1, "sample-game", text);
        let cause = format!("Ann 1: sample-game is \"{text}\"; type 1 or 0 there, or type a score");
        assert_contains(&post_ann(&folder, "F"), &cause);
        assert_eq!(folder.posted(), [""]);
        folder.type_in(1, "score", "12");
        post_ann(&folder, "F");
        assert_eq!(folder.posted(), ["92.31"]);
    }
}

#[test]
fn a_deleted_rules_column_counts_as_it_last_stood_until_the_work_changes() {
    let folder = MemoryFolder::graded(&ann("FFF"));
    folder.edit(|sheet| sheet.remove_column("clears-screen"));
    for (rule, score) in [("sample-game", "11"), ("letters-only", "12")] {
        folder.type_in(1, rule, "1");
        folder.resume(&ann("FFF"));
        folder.edit(|sheet| sheet.remove_column(rule));
        folder.resume(&ann("FFF"));
        assert_eq!(folder.cells("score"), [score]);
    }
    folder.resume(&ann("FFF/2"));
    assert_eq!(folder.cells("score"), ["10"]);
}

#[test]
fn an_emptied_score_is_not_posted_and_is_named_as_the_cause() {
    let folder = MemoryFolder::graded(&ann("F"));
    folder.type_in(1, "score", "");
    assert_contains(&post_ann(&folder, "F"), "Ann 1: its score was emptied");
    assert_eq!(folder.posted(), [""]);
}
