//! The reports that are sent open with the mark, and agree with the sheet.

use super::*;

/// What is sent for `work`, after she has typed `cells` and made `change` to the report.
fn sent(work: &str, cells: &[(&str, &str)], change: fn(String) -> String) -> String {
    let folder = MemoryFolder::graded(&ann(work));
    for (column, text) in cells {
        folder.type_in(1, column, text);
    }
    let ours = folder.text(ANNS_REPORT);
    let hers = change(ours.clone());
    folder.put(ANNS_REPORT, &hers);
    post_ann(&folder, work);
    assert!(hers == ours || folder.text(ANNS_REPORT) == hers);
    folder.only_sent()
}

fn unchanged(report: String) -> String {
    report
}

#[test]
fn an_uncorrected_report_only_gains_the_name_and_the_mark() {
    let rulings = report_on(&student("Ann", "1", "FPF")).unwrap().rulings();
    let findings = report::feedback("hangman.py", &rulings);
    let expected = format!("Ann\nYour mark is 84.62 out of 100.\n{findings}");
    assert_eq!(sent("FPF", &[], unchanged), expected);
}

#[test]
fn the_verdicts_and_what_to_mend_follow_her_cells() {
    let cells = [
        ("sample-game", "1"),
        ("clears-screen", "0"),
        ("letters-only", "1"),
    ];
    let sent = sent("FCCF", &cells, unchanged);
    for part in [
        "11 of 13 rules hold.\n",
        &format!("\n- {}\n", rules()[1].requirement),
        "PASS sample-game\n    Your teacher decided this.\n",
        "FAIL clears-screen\n    Your teacher decided this.\n",
        "PASS letters-only\n    Your teacher decided this.\n",
        "FAIL culls-spaces\n",
    ] {
        assert_contains(&sent, part);
    }
    assert!(!sent.contains(rules()[0].requirement), "{sent}");
}

#[test]
fn every_fault_is_told_whatever_score_she_types() {
    for score in ["5", "11.5", "12", "13"] {
        let sent = sent("FF", &[("score", score)], unchanged);
        assert_contains(&sent, &format!("by hand: {score} of 13.\n"));
        assert_eq!(sent.matches("FAIL").count(), 2, "{sent}");
        assert_contains(&sent, "Seen in FF.");
    }
}

#[test]
fn a_shared_cause_is_still_told_when_she_overrules_the_rule_that_told_it() {
    let one_cause = |student: &Student| {
        let mut report = report_on(student)?;
        for ruling in &mut report.marks[..3] {
            ruling.cause_number = Some(0);
            ruling.evidence = "| the screen".to_owned();
        }
        Some(report)
    };
    let folder = MemoryFolder::default();
    folder.run(&ann("FFF"), &one_cause, None).unwrap();
    folder.type_in(1, "sample-game", "1");
    post_ann(&folder, "FFF");
    let sent = folder.only_sent();
    assert_eq!(sent.matches("| the screen").count(), 1, "{sent}");
    assert_eq!(sent.matches("sample-game").count(), 1, "{sent}");
}

#[test]
fn her_own_words_are_sent_where_she_put_them_however_she_saved_them() {
    let change = |report: String| {
        let report = report.replacen("hold.", "hold. Well done.", 1);
        let report = report.replacen("PASS culls-spaces\n", "PASS culls-spaces\nNeat.\n", 1);
        let report = report.replacen("FAIL sample-game\n", "FAIL sample-game\nI tried it.\n", 1);
        format!("\u{feff}{report}Très bien.").replace('\n', "\r\n")
    };
    let sent = sent("F", &[("sample-game", "1")], change);
    for words in [
        "13 of 13 rules hold.\n",
        "Well done.\n",
        "I tried it.\n",
        "PASS culls-spaces\nNeat.\nPASS positive-guesses\n",
    ] {
        assert_contains(&sent, words);
    }
    assert!(sent.ends_with("Très bien.\n"), "{sent}");
    assert!(
        !sent.contains("12 of") && !sent.contains("Seen in"),
        "{sent}"
    );
}

#[test]
fn what_she_deleted_stays_out_but_the_name_and_the_mark_go() {
    let sent = sent("F", &[], |_| "Come and see me.".to_owned());
    assert_eq!(
        sent,
        "Ann\nYour mark is 92.31 out of 100.\nCome and see me.\n"
    );
}
