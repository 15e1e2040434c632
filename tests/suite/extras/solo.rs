//! Solo play and the views, beyond what their transcripts show.

use std::collections::BTreeSet;

use unicode_width::UnicodeWidthStr;

use crate::support::{Scratch, assert_contains, failure, output};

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
