//! The same list, saved in other ways.

use std::fs;

use encoding_rs::{KOI8_R, MACINTOSH, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1254};

use super::{READINGS, assert_reads, sample, warnings, words};
use crate::support::{assert_contains, utf16};

#[test]
fn each_sample_reads_the_same_when_saved_again() {
    for &(name, reading) in READINGS {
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
fn a_guess_is_called_a_guess_and_a_declaration_is_believed() {
    assert_contains(
        &warnings(b"caf\xe9\nfor\xeat\ngar\xe7on\n"),
        "but its encoding was guessed to be windows-1252.",
    );
    let xml = "<?xml version='1.0' encoding='koi8-r'?><kvtml><e><o>ёж</o></e></kvtml>";
    assert_reads(KOI8_R.encode(xml).0, "ЁЖ\n");
    assert_eq!(warnings(KOI8_R.encode(xml).0), "");
}

#[test]
fn a_damaged_line_in_marked_utf8_is_skipped_by_name() {
    let run = words(
        ["\u{feff}été\nforêt\n".as_bytes(), b"caf\xe9\n"].concat(),
        &[],
    );
    assert_eq!(run.stdout, "ÉTÉ\nFORÊT\n");
    assert_contains(
        &run.stderr,
        "Line 3 was skipped, as it has a damaged character",
    );
}

#[test]
fn a_first_word_is_never_taken_for_the_signature_of_a_file() {
    for first in [
        "BMW", "MZ", "SQLite", "GIF89a", "ID3", "FLV", "BZh", "MThd", "CWS", "a %PDF",
    ] {
        let list = format!("{first}\nOtter\nÉlève\nForêt\n");
        assert_reads(&list, &list.to_uppercase());
        assert_reads(WINDOWS_1252.encode(&list).0, &list.to_uppercase());
    }
    assert_reads("#!/bin/sh\notter\n", "OTTER\n");
}
