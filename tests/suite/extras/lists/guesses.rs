//! Text goes only if the lines agree, a game tells of a guess, and `words` gives the way to overrule it.

use super::{
    THREE_WORDS, assert_reads, assert_reads_in_silence, contents, sample, warnings, words,
};
use crate::support::{Scratch, assert_contains, failure, run};

#[test]
fn text_stays_unless_every_line_has_the_like() {
    for list in [
        &*contents("films.txt"),
        "Jaws\nApollo 13\nDistrict 9\n",
        "1. FC Köln\n1. FC Nürnberg\nhertha\n",
        "12 Angry Men\n101 Dalmatians\n",
        "'tis'\n'twas'\notter\n",
        "f**t\notter\n",
    ] {
        let upper = list.to_uppercase();
        assert_eq!(words(list, &[]).stdout, upper, "{list}");
    }
    assert_reads("\"Jaws\"\nAlien\n", "\"\"\"JAWS\"\"\"\nALIEN\n");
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
        assert_contains(&warnings(&list), "line 1 was taken for a heading");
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
        "1. otter\n2. badger\n3. lantern\n",
        "- otter\n- badger\n- lantern\n",
        r#"{"animals": ["otter", "badger", "lantern"]}"#,
        "Page,Word\n1,otter\n2,badger\n3,lantern\n",
        r#"{"about": "A list", "words": ["otter", "badger", "lantern"]}"#,
    ] {
        assert_reads_in_silence(list, THREE_WORDS);
    }
}

/// A list, the doubt that a game tells, a command that `words` gives, and what that command prints.
const OVERRULINGS: [[&str; 4]; 17] = [
    [
        "ant\nbee\ncat\ndog\n5. eel\n6. fox\n7. gnu\n8. hen\n",
        "line 1 and 3 more were taken for headings",
        "--one-per-line",
        "ANT\nBEE\nCAT\nDOG\n5. EEL\n6. FOX\n7. GNU\n8. HEN\n",
    ],
    [
        "Easy come, easy go\nNo pain, no gain\n",
        "the lines were split at \",\"",
        "--one-per-line",
        "EASY COME, EASY GO\nNO PAIN, NO GAIN\n",
    ],
    [
        "der Otter // otter\nder Dachs // badger\n",
        "line 1 looks odd",
        "--separator //",
        "DER OTTER\totter\nDER DACHS\tbadger\n",
    ],
    [
        "otter#nutria\nfork#tenedor\n",
        "line 1 looks odd",
        "--separator '#'",
        "OTTER\tnutria\nFORK\ttenedor\n",
    ],
    [
        "sana,vihje\nsaukko,otter\n",
        "line 1 was taken for an entry, not a header",
        "--header",
        "SAUKKO\totter\n",
    ],
    [
        r#"{"labels": ["Week one"], "lists": [["otter"], ["fox"]]}"#,
        "several lists in it were joined",
        "--column lists",
        "OTTER\nFOX\n",
    ],
    [
        r#"{"otter": ["swims", "dives"], "badger": ["digs"]}"#,
        "several lists in it were joined",
        "--column key",
        "OTTER\tswims\nBADGER\tdigs\n",
    ],
    [
        r#"{"swims": "otter", "digs": "badger"}"#,
        "the words were taken from the field \"key\"",
        "--column 2",
        "OTTER\tswims\nBADGER\tdigs\n",
    ],
    [
        "otter 1\nbadger 2\n",
        "the numbers after the words were dropped",
        "--one-per-line",
        "OTTER 1\nBADGER 2\n",
    ],
    [
        "1 Kings\n2 Kings\n",
        "the numbers before the words were dropped",
        "--one-per-line",
        "1 KINGS\n2 KINGS\n",
    ],
    [
        "otter\n1. fox\n2. owl\n",
        "line 1 was taken for a heading",
        "--one-per-line",
        "OTTER\n1. FOX\n2. OWL\n",
    ],
    [
        "otter:\nbadger\n",
        "line 1 was taken for a heading",
        "--one-per-line",
        "OTTER:\nBADGER\n",
    ],
    [
        "otter, badger",
        "its one line was split up",
        "--one-per-line",
        "OTTER, BADGER\n",
    ],
    [
        "swims - otter\ndigs - badger\n",
        "the lines were split at \" - \"",
        "--column 2",
        "OTTER\tswims\nBADGER\tdigs\n",
    ],
    [
        "otter,swims\nname,meaning\nfox,sly\n",
        "line 2 was taken for a header",
        "--no-header",
        "OTTER\tswims\nNAME\tmeaning\nFOX\tsly\n",
    ],
    [
        "film\tApollo 13\nfilm\tJaws\nfilm\tAlien\n",
        "line 1 looks odd",
        "--separator '\\t' --column 2 --one-per-line",
        "APOLLO 13\tfilm\nJAWS\tfilm\nALIEN\tfilm\n",
    ],
    [
        "[Home]\n1. roof;hat\n2. door;opens\n",
        "line 1 was taken for a heading",
        "--separator ';' --column 1 --one-per-line",
        "[HOME]\n1. ROOF\that\n2. DOOR\topens\n",
    ],
];

#[test]
fn a_game_tells_one_doubt_and_words_gives_the_command_that_overrules_it() {
    for [list, doubt, options, reading] in OVERRULINGS {
        let file = Scratch::new(list);
        let path = file.path();
        let said = run(&["solo", "--words", path], "").stderr;
        assert_contains(
            &said,
            &format!(", but {doubt}. To check: hangman words {path}\n"),
        );
        assert_eq!(said.lines().count(), 1, "{said}");
        assert!(
            !said.to_lowercase().contains("otter") && !said.contains("--"),
            "{said}"
        );
        let details = run(&["words", path], "").stderr;
        assert_contains(&details, &format!(": hangman words {path} {options}\n"));
        let options: Vec<&str> = options
            .split(' ')
            .map(|word| word.trim_matches('\''))
            .collect();
        let printed = words(list, &options).stdout;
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
        assert_contains(
            &said(&[]),
            "sayings.txt: read as 4 puzzles, 3 with a clue, but the lines were split at \",\". \
             To check: hangman words tests/wordlists/sayings.txt\n",
        );
        assert!(!said(&["--one-per-line"]).contains("sayings.txt"));
    }
}

#[cfg(unix)]
#[test]
fn a_shell_runs_the_command_that_is_offered_whatever_the_file_is_called() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("Al's $(week) 3.txt");
    std::fs::write(&path, "swims; otter\ndigs; badger\n").unwrap();
    let details = run(&["words", path.to_str().unwrap(), "--no-header"], "").stderr;
    let (_, command) = details
        .split_once("If they are in column 2: hangman")
        .unwrap();
    let script = format!("\"$0\"{}", command.lines().next().unwrap());
    assert!(script.ends_with("--column 2 --no-header"), "{script}");
    let mut shell = std::process::Command::new("sh");
    let output = shell
        .args(["-c", &script, crate::support::HANGMAN])
        .output()
        .unwrap();
    assert_eq!(output.stdout, b"OTTER\tswims\nBADGER\tdigs\n");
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
        assert_contains(&warnings(&list), "several lists in it were joined");
        assert_eq!(words(&list, &["--column", "words"]).stdout, THREE_WORDS);
    }
}
