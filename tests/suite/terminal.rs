//! The plain game on a real terminal.

use std::{env, fs, io};

use crate::pty::Pty;
use crate::support::{assert_contains, has_control_codes};

const WIPE_WITH_SCROLLBACK: &str = "\x1b[H\x1b[2J\x1b[3J";

/// Plays G-Masta's turn, and sees the puzzle on screen while doing so.
pub fn set_puzzle(mut pty: Pty) -> Pty {
    pty.wait_for("puzzle string:");
    pty.send("secret\r");
    pty.wait_for("the player?");
    assert_eq!(pty.text().matches("secret").count(), 1);
    pty.send("5\r");
    pty.wait_for("make a guess:");
    pty
}

#[test]
fn the_puzzle_is_seen_and_then_gone_under_any_term() {
    for term in [
        "TERM=xterm-256color",
        "TERM=tmux-256color",
        "TERM=xterm-kitty",
        "TERM=vt100",
        "-u TERM",
    ] {
        let pty = set_puzzle(Pty::shell(&format!("exec env {term} \"$HANGMAN\"")));
        assert!(
            pty.text().starts_with("Playa, get ready!"),
            "{term}: {}",
            pty.text()
        );
        assert!(!pty.text().contains("secret"));
        assert!(pty.has_received(WIPE_WITH_SCROLLBACK));
    }
}

#[test]
fn the_sample_is_exact_on_a_terminal() {
    let sample = include_str!("../../docs/sample-game.txt");
    let mut pty = set_sample(Pty::hangman(""));
    guess_in_turn(&mut pty, "STAEO");
    let (_, after_clearing) = sample.split_once("player? 5\n").unwrap();
    assert_eq!(pty.text(), format!("{after_clearing}Playa, make a guess: "));
}

#[test]
fn the_second_miss_in_a_row_shows_the_puzzle_and_the_misses() {
    let mut forms = vec![""];
    if cfg!(feature = "extras") {
        forms.push("--view plain");
    }
    for arguments in forms {
        let mut pty = set_sample(Pty::hangman(arguments));
        guess_in_turn(&mut pty, "TSOXZ");
        let misses = "\
Playa, make a guess: O
Wrong! 3 guesses left.
Playa, make a guess: X
Wrong! 2 guesses left.
S--- --- ---S
Letters missed: T, O, X.
Playa, make a guess: Z
Wrong! 1 guess left.
S--- --- ---S
Letters missed: T, O, X, Z.
";
        assert_contains(&pty.text(), misses);
    }
}

fn set_sample(mut pty: Pty) -> Pty {
    pty.wait_for("puzzle string:");
    pty.send("SPAM AND EGGS\r");
    pty.wait_for("the player?");
    pty.send("5\r");
    pty.wait_for("make a guess: ");
    pty
}

/// Waits for each prompt, since a terminal would show a guess that is typed early too soon.
fn guess_in_turn(pty: &mut Pty, guesses: &str) {
    for guess in guesses.chars() {
        pty.send(&format!("{guess}\r"));
        pty.wait_for(&format!("guess: {guess}\n"));
        pty.wait_until(|pty| pty.text().ends_with("\nPlaya, make a guess: "));
    }
}

#[test]
fn a_dumb_terminal_gets_blank_lines() {
    let pty = set_puzzle(Pty::shell("TERM=dumb exec \"$HANGMAN\""));
    assert!(!pty.text().contains("secret"));
    assert!(!pty.has_received("\x1b"));
}

#[test]
fn tee_clears_the_screen_and_logs_no_escape_codes() {
    let log = tempfile::NamedTempFile::new().unwrap();
    let mut pty = set_puzzle(Pty::shell(&format!(
        "\"$HANGMAN\" | tee '{}'",
        log.path().display()
    )));
    assert!(!pty.text().contains("secret"));
    pty.send("\x04");
    assert!(pty.finish().success());
    let logged = fs::read_to_string(log).unwrap();
    assert_contains(&logged, "------");
    assert!(!has_control_codes(&logged));
}

#[test]
fn one_ctrl_d_ends_the_first_prompt() {
    let mut pty = Pty::hangman("");
    pty.wait_for("puzzle string:");
    pty.send("\x04");
    pty.wait_for("\nThanks for playing!");
    assert!(pty.finish().success());
}

/// Runs itself again on a terminal, where it plays the part of another crate's program.
#[test]
fn console_stdio_shows_answers_once_clears_and_shares_the_streams() -> io::Result<()> {
    if env::var_os("PLAY_THE_GAME").is_some() {
        let mut console = hangman::Console::stdio();
        let outcome = hangman::one_game(&mut console)?;
        let name = io::stdin().lines().next().unwrap()?;
        println!("{name}: {outcome:?}");
        return Ok(());
    }
    let mut pty = set_puzzle(Pty::shell(&format!(
        "PLAY_THE_GAME=1 exec '{}' --nocapture console_stdio_shows",
        env::current_exe()?.display()
    )));
    assert!(!pty.text().contains("secret"));
    pty.send("s\re\rc\rr\rt\rAda\r");
    pty.wait_for("You win, Playa!\nAda: Won");
    Ok(())
}
