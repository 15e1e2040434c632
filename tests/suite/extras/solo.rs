//! Solo play and the views, beyond what their transcripts show.

use std::collections::BTreeSet;

use proptest::prelude::*;
use unicode_width::UnicodeWidthStr;

use crate::support::{Scratch, assert_contains, failure, output, run, seeded};

/// The puzzles of `games` games, each lost at once.
fn puzzles(list: &Scratch, seed: u32, games: usize) -> Vec<String> {
    let arguments = [
        "solo",
        "--words",
        list.path(),
        "--guesses",
        "1",
        "--seed",
        &seed.to_string(),
    ];
    let transcript = output(&arguments, "z\ny\n".repeat(games));
    let lost = transcript
        .lines()
        .filter_map(|line| line.strip_prefix("You lose, Playa. The puzzle was "));
    lost.map(str::to_owned).collect()
}

#[test]
fn every_word_comes_once_before_any_comes_twice_and_any_may_come_first() {
    let list = Scratch::new("ant\nbee\ncat\ndog\n");
    let mut firsts = BTreeSet::new();
    for seed in 0..24 {
        let played = puzzles(&list, seed, 12);
        assert!(
            played
                .chunks(4)
                .all(|pass| pass.iter().collect::<BTreeSet<_>>().len() == 4)
        );
        assert!(played.windows(2).all(|pair| pair[0] != pair[1]));
        firsts.insert(played[0].clone());
    }
    assert_eq!(firsts.len(), 4);
    assert_eq!(puzzles(&Scratch::new("ant"), 0, 2), ["ANT.", "ANT."]);
}

#[test]
fn length_counts_letters_only() {
    let list = Scratch::new("o'clock\nfour\n");
    assert_contains(
        &output(&["solo", "--words", list.path(), "--length", "6"], ""),
        "\n-'-----\n",
    );
    assert_contains(
        &failure(&["solo", "--words", list.path(), "--length", "7"]),
        "--length",
    );
}

