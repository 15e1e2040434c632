//! Files that may be no list: what is remarked on, and what is refused.

use super::{assert_reads, assert_reads_in_silence, warnings, words};
use crate::support::{Scratch, assert_contains, failure};

#[test]
fn an_odd_list_gets_a_remark_that_names_the_cause_but_no_word() {
    let long_clue = format!("otter\t{}\nbadger\tdigs\n", "swims ".repeat(700));
    for (list, cause) in [
        (
            include_str!("../../../wordlists/list.yml"),
            "source code or YAML",
        ),
        (
            include_str!("../../../wordlists/source-code.py"),
            "source code",
        ),
        ("// mine\notter\nbadger\n", "source code"),
        (
            "otter 9\nbadger 8\nfox 7\nowl 6\ncat\n",
            "nearly all hold numbers",
        ),
        ("\"otter\" \"fox\"\n\"badger\" \"owl\"\n", "many hold signs"),
        ("otter (n)\nbadger (n)\n", "many hold signs"),
        (
            "otter a b c d e f g h i j\nbadger a b c d e f g h i j\n",
            "many are long",
        ),
        ("Water\notter\nseal\n\nLand\nbadger\n", "like a heading"),
        (
            &long_clue,
            "line 1: only its clue, which is over 4,000 bytes",
        ),
    ] {
        let said = warnings(list);
        assert_contains(&said, cause);
        let said = said.to_lowercase();
        assert!(
            !said.contains("otter") && !said.contains("badger"),
            "{said}"
        );
    }
    assert_reads(long_clue, "OTTER\nBADGER\tdigs\n");
}

#[test]
fn ordinary_phrases_get_no_remark() {
    let list = "Apollo 11\nHello, world\nrock 'n' roll\nStar Wars: A New Hope\nC++\nT-shirt\n";
    assert_reads_in_silence(list, &list.to_uppercase());
}

#[test]
fn what_looks_like_code_is_played_if_its_column_is_named() {
    assert_eq!(words("a[i]\nb[j]\n", &[]).code, 1);
    assert_contains(&words("a[i]\nb[j]\n", &["--column", "1"]).stdout, "B[J]");
}

#[test]
fn a_small_entity_is_read() {
    let list = "<!DOCTYPE kvtml [<!ENTITY a 'tt'>]><kvtml><e><o>o&a;er</o></e></kvtml>";
    assert_reads(list, "OTTER\n");
}

#[test]
fn what_is_no_list_is_refused_with_the_cause() {
    let nested = format!("<kvtml>{}", "<a>".repeat(100_000));
    let wide = format!("word,clue\ncat{}\n", ",".repeat(16_384));
    let deep = "[".repeat(1_000) + &"]".repeat(1_000);
    let (value, uses) = ("a".repeat(100_000), "&a;".repeat(30_000));
    let entities =
        format!("<!DOCTYPE kvtml [<!ENTITY a '{value}'>]><kvtml><e><o>{uses}</o></e></kvtml>");
    let namespaces = format!("<kvtml>{}</kvtml>", "<a xmlns='b'/>".repeat(21));
    let causes: [(&[u8], &str); 22] = [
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
        (
            include_bytes!("../../../wordlists/one-line-pairs.txt"),
            "data in an unknown layout",
        ),
        (
            b"fn main() {\n    let words = [cat];\n    play(words)\n}\n",
            "source code",
        ),
        (b"%PDF-1.7", "save it as UTF-8 text or CSV"),
        (b"<!DOCTYPE html><p>cat</p>", "web page"),
        (b"<kvtml><e><o>cat", "damaged"),
        (nested.as_bytes(), "nested"),
        (wide.as_bytes(), "line 2 has more than the limit of 16,384"),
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
