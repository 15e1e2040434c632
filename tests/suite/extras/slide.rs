//! Slide and the card table on a real terminal.

use rustix::process::Signal;
use vt100::{Color, MouseProtocolMode};

use crate::pty::Pty;
use crate::support::{Scratch, assert_contains, failure};

// A wide picture: red above blue, between green margins that a square crop leaves out.
const PNG: &[u8] = include_bytes!("../../pictures/flag.png");
const JPEG: &[u8] = include_bytes!("../../pictures/flag.jpg");
const GIF: &[u8] = include_bytes!("../../pictures/flag.gif");
/// The same, but its blue is transparent.
const CLEAR_PNG: &[u8] = include_bytes!("../../pictures/flag-clear.png");

fn slide(setting: &str, arguments: &str) -> Pty {
    let mut pty = Pty::shell(&format!("{setting} exec \"$HANGMAN\" slide {arguments}"));
    pty.wait_for("q: quit");
    pty
}

/// The row and column of the first cell that shows `text`.
fn find(pty: &Pty, text: &str) -> (u16, u16) {
    let mut cells = (0..24).flat_map(|row| (0..80).map(move |column| (row, column)));
    cells
        .find(|&(row, column)| pty.screen().cell(row, column).unwrap().contents() == text)
        .unwrap()
}

fn click(pty: &mut Pty, (row, column): (u16, u16)) {
    let at = format!("\x1b[<0;{};{}", column + 1, row + 1);
    pty.send(&format!("{at}M{at}m"));
}

#[track_caller]
fn assert_restored(mut pty: Pty) {
    assert!(pty.finish().success());
    assert!(pty.has_first_settings());
    assert!(!pty.screen().alternate_screen() && !pty.screen().hide_cursor());
    assert_eq!(pty.screen().mouse_protocol_mode(), MouseProtocolMode::None);
}

#[test]
fn clicks_solve_a_puzzle_and_the_terminal_is_restored() {
    for setting in ["", "NO_COLOR=1"] {
        let mut pty = slide(setting, "--start '1 2 3 _ 5 6 4 7 8'");
        assert!(pty.screen().alternate_screen() && !pty.has_first_settings());
        // A far tile and the margin, which do nothing; then the three that solve it.
        for cell in [
            find(&pty, "3"),
            (0, 0),
            find(&pty, "4"),
            find(&pty, "7"),
            find(&pty, "8"),
        ] {
            click(&mut pty, cell);
        }
        pty.wait_for("Solved in 3 moves.  The fewest possible was 3.");
        pty.send("n");
        assert_restored(pty);
    }
}

#[test]
fn keys_move_undo_hint_and_restart() {
    let mut pty = slide("", "--start '1 2 3 _ 5 6 4 7 8'");
    for (keys, caption) in [
        ("\x1b[C\x1b[A\x1b[D", "Moves: 2"),
        ("uh", "Moves: 1  Hint: move 7"),
        ("r", "Moves: 0"),
        ("\x1b[A\x1b[D\x1b[D", "Solved in 3 moves."),
        ("y", "Moves: 0"),
    ] {
        pty.send(keys);
        pty.wait_for(caption);
    }
    pty.send("\x03");
    assert_restored(pty);
}

#[test]
fn digits_move_tiles_p_shows_the_picture_and_n_deals_again() {
    let mut pty = slide("NO_COLOR=1", "--seed 1 --start '1 2 3 _ 5 6 4 7 8'");
    for (keys, caption, tiles) in [
        ("1309", "Moves: 1", "23156478"),
        ("p", "to go back.", "12345678"),
        ("1", "q: quit", "23156478"),
        ("n", "Moves: 0", "18673542"),
    ] {
        pty.send(keys);
        pty.wait_for(caption);
        let digits: String = pty.text().matches(char::is_numeric).take(8).collect();
        assert_eq!(digits, tiles, "after {keys}");
    }
}

