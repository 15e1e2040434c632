//! `hangman grade PATH`: finding, building and running a student's program.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use super::downloads::{Files, Folder, student, zip};
use super::{assert_throughout, leave_out};
use crate::support::{CANNOT_CONFINE, assert_contains, run, run_with};

const BROKEN: &[u8] = b"fn main() { guess }";

fn report(files: Files<'_>, path: &str) -> String {
    run(&["grade", &Folder::of(files).path(path)], "").stdout
}

#[test]
fn a_source_file_is_built_whatever_its_name_and_whatever_lies_beside_it() {
    let files = [("hangman (1).rs", &student("")[..]), ("other.rs", BROKEN)];
    assert_contains(&report(&files, "hangman (1).rs"), "13 of 13");
}

/// The teacher's cargo takes its crates from a folder, so that this needs no network.
#[test]
fn a_cargo_package_is_built_in_a_copy_with_its_crates_and_her_cache_is_not_changed() {
    let package = |name: &str| format!("[package]\nname = '{name}'\nversion = '1.0.0'\n");
    let home = Folder::of(&[
        ("mirror/words/Cargo.toml", package("words").as_bytes()),
        ("mirror/words/src/lib.rs", b"pub const WORD: u8 = 42;"),
        (
            "mirror/words/.cargo-checksum.json",
            br#"{"files": {}, "package": "0"}"#,
        ),
    ]);
    let mirror = format!("source.mirror.directory = {:?}", home.path("mirror"));
    home.write(
        "config.toml",
        mirror + "\nsource.crates-io.replace-with = 'mirror'",
    );
    let manifest = package("mine") + "edition = '2021'\n[dependencies]\nwords = '1'";
    let folder = Folder::of(&[
        ("Cargo.toml", manifest.as_bytes()),
        ("src/main.rs", b"fn main() { print!(\"{}\", words::WORD) }"),
        (".git/old.rs", BROKEN),
        ("__MACOSX/src/main.rs", b"\0\x05\x16\x07"),
    ]);
    let before = folder.names_in("");
    let run = run_with(
        &[("CARGO_HOME", &home.path(""))],
        &["grade", &folder.path("")],
        "",
    );
    assert_contains(&run.stdout, "| 42");
    assert_eq!(folder.names_in(""), before);
    assert!(*CANNOT_CONFINE || home.names_in("") == ["config.toml", "mirror"]);
}

#[test]
fn a_runnable_script_after_two_dashes_is_a_command() {
    let folder = Folder::of(&[("game.py", b"#!/bin/sh\nls\n")]);
    let path = folder.path("game.py");
    fs::set_permissions(&path, Permissions::from_mode(0o755)).unwrap();
    assert_contains(&run(&["grade", "--", &path], "").stdout, "Cargo.toml");
}

/// Python, Java and Node are not needed for the other tests, and so may be missing.
fn script_report(tool: &str, files: Files<'_>) -> Option<String> {
    if Command::new(tool).arg("--version").output().is_err() {
        return leave_out(&format!("there is no {tool}"));
    }
    Some(report(files, ""))
}

#[test]
fn a_notebook_that_never_calls_game_loop_is_played_and_its_pauses_are_skipped() {
    let notebook = r#"{"cells": [
        {"cell_type": "markdown", "source": ["My game"]},
        {"cell_type": "code", "source": ["!pip install art\n", "import time\n",
            "from replit import clear\n", "from IPython.display import clear_output"]},
        {"cell_type": "code", "source": "def game_loop():\n  time.sleep(600); clear(); print(left(42))"},
        {"cell_type": "code", "source": "def left(n): return '''\n%d left''' % n\n%time"}
    ]}"#;
    if let Some(report) = script_report("python3", &[("game.ipynb", notebook.as_bytes())]) {
        assert_contains(&report, "| 42 left");
        assert_contains(&report, "defines game_loop and never calls it");
    }
}

