//! Jumble's board and its help, which only a person at a terminal gets.

use super::board::{answer, block_rows, start};
use crate::pty::Pty;
use crate::support::{Scratch, assert_contains, output};

fn jumble(size: (u16, u16), list: &Scratch, view: &str) -> Pty {
    let arguments = format!("jumble --seed 1 --view {view} --words '{}'", list.path());
    start(size, "NO_COLOR=1", &arguments)
}

#[test]
fn a_question_mark_gives_the_clue_and_then_one_letter_at_a_time() {
    let mut pty = jumble(
        (80, 24),
        &Scratch::new("word,clue\nmole,It digs\n"),
        "plain",
    );
    assert_contains(&answer(&mut pty, "?"), "\nClue: It digs\n");
    assert_contains(&answer(&mut pty, "?"), "first letter is in its place: M");
    assert_contains(&answer(&mut pty, "?"), "letters are in their places: MOEL");
    assert_contains(&answer(&mut pty, "?"), "There is no more help");
    assert_contains(&answer(&mut pty, "mole"), "You guessed it!");
}

#[test]
fn a_word_without_a_clue_gets_a_letter_at_once_and_a_screen_reader_hears_each() {
    let mut pty = jumble((80, 24), &Scratch::new("cat\n"), "spoken");
    assert_contains(&answer(&mut pty, "?"), "in its place: C, T, A\n");
}

#[test]
fn the_board_keeps_the_clue_the_help_and_the_score_in_sight() {
    // The window is too short for block letters, so that all can be read as text.
    let list = Scratch::new("word,clue\n(a) cat,It purrs\n");
    let mut pty = jumble((60, 16), &list, "drawn");
    for (line, shown) in [
        ("?", &["Clue: It purrs", "Score: 0"][..]),
        ("?", &["(a)   C T A", "first letter is in its place"]),
        ("dog", &["not it", "It purrs", "first letter"]),
        ("7", &["'7' is not a letter", "It purrs"]),
        ("cat", &["You guessed it!", "(a)   C A T", "Score: 1"]),
        ("what", &["You guessed it!", "neither", "It purrs"]),
        ("y", &["Put the letters in order", "Score: 1"]),
        ("", &["The word was (a) CAT.", "Score: 1"]),
    ] {
        let screen = answer(&mut pty, line);
        for part in shown {
            assert_contains(&screen, part);
        }
        assert_eq!(screen.contains("Clue"), !["y", ""].contains(&line));
    }
}

#[test]
fn the_board_writes_the_jumble_and_then_its_answer_in_block_letters() {
    let mut pty = jumble((80, 24), &Scratch::new("ox\n"), "drawn");
    // The top rows of an O and an X, at twice their size.
    let jumbled = pty.text();
    assert_contains(&jumbled, "▄▄      ▄▄    ▄▄▄▄▄▄");
    let solved = answer(&mut pty, "ox");
    assert_contains(&solved, "▄▄▄▄▄▄    ▄▄      ▄▄");
    assert!(block_rows(&solved) > 8, "{solved}");
}

#[test]
fn a_script_gets_no_board_and_no_letters() {
    let script = "?\n?\nlobster\nn\n";
    let arguments = ["jumble", "--theme", "animals", "--seed", "1"];
    let plain = output(&arguments, script);
    assert_eq!(plain.matches("Clue: A sea creature").count(), 2);
    let drawn = output(&[&["--view", "drawn"][..], &arguments].concat(), script);
    assert_eq!(drawn, plain);
}