#[test]
fn digits_move_nothing_where_they_could_start_a_longer_number() {
    let mut pty = slide("", "--start '1 2 3 4 5 6 7 8 _ 10 11 12 9 13 14 15'");
    pty.send("9h");
    pty.wait_for("Moves: 0  Hint");
}

#[test]
fn any_signal_to_stop_restores_the_terminal() {
    for signal in [Signal::TERM, Signal::INT, Signal::HUP, Signal::QUIT] {
        let pty = slide("", "");
        pty.signal(signal);
        assert_restored(pty);
    }
}

#[test]
fn a_hang_up_ends_the_game_even_when_its_signal_is_ignored() {
    assert!(slide("trap '' HUP;", "").hang_up().code().is_some());
}

#[test]
fn a_resize_redraws_or_says_that_the_window_is_too_small() {
    let mut pty = slide("", "");
    pty.resize(40, 6);
    pty.wait_for("too small");
    pty.resize(30, 12);
    pty.wait_until(|pty| pty.text().contains("q: quit") && pty.text().contains('▀'));
    pty.send("q");
    assert_restored(pty);
}

#[test]
fn true_colour_is_used_only_where_the_terminal_claims_it() {
    assert!(slide("COLORTERM=truecolor", "").has_received("38;2;"));
    assert!(!slide("", "").has_received("38;2;"));
    assert!(!slide("NO_COLOR=1", "").has_received("38;"));
}

/// The colours of the top left, top right and bottom left tiles.
fn corner_colours(picture: &[u8]) -> [Color; 3] {
    let file = Scratch::new(picture);
    let pty = slide(
        "",
        &format!("--start '1 2 3 4 5 6 7 _ 8' --image '{}'", file.path()),
    );
    ["1", "3", "7"].map(|tile| {
        let (row, column) = find(&pty, tile);
        pty.screen().cell(row + 3, column + 4).unwrap().bgcolor()
    })
}

#[test]
fn a_picture_is_cropped_blended_and_turned_upright() {
    let [red, blue, white] = [196, 21, 231].map(Color::Idx);
    for picture in [PNG, JPEG, GIF] {
        assert_eq!(corner_colours(picture), [red, red, blue]);
    }
    assert_eq!(corner_colours(CLEAR_PNG), [red, red, white]);
    let turn_clockwise =
        b"\xFF\xE1\0\x22Exif\0\0MM\0\x2A\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    assert_eq!(
        corner_colours(&[&JPEG[..2], turn_clockwise, &JPEG[2..]].concat()),
        [blue, red, blue]
    );
}

#[test]
fn a_bad_picture_is_refused_with_the_cause() {
    let refusal = |bytes: &[u8]| failure(&["slide", "--image", Scratch::new(bytes).path()]);
    assert_contains(&refusal(b"words"), "not a PNG, JPEG or GIF");
    for whole in [PNG, JPEG, GIF] {
        for kept in [20, whole.len() / 2, whole.len() * 8 / 10] {
            assert_contains(&refusal(&whole[..kept]), "cut short");
        }
    }
    let mut huge = GIF.to_vec();
    huge[6..10].fill(0xF0);
    assert_contains(&refusal(&huge), "100 megapixels");
}

#[test]
fn the_table_has_red_suits_and_stacks_on_a_small_terminal() {
    let mut pty = Pty::hangman("deal --table");
    assert!(pty.finish().success());
    let colour_of = |suit: &str| {
        let (row, column) = find(&pty, suit);
        pty.screen().cell(row, column).unwrap().fgcolor()
    };
    assert_eq!(
        ["♥", "♦", "♠", "♣"].map(colour_of),
        [160, 160, 16, 16].map(Color::Idx)
    );
    let mut small = Pty::shell("stty cols 50; NO_COLOR=1 exec \"$HANGMAN\" deal --table");
    assert!(small.finish().success());
    assert_eq!(small.text().matches(['♣', '♦', '♥', '♠']).count(), 52);
    assert!(small.text().lines().all(|line| line.chars().count() <= 50));
}
