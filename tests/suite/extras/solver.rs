//! Hints, `solve` and the evil host, as a user meets them.

use proptest::prelude::*;

use crate::support::{Scratch, assert_contains, output, run, seeded};

#[test]
fn solve_all_prints_a_line_an_entry_and_the_rate_on_stderr() {
    let list = Scratch::new("кот\nкит\nрот\nсом\n");
    let run = run(
        &[
            "solve",
            "--all",
            list.path(),
            "--words",
            list.path(),
            "--guesses",
            "1",
        ],
        "",
    );
    assert_eq!(
        run.stdout,
        "КОТ\twon\t0\tОТК\nКИТ\tlost\t1\tО\nРОТ\tlost\t1\tОТК\nСОМ\tlost\t1\tОТ\n"
    );
    assert_eq!(run.stderr, "The solver won 1 of 4 (25.00%).\n");
}

#[test]
fn solve_all_plays_each_entry_as_solve_does() {
    let list = Scratch::new("jazz\nbuzz\nsea lion\nblogosphere\nt-shirt\n");
    for line in output(&["solve", "--all", list.path()], "").lines() {
        let fields: Vec<&str> = line.split('\t').collect();
        let aloud = output(&["solve", fields[0]], "");
        let letters: String = aloud
            .lines()
            .filter_map(|line| Some(line.split_once(" is ")?.0))
            .collect();
        assert_eq!(letters, fields[3]);
        assert_contains(&aloud, &format!("The solver {}", fields[1]));
    }
}

#[test]
fn the_solver_says_when_a_letter_is_beyond_it() {
    let run = run(&["solve", "é", "--guesses", "30"], "");
    assert_contains(&run.stderr, "has É");
    assert_contains(&run.stdout, "knows no other letter");
}

#[test]
fn hints_on_a_small_list_draw_on_the_dictionary_if_it_shares_the_script() {
    let hint = |list: &str| output(&["solo", "--words", Scratch::new(list).path()], "?\n");
    assert!(!hint("jinx\n").contains("(1 word"));
    assert_contains(&hint("jinx\n"), "words still fit");
    assert_contains(&hint("sea lion\n"), " + ");
    assert_contains(&hint("яя\n"), "Hint: try Я (1 word still fits).");
}

#[test]
fn the_dictionary_is_large_and_screened() {
    let dictionary = output(&["words", "--dictionary"], "");
    assert!(dictionary.lines().count() > 35_000);
    let has = |word: &str| dictionary.lines().any(|line| line == word);
    assert!(
        ["ASSESS", "PEACOCK", "GRAPE", "THERAPIST"]
            .into_iter()
            .all(has)
    );
    assert!(
        !["BITCHING", "RAPED", "WHORES", "RETARDED", "SEXY"]
            .into_iter()
            .any(has)
    );
}

proptest! {
    #![proptest_config(seeded(48))]

    /// An honest game on the word that evil ends with must read exactly the same.
    #[test]
    fn every_evil_reply_fits_its_final_word(
        list in prop::collection::btree_map("[a-eé]{2}-?[a-eé]", "x|y", 2..30),
        guesses in Just(vec!["a", "b", "c", "d", "e", "é", "a", "f", "?"]).prop_shuffle(),
        accents in prop::sample::select(vec![vec![], vec!["--ignore-accents"]]),
        seed: u8,
    ) {
        let play = |entries: String, evil: &[&str]| {
            let file = Scratch::new(format!("word,clue\n{entries}"));
            let options = ["solo", "--words", file.path(), "--guesses", "3", "--seed", &seed.to_string()];
            output(&[&options, &accents[..], evil].concat(), guesses.join("\n"))
        };
        let row = |(word, clue): (&String, &String)| format!("{word},{clue}\n");
        let evil = play(list.iter().map(row).collect(), &["--evil"]);
        let ending = evil.lines().rev().find(|line| line.contains("The puzzle was ") || line.contains("contains"));
        let word = ending.unwrap().rsplit(' ').next().unwrap().trim_end_matches('.').to_lowercase();
        prop_assert_eq!(play(row(list.get_key_value(&word).unwrap()), &[]), evil);
    }
}
