//! What holds of the plain game for any input.

use std::collections::BTreeSet;

use hangman::{Console, game_loop};
use proptest::prelude::*;

use crate::support::{has_control_codes, seeded};

/// Lines of noise among lines that move a game on, so that every prompt meets noise.
fn noisy_script() -> impl Strategy<Value = Vec<u8>> {
    let line = prop_oneof![
        prop::collection::vec(any::<u8>(), 0..12),
        any::<String>().prop_map(String::into_bytes),
        "[aby12]".prop_map(String::into_bytes),
    ];
    prop::collection::vec(line, 0..60).prop_map(|lines| lines.join(&b'\n'))
}

/// All that the game writes when `script` is typed.
fn transcript(script: impl AsRef<[u8]>) -> String {
    let mut written = Vec::new();
    game_loop(&mut Console::new(script.as_ref(), &mut written)).unwrap();
    String::from_utf8(written).unwrap()
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn any_bytes_end_politely_without_control_codes(script in noisy_script()) {
        let written = transcript(script);
        prop_assert!(written.ends_with("Thanks for playing!\n"));
        prop_assert!(!has_control_codes(&written));
    }

    #[test]
    fn only_a_new_wrong_letter_costs_a_guess(
        puzzle in "[a-d]{1,5}",
        guesses in prop::collection::vec("[a-hA-H1]{0,2}", 0..20),
    ) {
        // The Z is never guessed, and the guesses outlast the letters, so the game stays open.
        let script = format!("{puzzle}z\n20\n{}\nx\n", guesses.join("\n"));
        let wrong: BTreeSet<String> = guesses
            .iter()
            .map(|guess| guess.to_lowercase())
            .filter(|guess| guess.len() == 1 && guess != "1" && !puzzle.contains(guess))
            .collect();
        let written = transcript(script);
        let end = format!("x\nWrong! {} guesses left.\nPlaya, make a guess: \nThanks for playing!\n", 19 - wrong.len());
        prop_assert!(written.ends_with(&end), "{written}");
    }

    /// The puzzles are Cyrillic, so that no message holds one of their letters.
    #[test]
    fn a_hidden_letter_never_shows_early(puzzle in "Я[А-Е ]{0,8}", guesses in "[А-З]{0,8}") {
        let lines: String = guesses.chars().map(|guess| format!("{guess}\n")).collect();
        let written = transcript(format!("{puzzle}\n9\n{lines}"));
        let play = written.split_once("get ready!").unwrap().1;
        for (turn, text) in play.split("make a guess").enumerate() {
            let known: String = guesses.chars().take(turn).collect();
            prop_assert!(text.chars().all(|c| c.is_ascii() || known.contains(c)), "{written}");
        }
    }
}
