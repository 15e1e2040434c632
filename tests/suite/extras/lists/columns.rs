//! Choosing the header, the words and the clues.

use super::{assert_reads, contents, sample, warnings, words};
use crate::support::{assert_contains, failure, output};

#[test]
fn a_doubtful_word_column_names_the_option() {
    let themes = sample("themes-in-columns.csv");
    assert_contains(
        &failure(&["words", &themes]),
        "--column NAME|N, or if these are no columns, use --separator or --one-per-line:\n  \
         1: Birds\n  2: Tools\n  3: Rivers\n",
    );
    for column in [&["Tools"][..], &["tools"], &["2", "--header"]] {
        assert_eq!(
            output(&[&["words", &themes, "--column"], column].concat(), ""),
            "HAMMER\nCHISEL\n"
        );
    }
    assert_contains(
        &failure(&["words", &themes, "--column", "Fish"]),
        "matches no column",
    );
    let reversed = "a ball of ice with a tail,comet\nour own star,sun\n";
    assert_contains(&words(reversed, &[]).stderr, "--column 2");
    assert_eq!(
        words(reversed, &["--column", "2"]).stdout,
        "COMET\ta ball of ice with a tail\nSUN\tour own star\n"
    );
}

#[test]
fn the_edge_of_a_markdown_table_is_no_column() {
    for column in ["1", "French"] {
        let table = sample("markdown-table.md");
        assert_eq!(
            output(&["words", &table, "--column", column], ""),
            "LOUTRE\nTOIT\nPAIN\n"
        );
    }
}

#[test]
fn a_markdown_table_is_offered_only_the_option_that_can_help_it() {
    let refusal = failure(&["words", &sample("markdown-table.md")]);
    assert_contains(&refusal, "choose with --column NAME|N:\n  1: French\n");
}

#[test]
fn a_field_that_is_asked_for_is_found_in_records_that_hold_lists() {
    let list = r#"[{"options": ["seen", "saw"], "answer": "saw", "hint": "see"},
        {"options": ["gone", "went"], "answer": "went", "hint": "go"}]"#;
    assert_contains(&warnings(list), "several lists in it were joined");
    let read = words(list, &["--column", "answer"]).stdout;
    assert_eq!(read, "SAW\tsee\nWENT\tgo\n");
}

#[test]
fn the_clues_are_found_beside_other_columns() {
    let reading = "OTTER\tswims in rivers\nROOF\tkeeps rain out\n";
    let table = "animal,otter,swims in rivers\nhome,roof,keeps rain out\n";
    let notes = words(table, &["--column", "2"]).stderr;
    assert_contains(&notes, "No column was taken for clues.");
    let table = ",meaning,example\notter,swims in rivers,An otter swam by.\nroof,keeps rain out,The roof is red.\n";
    assert_reads(table, reading);
    assert_reads(
        "un,one,number\ndeux,two,number\ntrois,three,number\n",
        "UN\tone\nDEUX\ttwo\nTROIS\tthree\n",
    );
}

#[test]
fn a_theme_is_one_theme_however_it_is_typed() {
    let list = "Animals,otter\nanimals ,badger\nhome,window\nHOME,roof\n";
    assert_reads(
        list,
        "OTTER\tAnimals\nBADGER\tanimals\nWINDOW\thome\nROOF\tHOME\n",
    );
}

#[test]
fn a_hash_starts_a_comment_unless_the_header_puts_the_clues_first() {
    let said = warnings(contents("hash-in-cells.csv"));
    assert_contains(&said, "line 2 was not taken for a comment");
    assert_reads("id,word\n1,otter\n#2,gone\n", "OTTER\n");
}

#[test]
fn a_few_values_that_repeat_are_themes_unless_their_column_is_named() {
    let list = "film;Up in the air\nfilm;Life of Brian\nfilm;Some like it hot\n";
    assert_reads(
        list,
        "UP IN THE AIR\tfilm\nLIFE OF BRIAN\tfilm\nSOME LIKE IT HOT\tfilm\n",
    );
    let list = "bat,it flies\nbat,it hits a ball\nseal,it swims\nseal,it shuts a letter\n";
    assert_contains(&words(list, &[]).stderr, "--column 1");
    assert_eq!(
        words(list, &["--column", "1"]).stdout,
        "BAT\tit flies\nSEAL\tit swims\n"
    );
}

#[test]
fn words_with_two_meanings_each_are_doubted_until_their_column_is_named() {
    let rows = |word: char| format!("{word},one {word}\n{word},other {word}\n");
    let entry = |word: char| format!("{word}\tone {word}\n");
    let list: String = ('A'..='J').map(rows).collect();
    assert_contains(&warnings(&list), "To check:");
    assert_eq!(
        words(list, &["--column", "1"]).stdout,
        ('A'..='J').map(entry).collect::<String>()
    );
}

#[test]
fn a_first_row_in_doubt_is_named_and_an_option_settles_it() {
    for (list, first, option) in [
        (&*contents("language-header.csv"), "FRENCH\t", "--no-header"),
        (
            &*contents("first-word-looks-like-header.txt"),
            "TERM",
            "--no-header",
        ),
        (
            "Palavra,Categoria\nlontra,bichos\ntexugo,bichos\n",
            "PALAVRA\t",
            "--no-header",
        ),
        ("id,animal\n1,otter\n2,badger\n", "ANIMAL", "--no-header"),
        ("Nouns\nloutre,otter\nToit,Roof\n", "NOUNS", "--header"),
        ("hint\notter\nbadger\n", "HINT", "--header"),
        ("Hund,Dog\nlaufen,run\ngehen,walk\n", "HUND\t", "--header"),
    ] {
        assert_contains(&words(list, &[]).stderr, &format!(" {option}\n"));
        let [with, without] = ["--header", "--no-header"].map(|flag| words(list, &[flag]));
        assert!(
            without.stdout.contains(first) && !with.stdout.contains(first),
            "{list}"
        );
        assert!(
            !(with.stderr + &without.stderr).contains("If it is a"),
            "{list}"
        );
        let overruled = if option == "--header" {
            without.stdout
        } else {
            with.stdout
        };
        assert_eq!(words(list, &[]).stdout, overruled);
    }
}
