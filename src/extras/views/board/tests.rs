//! The board's layout, without a terminal.

use unicode_width::UnicodeWidthStr;

use super::block::Align;
use super::font::{Font, NARROW, SLIM, SQUARE, TALL};
use super::lettering::Lettering;
use super::*;
use crate::extras::accents::Accents;
use crate::extras::round::ExtrasRound;
use crate::extras::terminal::pixels::Pixel;
use crate::extras::terminal::screen::Colours;
use crate::extras::views::spots;
use crate::extras::wordlist::builtin;

const PHRASE: &str = "THE QUICK BROWN FOX JUMPS";
const LONG_CLUE: &str =
    "A sentence that typists practise with, because it goes on to use every letter";

fn round_after(puzzle: &str, guesses: &str) -> ExtrasRound {
    let mut round = ExtrasRound::new(puzzle, 6, Accents::Matter);
    for guess in guesses.chars() {
        round.guess(guess);
    }
    round
}

fn board_lines((columns, rows): (usize, usize), round: &ExtrasRound, clue: &str) -> Vec<String> {
    let scene = Scene {
        heading: "1 of 20 | Won 0, lost 0".to_owned(),
        clue: clue.to_owned(),
        messages: vec!["Playa, get ready!".to_owned()],
        ..Scene::default()
    };
    let colours = Colours::None;
    layout::lines(&Parts {
        scene: &scene,
        standing: &Standing::of_round(round),
        screen: Screen {
            columns,
            rows,
            colours,
        },
    })
}

/// Whether `lines` have `word` in block letters of this `font`, at any size.
fn shows_in_blocks(lines: &[String], word: &str, font: &'static Font) -> bool {
    let board = pixel_rows(lines);
    (1..=3).any(|times| {
        let lettering = Lettering { font, times };
        let block = lettering.write(word, Pixel::Text, usize::MAX, Align::Left);
        let mut wanted = pixel_rows(&block.unwrap().lines(Colours::None));
        wanted.retain(|row| row.contains('#'));
        board.windows(wanted.len()).any(|rows| {
            let mut pairs = rows.iter().zip(&wanted);
            pairs.all(|(row, part)| row.contains(part.trim_end()))
        })
    })
}

/// Two rows for each of `lines`, with `#` for a pixel.
fn pixel_rows(lines: &[String]) -> Vec<String> {
    let mut rows = Vec::new();
    for line in lines {
        for half in ['▀', '▄'] {
            let pixel = |block: char| match block {
                '█' => '#',
                _ if block == half => '#',
                _ => ' ',
            };
            rows.push(line.chars().map(pixel).collect());
        }
    }
    rows
}

fn puzzle_rows(puzzle: &str, guesses: &str, columns: usize) -> Vec<String> {
    let round = round_after(puzzle, guesses);
    let font = &SQUARE;
    let lettering = Lettering { font, times: 1 };
    let block = puzzle::in_blocks(&spots::of_round(&round), lettering, false, columns);
    let mut rows = pixel_rows(&block.unwrap().lines(Colours::None));
    rows.retain(|row| row.contains('#'));
    rows.iter().map(|row| row.trim_end().to_owned()).collect()
}

#[test]
fn a_found_letter_keeps_its_line_and_a_sign_has_none() {
    let expected = [
        " #        ####              ####        ##",
        "          #   #             #   #         #",
        " #        ####              ####         #",
        "#         #   #             #   #",
        " ##       ####              ####         #",
        "    ##### #####       ##### ##### #####",
    ];
    assert_eq!(puzzle_rows("¿AB CBA?", "B", 80), expected);
}

#[test]
fn a_line_goes_below_a_cedilla_and_a_loss_writes_the_rest_in() {
    let expected = [
        " ####  ###",
        "#     #   #",
        "#     #####",
        "#     #   #",
        " #### #   #",
        "  #",
        " ##",
        "##### #####",
    ];
    assert_eq!(puzzle_rows("ÇA", "ÇUVWXYZ", 80), expected);
}

#[test]
fn a_note_is_shown_from_the_start_and_has_no_line() {
    let round = round_after("(to) SWIM [swɪm]", "");
    let in_blocks = board_lines((80, 24), &round, "");
    assert!(shows_in_blocks(&in_blocks, "(to)", &TALL));
    assert!(in_blocks.concat().contains(" [swɪm]"));
    let underlines = puzzle_rows("(to) SWIM [swɪm]", "", 80).pop().unwrap();
    assert_eq!(underlines.trim(), "##### ##### ##### #####");

    let in_text = board_lines((40, 16), &round, "").concat();
    assert!(in_text.contains("(to)   _ _ _ _   [swɪm]"));
}

