//! The teacher's own columns, and what she makes the rules worth.

use super::*;

/// Ann, who fails the first rule and has the second in doubt if `work` is "FC".
fn with_headings(work: &str, headings: &[(&str, &str)]) -> MemoryFolder {
    let folder = MemoryFolder::graded(&ann(work));
    for (name, heading) in headings {
        folder.head(name, heading);
    }
    folder
}

fn with_style_and_late() -> MemoryFolder {
    with_headings(
        "F",
        &[("Style", "Style (5 points)"), ("Late", "Late (0 points)")],
    )
}

#[test]
fn her_columns_are_added_to_the_rules_and_the_upload_is_scaled_by_the_total() {
    let folder = with_style_and_late();
    for (style, late, score, mark) in [
        ("5", "", "17", "94.44"),
        ("4", "-2", "14", "77.78"),
        ("４", "−2", "14", "77.78"),
        ("2.5", "'-1", "13.5", "75"),
        ("2,5", "0", "14,5", "80.56"),
        ("0.1", "-0.3", "11.8", "65.56"),
        ("-1", "-20", "0", "0"),
    ] {
        folder.type_in(1, "Style", style);
        folder.type_in(1, "Late", late);
        let summary = post_ann(&folder, "F");
        assert_contains(
            &summary,
            "out of 18:\n  13 for the rules\n  5 for Style\n  0 for Late\n",
        );
        assert_eq!(folder.cells("score"), [score]);
        assert_eq!(folder.posted(), [mark]);
    }
}

#[test]
fn a_cell_that_cannot_be_counted_leaves_no_score_and_is_named() {
    for (style, late, cause) in [
        ("", "", "Style is empty"),
        ("6", "", "Style is 6, above its maximum of 5"),
        ("good", "", "Style is \"good\", which is no number"),
        ("5", "2", "Late is 2; a penalty needs a minus sign"),
    ] {
        let folder = with_style_and_late();
        folder.type_in(1, "Style", style);
        folder.type_in(1, "Late", late);
        assert_contains(
            &post_ann(&folder, "F"),
            &format!("hand:\n  Ann 1: {cause}\n"),
        );
        assert_eq!(folder.cells("score"), [""]);
        assert_eq!(folder.posted(), [""]);
    }
}

#[test]
fn a_rule_is_worth_what_its_heading_says_even_once_its_column_is_gone() {
    for (heading, score, mark) in [
        ("letters-only (2 points)", "13", "92.86"),
        ("Letters only (0.5 Pts)", "11.5", "92"),
        ("letters-only(1 point)", "12", "92.31"),
        ("letters-only （２ points）", "13", "92.86"),
        ("letters-only (0 points)", "11", "91.67"),
    ] {
        let folder = with_headings("F", &[("letters-only", heading)]);
        post_ann(&folder, "F");
        folder.edit(|sheet| sheet.remove_column(heading));
        assert_contains(&post_ann(&folder, "F"), "last stood:\n  letters-only\n");
        assert_eq!(folder.cells("score"), [score]);
        assert_eq!(folder.posted(), [mark]);
    }
}

#[test]
fn a_dropped_rule_that_is_in_doubt_holds_up_no_score() {
    let folder = with_headings("FC", &[("clears-screen", "clears-screen (0 points)")]);
    assert_contains(
        &post_ann(&folder, "FC"),
        "12 for the rules, with 0 for clears-screen",
    );
    assert_eq!(folder.cells("score"), ["11"]);
}

#[test]
fn any_other_column_counts_for_nothing_and_is_named() {
    for heading in ["Style", "Style (5)", "Tries (attempts)"] {
        let folder = with_headings("F", &[(heading, heading)]);
        folder.type_in(1, heading, "3");
        assert_contains(
            &folder.resume(&ann("F")),
            &format!("points)\":\n  {heading}\n"),
        );
        assert_eq!(folder.cells("score"), ["12"]);
    }
}

#[test]
fn a_heading_that_could_be_misread_is_refused() {
    for (heading, cause) in [
        ("Late (-2 points)", "a number of 0 or more"),
        ("Style (five points)", "a number of 0 or more"),
        ("(5 points)", "needs a name"),
        ("repeat-free (2 points)", "two columns for \"repeat-free\""),
    ] {
        let folder = with_headings("F", &[("new", heading)]);
        assert_contains(&folder.refusal(&ann("F"), None), cause);
    }
}

