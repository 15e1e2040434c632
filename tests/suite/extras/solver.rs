//! `solve` and the evil host, as a user meets them.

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
#[ignore = "each run learns the whole dictionary, so only .ci/run asks for it"]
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

/// The limit is on address space, which is never less than the memory in use.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "the solver takes ten seconds over it, so only .ci/run asks for it"]
fn a_long_unknown_word_in_a_large_alphabet_is_played_in_256_mb() {
    let letter = |at: u32| char::from_u32(0x4E00 + at % 1_000).unwrap();
    let words = (0..1_000).map(|at| format!("{}{}\n", letter(at), letter(at * 7 + 1)));
    let list = Scratch::new(words.collect::<String>());
    let run = std::process::Command::new("sh")
        .args([
            "-c",
            r#"ulimit -v 250000; exec "$@""#,
            "sh",
            crate::support::HANGMAN,
        ])
        .args(["solve", "--guesses", "1", "--words", list.path()])
        .arg((0..40).map(letter).collect::<String>())
        .output()
        .unwrap();
    assert_contains(&String::from_utf8_lossy(&run.stdout), "The solver lost.");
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
    let unfit = "BITCHING RAPED WHORES RETARDED SEXY XXX LXIV HIMS YOUS HOWS HEROIN COCAINE \
        SUICIDES OVERDOSED BEHEADING CORPSES GENOCIDE TORTURED FATTY UGLIEST OBESE";
    assert_eq!(unfit.split(' ').find(|word| has(word)), None);
    let mut numerals = dictionary
        .lines()
        .filter(|word| word.chars().all(|c| "IVXLCDM".contains(c)));
    let words = "CIVIC CIVIL DID DILL DIM ID ILL LID LIVID MILD MILL MIMIC MIX VIVID";
    assert_eq!(
        numerals.find(|word| !words.split(' ').any(|ours| ours == *word)),
        None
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