#[test]
fn a_phrase_wraps_between_words_and_at_a_slash() {
    let lines_in = |row: &String| row.matches("#####").count();
    let counts: Vec<usize> = puzzle_rows(PHRASE, "", 80).iter().map(lines_in).collect();
    assert_eq!(counts, [8, 8, 5]);
    let rows = puzzle_rows("FIREFIGHTER/FIREMAN", "", 80);
    let counts: Vec<usize> = rows
        .iter()
        .map(lines_in)
        .filter(|&lines| lines > 0)
        .collect();
    assert_eq!(counts, [11, 7]);
}

#[test]
fn a_hidden_accent_or_wide_letter_does_not_show_in_the_layout() {
    for (size, words) in [
        ((80, 24), ["NINO", "NIÑO"]),
        ((120, 40), ["FACADE", "FAÇADE"]),
        ((80, 24), ["PHOTOSYNTHESIS", "NEWSPAPERWOMAN"]),
    ] {
        let [one, other] = words.map(|word| board_lines(size, &round_after(word, ""), ""));
        assert_eq!(one, other);
    }
}

#[test]
fn the_clue_gets_room_before_the_count_and_the_count_before_the_alphabet() {
    let round = round_after(PHRASE, "Z");
    let shows = |lines: &[String], text: &str| lines.iter().any(|line| line.contains(text));

    let cramped = board_lines((80, 24), &round, LONG_CLUE);
    assert!(shows(&cramped, "Clue: A sentence"));
    assert!(shows_in_blocks(&cramped, "5 left", &SQUARE));
    assert!(shows(&cramped, "-Z-"));

    let just_enough = board_lines((100, 30), &round, LONG_CLUE);
    assert!(shows_in_blocks(&just_enough, "typists", &SLIM));
    assert!(shows(&just_enough, "5 guesses left"));
    assert!(shows(&just_enough, "Misses: Z"));

    let roomy = board_lines((160, 50), &round, LONG_CLUE);
    assert!(shows_in_blocks(&roomy, "typists", &SLIM));
    assert!(shows_in_blocks(&roomy, "5 left", &TALL));
    assert!(shows(&roomy, "-Z-"));
}

#[test]
fn the_alphabet_is_in_blocks_only_if_the_clue_is() {
    let round = round_after("OX", "");
    let has_block_alphabet = |clue: &str| {
        let lines = board_lines((160, 50), &round, clue);
        !lines.iter().any(|line| line.contains("A   B   C"))
    };
    assert!(has_block_alphabet("It pulls a plough"));
    assert!(!has_block_alphabet("Бык"));
}

#[test]
fn the_font_of_clues_has_every_character_of_the_built_in_ones() {
    for entry in builtin::themed(None) {
        let clue = entry.clue().unwrap_or_default();
        assert!(SLIM.has_all_of(clue), "{clue}");
    }
}

#[test]
fn the_puzzle_is_in_the_largest_letters_that_fit() {
    for (size, word, font) in [
        ((80, 24), "MEADOW", &TALL),
        ((100, 30), "MEADOW", &SQUARE),
        ((80, 24), "BACKGROUNDCHECK", &NARROW),
    ] {
        let lines = board_lines(size, &round_after(word, word), "");
        assert!(shows_in_blocks(&lines, word, font), "{word} {size:?}");
    }
    let three_lines = "MANY HANDS MAKE LIGHT WORK AT HOME";
    let lines = board_lines((80, 24), &round_after(three_lines, three_lines), "");
    assert!(shows_in_blocks(&lines, "HANDS", &NARROW));
    let too_long = round_after("ANTIDISESTABLISHMENTARIANISM", "A");
    assert!(
        board_lines((80, 24), &too_long, "")
            .concat()
            .contains("A _ _ _")
    );
}

#[test]
fn every_board_fits_its_window() {
    let long_text = "WORD ".repeat(99) + "END";
    let sizes = [
        (2, 1),
        (9, 4),
        (20, 10),
        (34, 12),
        (40, 16),
        (50, 24),
        (79, 21),
        (200, 20),
        (30, 60),
        (131, 43),
    ];
    for (puzzle, clue) in [
        ("OX", ""),
        (PHRASE, LONG_CLUE),
        ("小猫", "狗"),
        (&long_text, &long_text),
    ] {
        let round = round_after(puzzle, "OÉZ");
        for (columns, rows) in sizes {
            let lines = board_lines((columns, rows), &round, clue);
            let shown = lines.join("\n");
            assert!(
                lines.len() <= rows.saturating_sub(2),
                "{rows} rows:\n{shown}"
            );
            let fits = lines.iter().all(|line| line.width() <= columns);
            assert!(fits, "{columns} columns:\n{shown}");
        }
    }
}

#[test]
fn a_long_answer_stays_on_the_prompts_row() {
    assert_eq!(prompt_row("Guess: ", "ox", 12), "Guess: ox");
    assert_eq!(prompt_row("Guess: ", "red squirrel", 12), "ed squirrel");
    assert_eq!(prompt_row("Guess: ", "小猫小猫小猫", 12), "猫小猫小猫");
}
