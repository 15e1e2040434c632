//! The three rules: text goes only if every line agrees, a guess is stated, and an option overrules it.

use std::fs;

use super::{THREE_WORDS, assert_reads, assert_reads_in_silence, sample, warnings, words};
use crate::support::{Scratch, assert_contains, failure, run};

fn contents(name: &str) -> String {
    fs::read_to_string(sample(name)).unwrap()
}

#[test]
fn text_stays_unless_every_line_has_the_like() {
    for list in [
        &*contents("films.txt"),
        "Jaws\nApollo 13\nDistrict 9\n",
        "1. FC Köln\n2. Liga\nhertha\n",
        "'tis'\n'twas'\notter\n",
        "f**t\notter\n",
    ] {
        let upper = list.to_uppercase();
        assert_eq!(words(list, &[]).stdout, upper, "{list}");
    }
    assert_reads("\"Jaws\"\nAlien\n", "\"\"\"JAWS\"\"\"\nALIEN\n");
    assert_eq!(warnings(contents("films.txt")), "");
    assert_reads(
        "Space: 1999\nRoom: 237\nJaws\n",
        "SPACE\t1999\nROOM\t237\nJAWS\n",
    );
    assert_reads(
        "dog: \"Woof\"\ncat: mews\n",
        "DOG\t\"\"\"Woof\"\"\"\nCAT\tmews\n",
    );
    assert_reads("word,clue\nton,1,000 kilos\n", "TON\t1,000 kilos\n");
}

#[test]
fn one_line_far_down_keeps_the_numbers_of_all() {
    let list: String = (0..1_500).map(|at| format!("w{at}x {at}\n")).collect();
    assert_contains(&words(&list, &[]).stdout, "W1499X\n");
    assert_contains(&words(list + "jaws\n", &[]).stdout, "W1499X 1499");
}

#[test]
fn comments_gaps_a_title_and_headings_have_no_vote() {
    for [one, two, three] in [
        ["1. otter", "2. badger", "3) lantern"],
        ["otter 91", "badger 4.5", "lantern 2"],
        ["'otter'", "“badger”", "\"lantern\""],
    ] {
        let list = format!("Spelling\n\n# easy\n[Animals]\n{one}\n{two}\n\nHome:\n{three}\n----\n");
        assert_reads(&list, THREE_WORDS);
        assert_contains(&warnings(&list), "line 1 was taken for a title");
    }
}

#[test]
fn what_is_sure_gets_no_remark() {
    for name in [
        "array.json",
        "groups.json",
        "excel-semicolons.csv",
        "two-line-cell.csv",
    ] {
        assert_eq!(warnings(contents(name)), "", "{name}");
    }
    for list in [
        "otter\nbadger\nlantern\n",
        "Word\notter\nbadger\nlantern\n",
        "Page,Word\n1,otter\n2,badger\n3,lantern\n",
        r#"{"about": "A list", "words": ["otter", "badger", "lantern"]}"#,
    ] {
        assert_reads_in_silence(list, THREE_WORDS);
    }
}

