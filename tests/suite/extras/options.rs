//! The command line, and scripts that only the full build reads.

use crate::support::{assert_contains, has_control_codes, output, run, utf16};

#[test]
fn a_script_reads_the_same_however_it_was_saved() {
    let clean = "été\n2\né\nt\nn\n";
    let windows = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
    let expected = output(&[], clean);
    assert_contains(&expected, "You win");
    for saved in [
        clean.replace('\n', "\r\n").into_bytes(),
        clean.trim_end().into(),
        utf16(&windows, u16::to_le_bytes),
        utf16(&windows, u16::to_be_bytes),
        windows.into_bytes(),
    ] {
        assert_eq!(output(&[], saved), expected);
    }
}

#[test]
fn a_pipe_is_cleared_on_request() {
    let cleared = output(&["--clear", "always"], "a\n1\n");
    assert_contains(&cleared, "1\n\x1b[H\x1b[2J\x1b[3JPlaya, get ready!");
}

#[test]
fn help_version_and_completions_print() {
    assert_contains(&output(&["--help"], ""), "Examples:");
    assert_eq!(
        output(&["--version"], ""),
        format!("hangman {}\n", env!("CARGO_PKG_VERSION"))
    );
    assert_contains(&output(&["completions", "bash"], ""), "--no-echo");
}

#[test]
fn wrong_usage_exits_with_2_and_quotes_no_control_codes() {
    let run = run(&["--clear", "\x1b[2Joften\x07"], "");
    assert_eq!((run.code, run.stdout.as_str()), (2, ""));
    assert_contains(&run.stderr, "often");
    assert!(!has_control_codes(&run.stderr));
}

#[test]
fn no_echo_belongs_to_the_commands_that_read_answers() {
    for command in ["solo", "jumble", "number", "slide"] {
        let shows_answer = |arguments: &[&str]| output(arguments, "4321\n").contains(": 4321\n");
        assert!(shows_answer(&[command]));
        assert!(!shows_answer(&[command, "--no-echo"]) && !shows_answer(&["--no-echo", command]));
    }
    assert_eq!(run(&["deal", "--no-echo"], "").code, 2);
}

#[test]
fn an_option_that_a_command_does_not_use_is_refused_with_its_place() {
    for (arguments, place) in [
        ("--mask solo", "hangman --mask  (the two-player game)"),
        ("solo --mask", "hangman --mask  (the two-player game)"),
        ("--clear auto jumble", "hangman --clear"),
        ("--picture flower number", "hangman solo --picture"),
        (
            "--ignore-accents solve café",
            "hangman jumble --ignore-accents",
        ),
        ("--seed 3 deal", "hangman deal --seed"),
        ("solo --column 2", "--words <FILE>"),
        ("jumble --theme food --header", "cannot be used with"),
        ("solve cat --header", "--words <FILE>"),
        ("words --themes --header", "cannot be used with"),
        ("words --header", "<FILE>"),
    ] {
        let arguments: Vec<&str> = arguments.split(' ').collect();
        let refusal = run(&arguments, "");
        assert_eq!(refusal.code, 2, "{arguments:?}");
        assert_contains(&refusal.stderr, place);
    }
}

#[test]
fn the_options_for_reading_a_list_are_in_a_games_long_help_only() {
    for game in ["solo", "jumble", "solve"] {
        assert!(!output(&[game, "-h"], "").contains("--clue-column"));
        assert_contains(&output(&[game, "--help"], ""), "--clue-column");
    }
    assert_contains(&output(&["words", "-h"], ""), "--clue-column");
}

#[test]
fn the_program_carries_the_dictionarys_notice() {
    let notice = output(&["words", "--notice"], "");
    assert_contains(&notice, "Copyright 2000-2011 by Kevin Atkinson");
    assert_contains(&notice, "Permission to use, copy, modify");
}
