//! The README's examples, run as they are printed.

mod example;

const README: &str = include_str!("../../README.md");

#[test]
fn the_test_in_the_readme_is_the_one_that_runs_here() {
    let example = include_str!("readme/example.rs");
    assert!(README.contains(&format!("```rust\n{example}```")));
}

#[cfg(unix)]
#[test]
fn the_diff_in_the_readme_finds_no_difference_unless_there_is_one() {
    let command = README.lines().find(|line| line.contains("| diff")).unwrap();
    assert_eq!(exit_code(command), 0);
    assert_eq!(exit_code(&command.replace("EGGS", "HAM")), 1);
}

/// The real `cargo run` would rebuild the program under the other tests, so a function
/// of the shell stands in for it.
#[cfg(unix)]
fn exit_code(command: &str) -> i32 {
    let cargo = r#"cargo() { [ "$*" = "run -q" ] && "$HANGMAN"; }"#;
    let ended = std::process::Command::new("sh")
        .args(["-c", &format!("{cargo}\n{command}")])
        .env("HANGMAN", crate::support::HANGMAN)
        .output()
        .unwrap();
    ended.status.code().unwrap()
}
