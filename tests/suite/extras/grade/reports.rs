//! What a teacher and a student read, as text and as JSON.

use serde_json::Value;

use super::downloads::{BROKEN, Folder};
use super::{RULES, assert_throughout, grade_script, grade_student};
use crate::support::{assert_contains, has_control_codes, run, run_with};

#[test]
fn a_failure_gives_the_requirement_the_cause_and_the_screen() {
    let report = grade_student(&[], "no-clear").stdout;
    let evidence = [
        "FAIL clears-screen",
        "The puzzle must be off the screen while the player guesses, in every game.",
        "At the first guess, the puzzle `tropic` could still be read on a screen of 80x24.",
        "Typed: \"tropic\", \"6\"",
        "The screen showed:",
        "| Secret phrase: tropic",
    ];
    assert_contains(&report, &evidence.join("\n    "));
    assert!(report.ends_with("12 of 13 rules hold.\n"));
}

#[test]
fn a_program_that_asks_nothing_fails_throughout_and_any_other_non_game_needs_a_look() {
    for (script, verdict, evidence) in [
        ("true", "FAIL", "ended before it asked"),
        (
            r"printf '\033]0;x\007\033[31mSyntaxError\233'; exit 1",
            "CHECK",
            "| SyntaxError",
        ),
        (
            "echo 'TclError: no display'; exit 1",
            "CHECK",
            "| TclError: no display",
        ),
        ("yes", "CHECK", "printed more than 1 MiB"),
        ("read x", "CHECK", "found no answers that lead to a puzzle"),
    ] {
        let report = grade_script(&["--exact"], script);
        assert_throughout(&report, verdict, 14);
        assert_contains(&report, evidence);
        assert!(!has_control_codes(&report) && report.len() < 10_000);
    }
}

#[test]
fn a_crash_in_every_game_names_its_signal_and_fails_only_never_crashes() {
    let report = grade_script(&[], "echo Puzzle; read puzzle; kill -SEGV $$");
    assert_throughout(&report, "CHECK", 12);
    assert_contains(&report, "FAIL never-crashes");
    assert_contains(&report, "The program crashed, with SIGSEGV.");
}

#[test]
fn options_may_follow_a_submission_and_belong_to_a_command() {
    let folder = Folder::of(&[("a.rs", BROKEN)]);
    let path = folder.path("a.rs");
    let after = run(&["grade", &path, "--json"], "");
    assert_eq!(after, run(&["grade", "--json", &path], ""));
    assert!(after.stdout.starts_with('{'));
    let mistyped = run(&["grade", &path, "--jsno"], "");
    assert_eq!(mistyped.code, 2);
    assert_contains(&mistyped.stderr, "--json");
    for (words, written) in [
        (&["grade", "--", "/bin/echo", "--json"][..], "| --json"),
        (&["grade", "/bin/echo", "hello", "--", "-u"], "| hello -u"),
    ] {
        assert_contains(
            &run_with(&[("PATH", "/nowhere")], words, "").stdout,
            written,
        );
    }
    let two = run(&["grade", &path, &path], "");
    assert_eq!(two.code, 2);
    assert_contains(&two.stderr, "name one file or folder");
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
    assert_eq!(tests.len(), RULES.len());
    for (test, rule) in tests.iter().zip(RULES) {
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
    let results: Value = serde_json::from_str(&grade_script(&["--json"], "exit 3")).unwrap();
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
fn a_mode_with_a_word_of_its_own_is_not_taken_for_the_second_game() {
    let source = br"
def play(secret, prompt):
    guessed = ''
    while set(secret) - set(guessed) and len(set(guessed) - set(secret)) < 4:
        print(*(cell if cell in guessed else '_' for cell in secret))
        guessed += input(prompt)[:1]
    print('The word was', secret)
while input('1 Play, 2 Quit\nChoice: ') == '1':
    while (mode := input('1 Computer, 3 Friend, 4 Back\nChoice: ')) != '4':
        if mode == '1': play('telescope', 'Your letter: ')
        if mode == '3': play(input('Secret: '), 'Letter: ')
";
    if super::has_tool("python3") {
        let report = super::report_on(&[("a.py", source)], "");
        assert_contains(&report, "PASS plays-again");
    }
}
