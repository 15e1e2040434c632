//! The grader, against the student in tests/student and against non-games.

use std::fs::{self, File};
use std::io::Read;
use std::os::unix::fs::OpenOptionsExt;
use std::process::{self, Command};
use std::sync::LazyLock;
use std::{env, thread};

use rustix::fs::OFlags;
use rustix::process::Signal;
use serde_json::Value;

use crate::pty::Pty;
use crate::support::{
    HANGMAN, Run, Scratch, assert_contains, has_control_codes, output, run, run_with, utf16,
};

const STYLES: [&str; 21] = [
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
        ],
    ),
    ("right-guess-free", &["hit-costs"]),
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
        &["never-wins", "space-blocks-win", "wins-late"],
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

/// Built here, because cargo gives a test no path to an example.
pub static STUDENT: LazyLock<String> = LazyLock::new(|| {
    let folder = format!("{}/student-{}", env!("CARGO_TARGET_TMPDIR"), process::id());
    let rustc = env::var("RUSTC").unwrap_or_else(|_| "rustc".to_owned());
    let arguments = [
        "--edition=2024",
        "-Cstrip=symbols",
        "--out-dir",
        &folder,
        "tests/student/hangman.rs",
    ];
    assert!(
        Command::new(rustc)
            .args(arguments)
            .status()
            .unwrap()
            .success()
    );
    format!("{folder}/hangman")
});

fn grade_student(options: &[&str], switches: &str) -> Run {
    let switches: Vec<&str> = switches.split_whitespace().collect();
    run(
        &[&["grade"], options, &["--", &STUDENT], &switches].concat(),
        "",
    )
}

/// Every verdict but PASS, as in "FAIL repeat-free".
pub fn findings(report: &str) -> Vec<&str> {
    report
        .lines()
        .filter(|line| line.starts_with("FAIL ") || line.starts_with("CHECK "))
        .collect()
}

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

