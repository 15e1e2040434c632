//! `hangman grade PATH`: finding, building and running a student's program.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

use super::assert_throughout;
use super::downloads::{BROKEN, Files, Folder, student, zip};
use crate::support::{assert_contains, output, run, run_with};

fn report(files: Files<'_>, path: &str) -> String {
    run(&["grade", &Folder::of(files).path(path)], "").stdout
}

#[test]
fn a_source_file_is_built_whatever_its_name_and_whatever_lies_beside_it() {
    let files = [("hangman (1).rs", &student("")[..]), ("other.rs", BROKEN)];
    assert_contains(&report(&files, "hangman (1).rs"), "13 of 13");
}

#[test]
fn a_cargo_package_is_built_in_a_copy() {
    let manifest = b"[package]\nname = \"mine\"\nedition = \"2021\"\n";
    let folder = Folder::of(&[
        ("Cargo.toml", manifest),
        ("src/main.rs", &student("")),
        (".git/old.rs", BROKEN),
        ("__MACOSX/src/main.rs", b"\0\x05\x16\x07"),
    ]);
    let before = folder.names_in("");
    assert_contains(&output(&["grade", &folder.path("")], ""), "13 of 13");
    assert_eq!(folder.names_in(""), before);
}

#[test]
fn a_runnable_script_is_run_by_its_first_line_in_a_copy_unless_it_follows_two_dashes() {
    let folder = Folder::of(&[("game.py", b"#!/bin/sh\nls\n")]);
    let path = folder.path("game.py");
    fs::set_permissions(&path, Permissions::from_mode(0o755)).unwrap();
    assert_contains(&run(&["grade", &path], "").stdout, "| game.py");
    assert_contains(&run(&["grade", "--", &path], "").stdout, "Cargo.toml");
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
fn a_program_that_does_not_compile_fails_with_the_compilers_message() {
    let report = report(&[("work.zip", &zip(&[("a/game.rs", BROKEN)]))], "work.zip");
    assert_throughout(&report, "FAIL", 13);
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
            "needs a package or file that is not on this machine",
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
    let cases: [(Files<'_>, &str); 6] = [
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
