//! The board as a class sees it.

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

/// The block letters below the gallows, without their left margin.
fn word(pty: &Pty) -> Vec<String> {
    let screen = pty.text();
    let lines: Vec<&str> = screen.lines().collect();
    let is_grass = |line: &&str| {
        let mut runs = line.split(' ');
        runs.any(|run| run.chars().count() >= 17 && run.contains('█'))
    };
    let grass = lines.iter().rposition(is_grass).unwrap();
    let drawn = lines[grass + 1..]
        .iter()
        .filter(|line| block_rows(line) > 0);
    let margin = |line: &&str| line.len() - line.trim_start().len();
    let least = drawn.clone().map(margin).min().unwrap_or(0);
    drawn.map(|line| line[least..].trim_end().into()).collect()
}

#[test]
fn the_word_is_in_block_letters_and_a_loss_writes_the_rest_on_their_blanks() {
    let mut pty = two_player((80, 24), &["ñu", "1", "u"]);
    let guessing = [
        "      ▄   ▄",
        "      █   █",
        "      █   █",
        "      ▀▄▄▄▀",
        "▄▄▄▄▄",
    ];
    let lost = [
        "▄▀█▄▀",
        "▄   ▄ ▄   ▄",
        "██  █ █   █",
        "█ ▀▄█ █   █",
        "█  ▀█ ▀▄▄▄▀",
        "▄▄▄▄▄",
    ];
    assert_eq!(word(&pty), guessing);
    answer(&mut pty, "z");
    assert_eq!(word(&pty), lost);
    let screen = answer(&mut pty, "x");
    assert_contains(&screen, "The puzzle was ÑU.");
    assert_contains(&screen, "neither yes nor no");
    assert_eq!(word(&pty), lost);
}

#[test]
fn a_phrase_wraps_between_words_and_one_too_long_is_in_text() {
    let blanks = |puzzle: &str| -> Vec<usize> {
        let lines = word(&two_player((80, 24), &[puzzle, "1"]));
        let count = |line: &String| line.split_whitespace().count();
        lines.iter().map(count).collect()
    };
    assert_eq!(blanks("photosynthesis"), [14]);
    assert_eq!(blanks("a stitch in time saves nine"), [9, 9, 4]);
    assert!(blanks("antidisestablishmentarianism").is_empty());
}

#[test]
fn a_larger_window_has_a_larger_picture_word_and_alphabet() {
    let [small, large] = [(80, 24), (120, 40)].map(|size| two_player(size, &["ox", "9", "o"]));
    assert!(word(&large).len() >= 2 * word(&small).len());
    let picture_rows = |pty: &Pty| block_rows(&pty.text()) - word(pty).len();
    assert_eq!([&small, &large].map(picture_rows), [13, 20]);
    assert_contains(&small.text(), "A   B   C");
    // The tops of L, M and N.
    assert_contains(&large.text(), "█       █▄ ▄█   █▄  █");
}

#[test]
fn a_phrase_and_its_alphabet_grow_too() {
    let lines = ["a stitch in time saves nine", "9", "a"];
    let [small, large] = [(80, 24), (120, 40)].map(|size| two_player(size, &lines).text());
    assert_contains(&small, "B   C");
    assert!(!large.contains("B   C"), "{large}");
    assert!(block_rows(&large) > block_rows(&small), "{large}");
}

#[test]
fn a_hidden_accent_or_wide_letter_does_not_show_in_the_layout() {
    for (size, words) in [
        ((80, 24), ["nino", "niño"]),
        ((120, 40), ["nino", "niño"]),
        ((80, 24), ["photosynthesis", "newspaperwoman"]),
    ] {
        let [one, other] = words.map(|word| two_player(size, &[word, "9"]).text());
        assert_eq!(one, other);
    }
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
        let board = |screen: &str| -> Vec<String> {
            let news = ["Won", "read as", "Ctrl-C", "get ready"];
            let is_board =
                |line: &&str| !line.is_empty() && !news.iter().any(|part| line.contains(part));
            let lines = screen.lines().map(str::trim_end);
            lines.filter(is_board).map(Into::into).collect()
        };
        assert_eq!(board(&first), board(&second));
    }
}

#[test]
fn every_game_starts_with_the_whole_doubt_about_its_list_in_sight() {
    let list = Scratch::new("otter\nr2d2\nbadger\nred squirrel\n");
    let doubt = run(&["solo", "--words", list.path()], "").stderr;
    assert_contains(&doubt, "line 2");
    let words = |text: &str| Vec::from_iter(text.split_whitespace()).join(" ");
    for size in [(40, 16), (80, 24)] {
        for (setting, game) in [
            ("", "solo"),
            ("", "solo --view drawn"),
            ("TERM=dumb", "solo --view drawn"),
            ("", "jumble"),
        ] {
            let screen = start(size, setting, &format!("{game} --words '{}'", list.path())).text();
            assert_contains(&words(&screen), &words(&doubt));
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
        let (missed, other) = match lost.contains("was AX") {
            true => ("AX", "ox"),
            false => ("OX", "ax"),
        };
        assert_contains(&answer(&mut pty, "y"), "2 of 2");
        assert_contains(&answer(&mut pty, other), "through the whole list.");
        pty.send(stop);
        pty.finish();
        assert_contains(&pty.text(), &format!("lost 1.\nYou missed:\n  {missed}"));
        assert_eq!(
            pty.text().matches("\n  OX").count() + pty.text().matches("\n  AX").count(),
            1
        );
    }
}
