//! The grader, against the student in tests/student and against non-games.

use std::process::{self, Command};
use std::sync::LazyLock;
use std::{env, fs};

use serde_json::Value;

use crate::pty::Pty;
use crate::support::{HANGMAN, Scratch, assert_contains, has_control_codes, output, run, utf16};

const STYLES: [&str; 10] = [
    "",
    "lower spaced blanks long-answers",
    "art spaced short-answers",
    "terse stars else-no",
    "mute",
    "own-line list lower",
    "press-enter",
    "welcome enter-to-exit",
    "welcome press-enter enter-after-game enter-to-exit",
    "asks-first long-answers",
];

/// Each rule, and the student's switches that break it.
const FAULTS: [(&str, &[&str]); 13] = [
    ("sample-game", &["first-only", "hides-spaces"]),
    ("clears-screen", &["no-clear", "few-blanks"]),
    ("letters-only", &["any-puzzle", "digit-puzzle"]),
    ("culls-spaces", &["keeps-spaces", "only-trims"]),
    (
        "positive-guesses",
        &["takes-zero", "takes-negative", "text-is-ten"],
    ),
    ("ignores-case", &["case-matters", "raw-guess"]),
    ("guess-is-letter", &["signs-cost", "words-cost"]),
    ("right-guess-free", &["hit-costs"]),
    ("repeat-free", &["repeat-costs"]),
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
        &["dies-on-empty", "dies-on-long", "dies-on-accent"],
    ),
];

/// Built here, because cargo gives a test no path to an example.
static STUDENT: LazyLock<String> = LazyLock::new(|| {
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

fn grade_student(options: &[&str], switches: &str) -> crate::support::Run {
    let switches: Vec<&str> = switches.split_whitespace().collect();
    run(
        &[
            &["grade", "--timeout", "60"],
            options,
            &["--", &STUDENT],
            &switches,
        ]
        .concat(),
        "",
    )
}

fn failed(report: &str) -> Vec<&str> {
    report
        .lines()
        .filter_map(|line| line.strip_prefix("FAIL "))
        .collect()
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
    for style in STYLES {
        let run = grade_student(&[], style);
        assert_eq!(run.code, 0, "{style}:\n{}", run.stdout);
    }
}

#[test]
fn a_slow_start_and_a_pause_before_clearing_pass() {
    assert_contains(&grade_student(&[], "slow").stdout, "13 of 13");
}

#[test]
fn a_late_question_does_not_pass_for_a_pause() {
    for (switches, rule) in [
        ("else-no wins-late", "ends-on-win"),
        ("else-no long-answers asks-once-more", "ends-on-loss"),
        ("enter-after-game enter-to-exit no-restarts", "plays-again"),
    ] {
        let report = grade_student(&[], switches).stdout;
        assert_eq!(failed(&report), [rule], "{switches}:\n{report}");
    }
}

#[test]
fn every_single_fault_fails_its_own_rule_alone() {
    let faults = FAULTS
        .iter()
        .flat_map(|(rule, faults)| faults.iter().map(move |fault| (rule, fault)));
    for ((rule, fault), style) in
        faults.zip(["", "terse spaced lower", "own-line stars"].iter().cycle())
    {
        let run = grade_student(&[], &format!("{style} {fault}"));
        assert_eq!(
            (run.code, failed(&run.stdout)),
            (1, vec![*rule]),
            "{style} {fault}:\n{}",
            run.stdout
        );
    }
}

#[test]
fn a_failure_says_what_was_typed_expected_and_shown() {
    let report = grade_student(&[], "no-clear").stdout;
    let evidence = [
        "FAIL clears-screen",
        "Typed: \"blacksmith\", \"4\"",
        "Expected: the puzzle gone from a screen of 80x24",
        "The screen showed:",
        "| Secret phrase: blacksmith",
    ];
    assert_contains(&report, &evidence.join("\n    "));
    assert!(report.ends_with("12 of 13 rules hold.\n"));
}

#[test]
fn a_non_game_earns_nothing_and_hangs_nothing() {
    for command in [
        "true",
        "yes",
        "cat",
        "cat >/dev/null",
        "sleep 600",
        r"printf '\033]0;x\007\033[31m\233red'",
    ] {
        let run = run(
            &[
                "grade",
                "--exact",
                "--timeout",
                "0.5",
                "--",
                "sh",
                "-c",
                command,
            ],
            "",
        );
        assert_eq!((run.code, failed(&run.stdout).len()), (1, 14), "{command}");
        assert!(!has_control_codes(&run.stdout) && run.stdout.len() < 10_000);
    }
}

#[test]
fn a_command_that_cannot_start_exits_with_2() {
    for command in ["no-such-program", "./Cargo.toml", "./tests"] {
        let run = run(&["grade", "--", command], "");
        assert_eq!((run.code, run.stdout.as_str()), (2, ""), "{command}");
        assert_contains(&run.stderr, &format!("cannot start {command}"));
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
fn exact_wording_shows_the_first_line_that_differs() {
    let report = grade_student(&["--exact"], "").stdout;
    assert_eq!(failed(&report), ["exact-wording"]);
    assert_contains(
        &report,
        "line 1 to read\n      G-Masta, give me a puzzle string: SPAM AND EGGS\n    but it read\n      Secret phrase:",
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
        "line 12 to read\n      No! 1 guess left.",
    );
}

/// A submission that leaves behind a child, an orphan and a daemon, and notes their ids.
#[cfg(target_os = "linux")]
fn litterer(ids: &Scratch, last: &str) -> Scratch {
    let note = format!("sleep 600 & echo $! >>'{}'", ids.path());
    Scratch::new(format!(
        "trap '' HUP INT TERM; {note}; ({note}); (setsid {note}); {last}"
    ))
}

#[cfg(target_os = "linux")]
fn assert_all_ended(ids: &Scratch) {
    let ids = fs::read_to_string(ids.path()).unwrap();
    assert!(ids.lines().count() >= 3);
    for id in ids.lines() {
        let status = fs::read_to_string(format!("/proc/{id}/stat")).unwrap_or_default();
        assert!(status.is_empty() || status.contains(") Z "), "{status}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn every_process_is_ended_with_its_rule_and_on_ctrl_c() {
    let ids = Scratch::new("");
    assert_eq!(
        run(&["grade", "--", "sh", litterer(&ids, "cat").path()], "").code,
        1
    );
    assert_all_ended(&ids);

    let ids = Scratch::new("");
    let script = litterer(&ids, "sleep 600");
    let mut pty = Pty::hangman(&format!("grade --timeout 600 -- sh '{}'", script.path()));
    pty.wait_until(|_| fs::read_to_string(ids.path()).unwrap().lines().count() == 3);
    pty.send("\x03");
    assert_eq!(pty.finish().code(), Some(130));
    assert_all_ended(&ids);
}