#[test]
fn the_gallows_is_whole_on_the_last_miss_of_any_allowance() {
    for allowance in [1, 2, 6, 9, 25] {
        let misses: String = ('b'..='z')
            .map(|letter| format!("{letter}\n"))
            .take(allowance)
            .collect();
        let transcript = output(&["--view", "drawn"], format!("a\n{allowance}\n{misses}"));
        let pictures = transcript.split("=====").take(allowance + 1);
        let ink: Vec<usize> = pictures
            .map(|picture| picture.matches(['|', '+', '/', '\\']).count())
            .collect();
        assert!(ink.is_sorted() && ink[1] > ink[0], "{ink:?}");
        assert_eq!(transcript.matches(r"/ \").count(), 1);
        assert!(transcript.rfind(r"/ \") > transcript.rfind("Wrong! 0"));
    }
}

#[test]
fn a_long_puzzle_is_drawn_within_80_columns() {
    let puzzle = format!(
        "{} {} {}",
        "wrapping ".repeat(12),
        "x".repeat(70),
        "猫".repeat(40)
    );
    let transcript = output(
        &["--view", "drawn", "--no-echo"],
        format!("{puzzle}\n5\n猫\n"),
    );
    let drawn = transcript
        .lines()
        .skip(1)
        .filter(|line| !line.contains("Playa"));
    assert!(drawn.clone().all(|line| line.width() <= 80), "{transcript}");
    assert!(drawn.count() > 20);
}

#[test]
fn evil_gives_in_to_a_whole_answer_only_when_no_other_word_fits() {
    let list = Scratch::new("cat\ncot\n");
    for seed in ["1", "2", "3", "4"] {
        let play = |script: &str| {
            output(
                &[
                    "solo",
                    "--evil",
                    "--words",
                    list.path(),
                    "--seed",
                    seed,
                    "--guesses",
                    "1",
                ],
                script,
            )
        };
        assert_contains(&play("cat\ncat\nz\n"), "The puzzle was COT.");
        assert_contains(&play("cot\ncat\n"), "answer: CAT\nYou win");
    }
}

#[test]
fn a_clue_never_shows_its_own_word() {
    let list = Scratch::new("word,clue\notter,A sea otter floats\n");
    for game in ["solo", "jumble"] {
        let transcript = output(&[game, "--words", list.path()], "?\n");
        assert_contains(&transcript, "Clue: A sea _____ floats\n");
    }
}

#[test]
fn ignoring_accents_lets_ordinary_keys_win_every_game() {
    for (puzzle, keys) in [
        ("œ", "o"),
        ("œ", "e"),
        ("æǣǽ", "a"),
        ("æ", "e"),
        ("ǿø", "o"),
        ("œ", "œ"),
    ] {
        let script = format!("{puzzle}\n1\n{keys}\n");
        assert_contains(&output(&["--ignore-accents"], &script), "You win");
    }
    assert_contains(&output(&[], "œ\n1\no\n"), "You lose");
    let list = Scratch::new("cœur\n");
    for game in ["solo", "jumble"] {
        let wins = |arguments: &[&str]| {
            let transcript = output(&[arguments, &["--words", list.path()]].concat(), "coeur\n");
            transcript.contains("again?")
        };
        assert!(wins(&[game, "--ignore-accents"]) && wins(&["--ignore-accents", game]));
        assert!(!wins(&[game]));
    }
}

#[test]
fn ignoring_accents_names_an_accented_letter_only_if_every_hit_is_that_letter() {
    for (puzzle, guess, count) in [
        ("niño", "ñ", "two N's"),
        ("niño", "n", "two N's"),
        ("año", "ñ", "one Ñ"),
        ("été", "é", "two É's"),
        ("forêt", "é", "one E"),
    ] {
        let transcript = output(&["--ignore-accents"], format!("{puzzle}\n1\n{guess}\n"));
        assert_contains(&transcript, &format!("contains {count}: "));
    }
}

#[test]
fn a_picture_implies_the_drawn_view_and_suits_no_other() {
    let script = "ox\n2\nz\n";
    let gallows = output(&["--picture", "gallows"], script);
    assert_eq!(gallows, output(&["--view", "drawn"], script));
    let refused = run(&["--picture", "flower", "solo", "--view", "spoken"], "");
    assert_eq!(refused.code, 2);
    assert_contains(&refused.stderr, "only by --view drawn");
    assert_contains(
        &run(&["--picture", "cat"], "").stderr,
        "gallows, snowman, flower",
    );
}

proptest! {
    #![proptest_config(seeded(32))]

    /// Each hint is taken only after another guess, which is evil's chance to slip out of it.
    #[test]
    fn a_hint_never_misses(
        list in prop::collection::btree_set("[a-eéœæ]{2}-?[a-eéœ]{2}", 1..40),
        others in prop::collection::vec("[a-foé]|[a-e]{4}", 4),
        options in prop::sample::subsequence(vec!["--evil", "--ignore-accents"], 0..=2),
        seed: u8,
    ) {
        let words: Vec<String> = list.into_iter().collect();
        let list = Scratch::new(words.join("\n"));
        let solo = ["solo", "--words", list.path(), "--guesses", "9", "--seed", &seed.to_string()];
        let play = |script: &str| output(&[&solo, &options[..]].concat(), script);
        let mut script = String::new();
        for other in others {
            script += "?\n";
            let asked = play(&script);
            if asked.contains("play again?") {
                break;
            }
            let hint = asked.rsplit("Hint: try ").next().unwrap().chars().next().unwrap();
            script += &format!("{other}\n{hint}\n");
            let taken = play(&script);
            prop_assert!(!taken.contains(&format!("guess: {hint}\nWrong")), "{}", taken);
            prop_assert!(taken.matches("Correct").count() > asked.matches("Correct").count(), "{}", taken);
        }
    }
}
