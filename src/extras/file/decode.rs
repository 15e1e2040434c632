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
    let known = known_encoding(bytes, named);
    let guessed = known.is_none();
    let encoding = known.unwrap_or_else(|| guess(bytes));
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

/// The encoding that the user has `named`, or that the bytes leave in no doubt.
fn known_encoding(bytes: &[u8], named: Option<&'static Encoding>) -> Option<&'static Encoding> {
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    // The name "utf-16" gives UTF-16LE, though the user meant no byte order by it.
    if named == Some(UTF_16LE) && marked == Some(UTF_16BE) {
        return marked;
    }
    if let Some(encoding) = named.or(marked).or_else(|| unmarked_utf16(bytes)) {
        return Some(encoding);
    }
    // Real KVTML files declare their encoding falsely, so valid UTF-8 beats a declaration.
    if str::from_utf8(bytes).is_ok() {
        return Some(UTF_8);
    }
    xmldecl::parse(bytes).filter(|&declared| declared != UTF_8)
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    // A line of ASCII is the same in every code page, and so tells nothing.
    let sample: Vec<u8> = bytes
        .split_inclusive(|byte| b"\r\n".contains(byte))
        .filter(|line| !line.is_ascii())
        .flatten()
        .copied()
        .take(SAMPLE_BYTES)
        .collect();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, sample.len() < SAMPLE_BYTES);
    detector.guess(None, Utf8Detection::Allow)
}

/// In UTF-16, every other byte of alphabetic text is small, and a line end has a zero.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    if !bytes.contains(&0) {
        return None;
    }
    let units = bytes.chunks_exact(2).filter(|unit| unit != &[0, 0]);
    let start_small = units.clone().filter(|unit| unit[0] <= 0x10).count();
    let end_small = units.clone().filter(|unit| unit[1] <= 0x10).count();
    let are_most_small = start_small.max(end_small) * 10 > units.count() * 8;
    if !are_most_small {
        None
    } else if end_small >= start_small {
        Some(UTF_16LE)
    } else {
        Some(UTF_16BE)
    }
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
    let is_unicode = encoding.output_encoding() == UTF_8;
    let characters_per_stray = if is_unicode { 3 } else { 30 };
    text.chars().filter(is_stray).count() * characters_per_stray > text.chars().count()
}
