//! Each style passes, and each fault costs its own mark.

use std::thread;

use super::{STUDENT, assert_throughout, findings, grade_student};
use crate::support::{assert_contains, output, run_with};

const STYLES: [&str; 22] = [
    "",
    "lower spaced blanks long-answers",
    "art spaced short-answers hearts",
    "terse stars else-no",
    "mute",
    "own-line list lower fraction",
    "press-enter count-in-words",
    "welcome enter-to-exit misses-made",
    "welcome press-enter enter-after-game enter-to-exit",
    "asks-first long-answers count-in-prompt",
    "names capital-answers",
    "menu at-most-ten",
    "ready number-answers",
    "confirms enter-or-q",
    "retypes cls",
    "count-first hearts count-in-prompt",
    "enter-after-guess",
    "enter-after-refusal",
    "terse press-enter enter-after-guess",
    "menu names count-first confirms ready enter-after-guess",
    "slow",
    "boxes five-letters",
];

/// Each rule, and the student's switches that break it.
pub const FAULTS: [(&str, &[&str]); 13] = [
    (
        "sample-game",
        &[
            "first-only",
            "hides-spaces",
            "no-count",
            "count-too-high",
            "count-stuck",
        ],
    ),
    (
        "clears-screen",
        &["no-clear", "few-blanks", "clears-once", "tells-secret"],
    ),
    (
        "letters-only",
        &[
            "any-puzzle",
            "digit-puzzle",
            "empty-puzzle",
            "underscore-puzzle",
            "backtick-puzzle",
        ],
    ),
    ("culls-spaces", &["keeps-spaces", "only-trims"]),
    (
        "positive-guesses",
        &[
            "takes-zero",
            "takes-negative",
            "text-is-ten",
            "takes-fraction",
            "first-digit",
            "asks-no-count",
        ],
    ),
    ("ignores-case", &["case-matters", "raw-guess", "mixed-case"]),
    (
        "guess-is-letter",
        &[
            "signs-cost",
            "words-cost",
            "silent-refusal",
            "space-costs",
            "backtick-guess",
            "runs-cost",
        ],
    ),
    ("right-guess-free", &["hit-costs", "first-letter-costs"]),
    (
        "repeat-free",
        &[
            "repeat-costs",
            "silent-repeat",
            "repeated-hit-costs",
            "repeat-by-case",
            "repeat-costs-two",
        ],
    ),
    (
        "ends-on-win",
        &["never-wins", "space-blocks-win", "wins-late", "wins-early"],
    ),
    (
        "ends-on-loss",
        &[
            "extra-life",
            "short-life",
            "six-lives",
            "never-loses",
            "asks-once-more",
        ],
    ),
    (
        "plays-again",
        &[
            "one-game",
            "yes-quits",
            "no-restarts",
            "restarts-unasked",
            "keeps-letters",
        ],
    ),
    (
        "never-crashes",
        &[
            "dies-on-empty",
            "dies-on-long",
            "dies-on-accent",
            "dies-on-win",
            "dies-on-loss",
            "dies-on-space",
        ],
    ),
];

#[track_caller]
fn assert_findings(switches: &str, expected: &[&str]) {
    let run = grade_student(&[], switches);
    let code = i32::from(!expected.is_empty());
    assert_eq!(
        (run.code, &findings(&run.stdout)[..]),
        (code, expected),
        "{switches}:\n{}",
        run.stdout
    );
}

#[test]
fn our_own_game_keeps_every_rule_word_for_word() {
    let report = output(&["grade", "--exact"], "");
    let passes: String = FAULTS
        .iter()
        .map(|(rule, _)| format!("PASS {rule}\n"))
        .collect();
    assert_eq!(
        report,
        format!("{passes}PASS exact-wording\n14 of 14 rules hold.\n")
    );
}

#[test]
fn every_right_style_passes_every_rule() {
    STYLES.iter().for_each(|style| assert_findings(style, &[]));
}

#[test]
fn every_single_fault_fails_its_own_rule_alone() {
    let styles = ["", "terse spaced lower", "own-line stars"].iter().cycle();
    let faults = FAULTS
        .iter()
        .flat_map(|(rule, faults)| faults.iter().map(move |fault| (rule, fault)));
    for ((rule, fault), style) in faults.zip(styles) {
        assert_findings(&format!("{style} {fault}"), &[&format!("FAIL {rule}")]);
    }
}

#[test]
fn a_fault_is_found_behind_menus_and_pauses() {
    for (switches, finding) in [
        ("else-no wins-late", "FAIL ends-on-win"),
        ("else-no wins-early", "FAIL ends-on-win"),
        ("terse else-no wins-late", "FAIL ends-on-win"),
        ("else-no long-answers asks-once-more", "FAIL ends-on-loss"),
        (
            "enter-after-game enter-to-exit no-restarts",
            "FAIL plays-again",
        ),
        ("menu names digit-puzzle", "FAIL letters-only"),
        ("count-first ready takes-zero", "FAIL positive-guesses"),
        ("enter-after-guess repeat-costs", "FAIL repeat-free"),
    ] {
        assert_findings(switches, &[finding]);
    }
    assert_findings(
        "hides-spaces space-blocks-win",
        &["FAIL sample-game", "FAIL ends-on-win"],
    );
}

#[test]
fn what_cannot_be_seen_needs_a_look_by_hand() {
    assert_throughout(&grade_student(&[], "forgets").stdout, "CHECK", 13);
    assert_findings("percent", &["CHECK sample-game"]);
    assert_findings("asks-to-stop", &["CHECK plays-again"]);
    assert_findings(
        "dies-on-repeat",
        &["CHECK repeat-free", "FAIL never-crashes"],
    );
    let report = grade_student(&[], "percent no-clear").stdout;
    assert_contains(
        &report,
        "CHECK sample-game\n    This needs a look by hand. Play SPAM",
    );
    assert!(report.ends_with("11 of 13 rules hold. 1 failed, and 1 needs a look by hand.\n"));
}

#[test]
fn a_hang_is_never_a_failure() {
    let report = grade_student(&["--timeout", "2"], "hangs-at-end").stdout;
    assert_throughout(&report, "FAIL", 0);
    assert_contains(&report, "CHECK plays-again");
    assert_contains(&report, "PASS letters-only");
    assert_contains(&report, "It hangs, or needs a longer --timeout.");
}

#[test]
fn a_failure_that_does_not_come_again_needs_a_look_by_hand() {
    let folder = tempfile::tempdir().unwrap();
    let fluke = format!("{}/fluke", folder.path().display());
    let report = run_with(&[("FLUKE", &fluke)], &["grade", "--", &STUDENT], "").stdout;
    assert_eq!(findings(&report), ["CHECK ignores-case"]);
    assert_contains(&report, "only one of two tries");
}

#[test]
fn going_by_silence_is_announced_and_changes_no_verdict() {
    thread::scope(|scope| {
        for (switch, expected) in [("slow", &[][..]), ("repeat-costs", &["FAIL repeat-free"])] {
            scope.spawn(move || {
                let run = run_with(
                    &[("HANGMAN_GRADE_BY_SILENCE", "1")],
                    &["grade", "--", &STUDENT, switch],
                    "",
                );
                assert_eq!(findings(&run.stdout), expected, "{}", run.stdout);
                assert_contains(&run.stderr, "going by silence");
            });
        }
    });
}

#[test]
fn the_teacher_can_give_the_opening_answers() {
    assert_throughout(&grade_student(&[], "password").stdout, "CHECK", 13);
    let opening = ["--opening", "", "--opening", "open sesame"];
    assert_eq!(grade_student(&opening, "welcome password").code, 0);
}
