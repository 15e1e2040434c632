//! The board as a class sees it.

use hangman::space_cull;

use super::board::{answer, block_rows, start};
use crate::pty::Pty;
use crate::support::{Scratch, assert_contains, run};

/// A board without colour, after these lines have been typed.
fn two_player(size: (u16, u16), lines: &[&str]) -> Pty {
    let mut pty = start(size, "NO_COLOR=1", "--view drawn");
    for line in lines {
        answer(&mut pty, line);
    }
    pty
}

fn solo(size: (u16, u16), list: &Scratch, options: &str) -> Pty {
    let arguments = format!("solo --seed 1 --words '{}' {options}", list.path());
    start(size, "", &arguments)
}

#[test]
fn the_answer_stays_on_the_board_after_a_loss_and_a_mistyped_reply() {
    let mut pty = two_player((80, 24), &["ñu", "1", "u", "z"]);
    let drawing = |screen: &str| -> Vec<String> {
        let drawn_lines = screen.lines().filter(|line| block_rows(line) > 0);
        drawn_lines.map(str::to_owned).collect()
    };
    let lost = pty.text();
    // The middles of the Ñ, which was never found, and of the U.
    assert_contains(&lost, "█▀▄ █ █   █");
    let refused = answer(&mut pty, "x");
    assert_contains(&refused, "The puzzle was ÑU.");
    assert_contains(&refused, "neither yes nor no");
    assert_eq!(drawing(&refused), drawing(&lost));
}

#[test]
fn neighbouring_marks_stay_apart_and_other_misses_are_listed() {
    for size in [(40, 16), (80, 24)] {
        let screen = two_player(size, &["tub", "9", "v", "w", "x", "u", "é"]).text();
        assert_contains(&screen, "[U] -V- -W- -X-");
        assert_contains(&screen, "Misses: É");
    }
}

#[test]
fn a_list_has_its_languages_alphabet_and_every_puzzle_of_a_length_starts_alike() {
    for (words, letter) in [("niño\ngato\n", "Ñ"), ("ёжик\nволк\n", "Щ")] {
        let list = Scratch::new(words);
        let mut pty = solo((80, 24), &list, "--view drawn --guesses 1");
        let first = pty.text();
        assert_contains(&first, letter);
        answer(&mut pty, "z");
        let second = answer(&mut pty, "y");
        assert_eq!(without_news(&first), without_news(&second));
    }
}

/// The rows of `screen` that do not change from one game to the next.
fn without_news(screen: &str) -> Vec<&str> {
    let news = ["Won", "read as", "Ctrl-C", "get ready"];
    let mut lines: Vec<&str> = screen.lines().map(str::trim_end).collect();
    lines.retain(|line| !line.is_empty() && !news.iter().any(|part| line.contains(part)));
    lines
}

#[test]
fn every_game_starts_with_the_whole_doubt_about_its_list_in_sight() {
    let list = Scratch::new("otter\nr2d2\nbadger\nred squirrel\n");
    let doubt = run(&["solo", "--words", list.path()], "").stderr;
    assert_contains(&doubt, "line 2");
    for size in [(40, 16), (80, 24)] {
        for (setting, game) in [
            ("", "solo"),
            ("", "solo --view drawn"),
            ("TERM=dumb", "solo --view drawn"),
            ("", "jumble"),
            ("", "jumble --view drawn"),
        ] {
            let screen = start(size, setting, &format!("{game} --words '{}'", list.path())).text();
            assert_contains(&space_cull(&screen), &space_cull(&doubt));
            assert_contains(&screen, "To check: hangman words");
        }
    }
}

#[test]
fn a_board_counts_a_clean_list_until_the_first_answer() {
    let mut pty = solo((80, 24), &Scratch::new("otter\nbadger\n"), "--view drawn");
    assert_contains(&pty.text(), "read as 2 words.");
    assert!(!answer(&mut pty, "z").contains("read as"));
}

#[test]
fn a_teacher_follows_her_list_and_ends_with_what_was_missed() {
    let list = Scratch::new("ax\nox\n");
    for (view, stop) in [("drawn", "n\r"), ("plain", "\x03")] {
        let mut pty = solo((80, 24), &list, &format!("--view {view} --guesses 1"));
        assert_contains(&pty.text(), "1 of 2");
        let lost = answer(&mut pty, "z");
        assert!(!lost.contains("whole list"));
        let missed = if lost.contains("was AX") { "AX" } else { "OX" };
        let other = if missed == "AX" { "OX" } else { "AX" };
        assert_contains(&answer(&mut pty, "y"), "2 of 2");
        assert_contains(&answer(&mut pty, other), "through the whole list.");
        pty.send(stop);
        pty.finish();
        assert_contains(&pty.text(), &format!("lost 1.\nYou missed:\n  {missed}"));
        assert!(!pty.text().contains(&format!("\n  {other}")));
    }
}
