//! What only a real program on a real terminal can show. Verdicts are proved by the judge's own tests.

use super::downloads::Folder;
use super::{RULES, STUDENT, assert_throughout, findings, grade_script, grade_student};
use crate::support::{assert_contains, run, run_with};

#[test]
fn a_bare_grade_says_that_it_grades_this_game_which_keeps_every_rule() {
    let run = run(&["grade", "--exact"], "");
    let passes: String = RULES.iter().map(|rule| format!("PASS {rule}\n")).collect();
    let report = format!("{passes}PASS exact-wording\n14 of 14 rules hold.\n");
    assert_eq!((run.code, run.stdout), (0, report));
    assert_contains(&run.stderr, "this game itself is graded");
}

/// This student's goodbye also cites a line, which is no crash.
#[test]
fn the_command_cls_clears_the_screen_and_a_pause_is_no_question() {
    let run = grade_student(&[], "cls pauses");
    assert_eq!(run.code, 0, "{}", run.stdout);
}

#[test]
fn a_form_feed_clears_the_screen() {
    let report = grade_script(&[], r"echo SECRET; printf '\fLoading'");
    assert_contains(&report, "| Loading");
    assert!(!report.contains("SECRET"), "{report}");
}

/// The secret would be in sight if only the end of this reply were drawn.
#[test]
fn the_screen_is_cleared_however_much_is_printed_after_that() {
    let spinner = r"\rLoading".repeat(9_000);
    let script = format!(r"echo SECRET; read a; printf '\033[2J\033[H{spinner}'");
    let report = grade_script(&["--opening", "a"], &script);
    assert_contains(&report, "| Loading");
    assert!(!report.contains("SECRET"), "{report}");
}

#[test]
fn a_crash_or_a_flood_after_every_game_fails_two_rules_and_is_told_once() {
    for (switch, cause) in [
        ("dies-at-end", "The program crashed."),
        ("floods-at-end", "printed more than 1 MiB"),
    ] {
        let report = grade_student(&[], switch).stdout;
        assert_eq!(
            findings(&report),
            ["FAIL plays-again", "FAIL never-crashes"]
        );
        let (_to_mend, verdicts) = report.split_once("\n\n").unwrap();
        assert_eq!(verdicts.matches(cause).count(), 1, "{report}");
    }
}

#[test]
fn a_hang_is_never_a_failure() {
    let report = grade_script(&["--timeout", "0.2"], "sleep 600");
    assert_throughout(&report, "CHECK", 13);
    assert_contains(&report, "It hangs, or needs a longer --timeout.");
}

#[test]
fn a_run_is_stopped_at_a_file_of_100_mb() {
    let folder = Folder::of(&[]);
    let script = format!("cat /dev/zero >'{}'; exit", folder.path("large"));
    let report = grade_script(&["--unconfined"], &script);
    assert_contains(&report, "a file of more than 100 MB");
    let size = std::fs::metadata(folder.path("large")).unwrap().len();
    assert_eq!(size, 100 << 20);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "it fills gigabytes of memory, so only .ci/run asks for it"]
fn a_run_is_stopped_at_1_gb_of_memory() {
    let report = grade_student(&[], "hoards").stdout;
    assert_contains(&report, "took more than 1 GB of memory, and was stopped");
}

#[test]
#[ignore = "it spends half a minute waiting for silences, so only .ci/run asks for it"]
fn going_by_silence_is_announced_and_changes_no_verdict() {
    let by_silence = [("HANGMAN_GRADE_BY_SILENCE", "1")];
    let run = run_with(&by_silence, &["grade", "--", &STUDENT, "no-clear"], "");
    assert_eq!(findings(&run.stdout), ["FAIL clears-screen"]);
    assert_contains(&run.stderr, "going by silence");
}

#[test]
#[ignore = "the search takes hundreds of runs, so only .ci/run asks for it"]
fn a_program_that_lets_nobody_in_gets_the_advice_to_give_opening_answers() {
    let report = grade_student(&[], "password").stdout;
    assert_throughout(&report, "CHECK", 13);
    assert_contains(&report, "--opening");
}

#[test]
fn the_teacher_can_give_the_opening_answers() {
    let opening = ["--opening", "", "--opening", "open sesame"];
    assert_eq!(grade_student(&opening, "password").code, 0);
}