#[test]
fn a_guess_takes_one_line_spoils_nothing_and_names_an_option_that_overrules_it() {
    let sayings = contents("sayings.txt");
    let cases: [(&str, &str, &[&str], &str); 14] = [
        (
            &sayings,
            "lines split",
            &["--one-per-line"],
            &sayings.to_uppercase(),
        ),
        (
            &contents("slashes.txt"),
            "many hold signs",
            &["--separator", "//"],
            "DER OTTER\totter\nDER DACHS\tbadger\nDIE LATERNE\tlantern\n",
        ),
        (
            &contents("unknown-header.csv"),
            "line 1 was taken for an entry",
            &["--header"],
            "SAUKKO\tui joessa\nMÄYRÄ\tkaivaa\n",
        ),
        (
            &contents("labels.json"),
            "words in every list",
            &["--column", "lists"],
            "OTTER\nBADGER\nLANTERN\nMEADOW\n",
        ),
        (
            r#"{"otter": ["swims", "dives"], "badger": ["digs"]}"#,
            "words in every list",
            &["--column", "key"],
            "OTTER\tswims\nBADGER\tdigs\n",
        ),
        (
            "otter 1\nbadger 2\n",
            "numbers",
            &["--one-per-line"],
            "OTTER 1\nBADGER 2\n",
        ),
        (
            "1. otter\n2. badger\n",
            "numbering",
            &["--one-per-line"],
            "1. OTTER\n2. BADGER\n",
        ),
        (
            "otter:\nbadger\n",
            "headings",
            &["--one-per-line"],
            "OTTER:\nBADGER\n",
        ),
        (
            "otter, badger",
            "one line",
            &["--one-per-line"],
            "OTTER, BADGER\n",
        ),
        (
            "otter;swims\n",
            "one line",
            &["--separator", ";"],
            "OTTER\tswims\n",
        ),
        (
            "11 otter\n12 badger\n",
            "numbers",
            &["--separator", " "],
            "OTTER\nBADGER\n",
        ),
        (
            "swims - otter\ndigs - badger\n",
            "column 1",
            &["--column", "2"],
            "OTTER\tswims\nBADGER\tdigs\n",
        ),
        (
            "otter, sea - swims\nbadger, honey - digs\n",
            "lines split",
            &["--separator", " - "],
            "OTTER, SEA\tswims\nBADGER, HONEY\tdigs\n",
        ),
        (
            "otter,swims\nname,meaning\nfox,sly\n",
            "line 2 was taken for a header",
            &["--no-header"],
            "OTTER\tswims\nNAME\tmeaning\nFOX\tsly\n",
        ),
    ];
    for (list, finding, option, reading) in cases {
        let said = warnings(list);
        assert_contains(&said, finding);
        assert_contains(&said, option[0]);
        assert_eq!(said.lines().count(), 1, "{said}");
        assert!(!said.to_lowercase().contains("otter"), "{said}");
        let printed = words(list, option).stdout;
        // Entries that would be misread on their own are printed under a header.
        let bare = printed.replace("word\tclue\n", "").replace("\t\n", "\n");
        assert_eq!(bare, reading, "{list}");
    }
}

#[test]
fn every_game_states_the_guess_until_it_is_overruled() {
    let list = sample("sayings.txt");
    for game in [
        &["solo", "--words"][..],
        &["jumble", "--words"],
        &["solve", "go", "--words"],
    ] {
        let said = |option: &[&str]| run(&[game, &[&list], option].concat(), "").stderr;
        assert_contains(&said(&[]), "guessed: lines split at \",\"");
        assert_eq!(said(&["--one-per-line"]), "");
    }
}

#[test]
fn a_separator_parts_the_word_from_all_the_rest() {
    for (list, separator) in [
        ("a,b,c\nd,\"e,f\"\n", ","),
        ("a\tb,c\nd\te,f\n", "\\t"),
        ("a -> b,c\nd -> e,f\n", "->"),
    ] {
        let read = words(list, &["--separator", separator]).stdout;
        assert_eq!(read, "A\tb,c\nD\te,f\n", "{list}");
    }
    let list = Scratch::new("otter\nbadger\n");
    let arguments = ["words", list.path(), "--separator", "//"];
    assert_contains(&failure(&arguments), "no line has the separator");
}

#[test]
fn both_options_together_split_the_lines_and_drop_nothing() {
    for separator in [" - ", ";"] {
        let list = format!("[Home]\n1. roof{separator}keeps rain out\n2. door{separator}opens\n");
        assert_reads(&list, "ROOF\tkeeps rain out\nDOOR\topens\n");
        assert_contains(&warnings(&list), "--separator with --one-per-line");
        assert_eq!(
            words(&list, &["--separator", separator, "--one-per-line"]).stdout,
            "word\tclue\n[HOME]\t\n1. ROOF\tkeeps rain out\n2. DOOR\topens\n"
        );
    }
}

#[test]
fn a_table_cut_at_the_wrong_sign_is_refused_with_the_option_that_mends_it() {
    let list = "go,went,gone;to leave\nsee,saw,seen;to look\n";
    assert_contains(&words(list, &[]).stderr, "--separator");
    assert_eq!(
        words(list, &["--separator", ";"]).stdout,
        "GO,WENT,GONE\tto leave\nSEE,SAW,SEEN\tto look\n"
    );
}

#[test]
fn json_says_so_when_its_words_come_from_under_different_keys() {
    for labels in [
        r#""labels": ["Week one"]"#,
        r#""names": ["Week one"]"#,
        r#""labels": [{"name": "Week one"}]"#,
    ] {
        let list = format!(r#"{{{labels}, "words": ["otter", "badger", "lantern"]}}"#);
        assert_contains(&warnings(&list), "--column with one list's key");
        assert_eq!(words(&list, &["--column", "words"]).stdout, THREE_WORDS);
    }
}
