//! The eight public functions, driven from outside the crate.
//!
//! A console reads any bytes and writes to any buffer, so a test needs no terminal.

use std::io::ErrorKind;

use hangman::{
    Console, Outcome, game_loop, get_letter, get_pos_int, get_puzzle, is_alpha, one_game,
    show_puzzle, space_cull,
};

use crate::support::assert_contains;

#[test]
fn space_cull_trims_and_joins() {
    assert_eq!(space_cull("  spam   and \t eggs "), "spam and eggs");
    assert_eq!(space_cull("   "), "");
}

#[test]
fn is_alpha_takes_letters_and_spaces_in_any_script() {
    for good in [
        "",
        "  ",
        "a",
        "Spam and eggs",
        "e\u{301}",
        "น้ำ",
        "हिन्दी",
        "猫\u{3000}犬",
        "می\u{200c}خواهم",
        "ශ්\u{200d}රී",
        "അവന്\u{200d}",
    ] {
        assert!(is_alpha(good), "{good:?}");
    }
    let invisible = [
        "\u{3164}",
        "a\u{200b}",
        "a\u{fe0f}",
        "a\rb",
        "\u{200d}a",
        "a \u{200c}b",
    ];
    for bad in ["r2d2", "it's", "\u{301}a", "a \u{301}"]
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
        ("İZMİR", "i", "İ--İ-"),
        ("izmir", "İ", "I--I-"),
        ("ﬁsh", "", "----"),
        ("ﬁsh", "i", "-I--"),
        ("ĳs", "j", "-J-"),
        ("می\u{200c}خواهم", "", "-------"),
        ("می\u{200c}خواهم", "ی", "-ی\u{200c}-----"),
    ] {
        let guessed: Vec<char> = guessed.chars().collect();
        assert_eq!(show_puzzle(puzzle, &guessed), shown);
    }
}

#[test]
fn every_letter_is_revealed_by_each_of_its_cases() {
    for small in ('\0'..=char::MAX).filter(|c| c.is_lowercase() && is_alpha(&c.to_string())) {
        let puzzle = small.to_string();
        let dashes = show_puzzle(&puzzle, &[]);
        if dashes != "-" {
            assert!(
                "ĳǆǉǌǳﬀﬁﬂﬃﬄﬅﬆﬓﬔﬕﬖﬗ".contains(small),
                "{small} is no ligature"
            );
            continue;
        }
        assert!(!show_puzzle(&puzzle, &[small]).contains('-'), "{small}");
        if let [capital] = small.to_uppercase().collect::<Vec<_>>()[..] {
            assert!(!show_puzzle(&puzzle, &[capital]).contains('-'), "{small}");
        }
    }
}

#[test]
fn get_puzzle_asks_again_and_returns_capitals() {
    let typed: &[u8] = b"r2d2\n  spam   and eggs \n";
    let mut screen: Vec<u8> = Vec::new();

    let puzzle = get_puzzle(&mut Console::new(typed, &mut screen)).unwrap();

    assert_eq!(puzzle, "SPAM AND EGGS");
    assert_contains(str::from_utf8(&screen).unwrap(), "'2' is not a letter");
}

#[test]
fn get_puzzle_gives_each_letter_one_spelling() {
    let mut console = Console::new("cafe\u{301} ﬁn\n".as_bytes(), Vec::new());
    assert_eq!(get_puzzle(&mut console).unwrap(), "CAFÉ FIN");
}

#[test]
fn get_pos_int_takes_only_a_positive_integer() {
    let typed: &[u8] = b"0\n-1\n2.0\nfive\n\n4294967296\n 03 \n4294967295";
    let mut console = Console::new(typed, Vec::new());

    assert_eq!(get_pos_int(&mut console, "How many? ").unwrap(), 3);
    assert_eq!(get_pos_int(&mut console, "How many? ").unwrap(), u32::MAX);
}

