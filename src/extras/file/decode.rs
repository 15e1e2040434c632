//! From a file's bytes to its text, or to the reason that it has none.

use anyhow::{Result, ensure};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use infer::MatcherType;

use super::controls::without_controls;

/// Guessing a code page is slow, and this many bytes settle it.
const SAMPLE_BYTES: usize = 100_000;

pub struct Decoded {
    /// With LF for every line end, and no control code but that and the tab.
    pub text: String,
    pub encoding: &'static Encoding,
    /// Whether only the statistics of the bytes speak for the encoding.
    pub guessed: bool,
}

pub fn decode(bytes: &[u8], named: Option<&'static Encoding>) -> Result<Decoded> {
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    let (encoding, guessed) = match (named, marked) {
        // "utf-16" names no byte order, so the mark's stands.
        (Some(named), Some(marked)) if named == UTF_16LE && marked == UTF_16BE => (marked, false),
        (Some(encoding), _) | (None, Some(encoding)) => (encoding, false),
        (None, None) => stated(bytes).map_or_else(|| (guess(bytes), true), |it| (it, false)),
    };
    let (text, damaged) = encoding.decode_with_bom_removal(bytes);
    let is_binary = looks_binary(&text, encoding) || (guessed && bytes.contains(&0));
    ensure!(
        !(damaged && named.is_some()),
        "the file is not valid {}",
        encoding.name()
    );
    ensure!(
        !is_binary && !is_document(bytes),
        "this is {}; save it as UTF-8 text or CSV",
        kind_of_file(bytes)
    );
    Ok(Decoded {
        text: without_controls(&text),
        encoding,
        guessed,
    })
}

pub fn parse_encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    let find = |label: &str| Encoding::for_label_no_replacement(label.as_bytes());
    // People write latin-1 and mac_roman as Python does.
    let squeezed = label
        .to_ascii_lowercase()
        .replace(['-', '_'], "")
        .replace("macroman", "mac");
    find(label)
        .or_else(|| find(&squeezed))
        .ok_or("try utf-8, utf-16le, windows-1250, windows-1251, windows-1252, koi8-r or macintosh")
}

/// The encoding that bytes with no byte-order mark leave in no doubt.
fn stated(bytes: &[u8]) -> Option<&'static Encoding> {
    unmarked_utf16(bytes)
        .or_else(|| str::from_utf8(bytes).is_ok().then_some(UTF_8))
        // The bytes are not UTF-8, so a declaration that they are is false.
        .or_else(|| xmldecl::parse(bytes).filter(|&declared| declared != UTF_8))
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let lines = bytes.split_inclusive(|byte| b"\r\n".contains(byte));
    let telling = lines.filter(|line| !line.is_ascii()).flatten();
    let sample: Vec<u8> = telling.copied().take(SAMPLE_BYTES).collect();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, sample.len() < SAMPLE_BYTES);
    detector.guess(None, Utf8Detection::Allow)
}

/// In UTF-16, every other byte of alphabetic text is small, and a line end has a zero.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let units = || bytes.chunks_exact(2).filter(|unit| unit != &[0, 0]);
    let small = |side: usize| units().filter(|unit| unit[side] <= 0x10).count();
    let (side, encoding) = match bytes.contains(&0).then(|| small(1) >= small(0))? {
        true => (1, UTF_16LE),
        false => (0, UTF_16BE),
    };
    (small(side) * 10 > units().count() * 8).then_some(encoding)
}

/// These kinds of file can pass for text. No other signature is grounds for a refusal,
/// since many are letters with which a word may start, such as BM or MZ.
fn is_document(bytes: &[u8]) -> bool {
    // Given more, `infer` would find a PDF in any text that mentions its signature.
    let start = bytes.get(..5).unwrap_or(bytes);
    infer::get(start).is_some_and(|kind| ["pdf", "rtf", "zip"].contains(&kind.extension()))
}

/// What to call a file that is already known not to be text.
fn kind_of_file(bytes: &[u8]) -> String {
    match infer::get(bytes).map(|kind| (kind.matcher_type(), kind.extension())) {
        Some((MatcherType::Doc, _)) => "a spreadsheet or a document".to_owned(),
        Some((MatcherType::Text, _)) | None => {
            "binary data, or text that needs --encoding".to_owned()
        }
        Some((_, "zip")) => "a zipped file, such as a spreadsheet or a document".to_owned(),
        Some((_, extension)) => format!("a .{extension} file"),
    }
}

/// Text has a stray control code at most. Valid Unicode earns more trust than a code page.
fn looks_binary(text: &str, encoding: &'static Encoding) -> bool {
    let is_stray = |c: &char| c.is_control() && !"\t\n\r\x1a\x1b".contains(*c);
    let one_in = if encoding.output_encoding() == UTF_8 {
        3
    } else {
        30
    };
    text.chars().filter(is_stray).count() * one_in > text.chars().count()
}