#[test]
fn a_program_with_a_syntax_error_or_a_missing_package_gets_no_score() {
    for (tool, name, source, cause) in [
        (
            "python3",
            "a.py (1).txt",
            "print(",
            "does not build with Python 3.",
        ),
        (
            "python3",
            "a.py",
            "import radnom",
            "No module named 'radnom'",
        ),
        (
            "javac",
            "A.java",
            "class A { public static void main(String[] a) { system.out.println(); } }",
            "does not build with javac",
        ),
        ("python3", "a.ipynb", "{", "a.ipynb is empty or damaged"),
        ("python3", "a.py", " print(1)", "does not build with Python"),
        ("node", "a.js.txt", "let let", "does not build with v"),
    ] {
        if let Some(report) = script_report(tool, &[(name, source.as_bytes())]) {
            assert_throughout(&report, "CHECK", 13);
            assert_contains(&report, cause);
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_sleep_is_skipped_unless_a_second_thread_may_be_timing_the_player() {
    if *CANNOT_CONFINE {
        return leave_out("this machine cannot confine").unwrap_or(());
    }
    let alone = b"int main() { sleep(600); puts(\"awake\"); }";
    let timed = b"void *timer(void *_) { sleep(600); exit(1); }
        int main() { pthread_t it; pthread_create(&it, 0, timer, 0); usleep(9999); puts(\"awake\"); }";
    let headers =
        b"#include <pthread.h>\n#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>\n";
    for source in [&alone[..], timed] {
        let source = [headers, source].concat();
        assert_contains(&report(&[("a.c", &source)], ""), "| awake");
    }
}

/// Rust needs a C compiler to link with, so there is one.
#[test]
fn a_c_file_finds_its_headers_beside_it_and_in_a_sibling_folder() {
    let files: Files<'_> = &[
        (
            "src/game.c",
            b"#include <near.h>\n#include \"far.h\"\nint main(void) { puts(NEAR FAR); }",
        ),
        ("src/near.h", b"#include <stdio.h>\n#define NEAR \"both \""),
        ("include/far.h", b"#define FAR \"found\""),
    ];
    for path in ["src/game.c", ""] {
        assert_contains(&report(files, path), "| both found");
    }
}

#[test]
fn a_program_that_does_not_compile_gets_no_score_but_the_message_and_the_version() {
    let report = report(&[("work.zip", &zip(&[("a/game.rs", BROKEN)]))], "work.zip");
    assert_throughout(&report, "CHECK", 13);
    assert_contains(&report, "does not build with rustc 1.");
    assert_contains(&report, "cannot find value `guess`");
}

#[test]
fn what_is_no_fault_of_the_program_is_never_a_zero() {
    let nested = zip(&[("inner.zip", &zip(&[("game.rs", BROKEN)]))]);
    let cases: [(Files<'_>, &str); 7] = [
        (
            &[("ann/a.rs", BROKEN), ("bob/a.rs", BROKEN)],
            "unclear which file",
        ),
        (
            &[("galgen.py", b"input()"), ("test.py", b"guess = 1")],
            "unclear which file",
        ),
        (&[("essay.txt", b"Hangman")], "There is no program"),
        (&[("outer.zip", &nested)], "There is no program"),
        (&[("work.zip", b"PK")], "no zip, or a damaged one"),
        (
            &[("hangman.py", b"print(1)"), ("hangman2.py", b"print(2)")],
            "unclear which file is the program: hangman.py, hangman2.py",
        ),
        (
            &[("main.rs", b"use rand::Rng; fn main() {}")],
            "unresolved import `rand`",
        ),
    ];
    for (files, cause) in cases {
        let report = report(files, "");
        assert_throughout(&report, "CHECK", 13);
        assert_contains(&report, cause);
    }
}

/// With no tools on the PATH, the missing one tells which file was chosen.
#[test]
fn the_program_is_told_from_its_modules_and_tests_and_a_missing_tool_is_named() {
    let java = b"public class Game { public static void main(String[] a) {} }";
    let cases: [(Files<'_>, &str); 8] = [
        (
            &[("game.js", b"guess"), ("testgame.py", b"assert guess")],
            "node",
        ),
        (&[("hangman.js", b"guess"), ("Untitled.ipynb", b"")], "node"),
        (
            &[("test2.js", b"process.stdin"), ("hello.py", b"print(1)")],
            "node",
        ),
        (
            &[
                ("src/game.py", b"import words"),
                ("src/words.py", b"guess = 1"),
                ("test_game.js", b"assert(guess)"),
            ],
            "python3",
        ),
        (
            &[("a-1.java", java), ("Words.java", b"class Words {}")],
            "javac",
        ),
        (
            &[("x.c", b"int main(void) {}"), ("y.cpp", b"int f();")],
            "cc",
        ),
        (&[("x.c", b"int f();"), ("y.cpp", b"int main() {}")], "c++"),
        (
            &[("a.js", b"guess"), ("node_modules/b/main.py", b"")],
            "node",
        ),
    ];
    for (files, tool) in cases {
        let folder = Folder::of(files);
        let report = run_with(&[("PATH", "/nowhere")], &["grade", &folder.path("")], "").stdout;
        assert_throughout(&report, "CHECK", 13);
        assert_contains(&report, &format!("needs {tool}, which is not on the PATH"));
    }
}

#[test]
fn a_file_is_not_left_out_of_the_build_for_a_name_that_only_holds_the_word_test() {
    let files: Files<'_> = &[
        (
            "hangman_latest/main.c",
            b"#include <stdio.h>\nint a(), b();\nint main() { printf(\"%d\", a() * b()); }",
        ),
        ("hangman_latest/contest.c", b"int a() { return 6; }"),
        ("hangman_latest/words.c", b"int b() { return 7; }"),
        ("hangman_latest/WordsTest.c", b"#include <check.h>"),
    ];
    assert_contains(&report(files, ""), "| 42");
}
