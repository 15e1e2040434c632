//! A board whose window changes, or that is stopped, while an answer is half typed.

use std::os::unix::process::ExitStatusExt;

use rustix::process::Signal;

use super::board::{answer, block_rows, start, wait_for_a_prompt};
use crate::pty::Pty;
use crate::support::assert_contains;

/// Types `keys`, and waits until the prompt's row shows them as `typed`.
fn type_keys(pty: &mut Pty, keys: &str, typed: &str) {
    let before = pty.raw.len();
    pty.send(keys);
    wait_for_a_prompt(pty, before, typed);
}

/// Gives the screen once the board has been drawn again, with `typed` after its prompt.
fn resize(pty: &mut Pty, (columns, rows): (u16, u16), typed: &str) -> String {
    let before = pty.raw.len();
    pty.resize(columns, rows);
    wait_for_a_prompt(pty, before, typed);
    pty.text()
}

#[test]
fn a_resize_draws_the_board_again_and_keeps_what_is_half_typed() {
    let mut pty = start((80, 24), "", "solo --seed 3 --view drawn");
    answer(&mut pty, "n");
    type_keys(&mut pty, "cañ", "cañ");
    for (size, picture_rows) in [((40, 16), 7), ((30, 10), 0)] {
        let screen = resize(&mut pty, size, "cañ");
        assert_eq!(block_rows(&screen), picture_rows, "{screen}");
        assert_eq!(screen.matches("_ _ N _ _ N").count(), 1, "{screen}");
        assert_contains(&screen, "Correct!");
    }
    assert_contains(&answer(&mut pty, "\x7fnyon"), "You win");
}

#[test]
fn keys_that_write_nothing_leave_the_answer_alone() {
    let mut pty = start((80, 24), "", "solo --seed 3 --view drawn");
    // Left, Page Down, F1, Ctrl-Right and Escape.
    type_keys(&mut pty, "c\x1b[Da\x1b[6~n\x1bOPy\x1b[1;5Co\x1bn", "canyon");
    assert_contains(&answer(&mut pty, ""), "You win");
}

#[test]
fn a_window_that_grows_puts_nothing_more_in_the_scrollback() {
    let mut pty = start((40, 16), "", "solo --seed 3 --view drawn");
    assert!(block_rows(&resize(&mut pty, (80, 24), "")) > 13);
    assert_eq!(pty.screen().scrollback_len(), 1);
    // The cursor goes to the old board's top first. So only those lines are scrolled
    // away that a terminal has pulled back from its scrollback.
    assert!(pty.has_received(&format!("\x1b[14A{}", "\r\n".repeat(23))));
}

#[test]
fn ctrl_z_gives_the_terminal_back_and_fg_draws_the_board_with_what_was_typed() {
    let mut pty = Pty::shell("set -m; \"$HANGMAN\" --view drawn; echo at the shell; read _; fg");
    pty.wait_for("string: ");
    for line in ["secret", "5", "z"] {
        answer(&mut pty, line);
    }
    type_keys(&mut pty, "sec", "sec");
    let board = pty.text();
    pty.send("\x1a");
    pty.wait_for("at the shell");
    assert!(pty.has_first_settings());

    type_keys(&mut pty, "\r", "sec");
    assert_eq!(pty.text(), board);
    assert_contains(&answer(&mut pty, "ret"), "You win");
}

#[test]
fn a_resize_in_g_mastas_turn_draws_nothing_and_the_next_board_hides_her_puzzle() {
    let mut pty = start((80, 24), "", "--view drawn");
    for line in ["ox", "1", "z", "y", "secret"] {
        answer(&mut pty, line);
    }
    pty.resize(60, 18);
    let before = pty.raw.len();
    answer(&mut pty, "5");
    resize(&mut pty, (100, 30), "");
    let written = String::from_utf8_lossy(&pty.raw[before..]).to_lowercase();
    assert!(written.starts_with("5\r\n"), "{written:?}");
    assert!(!written.contains("secret"));
}

#[test]
fn lines_that_are_typed_ahead_reach_both_the_board_and_g_mastas_questions() {
    let mut pty = start((80, 24), "", "--view drawn");
    answer(&mut pty, "ox");
    answer(&mut pty, "1");
    pty.send("z\ry\rcat\r1\rq\r");
    pty.wait_for("The puzzle was CAT.");
}

#[test]
fn the_terminal_is_given_back_however_a_board_ends() {
    let board = || {
        let mut pty = Pty::shell("ulimit -c 0; exec \"$HANGMAN\" solo --view drawn");
        pty.wait_for("guess: ");
        assert!(!pty.has_first_settings());
        pty
    };
    for (key, signal) in [
        ("\x03", Some(Signal::INT)),
        ("\x1c", Some(Signal::QUIT)),
        ("\x04", None),
    ] {
        let mut pty = board();
        pty.send(key);
        assert_eq!(pty.finish().signal(), signal.map(Signal::as_raw));
        assert!(pty.has_first_settings(), "{key:?}");
        assert_contains(&pty.text(), "You won 0 and lost 0.");
    }
    let mut pty = board();
    pty.signal(Signal::TERM);
    assert_eq!(pty.finish().signal(), Some(Signal::TERM.as_raw()));
    assert!(pty.has_first_settings());
}
