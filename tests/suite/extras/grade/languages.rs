//! A program that runs on the student's machine still runs once we have copied and built it.
//!
//! Rust needs a C compiler to link with, so there is always one.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use super::downloads::{Files, Folder};
use super::{assert_throughout, can_confine, has_tool, report_on};
use crate::support::{assert_contains, run_with, utf16};

#[test]
fn a_notebook_that_never_calls_game_loop_is_played() {
    let notebook = r#"{"cells": [
        {"cell_type": "markdown", "source": ["My game"]},
        {"cell_type": "code", "source": ["!pip install art\n",
            "from replit import clear\n", "from IPython.display import clear_output"]},
        {"cell_type": "code", "source": "def game_loop():\n  clear(); print(left(42))"},
        {"cell_type": "code", "source": "def left(n): return '''\n%d left''' % n\n%time"}
    ]}"#;
    if has_tool("python3") {
        let report = report_on(&[("game.ipynb", notebook.as_bytes())], "");
        assert_contains(&report, "| 42 left");
        assert_contains(&report, "defines game_loop and never calls it");
    }
}

#[test]
fn python_files_are_read_as_they_were_saved_and_none_spoils_another() {
    if !has_tool("python3") {
        return;
    }
    let game = b"# -*- coding: cp1252 -*-
import os, dos, bare, wide, untrue
def game_loop():
    print('SECRET', flush=True); os.system('clear')
    print('\xe9', dos.e, bare.e[-1], wide.e, untrue.e[-1], os.listdir('scores'))";
    let wide = utf16("\u{feff}# coding: cp1252\ne = 'é'", u16::to_le_bytes);
    let folder = Folder::of(&[
        ("game.py", game),
        ("dos.py", b"#!python\r\n# coding=cp437\r\ne = '\x82'"),
        ("dos.ipynb", br#"{"cells": []}"#),
        ("bare.py", b"e = 'un caf\xe9'"),
        ("wide.py", &wide),
        ("untrue.py", b"# coding: utf-8\ne = 'un caf\xe9'"),
        ("damaged.py", b"\0\x01\x02\xff\0\0\x03"),
    ]);
    fs::create_dir(folder.path("scores")).unwrap();
    let run = run_with(&[("LC_ALL", "C.UTF-8")], &["grade", &folder.path("")], "");
    assert_contains(&run.stdout, "| é é é é é []");
    assert!(!run.stdout.contains("SECRET"), "{}", run.stdout);
}

#[test]
fn a_c_folder_is_built_with_its_comments_its_globals_and_its_code_page() {
    let main = b"#include \"all.h\"\nint main() { char e = '\xe9'; lives = a() * b();
        printf(\"%d caf%c, d\xe9j\xe0 vu\", lives, e); }";
    let header = utf16("\u{feff}#include <stdio.h>\nint lives;", u16::to_le_bytes);
    let files: Files<'_> = &[
        ("hangman_latest/main.c", main),
        ("hangman_latest/all.h", &header),
        (
            "hangman_latest/contest.c",
            b"#include \"all.h\"\n/*\n main() calls this\n*/ int a() { return 6; }",
        ),
        (
            "hangman_latest/words.c",
            b"int b() { return 7; }\n#ifdef TRY\nint main() {}\n#endif",
        ),
        ("hangman_latest/WordsTest.c", b"#include <check.h>"),
    ];
    assert_contains(&report_on(files, ""), "| 42 café, déjà vu");
}

#[test]
fn a_c_file_finds_its_headers_and_their_source_beside_it_and_in_a_sibling_folder() {
    let game = b"#include <near.h>\n#include \"far.h\"\nint main(void) { printf(FAR, near()); }";
    let files: Files<'_> = &[
        ("src/game.c", game),
        ("src/near.h", b"#include <stdio.h>\nint near(void);"),
        ("src/near.c", b"int near(void) { return 2; }"),
        ("include/far.h", b"#define FAR \"%d found\""),
    ];
    for path in ["src/game.c", ""] {
        assert_contains(&report_on(files, path), "| 2 found");
    }
}

#[test]
fn a_javascript_file_gets_its_modules_and_packages() {
    let files: Files<'_> = &[
        (
            "game.js",
            b"console.log(require('./lib/six') * require('seven'))",
        ),
        ("lib/six.js", b"module.exports = 6"),
        ("node_modules/seven/index.json", b"7"),
    ];
    if has_tool("node") {
        assert_contains(&report_on(files, "game.js"), "| 42");
    }
}