#[track_caller]
pub fn assert_throughout(report: &str, verdict: &str, rules: usize) {
    assert_eq!(
        report
            .lines()
            .filter(|line| line.starts_with(verdict))
            .count(),
        rules,
        "{report}"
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
    // It stops clearing for the first 35 runs or so: the first attempt's, but not the second's.
    let runs = Scratch::new("");
    let script =
        r#"echo >>"$1"; if [ "$(wc -l <"$1")" -le 35 ]; then exec "$0" no-clear; fi; exec "$0""#;
    let report = output_of_failure(&["grade", "--", "sh", "-c", script, &STUDENT, runs.path()]);
    assert_eq!(findings(&report), ["CHECK clears-screen"]);
    assert_contains(&report, "only one of two tries");
}

fn output_of_failure(arguments: &[&str]) -> String {
    let run = run(arguments, "");
    assert_eq!(run.code, 1, "{run:?}");
    run.stdout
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

#[test]
fn a_failure_gives_the_requirement_the_cause_and_the_screen() {
    let report = grade_student(&[], "no-clear").stdout;
    let evidence = [
        "FAIL clears-screen",
        "The puzzle must be off the screen while the player guesses, in every game.",
        "The puzzle was still on a screen of 80x24 at the first guess.",
        "Typed: \"blacksmith\", \"9\"",
        "The screen showed:",
        "| Secret phrase: blacksmith",
    ];
    assert_contains(&report, &evidence.join("\n    "));
    assert!(report.ends_with("12 of 13 rules hold.\n"));
}

#[test]
fn a_failure_blames_the_answer_that_caused_it() {
    for (switch, cause) in [
        ("space-costs", "The guess \" \" used up a guess"),
        ("repeat-by-case", "The repeated guess \"Z\" used up a guess"),
        (
            "underscore-puzzle",
            "\"snake_case\" as the puzzle was accepted.",
        ),
        (
            "takes-fraction",
            "\"1.5\" was accepted as the number of guesses.",
        ),
        (
            "count-too-high",
            "The player had 5 guesses left, and was told 6.",
        ),
        (
            "dies-on-space",
            "The program crashed after the answer \" \".",
        ),
    ] {
        assert_contains(&grade_student(&[], switch).stdout, cause);
    }
}

#[test]
fn a_dead_program_fails_throughout_and_a_living_non_game_needs_a_look() {
    for (command, verdict) in [
        ("true", "FAIL"),
        (
            r"printf '\033]0;x\007\033[31mSyntaxError\233'; exit 1",
            "FAIL",
        ),
        ("yes", "CHECK"),
        ("cat", "CHECK"),
        ("cat >/dev/null", "CHECK"),
        ("sleep 600", "CHECK"),
    ] {
        let report = output_of_failure(&[
            "grade",
            "--exact",
            "--timeout",
            "1",
            "--",
            "sh",
            "-c",
            command,
        ]);
        assert_throughout(&report, verdict, 14);
        assert_eq!(
            report.contains("| SyntaxError"),
            command.contains("SyntaxError")
        );
        assert!(!has_control_codes(&report) && report.len() < 10_000);
    }
}

#[test]
fn a_command_that_cannot_start_exits_with_2_and_still_gives_json() {
    for command in ["no-such-program", "./Cargo.toml"] {
        let plain = run(&["grade", "--", command], "");
        assert_eq!((plain.code, plain.stdout.as_str()), (2, ""), "{command}");
        assert_contains(&plain.stderr, &format!("cannot start {command}"));
        let json = run(&["grade", "--json", "--", command], "");
        let results: Value = serde_json::from_str(&json.stdout).unwrap();
        assert_eq!((json.code, results["score"].as_u64()), (2, Some(0)));
        assert_contains(
            results["tests"][0]["output"].as_str().unwrap(),
            "cannot start",
        );
    }
}

#[test]
fn json_has_gradescopes_fields() {
    let results: Value =
        serde_json::from_str(&grade_student(&["--json"], "repeat-costs").stdout).unwrap();
    assert_eq!(results["score"], 12);
    let tests = results["tests"].as_array().unwrap();
    assert_eq!(tests.len(), FAULTS.len());
    for (test, (rule, _)) in tests.iter().zip(FAULTS) {
        let (status, score) = if rule == "repeat-free" {
            ("failed", 0)
        } else {
            ("passed", 1)
        };
        assert_eq!([&test["name"], &test["status"]], [rule, status]);
        assert_eq!([&test["score"], &test["max_score"]], [score, 1]);
        assert_eq!(
            test["output"].as_str().unwrap().contains("Typed:"),
            score == 0
        );
    }
}

#[test]
fn json_says_first_that_a_check_needs_a_look() {
    let results: Value =
        serde_json::from_str(&grade_student(&["--json"], "percent").stdout).unwrap();
    let test = &results["tests"][0];
    assert_eq!(
        (test["status"].as_str(), test["score"].as_u64()),
        (Some("failed"), Some(0))
    );
    for output in [&results["output"], &test["output"]] {
        assert!(
            output
                .as_str()
                .unwrap()
                .starts_with("This needs a look by hand.")
        );
    }
}

#[test]
fn exact_wording_shows_the_first_line_that_differs() {
    let report = grade_student(&["--exact"], "").stdout;
    assert_eq!(findings(&report), ["FAIL exact-wording"]);
    assert_contains(
        &report,
        "Line 1 should read\n      G-Masta, give me a puzzle string: SPAM AND EGGS\n    but it read\n      Secret phrase:",
    );
}

#[test]
fn a_teachers_transcript_is_followed_however_it_was_saved() {
    let recorded = output(&[], "\n  été  \n2\nt\nx\n");
    let windows = format!(
        "\u{feff}{}\r\n",
        recorded.replace(": \n", ":\n").replace('\n', "\r\n")
    );
    let grade = |saved: &[u8]| {
        run(
            &[
                "grade",
                "--transcript",
                Scratch::new(saved).path(),
                "--",
                HANGMAN,
            ],
            "",
        )
        .stdout
    };
    for saved in [
        recorded.trim_end().into(),
        utf16(&windows, u16::to_le_bytes),
        windows.into_bytes(),
    ] {
        assert_contains(&grade(&saved), "PASS exact-wording");
    }
    assert_contains(
        &grade(recorded.replace("Wrong!", "No!").as_bytes()),
        "Line 12 should read\n      No! 1 guess left.",
    );
}

#[test]
fn the_sample_is_followed_as_it_is_pasted_from_a_page() {
    let sample = include_str!("../../../src/extras/commands/grade/sample-game.txt");
    let page = format!("Here is a game:\n{sample}")
        .replace('\'', "’")
        .replace('\n', "\n\n");
    for pasted in [
        page,
        sample.replace("! ", "!  ").replace("I given", "I give"),
    ] {
        output(
            &[
                "grade",
                "--transcript",
                Scratch::new(pasted).path(),
                "--",
                HANGMAN,
            ],
            "",
        );
    }
}

#[test]
fn every_process_is_ended_with_its_run_and_on_any_signal_to_stop() {
    // A daemon can be found only through /proc.
    let daemon = if fs::read("/proc/self/environ").is_ok() {
        "(setsid sleep 600 &);"
    } else {
        ""
    };
    for signal in [
        None,
        Some(Signal::INT),
        Some(Signal::HUP),
        Some(Signal::QUIT),
        Some(Signal::TERM),
    ] {
        // Each process inherits one end of this pipe, which closes only when the last has gone.
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("pipe");
        assert!(
            Command::new("mkfifo")
                .arg(&path)
                .status()
                .unwrap()
                .success()
        );
        let pipe = File::options()
            .read(true)
            .custom_flags(OFlags::NONBLOCK.bits() as i32)
            .open(&path)
            .unwrap();
        let read = || (&pipe).read(&mut [0; 64]).ok();
        let last = if signal.is_some() {
            "echo >&9; sleep 600"
        } else {
            "true"
        };
        let script = Scratch::new(format!(
            "trap '' HUP INT TERM QUIT; exec 9>'{}'; sleep 600 & (sleep 600 &); {daemon} {last}",
            path.display()
        ));
        let mut pty = Pty::hangman(&format!("grade --timeout 600 -- sh '{}'", script.path()));
        if let Some(signal) = signal {
            pty.wait_until(|_| read() > Some(0));
            pty.signal(signal);
        }
        assert_eq!(
            pty.finish().code(),
            Some(if signal.is_some() { 130 } else { 1 })
        );
        pty.wait_until(|_| read() == Some(0));
    }
}
