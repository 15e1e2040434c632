//! Reading word lists, through `hangman words`.

mod columns;
mod encodings;
mod formats;
mod guesses;
mod lessons;
mod oddities;
mod round_trip;

use std::collections::BTreeSet;
use std::fs;

use crate::support::{Run, Scratch, assert_contains, output, run};

const THREE_WORDS: &str = "OTTER\nBADGER\nLANTERN\n";
const THREE_CLUES: &str = "OTTER\tswims in rivers\nBADGER\tdigs a sett\nLANTERN\tgives light\n";

const READINGS: &[(&str, &str)] = &[
    (
        "notepad-crlf-bom.txt",
        "OTTER\nSEA LION\nT-SHIRT\nO'CLOCK\nHERON\n",
    ),
    ("powershell-utf16.txt", "GRÜẞE\nMAÑANA\n"),
    (
        "french-windows-1252.txt",
        "CŒUR\nÉLÈVE\nFENÊTRE\nGARÇON\nFORÊT\n",
    ),
    (
        "excel-semicolons.csv",
        "DOG\tbarks; fetches sticks\nELEPHANT\thas a trunk\n",
    ),
    (
        "no-header.csv",
        "COMET\ta ball of ice with a tail\nBLACK HOLE\teven light cannot leave it\n",
    ),
    (
        "flashcards-tabs.txt",
        "HUND\tdog, hound\nEICHHÖRNCHEN\tsquirrel; lives in trees\n",
    ),
    ("hunspell.dic", "LANTERN\nMEADOW\nQUIET\n"),
    ("animals.kvtml", "ÑANDÚ\tCorre y no vuela\nOSO POLAR\n"),
    ("portuguese-windows-1252.txt", "COMPÕE\nÁRVORE\nPAÍS\n"),
    (
        "theme-first.csv",
        "LONTRA\tbichos\nTEXUGO\tbichos\nJANELA\tcasa\nTELHADO\tcasa\n",
    ),
    (
        "theme-first-no-header.csv",
        "OTTER\tanimals\nBADGER\tanimals\nWINDOW\thome\nROOF\thome\n",
    ),
    ("language-header.csv", "LOUTRE\totter\nTOIT\troof\n"),
    ("dash-clues.txt", THREE_CLUES),
    ("colon-clues-in-sections.txt", THREE_CLUES),
    ("frequencies.txt", THREE_WORDS),
    ("single-quotes.txt", THREE_WORDS),
    ("array.json", THREE_WORDS),
    ("list.yml", THREE_WORDS),
    ("groups.json", "OTTER\tswims\nLANTERN\tgives light\n"),
    (
        "hash-in-cells.csv",
        "TRIANGLE\t# of sides is 3\nOCTOPUS\thas a mantle # of arms: 8\n",
    ),
    ("films.txt", "APOLLO 13\nTOY STORY 2\nDISTRICT 9\nJAWS\n"),
    (
        "two-line-cell.csv",
        "OTTER\tswims in rivers, and eats fish\nBADGER\tdigs\n",
    ),
    ("title-above-numbers.txt", "KNEE\nKNOCK\nWRIST\nWRONG\n"),
    ("headings-among-numbers.txt", "KNEE\nKNOCK\nWRIST\nWRONG\n"),
    ("two-languages.kvtml", "OTTER\tloutre\nDACHS\tblaireau\n"),
    ("anki.txt", "LOUTRE\totter\nBLAIREAU\tbadger\n"),
];

fn sample(name: &str) -> String {
    format!("tests/wordlists/{name}")
}

fn contents(name: &str) -> String {
    fs::read_to_string(sample(name)).unwrap()
}

fn words(contents: impl AsRef<[u8]>, options: &[&str]) -> Run {
    run(
        &[&["words", Scratch::new(contents).path()], options].concat(),
        "",
    )
}

#[track_caller]
fn assert_reads(contents: impl AsRef<[u8]>, expected: &str) {
    let run = words(&contents, &[]);
    let shown = String::from_utf8_lossy(contents.as_ref());
    assert_eq!(run.stdout, expected, "{shown:?}: {}", run.stderr);
}

/// What a game says on stderr about a list that it plays.
#[track_caller]
fn warnings(contents: impl AsRef<[u8]>) -> String {
    let run = run(&["solo", "--words", Scratch::new(contents).path()], "");
    assert_eq!(run.code, 0, "{run:?}");
    run.stderr
}

#[track_caller]
fn assert_reads_in_silence(contents: &str, expected: &str) {
    assert_reads(contents, expected);
    assert_eq!(warnings(contents), "", "{contents:?}");
}

