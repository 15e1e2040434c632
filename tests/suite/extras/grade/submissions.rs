//! `hangman grade PATH`: finding a student's program, and what happens if it cannot be run.

use super::downloads::{Files, Folder, student, zip};
use super::{assert_throughout, has_tool, report_on};
use crate::support::{assert_contains, run_with};

const BROKEN: &[u8] = b"fn main() { guess }";

/// This student fails if it finds the score file of an earlier run.
#[test]
fn a_source_file_is_built_whatever_its_name_and_each_run_has_its_own_copy() {
    let folder = Folder::of(&[
        ("hangman (1).rs", &student("score-file")),
        ("other.rs", BROKEN),
    ]);
    let run = run_with(&[], &["grade", &folder.path("hangman (1).rs")], "");
    assert_contains(&run.stdout, "13 of 13");
    assert_eq!(folder.names_in(""), ["hangman (1).rs", "other.rs"]);
}

#[test]
fn a_script_with_a_syntax_error_or_a_missing_package_gets_no_score() {
    for (tool, name, source, cause) in [
        ("python3", "a.py (1).txt", "print(", "build with Python 3."),
        ("python3", "a.py", "import radnom", "module named 'radnom'"),
        ("python3", "a.ipynb", "{", "a.ipynb is empty or damaged"),
        ("python3", "a.py", " print(1)", "does not build with Python"),
        ("node", "a.js.txt", "let let", "does not build with v"),
    ] {
        if has_tool(tool) {
            let report = report_on(&[(name, source.as_bytes())], "");
            assert_throughout(&report, "CHECK", 13);
            assert_contains(&report, cause);
        }
    }
}

#[test]
fn a_program_that_does_not_compile_gets_no_score_but_the_message_and_the_version() {
    let report = report_on(&[("work.zip", &zip(&[("a/game.rs", BROKEN)]))], "work.zip");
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
        let report = report_on(files, "");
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
