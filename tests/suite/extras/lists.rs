//! Reading word lists, through `hangman words`.

use std::collections::BTreeSet;
use std::fs;

use encoding_rs::{KOI8_R, MACINTOSH, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1254};

use crate::support::{Run, Scratch, assert_contains, failure, output, run, utf16};

const READINGS: [(&str, &str); 8] = [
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
];

fn sample(name: &str) -> String {
    format!("tests/wordlists/{name}")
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

#[test]
fn each_sample_has_its_reading() {
    for (name, reading) in READINGS {
        assert_eq!(output(&["words", &sample(name)], ""), reading, "{name}");
    }
    let long_line = fs::read_to_string(sample("one-long-line.txt")).unwrap();
    assert_reads(&long_line, &long_line.to_uppercase().replace(' ', "\n"));
}

#[test]
fn each_sample_reads_the_same_when_saved_again() {
    for (name, reading) in READINGS {
        let Ok(text) = fs::read_to_string(sample(name)) else {
            continue;
        };
        let text = text.replace('\u{feff}', "").replace("\r\n", "\n");
        let windows = text.replace('\n', "\r\n");
        for saved in [
            text.trim_end().into(),
            text.replace('\n', "\r").into_bytes(),
            text.replace('\n', " \n\n").into_bytes(),
            text.replace('ö', "o\u{308}")
                .replace('ñ', "n\u{303}")
                .into_bytes(),
            format!("```text\n{}\n```\n", text.trim_end()).into_bytes(),
            format!("\u{feff}{windows}").into_bytes(),
            utf16(&format!("\u{feff}{windows}"), u16::to_le_bytes),
            utf16(&format!("\u{feff}{windows}"), u16::to_be_bytes),
            utf16(&windows, u16::to_le_bytes),
            utf16(&text, u16::to_be_bytes),
            WINDOWS_1252.encode(&windows).0.into_owned(),
        ] {
            assert_reads(saved, reading);
        }
    }
}

#[test]
fn stderr_names_the_encoding_the_layout_and_the_skipped_lines() {
    let notes = run(&["words", &sample("notepad-crlf-bom.txt")], "").stderr;
    assert_contains(
        &notes,
        "read as UTF-8, an entry a line (entries: 5, repeats: 1, skipped: 1)",
    );
    assert_contains(&notes, "skipped line 7: it has no letter");
    let notes = words(format!("word,clue\n\ncat,x\n{}", "\n12,y\n".repeat(8)), &[]).stderr;
    assert_contains(&notes, "skipped line 5:");
    assert_contains(&notes, "skipped 8 lines in all");
    assert_eq!(notes.lines().count(), 7);
}

#[test]
fn one_table_reads_the_same_in_many_layouts() {
    for table in [
        "word,clue\ndog,\"barks, fetches\"\nname,what you go by\n",
        "Hint;TERM\nbarks, fetches;dog\nwhat you go by;name\n",
        "sep=|\ndog|barks, fetches\nname|what you go by\n",
        "name,definition\ndog, \"barks, fetches\" \nname, what you go by\n",
        "dog, barks, fetches\nname, what you go by\n",
        "Week 3, animals\n\ndog;barks, fetches\nname;what you go by\n",
        "By,me\nDate,today\n,\n#,Word,Page,Clue\n1,dog,4,\"barks,\nfetches\"\n2,name,5,what you go by\n",
        "dog,\"barks,\nfetches\"\nname,what you go by\n",
        "1\tdog\tbarks, fetches\t\n2\tname\twhat you go by\t\n",
        "| Word | Clue |\n|---|:--|\n| **dog** | barks, fetches |\n| name | what you go by |\n",
        "Animal,Clue\ndog,\"barks, fetches\"\nname,what you go by\n",
        "#html:true\n<b>dog</b>[sound:d.mp3]\tbarks,<br>fetches\nname\t<div>what&nbsp;you go by</div>\n",
        "dog\t\x1b[31mbarks\x1b[0m,\x07 fetches\0\nname\twhat you \x1b]0;title\x07go by\n",
    ] {
        assert_reads(table, "DOG\tbarks, fetches\nNAME\twhat you go by\n");
    }
}

#[test]
fn one_list_reads_the_same_in_many_layouts() {
    for list in [
        "# week 3, easy\nfish\nname\n\nsea  lion\nFISH\n",
        "Word\nfish\nname\nsea lion\n",
        "\"fish\"\n\"name\"\n\"sea lion\"\n",
        "fish,\nname,\nsea lion,\n",
        "fish, name, sea lion",
        "1. fish\n2. name\n3) sea lion\n",
        "\t\u{fb01}sh\n\tna\u{ad}me\n\tsea\u{a0}lion\n",
        "Word,Page\nfish,1\nname,2\nsea lion,3\n",
        "3\nfish/S po:noun\nname\tst:name\nsea lion/M\n",
        "<kvtml><e><o>fish</o><t/></e><e><o>name</o></e><e><o>sea lion</o></e></kvtml>",
    ] {
        assert_reads(list, "FISH\nNAME\nSEA LION\n");
    }
}

#[test]
fn a_rare_separator_is_punctuation_and_a_short_line_is_a_phrase() {
    assert_reads("cat\nhello, world\ndog\n", "CAT\nHELLO, WORLD\nDOG\n");
    assert_reads("a b c d e f g h i j\n", "A B C D E F G H I J\n");
}

#[test]
fn legacy_code_pages_are_detected() {
    for (encoding, text) in [
        (WINDOWS_1251, "собака\nкошка\nмедведь\nлошадь\nкорова\n"),
        (KOI8_R, "собака\nкошка\nмедведь\nлошадь\nкорова\n"),
        (WINDOWS_1250, "żółw\nźrebię\nSTÓŁ\nksiążka\nśnieg\n"),
        (WINDOWS_1250, "kůň\nžirafa\nřeka\nčlověk\nšťastný\n"),
        (WINDOWS_1250, "erdő\nvirág\nkörte\ntűz\nasztal\n"),
        (WINDOWS_1252, "leões\nágua\navó\nbotões\n"),
        (WINDOWS_1254, "ağaç\nköpek\nkuş\ngüneş\n"),
    ] {
        assert_reads(encoding.encode(text).0, &text.to_uppercase());
    }
}

#[test]
fn an_encoding_that_cannot_be_detected_can_be_named() {
    let mac = MACINTOSH.encode("café\nélève\nforêt\n").0;
    assert_contains(&words(&mac, &[]).stderr, "--encoding");
    assert_eq!(words(&mac, &[]).code, 1);
    assert_eq!(
        words(&mac, &["--encoding", "mac-roman"]).stdout,
        "CAFÉ\nÉLÈVE\nFORÊT\n"
    );
    assert_contains(
        &words(&mac, &["--encoding", "utf-8"]).stderr,
        "not valid UTF-8",
    );
}

#[test]
fn a_damaged_line_in_utf8_is_skipped_by_name() {
    let run = words(["été\nforêt\n".as_bytes(), b"caf\xe9\n"].concat(), &[]);
    assert_eq!(run.stdout, "ÉTÉ\nFORÊT\n");
    assert_contains(&run.stderr, "skipped line 3: it has a damaged character");
}

#[test]
fn a_doubtful_word_column_names_the_option() {
    let themes = sample("themes-in-columns.csv");
    assert_contains(&failure(&["words", &themes]), "--column");
    for column in ["Tools", "tools", "2"] {
        assert_eq!(
            output(&["words", &themes, "--column", column], ""),
            "HAMMER\nCHISEL\n"
        );
    }
    assert_contains(
        &failure(&["words", &themes, "--column", "Fish"]),
        "matches no header",
    );
    let reversed = "a ball of ice with a tail,comet\nour own star,sun\n";
    assert_contains(&words(reversed, &[]).stderr, "--column 2");
    assert_eq!(
        words(reversed, &["--column", "2"]).stdout,
        "COMET\ta ball of ice with a tail\nSUN\tour own star\n"
    );
}

#[test]
fn what_is_no_list_is_refused_with_the_cause() {
    let nested = format!("<kvtml>{}", "<a>".repeat(100_000));
    let wide = format!("word,clue\ncat{}\n", ",".repeat(16_384));
    let causes: [(&[u8], &str); 13] = [
        (
            include_bytes!("../../wordlists/unclosed-quote.csv"),
            "line 2 opens a quote",
        ),
        (
            b"word,clue\nharp,\"strings\ndrum,\"hit it\"\nflute,blow\n",
            "line 2 opens a quote",
        ),
        (b"", "no playable entry"),
        (b"word,clue\n", "no playable entry"),
        (b"PK\x03\x04words", "spreadsheet"),
        (b"\xD0\xCF\x11\xE0words", "spreadsheet"),
        (b"\x01\x02\xfe\x00words", "binary"),
        (b"[\"cat\", \"dog\"]", "JSON"),
        (b"<!DOCTYPE html><p>cat</p>", "web page"),
        (b"<kvtml><e><o>cat", "damaged"),
        (nested.as_bytes(), "nested"),
        (wide.as_bytes(), "line 2 has more than the limit of 16,384"),
        (b"caf\xc3\xa9\nfor\xeat\ngar\xe7on\n", "mixes UTF-8"),
    ];
    for (contents, cause) in causes {
        assert_contains(&failure(&["words", Scratch::new(contents).path()]), cause);
    }
    assert_contains(&failure(&["words", "tests"]), "folder");
    assert_contains(
        &failure(&["solo", "--words", "no-such-list"]),
        "no-such-list",
    );
    #[cfg(unix)]
    assert_contains(&failure(&["words", "/dev/zero"]), "64 MiB");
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
