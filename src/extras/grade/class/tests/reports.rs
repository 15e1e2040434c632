//! The reports that are sent open with the mark, and agree with it.

use super::*;

const BY_HAND: &str = "Your teacher set it by hand. The rest is from an automatic check.\n";

/// What is sent for `work`, after she has typed `cells` and made `change` to the report.
fn sent(work: &str, cells: &[(&str, &str)], change: fn(String) -> String) -> String {
    let class = [student("Ann", "1", work)];
    let folder = InMemory::graded(&class);
    for (column, text) in cells {
        folder.type_in(1, column, text);
    }
    let report = change(folder.text("feedback/Ann_1.txt"));
    folder.put("feedback/Ann_1.txt", &report);
    folder.post(&class, &worksheet(&[("1", "Ann", "")]));
    assert_eq!(folder.text("feedback/Ann_1.txt"), report);
    folder.sent().into_values().next().unwrap()
}

#[test]
fn an_uncorrected_report_only_gains_the_mark() {
    let report = report_on(&student("Ann", "1", "FPF")).unwrap();
    let report = report::feedback("Ann\nhangman.py", &report.rulings());
    let expected = format!("Your mark is 84.62 out of 100.\n{report}");
    assert_eq!(sent("FPF", &[], |it| it), expected);
}

#[test]
fn the_verdicts_and_what_to_mend_follow_her_cells() {
    let cells = [
        ("sample-game", "1"),
        ("clears-screen", "0"),
        ("letters-only", "1"),
    ];
    let [_, clears, _, culls] = [0, 1, 2, 3].map(|at| rules()[at].requirement);
    let start = format!(
        "Your mark is 84.62 out of 100.\n11 of 13 rules hold.\n\
        To mend:\n- {clears}\n- {culls}\n\nAnn\nhangman.py\n\n\
        PASS sample-game\n    Your teacher decided this.\n\
        FAIL clears-screen\n    Your teacher decided this.\n\
        PASS letters-only\n    Your teacher decided this.\n\
        FAIL culls-spaces\n    Seen in FCCF.\nPASS positive-guesses\n"
    );
    let sent = sent("FCCF", &cells, |it| it);
    assert!(sent.starts_with(&start), "{sent}");
}

#[test]
fn faults_are_told_only_if_her_score_leaves_room_for_them() {
    for (score, faults) in [("5", 2), ("11.5", 2), ("12", 0)] {
        let sent = sent("FF", &[("score", score)], |it| it);
        assert_contains(&sent, BY_HAND);
        assert!(!sent.contains("rules hold"), "{sent}");
        for sign in ["FAIL", "Seen in", "\n- "] {
            assert_eq!(sent.matches(sign).count(), faults, "{sent}");
        }
    }
}

#[test]
fn a_full_score_passes_every_rule() {
    let sent = sent("FC", &[("score", "13")], |it| it);
    assert!(sent.starts_with("Your mark is 100 out of 100.\n13 of 13 rules hold.\n\n"));
    assert_eq!(sent.matches("\nPASS ").count(), 13);
}

#[test]
fn her_own_words_are_sent_wherever_she_put_them_and_however_she_saved_them() {
    let change = |report: String| {
        let report = report.replacen("hold.", "hold. Well done.", 1);
        let report = report.replacen("To mend:\n", "To mend:\n- Your names\n", 1);
        let report = report.replacen("    Seen", "    I tried it.\n    Seen", 1);
        format!("\u{feff}{report}Très bien.").replace('\n', "\r\n")
    };
    let sent = sent("F", &[("sample-game", "1")], change);
    for words in [
        "Well done.\n",
        "- Your names\n",
        "I tried it.\n",
        "Très bien.\n",
    ] {
        assert_contains(&sent, words);
    }
    assert!(
        !sent.contains("12 of") && !sent.contains("Seen in"),
        "{sent}"
    );
}
