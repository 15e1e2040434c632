//! The two-player game's options, and solo, on a real terminal.

use std::os::unix::process::ExitStatusExt;

use rustix::process::Signal;

use super::board::{answer, start};
use crate::pty::Pty;
use crate::support::assert_contains;
use crate::terminal::set_puzzle;

#[test]
fn clear_never_leaves_the_screen_alone() {
    assert_contains(&set_puzzle(Pty::hangman("--clear never")).text(), "secret");
}

#[test]
fn ctrl_c_in_solo_shows_the_score_and_still_ends_by_its_signal() {
    for view in ["plain", "drawn"] {
        let mut pty = Pty::hangman(&format!("solo --seed 3 --view {view}"));
        pty.wait_for("Press Ctrl-C to stop.");
        pty.send("canyon\r");
        pty.wait_for("play again?");
        pty.send("\x03");
        assert_eq!(pty.finish().signal(), Some(Signal::INT.as_raw()));
        assert!(pty.text().trim_end().ends_with("\nYou won 1 and lost 0."));
    }
}

#[test]
fn a_line_after_the_goodbye_tells_of_the_extras_and_is_not_logged() {
    let ending = |line: &str| {
        let mut pty = Pty::shell(line);
        pty.send("\x04");
        assert!(pty.finish().success());
        let screen = pty.text();
        screen
            .split_once("Thanks for playing!")
            .unwrap()
            .1
            .trim()
            .to_owned()
    };
    let tip = "There is a solo game too, and a board. Try:";
    assert_eq!(
        ending("env -u CARGO_PKG_NAME \"$HANGMAN\""),
        format!("{tip} hangman solo --picture snowman")
    );
    assert_eq!(
        ending("CARGO_PKG_NAME=hangman \"$HANGMAN\""),
        format!("{tip} cargo run -- solo --picture snowman")
    );
    assert_eq!(ending("\"$HANGMAN\" | cat"), "");
}

#[test]
fn a_wrong_whole_answer_of_any_length_is_said_to_cost_nothing() {
    for view in ["plain", "drawn"] {
        let mut pty = start((80, 24), "", &format!("solo --seed 3 --view {view}"));
        for line in ["valley", "the grand canyon", "r2d2"] {
            let screen = answer(&mut pty, line);
            let reply = screen.lines().rev().nth(1).unwrap();
            assert_eq!(reply.trim(), "That is not the answer. It cost nothing.");
        }
        assert_contains(&answer(&mut pty, "7"), "'7' is not a letter.");
        assert_contains(&answer(&mut pty, "z"), "Wrong! 5 guesses left.");
    }
}

#[test]
fn the_spoken_view_says_a_run_of_blanks_once() {
    let mut pty = Pty::hangman("--view spoken");
    pty.send("a constellation\r5\rl\r");
    pty.wait_for("\nblank, space, 13 blanks\n");
    pty.wait_for("two L's: blank, space, 6 blanks, L, L, 5 blanks\n");
}

fn masked_prompt() -> Pty {
    let mut pty = Pty::shell("ulimit -c 0; exec \"$HANGMAN\" --mask");
    pty.wait_until(|pty| !pty.has_first_settings());
    pty
}

#[test]
fn mask_never_shows_the_puzzle_and_keeps_the_scrollback() {
    let mut pty = masked_prompt();
    pty.send("secret\r");
    pty.wait_for("******\nG-Masta, how many");
    pty.send("5\r");
    pty.wait_for("------");
    assert!(!pty.has_received("secret"));
    assert!(!pty.has_received("\x1b[3J"));
}

#[test]
fn ctrl_c_under_mask_restores_the_terminal() {
    let mut pty = masked_prompt();
    pty.send("sec\x03");
    assert!(!pty.finish().success());
    assert!(pty.has_first_settings());
}

#[test]
fn any_signal_to_stop_under_mask_restores_the_terminal() {
    for signal in [Signal::TERM, Signal::INT, Signal::HUP, Signal::QUIT] {
        let mut pty = masked_prompt();
        pty.signal(signal);
        assert_eq!(pty.finish().signal(), Some(signal.as_raw()));
        assert!(pty.has_first_settings(), "{signal:?}");
    }
}
