//! The eight public functions, driven from outside the crate.

use std::fs::{self, File};
use std::io::{self, Cursor, ErrorKind};

use hangman::{
    Console, Outcome, game_loop, get_letter, get_pos_int, get_puzzle, is_alpha, one_game,
    show_puzzle, space_cull,
};

use crate::support::assert_contains;

/// What `function` returns and writes when `input` is typed.
pub fn drive<T>(
    input: impl AsRef<[u8]>,
    function: impl FnOnce(&mut Console<Cursor<Vec<u8>>, File>) -> io::Result<T>,
) -> (io::Result<T>, String) {
    let written = tempfile::NamedTempFile::new().unwrap();
    let input = Cursor::new(input.as_ref().to_vec());
    let result = function(&mut Console::new(input, written.reopen().unwrap()));
    (result, fs::read_to_string(written).unwrap())
}

#[test]
fn space_cull_trims_and_joins() {
    assert_eq!(space_cull("  spam   and \t eggs "), "spam and eggs");
    assert_eq!(space_cull("   "), "");
}

#[test]
fn is_alpha_takes_letters_and_spaces_in_any_script() {
    for good in [
        "a",
        "Spam and eggs",
        "e\u{301}",
        "น้ำ",
        "हिन्दी",
        "猫\u{3000}犬",
    ] {
        assert!(is_alpha(good), "{good:?}");
    }
    let invisible = ["\u{3164}", "a\u{200b}", "a\u{fe0f}", "a\rb"];
    for bad in ["", "  ", "r2d2", "it's", "\u{301}a", "a \u{301}"]
        .iter()
        .chain(&invisible)
    {
        assert!(!is_alpha(bad), "{bad:?}");
    }
}

#[test]
fn show_puzzle_gives_each_letter_one_dash() {
    for (puzzle, guessed, shown) in [
        ("spam and eggs", "", "---- --- ----"),
        ("spam and eggs", "sAz", "S-A- A-- ---S"),
        ("e\u{301}te\u{301}", "e", "---"),
        ("e\u{301}té", "é", "É-É"),
        ("\u{1112}\u{1161}\u{11ab}글", "한", "한-"),
        ("น้ำ", "", "--"),
        ("น้ำ", "น", "น้-"),
        ("हिन्दी", "न", "-न्-"),
        ("Straße", "ẞ", "----ẞ-"),
        ("Straße", "s", "S-----"),
        ("σοφός", "ς", "Σ---Σ"),
        ("ıiI", "ı", "III"),
    ] {
        let guessed: Vec<char> = guessed.chars().collect();
        assert_eq!(show_puzzle(puzzle, &guessed), shown);
    }
}

#[test]
fn every_letter_is_revealed_by_each_of_its_cases() {
    for small in ('\0'..=char::MAX).filter(|c| c.is_lowercase() && is_alpha(&c.to_string())) {
        let puzzle = small.to_string();
        assert_eq!(show_puzzle(&puzzle, &[]), "-", "{small}");
        assert!(!show_puzzle(&puzzle, &[small]).contains('-'), "{small}");
        if let [capital] = small.to_uppercase().collect::<Vec<_>>()[..] {
            assert!(!show_puzzle(&puzzle, &[capital]).contains('-'), "{small}");
        }
    }
}

#[test]
fn get_puzzle_asks_again_and_returns_capitals() {
    let (puzzle, written) = drive("r2d2\n  cafe\u{301}   noir \n", get_puzzle);
    assert_eq!(puzzle.unwrap(), "CAFÉ NOIR");
    assert_contains(&written, "'2' is not a letter");
}

#[test]
fn get_pos_int_takes_only_a_positive_integer() {
    let input = "0\n-1\n2.0\nfive\n\n4294967296\n 03 \n";
    let (number, written) = drive(input, |c| get_pos_int(c, "How many? "));
    assert_eq!(number.unwrap(), 3);
    assert_eq!(written.matches("How many? ").count(), 7);
    assert_eq!(
        drive("4294967295", |c| get_pos_int(c, "")).0.unwrap(),
        u32::MAX
    );
}

#[test]
fn get_letter_takes_exactly_one_letter() {
    for (input, letter) in [
        ("ab\na b\n7\n\n q \n", 'Q'),
        ("e\u{301}", 'É'),
        ("ß", 'ẞ'),
        ("น้", 'น'),
    ] {
        assert_eq!(drive(input, get_letter).0.unwrap(), letter);
    }
}

#[test]
fn one_game_reports_how_it_ended() {
    assert_eq!(drive("ox\n1\nx\no\n", one_game).0.unwrap(), Outcome::Won);
    assert_eq!(drive("ox\n2\na\nb\n", one_game).0.unwrap(), Outcome::Lost);
    let unfinished = drive("ox\n2\n", one_game).0;
    assert_eq!(unfinished.unwrap_err().kind(), ErrorKind::UnexpectedEof);
}

#[test]
fn game_loop_says_goodbye_wherever_the_input_ends() {
    for (input, prompt) in [
        ("", "puzzle string: "),
        ("a\n", "the player? "),
        ("a\n1\n", "make a guess: "),
        ("a\n1\na\n", "(y/n) "),
    ] {
        let (result, written) = drive(input, game_loop);
        result.unwrap();
        assert!(
            written.ends_with(&format!("{prompt}\nThanks for playing!\n")),
            "{written}"
        );
    }
}

#[test]
fn the_line_limit_is_4000_bytes_whatever_ends_the_line() {
    for end in ["\n", "\r\n"] {
        let input = format!("{}{end}{}{end}", "a".repeat(4001), "b".repeat(4000));
        assert_eq!(drive(input, get_puzzle).0.unwrap(), "B".repeat(4000));
    }
}
