//! What a teacher and a student read, as text and as JSON.

use serde_json::Value;

use super::verdicts::FAULTS;
use super::{assert_throughout, grade_student, output_of_failure};
use crate::support::{assert_contains, has_control_codes, run};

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