#[test]
fn a_score_that_she_typed_is_named_until_she_types_the_sum() {
    let folder = with_style_and_late();
    folder.type_in(1, "Style", "4");
    folder.type_in(1, "score", "11");
    assert_contains(
        &folder.resume(&ann("F")),
        "say:\n  Ann 1: 11 of 18, where the columns add up to 16\n",
    );
    // Typing the sum hands the score back.
    folder.type_in(1, "score", "16");
    folder.resume(&ann("F"));
    folder.type_in(1, "Late", "-1");
    folder.resume(&ann("F"));
    assert_eq!(folder.cells("score"), ["15"]);
}

#[test]
fn a_score_that_she_typed_is_held_when_the_total_changes() {
    for (column, answer, mark) in [
        ("score", "14", "77.78"),
        ("status", "seen", "55.56"),
        ("status", "regrade", "88.89"),
    ] {
        let folder = MemoryFolder::graded(&ann("F"));
        folder.type_in(1, "score", "10");
        folder.resume(&ann("F"));
        folder.head("Style", "Style (5 points)");
        folder.type_in(1, "Style", "4");
        for _ in 0..2 {
            assert_contains(&post_ann(&folder, "F"), "old score:\n  Ann 1\n");
            assert_eq!(folder.posted(), [""]);
        }
        folder.type_in(1, column, answer);
        post_ann(&folder, "F");
        assert_eq!(folder.posted(), [mark]);
    }
}

#[test]
fn the_old_score_of_a_held_row_counts_all_that_she_has_typed() {
    let folder = with_style_and_late();
    folder.type_in(1, "sample-game", "1");
    folder.type_in(1, "Style", "4");
    assert_contains(&folder.resume(&ann("FFF")), "Graded 1 of 1 student");
    assert_eq!(folder.cells("status"), ["held"]);
    assert_eq!(folder.cells("score"), ["17"]);
    folder.type_in(1, "Late", "-1");
    folder.type_in(1, "status", "seen");
    post_ann(&folder, "FFF");
    assert_eq!(folder.posted(), ["88.89"]);
}

#[test]
fn her_columns_and_her_note_stay_when_the_work_changes_and_hold_up_nothing() {
    let folder = with_style_and_late();
    folder.type_in(1, "Style", "4");
    folder.type_in(1, "note", "ask about loops");
    folder.resume(&ann("F"));
    folder.resume(&ann("P"));
    assert_eq!(folder.cells("score"), ["17"]);
    assert_eq!(folder.cells("note"), ["ask about loops"]);
}

#[test]
fn a_report_opens_with_the_gradebooks_name_and_her_columns() {
    let folder = with_style_and_late();
    folder.head("sample-game", "sample-game (0 points)");
    folder.type_in(1, "Style", "4");
    folder.type_in(1, "Late", "-1");
    folder.post(&ann("F"), &worksheet(&[("1", "Ann Lee", "")]));
    let points = "Style: 4 of 5.\nLate: -1.\nThe rules: 12 of 12.\n\
        sample-game does not count.\nIn all: 15 of 17.\n\n12 of 13 rules hold.\n";
    let sent = folder.only_sent();
    assert!(
        sent.starts_with(&format!(
            "Ann Lee\nYour mark is 88.24 out of 100.\n{points}"
        )),
        "{sent}"
    );
    assert!(
        folder
            .text(ANNS_REPORT)
            .starts_with(&format!("Ann\n{points}"))
    );
}

#[test]
fn the_summary_says_what_scores_are_out_of_and_who_was_late() {
    let mut class = [student("Ann", "1", ""), student("Bo", "2", "")];
    class[1].is_late = true;
    let summary = MemoryFolder::default().resume(&class);
    assert_contains(&summary, "Scores are out of 13,");
    assert!(summary.ends_with("late:\n  Bo 2\n"), "{summary}");

    let export = worksheet(&[("1", "Ann", "")]).replace("Submitted", "Submitted - 2 days late");
    assert_contains(
        &MemoryFolder::default().post(&ann(""), &export),
        "late:\n  Ann 1\n",
    );
}