#[test]
fn get_letter_takes_exactly_one_letter() {
    for (typed, letter) in [
        ("ab\na b\n7\n\n q \n", 'Q'),
        ("e\u{301}", 'É'),
        ("ß", 'ẞ'),
        ("İ", 'I'),
        ("น้", 'น'),
    ] {
        let mut console = Console::new(typed.as_bytes(), Vec::new());
        assert_eq!(get_letter(&mut console).unwrap(), letter);
    }
}

#[test]
fn one_game_reports_how_it_ended() {
    let play = |typed: &str| one_game(&mut Console::new(typed.as_bytes(), Vec::new()));

    assert_eq!(play("ox\n1\nx\no\n").unwrap(), Outcome::Won);
    assert_eq!(play("İZMİR\n1\ni\nz\nm\nr\n").unwrap(), Outcome::Won);
    assert_eq!(play("ox\n2\na\nb\n").unwrap(), Outcome::Lost);
    assert_eq!(
        play("ox\n2\n").unwrap_err().kind(),
        ErrorKind::UnexpectedEof
    );
}

#[test]
fn game_loop_says_goodbye_wherever_the_input_ends() {
    for (typed, prompt) in [
        ("", "puzzle string: "),
        ("a\n", "the player? "),
        ("a\n1\n", "make a guess: "),
        ("a\n1\na\n", "(y/n) "),
    ] {
        let mut screen: Vec<u8> = Vec::new();
        game_loop(&mut Console::new(typed.as_bytes(), &mut screen)).unwrap();
        assert!(screen.ends_with(format!("{prompt}\nThanks for playing!\n").as_bytes()));
    }
}

#[test]
fn the_line_limit_is_4000_bytes_whatever_ends_the_line() {
    for end in ["\n", "\r\n"] {
        let typed = format!("{}{end}{}{end}", "a".repeat(4001), "b".repeat(4000));
        let mut console = Console::new(typed.as_bytes(), Vec::new());
        assert_eq!(get_puzzle(&mut console).unwrap(), "B".repeat(4000));
    }
}

#[test]
fn a_blank_line_is_neither_a_puzzle_nor_a_guess() {
    let mut console = Console::new("\n \t\nox\n\n  \nx\n".as_bytes(), Vec::new());
    assert_eq!(get_puzzle(&mut console).unwrap(), "OX");
    assert_eq!(get_letter(&mut console).unwrap(), 'X');
    let written = str::from_utf8(console.output()).unwrap();
    assert_eq!(written.matches("The line was empty.").count(), 4);
}

#[test]
fn the_output_can_be_read_between_calls_with_or_without_echo() {
    let mut console = Console::new("3\n4\n".as_bytes(), Vec::new());
    get_pos_int(&mut console, "First? ").unwrap();
    assert_eq!(console.output(), b"First? 3\n");

    console.set_echo(false);
    get_pos_int(&mut console, "Second? ").unwrap();
    assert_eq!(console.output(), b"First? 3\nSecond? ");
}

#[test]
fn each_game_clears_once_between_the_count_and_the_dashes() {
    let mut console = Console::new("a\n1\na\ny\nb\n1\nc\nn\n".as_bytes(), Vec::new());
    console.mark_clearing_with("<clear>");
    game_loop(&mut console).unwrap();
    let written = str::from_utf8(console.output()).unwrap();
    assert_eq!(written.matches("<clear>").count(), 2);
    assert_eq!(written.matches("? 1\n<clear>Playa, get ready!").count(), 2);
}

#[test]
fn a_byte_order_mark_is_dropped_only_at_the_start() {
    let transcript = |typed: &str| {
        let mut written = Vec::new();
        game_loop(&mut Console::new(typed.as_bytes(), &mut written)).unwrap();
        String::from_utf8(written).unwrap()
    };
    let longest = format!("{}\r\n1\r\na\r\n", "a".repeat(4000));
    for script in ["", "\n", "ox\n1\no\nx\n", &longest] {
        assert_eq!(transcript(&format!("\u{feff}{script}")), transcript(script));
    }
    assert_contains(&transcript("ox\n\u{feff}1\n"), "(U+FEFF) is not a digit");
}