#[test]
fn each_sample_has_its_reading() {
    for &(name, reading) in READINGS {
        assert_eq!(output(&["words", &sample(name)], ""), reading, "{name}");
    }
    let long_line = contents("one-long-line.txt");
    assert_reads(&long_line, &long_line.to_uppercase().replace(' ', "\n"));
}

#[test]
fn stderr_names_the_encoding_the_layout_and_the_skipped_lines() {
    assert_eq!(
        run(&["words", &sample("notepad-crlf-bom.txt")], "").stderr,
        "notepad-crlf-bom.txt: read as 5 puzzles, but line 7 was skipped.\n\
         Its encoding is UTF-8.\n\
         Each line was taken for one entry.\n\
         Line 7 was skipped, as it has no word.\n\
         One repeat of a word was left out.\n"
    );
    let notes = words(format!("word,clue\n\ncat,x\n{}", "\n12,y\n".repeat(8)), &[]).stderr;
    assert_contains(&notes, "8 lines were skipped in all.");
    assert_eq!(notes.matches("as it has no word").count(), 5);
}

#[test]
fn json_is_said_to_have_fields() {
    let notes = words(contents("groups.json"), &[]).stderr;
    assert_contains(&notes, "The clues were taken from the field \"hint\".");
    assert!(!notes.contains("column"), "{notes}");
}

#[test]
fn what_is_printed_reads_back_the_same() {
    for (list, printed) in [
        ("word,clue\ncat,\ndog,\nfox,sly\n", "CAT\nDOG\nFOX\tsly\n"),
        (
            r#"{"cat": "\"Mew\", it says", "br": "a &lt;br&gt; tag"}"#,
            "CAT\t\"\"\"Mew\"\", it says\"\nBR\ta &#60;br> tag\n",
        ),
        (r#"["term", "pupil"]"#, "word\tclue\nTERM\t\nPUPIL\t\n"),
        (
            r#"["\"Al\" Y", "Bo \"B\", Jr", "Cy", "Di", "Ed", "Flo"]"#,
            "word\tclue\n\"\"\"AL\"\" Y\"\t\nBO \"B\", JR\t\nCY\t\nDI\t\nED\t\nFLO\t\n",
        ),
        ("word,clue\none,1\ntwo,2\n", "word\tclue\nONE\t1\nTWO\t2\n"),
    ] {
        assert_reads(list, printed);
        assert_reads(printed, printed);
    }
}

#[test]
fn no_printed_cell_is_a_formula() {
    let list = "word,clue\n=sum(a),+b\n-ish,@c\n\"\"\"=d\"\"\",e\n";
    let cells = ["'=SUM(a)", "'-ISH", "\"\"\"=D\"\"\""];
    assert_contains(&words(list, &[]).stdout, "'=SUM(a)\t'+b\n'-ISH\t'@c\n");
    let list = Scratch::new(list);
    let solved = output(&["solve", "--all", list.path(), "--words", list.path()], "");
    let puzzles = solved.lines().filter_map(|line| line.split('\t').next());
    assert_eq!(puzzles.collect::<Vec<_>>(), cells);
}

#[test]
fn every_built_in_entry_has_a_clue_that_keeps_its_secret() {
    let all = output(&["words"], "");
    for line in all.lines() {
        let (word, clue) = line.split_once('\t').unwrap();
        assert!(!clue.to_uppercase().contains(word), "{line}");
    }
    let themes = output(&["words", "--themes"], "");
    let by_theme: String = themes
        .lines()
        .map(|theme| output(&["words", "--theme", theme], ""))
        .collect();
    assert_eq!(by_theme, all);
    assert!(themes.lines().count() >= 8 && all.lines().collect::<BTreeSet<_>>().len() >= 400);
}

/// The program takes its own lists for clean, and does not put them through the reader.
#[test]
fn each_built_in_list_reads_the_same_as_its_file() {
    for theme in output(&["words", "--themes"], "").lines() {
        let root = env!("CARGO_MANIFEST_DIR");
        let file = format!("{root}/src/extras/wordlist/themes/{theme}.tsv");
        let as_file = run(&["words", &file, "--separator", "\t", "--no-header"], "");
        assert_eq!(as_file.stdout, output(&["words", "--theme", theme], ""));
    }
    let all = output(&["words"], "");
    let words: BTreeSet<&str> = all
        .lines()
        .filter_map(|line| line.split('\t').next())
        .collect();
    assert_eq!(words.len(), all.lines().count());
}
