//! `hangman grade -- COMMAND`: which of the teacher's files a command gets.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

use super::downloads::Folder;
use super::{can_confine, grade_in};
use crate::support::assert_contains;

/// A teacher's home, with her marks beside a careless student's folder.
fn home() -> Folder {
    let game = b"#!/bin/sh\ncat ../diary marks.csv ann/words.txt; rm marks.csv; echo >ann/scores
        : source art.sh; . \"${0%/*}/art.sh\"";
    let home = Folder::of(&[
        ("diary", b"HER DIARY\n"),
        ("class/marks.csv", b"HER MARKS\n"),
        ("class/ann/game.sh", game),
        ("class/ann/art.sh", b"echo GALLOWS"),
        ("class/ann/words.txt", b"HER WORDS\n"),
    ]);
    let runnable = Permissions::from_mode(0o755);
    fs::set_permissions(home.path("class/ann/game.sh"), runnable).unwrap();
    home
}

#[track_caller]
fn assert_unchanged(home: &Folder) {
    assert_eq!(home.read("class/marks.csv"), "HER MARKS\n");
    let anns = home.names_in("class/ann");
    assert_eq!(anns, ["art.sh", "game.sh", "words.txt"]);
}

#[test]
fn a_command_that_names_its_file_gets_only_that_and_its_imports_and_changes_nothing() {
    if !can_confine() {
        return;
    }
    let home = home();
    let absolute = home.path("class/ann/game.sh");
    for words in [
        &["sh", "ann/game.sh"][..],
        &["--", "./ann/game.sh"],
        &["--", "/bin/sh", &absolute],
        &["--", "sh", "../class/ann/game.sh", ".."],
    ] {
        let report = grade_in(&home, "class", words).stdout;
        assert_contains(&report, "| GALLOWS");
        assert_contains(&report, "imports: art.sh.");
        assert_contains(&report, "left out words.txt.");
        assert!(!report.contains("HER "), "{report}");
        assert_unchanged(&home);
    }
}

#[test]
fn a_command_that_names_no_file_gets_a_copy_of_the_current_folder_but_never_of_a_home() {
    if !can_confine() {
        return;
    }
    let home = home();
    let words = ["--", "sh", "-c", "exec ann/game.sh"];
    let report = grade_in(&home, "class", &words).stdout;
    assert_contains(&report, "| HER WORDS");
    assert!(!report.contains("HER DIARY"), "{report}");
    assert_unchanged(&home);

    let refusal = grade_in(&home, "", &words);
    assert_eq!(refusal.code, 2);
    assert_contains(&refusal.stderr, "holds your home");
}

#[test]
fn an_unconfined_command_runs_in_the_current_folder_itself() {
    let home = home();
    let report = grade_in(&home, "class", &["--unconfined", "sh", "ann/game.sh"]).stdout;
    assert_contains(&report, "| HER DIARY");
    assert_eq!(home.names_in("class"), ["ann"]);
}
