//! The companion games on a pipe, beyond what their transcripts show.

use crate::support::{Scratch, assert_contains, failure, output, run};

#[test]
fn help_lists_the_games() {
    let help = output(&["--help"], "");
    for game in [
        "\n  jumble ",
        "\n  deal ",
        "--table",
        "\n  number ",
        "\n  slide ",
    ] {
        assert_contains(&help, game);
    }
}

#[test]
fn jumble_passes_over_words_that_cannot_be_jumbled() {
    let list = Scratch::new("on\nno\nox\nzzz\n");
    let transcript = output(&["jumble", "--words", list.path()], "\ny\n\ny\n\nn\n");
    assert_eq!(transcript.matches("Jumbled word: XO\n").count(), 3);
    assert_contains(
        &failure(&["jumble", "--words", Scratch::new("on\nno\n").path()]),
        "can be jumbled",
    );
}

#[test]
fn a_jumble_never_holds_an_unfit_word_even_if_its_entry_does() {
    let list = Scratch::new("damned\n");
    let arguments = ["jumble", "--words", list.path(), "--seed", "1"];
    let transcript = output(&arguments, "\ny\n".repeat(1_000));
    let jumbles = transcript
        .lines()
        .filter(|line| line.starts_with("Jumbled"));
    assert_eq!(jumbles.clone().count(), 1_001);
    assert!(jumbles.clone().all(|line| !line.contains("DAMN")));
}

#[test]
fn shuffling_again_changes_no_other_jumble_of_a_seed() {
    let jumbles = |word: &str| -> Vec<String> {
        let list = Scratch::new(word);
        let arguments = ["jumble", "--words", list.path(), "--seed", "1"];
        let transcript = output(&arguments, "\ny\n".repeat(200));
        let lines = transcript.lines();
        let jumbles = lines.filter_map(|line| line.strip_prefix("Jumbled word: "));
        jumbles.map(str::to_owned).collect()
    };
    // A, D, M and N are in the same order as P, Q, R and S, so a seed shuffles them alike.
    let twins = [("P", "A"), ("Q", "D"), ("R", "M"), ("S", "N")];
    let unscreened = jumbles("rpsq\n").into_iter().map(|jumble| {
        let swap = |text: String, (from, to): (&str, &str)| text.replace(from, to);
        twins.into_iter().fold(jumble, swap)
    });
    let pairs = unscreened.zip(jumbles("mand\n"));
    let mut replaced: Vec<String> = pairs.filter(|(a, b)| a != b).map(|(a, _)| a).collect();
    replaced.dedup();
    assert_eq!(replaced, ["DAMN"]);
}

#[test]
fn jumble_passes_over_an_entry_with_no_fit_jumble() {
    // Every order of these has three X's in a row.
    let unfit = "xxxxxxa\n";
    let list = Scratch::new(format!("{unfit}ox\n"));
    let transcript = output(&["jumble", "--words", list.path()], "\ny\n\ny\n\nn\n");
    assert_eq!(transcript.matches("Jumbled word: XO\n").count(), 3);
    assert_contains(
        &failure(&["jumble", "--words", Scratch::new(unfit).path()]),
        "unfit for a class",
    );
}

#[test]
fn an_impossible_deal_deals_nothing() {
    assert_contains(
        &failure(&["deal", "--players", "5", "--cards", "13"]),
        "need 65 cards",
    );
    assert_contains(&failure(&["deal", "--players", "53"]), "need a card each");
    assert_contains(
        &failure(&["deal", "--players", "4294967295", "--cards", "4294967295"]),
        "holds 52",
    );
    assert_contains(&failure(&["deal", "--face-down", "5"]), "names nobody");
    assert_eq!(run(&["deal", "--players", "0"], "").code, 2);
}

#[test]
fn a_hand_is_13_cards_or_as_many_as_the_deck_allows() {
    for (players, cards) in [("2", "13"), ("5", "10"), ("52", "1")] {
        let deal = ["deal", "--seed", "1", "--players", players];
        assert_eq!(
            output(&deal, ""),
            output(&[&deal[..], &["--cards", cards]].concat(), "")
        );
    }
}

#[test]
fn a_signed_number_is_refused_for_its_real_fault() {
    for (guess, cause) in [
        ("+5", "'+' is not a digit"),
        ("-0", "'-' is not a digit"),
        ("-5", "-5 is out of range"),
    ] {
        assert_contains(&output(&["number"], guess), cause);
    }
}

#[test]
fn n_deals_a_new_board_and_r_restarts_that_one() {
    let transcript = output(
        &["slide", "--start", "1 2 3 _ 5 6 4 7 8", "--seed", "1"],
        "4\nn\nr\n",
    );
    for key in ["n", "r"] {
        assert_contains(
            &transcript,
            &format!(": {key}\n1 8 6\n7 3 5\n4 2 _\nMoves: 0\n"),
        );
    }
}

#[test]
fn every_table_shows_every_card_within_80_columns() {
    for (players, cards) in [
        (1, 1),
        (1, 52),
        (2, 26),
        (3, 17),
        (4, 1),
        (4, 13),
        (5, 10),
        (52, 1),
    ] {
        let table = output(
            &[
                "deal",
                "--table",
                "--players",
                &players.to_string(),
                "--cards",
                &cards.to_string(),
            ],
            "",
        );
        assert_eq!(
            table.matches(['♣', '♦', '♥', '♠']).count(),
            players * cards,
            "{table}"
        );
        assert!(
            table.lines().all(|line| line.chars().count() <= 80),
            "{table}"
        );
        assert!(players > 4 || table.lines().count() < 24, "{table}");
    }
}

#[test]
fn both_ends_of_the_range_can_be_the_secret() {
    let transcript = output(
        &["number", "--max", "1", "--seed", "1"],
        "0\n1\ny\n".repeat(20),
    );
    assert_contains(&transcript, "(0-1): 0\nRight! You took 1 guess.\n");
    assert_contains(&transcript, "(1-1): 1\nRight! You took 2 guesses.\n");
}

#[test]
fn an_impossible_board_is_refused_with_the_reason() {
    for (board, reason) in [
        ("2 1 3 4 5 6 7 8 _", "cannot be solved"),
        ("1 2 3 4 5 6 7 8 9 10 11 12 13 15 14 _", "cannot be solved"),
        ("1 2 3 _", "already solved"),
        ("1 2 _", "this has 3"),
        ("1 2 3 4", "no gap"),
        ("1 1 3 _", "tile 2 is missing"),
        ("1 x 3 _", "'x'"),
    ] {
        let run = run(&["slide", "--start", board], "");
        assert_eq!((run.code, run.stdout.as_str()), (2, ""));
        assert_contains(&run.stderr, reason);
    }
    assert_contains(
        &failure(&["slide", "--start", "1 2 _ 3", "--size", "3"]),
        "--size",
    );
}