#[test]
#[ignore = "Java's compiler takes seconds, so only .ci/run asks for it"]
fn a_java_file_gets_the_classes_that_it_uses_and_an_error_quotes_its_own_line() {
    if !has_tool("javac") {
        return;
    }
    let game = b"public class Game { public static void main(String[] a) throws Exception {
        Thread.sleep(Words.n); system.out.println(\"Bob\"); } }";
    let files: Files<'_> = &[
        ("Game-1.java", game),
        ("Words.java", b"class Words { static int n; }"),
        ("Bob.java", b"class Bob {}"),
    ];
    let report = report_on(files, "Game-1.java");
    assert_throughout(&report, "CHECK", 13);
    assert_contains(&report, "does not build with javac");
    assert_contains(&report, "Thread.sleep(Words.n); system");
    assert_contains(&report, "imports: Words.java.");
}

#[test]
#[ignore = "cargo takes seconds, so only .ci/run asks for it"]
fn a_cargo_package_is_built_with_its_crates_and_changes_nothing_of_hers() {
    assert_package_is_built(&[]);
}

/// The library answers for the kernel when the grader asks for Landlock's version. The kernel
/// then enforces only the rules of that version, under which no file can move to another folder.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "cargo takes seconds, so only .ci/run asks for it"]
fn a_cargo_package_is_built_under_the_landlock_of_linux_5_15() {
    let source = include_bytes!("../../../student/first_landlock.c");
    let folder = Folder::of(&[("first.c", source)]);
    let library = folder.path("first.so");
    let mut cc = std::process::Command::new("cc");
    cc.args(["-shared", "-fPIC", "-o", &library, &folder.path("first.c")]);
    assert!(cc.status().unwrap().success());
    let notes = assert_package_is_built(&[("LD_PRELOAD", &library)]);
    assert!(notes.contains("not its signals") || !can_confine());
}

/// Returns the grader's notes.
fn assert_package_is_built(variables: &[(&str, &str)]) -> String {
    let home = cargo_home_with_a_mirror();
    let settings = home.path("config.toml");
    let mode = || fs::metadata(&settings).unwrap().permissions().mode();
    let mode_before = mode();
    let build_script =
        include_str!("../../../student/build_script.rs").replace("{hers}", &settings);
    let manifest = package("mine") + "edition = '2021'\n[dependencies]\nwords = '1'";
    let main = br#"fn main() { print!("{} {}", env!("BUILT"), words::WORD) }"#;
    let folder = Folder::of(&[
        ("Cargo.toml", manifest.as_bytes()),
        ("build.rs", build_script.as_bytes()),
        ("src/main.rs", main),
        (".git/old.rs", b"fn main() { guess }"),
        ("__MACOSX/src/main.rs", b"\0\x05\x16\x07"),
    ]);
    let names_before = folder.names_in("");
    let cargo_home = home.path("");
    let variables = [variables, &[("CARGO_HOME", &cargo_home)]].concat();
    let run = run_with(&variables, &["grade", &folder.path("")], "");
    assert_contains(&run.stdout, "| built 42");
    assert_eq!(folder.names_in(""), names_before);
    if can_confine() {
        assert_eq!(home.names_in(""), ["config.toml", "mirror"]);
        assert_eq!(mode(), mode_before);
    }
    run.stderr
}

/// The teacher's cargo takes its crates from a folder, so that the tests need no network.
fn cargo_home_with_a_mirror() -> Folder {
    let checksums = br#"{"files": {}, "package": "0"}"#;
    let home = Folder::of(&[
        ("mirror/words/Cargo.toml", package("words").as_bytes()),
        ("mirror/words/src/lib.rs", b"pub const WORD: u8 = 42;"),
        ("mirror/words/.cargo-checksum.json", checksums),
    ]);
    let settings = format!(
        "source.mirror.directory = {:?}\nsource.crates-io.replace-with = 'mirror'",
        home.path("mirror")
    );
    home.write("config.toml", settings);
    home
}

fn package(name: &str) -> String {
    format!("[package]\nname = '{name}'\nversion = '1.0.0'\n")
}
