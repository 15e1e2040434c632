//! The board on a real terminal.

use crate::pty::Pty;
use crate::support::{Scratch, assert_contains};

const PROMPT_ENDINGS: [&str; 4] = ["guess: ", "(y/n) ", "string: ", "player? "];

/// Starts the game below a line of the user's, once the window has its size.
pub fn start((columns, rows): (u16, u16), setting: &str, arguments: &str) -> Pty {
    let line = format!("read _; {setting} exec \"$HANGMAN\" {arguments}");
    let mut pty = Pty::shell(&line);
    pty.resize(columns, rows);
    answer(&mut pty, "earlier work");
    pty
}

/// Types a line, and gives the screen at the next prompt.
pub fn answer(pty: &mut Pty, line: &str) -> String {
    let before = pty.raw.len();
    pty.send(&format!("{line}\r"));
    wait_for_a_prompt(pty, before, "");
    pty.text()
}

/// Waits until what came after the first `before` bytes ends in a prompt and what is `typed`.
pub fn wait_for_a_prompt(pty: &mut Pty, before: usize, typed: &str) {
    let endings = PROMPT_ENDINGS.map(|prompt| format!("{prompt}{typed}"));
    pty.wait_until(|pty| {
        let fresh = &pty.raw[before..];
        endings.iter().any(|end| fresh.ends_with(end.as_bytes()))
    });
}

/// The rows of the picture and of any block letters.
pub fn block_rows(screen: &str) -> usize {
    let is_drawn = |line: &&str| line.contains(['▀', '▄', '█']);
    screen.lines().filter(is_drawn).count()
}

#[test]
fn solo_stays_in_place_through_two_games_and_scrolls_nothing() {
    // Both windows are too short for block letters, so that all can be read as text.
    for size in [(40, 16), (80, 19)] {
        let mut pty = start(size, "", "solo --seed 3 --picture flower");
        let prompt_row = pty.screen().cursor_position().0;
        for (line, shown) in [
            ("?", &["Theme: geography", "Clue: A deep"][..]),
            ("e", &["Wrong! 5 guesses left."]),
            ("n", &["contains two N's."]),
            ("n", &["You already guessed N."]),
            ("7", &["'7' is not a letter.", "5 guesses left"]),
            ("?", &["Hint: try C."]),
            ("canyon", &["You win", "You used 1 hint.", "Won 1, lost 0"]),
            ("what", &["neither yes nor no", "You win"]),
            ("y", &["get ready", "Won 1, lost 0", "6 guesses left"]),
        ] {
            let screen = answer(&mut pty, line);
            for part in shown {
                assert_contains(&screen, part);
            }
            assert_eq!(screen.contains("Clue"), line != "y", "{screen}");
            assert_eq!(pty.screen().cursor_position().0, prompt_row, "{screen}");
            let scrolled = pty.screen().scrollback_len();
            assert_eq!(scrolled, 1, "only the earlier work:\n{screen}");
        }
        assert!(!pty.has_received("\x1b[2J") && !pty.has_received("\x1b[3J"));
        pty.send("\x04");
        pty.wait_for("\nYou won 1 and lost 0.\nThanks for playing!");
    }
}

#[test]
fn two_players_may_give_the_whole_answer_on_a_board_and_nowhere_else() {
    for (view, wrong, right) in [
        ("drawn", "It cost nothing.", "You win, Playa!"),
        ("plain", "That was 5 letters.", "That was 7 letters."),
    ] {
        let mut pty = start((80, 24), "", &format!("--view {view}"));
        answer(&mut pty, "sea lion");
        answer(&mut pty, "1");
        assert_contains(&answer(&mut pty, "otter"), wrong);
        assert_contains(&answer(&mut pty, "Sealion"), right);
    }
}

#[test]
fn g_masta_sets_the_next_puzzle_below_the_finished_board() {
    for (options, is_secret) in [("", true), ("--clear never", false)] {
        let mut pty = start((40, 16), "", &format!("--view drawn {options}"));
        for line in ["ox", "1", "z", "y"] {
            answer(&mut pty, line);
        }
        let refused = answer(&mut pty, "4");
        assert_contains(&refused, "The puzzle was OX.");
        assert_contains(&refused, "\n'4' is not a letter.");
        answer(&mut pty, "secret");
        let next = answer(&mut pty, "5");
        assert_contains(&next, "_ _ _ _ _ _");
        assert!(!next.contains("secret") && !next.contains("G-Masta"));
        assert_eq!(pty.has_received("\x1b[3J"), is_secret);
    }
}

#[test]
fn another_script_gets_its_misses_and_no_alphabet_and_is_centred() {
    let mut pty = start((80, 24), "", "--view drawn");
    for line in ["小猫", "3", "猫"] {
        answer(&mut pty, line);
    }
    let screen = answer(&mut pty, "狗");
    assert_contains(&screen, "Misses: 狗");
    assert_contains(&screen, &format!("\n{}__ 猫\n", " ".repeat(37)));
    assert!(!screen.contains("A  B"));
}

#[test]
fn long_text_takes_the_pictures_place_and_is_cut_only_as_a_last_resort() {
    for (words, is_cut) in [(20, false), (300, true)] {
        let text = "word ".repeat(words);
        let list = Scratch::new(format!("word,clue\n{text},{}end\n", "clue ".repeat(words)));
        let arguments = format!("solo --view drawn --words '{}'", list.path());
        let mut pty = start((40, 16), "", &arguments);
        let screen = answer(&mut pty, "?");
        assert_contains(&screen, "6 guesses left");
        assert_eq!(screen.contains("..."), is_cut, "{screen}");
        let is_whole = screen.contains("end") && screen.matches('_').count() == 4 * words;
        assert_eq!(is_whole, !is_cut, "{screen}");
        // The earlier work, and the two rows in which stderr was told of the list.
        assert_eq!(pty.screen().scrollback_len(), 3);
    }
}

#[test]
fn no_color_has_a_board_without_colour_and_a_dumb_terminal_scrolls() {
    for (setting, is_coloured, is_board) in [
        ("NO_COLOR=", true, true),
        ("NO_COLOR=1", false, true),
        ("TERM=dumb", false, false),
    ] {
        let mut pty = start((80, 24), setting, "solo --seed 3 --view drawn");
        let screen = answer(&mut pty, "e");
        assert_eq!(pty.has_received("38;"), is_coloured, "{setting}");
        assert_eq!(pty.has_received("\x1b"), is_board, "{setting}");
        assert_contains(&screen, if is_board { "-E-" } else { "Misses: E" });
    }
}
