//! Files that may be no list: what is remarked on, and what is refused.

use super::{assert_reads, assert_reads_in_silence, contents, warnings, words};
use crate::support::{Scratch, assert_contains, failure};

#[test]
fn the_first_odd_entry_is_named_by_its_line_and_is_still_played() {
    for (name, line, cause, count) in [
        ("films.txt", 1, "APOLLO 13 holds \"13\"", 4),
        ("title-above-words.txt", 1, "holds \"12\"", 5),
        ("hash-between.txt", 1, "holds \"#\"", 3),
        ("encoded-twice.txt", 1, "holds \"¤\"", 4),
        ("stray-signs.txt", 2, "holds \"•\"", 6),
        ("alternate-lines.txt", 2, "is far longer than the others", 6),
        ("source-code.py", 1, "like source code", 4),
        ("one-line-pairs.txt", 1, "data in an unknown layout", 5),
    ] {
        let details = words(contents(name), &[]).stderr;
        assert_contains(&details, &format!("read as {count} "));
        assert_contains(&details, &format!(", but line {line} looks odd.\n"));
        assert_contains(&details, cause);
    }
}

#[test]
fn the_test_is_the_same_in_every_format_and_one_per_line_ends_it() {
    for (list, options) in [
        ("otter\nR2-D2\n", &[][..]),
        ("word,clue\nR2-D2,\notter,\n", &["--separator", ","]),
        ("[\"otter\",\n\"R2-D2\"]", &[]),
        (
            "<kvtml><e><o>otter</o></e>\n<e><o>R2-D2</o></e></kvtml>",
            &[],
        ),
    ] {
        assert_contains(&warnings(list), "but line 2 looks odd.");
        let run = words(list, &[options, &["--one-per-line"]].concat());
        assert_contains(&run.stderr, "read as 2 words.\n");
        assert_contains(&run.stdout, "R2-D2\n");
    }
}

#[test]
fn a_dash_is_odd_where_a_hyphen_is_not() {
    let list = "rock 'n' roll\nT-shirt\no’clock\nहिन्दी\ngreat white shark\ncat\nox\n";
    assert_reads_in_silence(list, &list.to_uppercase());
    let said = warnings(format!("{list}otter - swims\n"));
    assert_contains(&said, "line 8 looks odd");
}

#[test]
fn outer_quotes_that_are_no_pair_leave_an_odd_entry() {
    let said = warnings("otter\n\"yes\" or \"no\"\n");
    assert_contains(&said, "line 2 looks odd");
}

#[test]
fn lines_that_are_all_long_are_not_odd() {
    let details = words(contents("several-on-a-line.txt"), &[]).stderr;
    assert_contains(&details, "read as 2 puzzles.\n");
}

#[test]
fn json_in_a_shape_that_has_no_reader_is_doubted() {
    for list in [
        r#"{"word": "otter", "clue": "swims"}"#,
        r#"[{"word": ["otter"]}, {"word": ["swims"]}]"#,
        r#"[{"mot": "otter", "hints": ["swims"]}, {"mot": "badger", "hints": ["digs"]}]"#,
        r#"{"about": {"by": "me"}, "words": ["otter"]}"#,
    ] {
        assert_contains(&warnings(list), "To check:");
    }
}

#[test]
fn a_clue_that_is_too_long_is_left_out_by_name() {
    let list = format!("word,clue\notter,{}\nbadger,digs\n", "swims ".repeat(700));
    assert_contains(&warnings(&list), "the clue on line 2 is too long to keep");
    assert_reads(list, "OTTER\nBADGER\tdigs\n");
}

#[test]
fn what_is_no_list_is_refused_with_the_cause() {
    let nested = format!("<kvtml>{}", "<a>".repeat(100_000));
    let wide = format!("word,clue\ncat{}\n", ",".repeat(16_384));
    let deep = "[".repeat(1_000) + &"]".repeat(1_000);
    let value = "a".repeat(100_000);
    let uses = "&a;".repeat(30_000);
    let entities =
        format!("<!DOCTYPE kvtml [<!ENTITY a '{value}'>]><kvtml><e><o>{uses}</o></e></kvtml>");
    let namespaces = format!("<kvtml>{}</kvtml>", "<a xmlns='b'/>".repeat(21));
    let causes: [(&[u8], &str); 20] = [
        (
            include_bytes!("../../../wordlists/unclosed-quote.csv"),
            "line 2 opens a quote",
        ),
        (
            b"word,clue\nharp,\"strings\ndrum,\"hit it\"\nflute,blow\n",
            "line 2 opens a quote",
        ),
        (b"", "no playable entry"),
        (b"word,clue\n", "no playable entry"),
        (b"PK\x03\x04words", "spreadsheet"),
        (b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1\0\0", "spreadsheet"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "a .png file"),
        (b"{\\rtf1 cat}", "a .rtf file"),
        (
            b"word,clue\nharp,\"strings\ndrum,\"hit it\n",
            "line 2 opens a quote",
        ),
        (b"\x01\x02\xfe\x00words", "binary"),
        (
            b"[\"cat\",\n\"dog\",]",
            "JSON is damaged: expected value at line 2",
        ),
        (deep.as_bytes(), "nested more than 10 deep"),
        (entities.as_bytes(), "entities"),
        (namespaces.as_bytes(), "namespaces"),
        (
            include_bytes!("../../../wordlists/one-row.csv"),
            "which column has the words",
        ),
        (b"%PDF-1.7", "save it as UTF-8 text or CSV"),
        (b"<!DOCTYPE html><p>cat</p>", "web page"),
        (b"<kvtml><e><o>cat", "damaged"),
        (nested.as_bytes(), "nested"),
        (wide.as_bytes(), "line 2 is over the limit of 16,384"),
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
