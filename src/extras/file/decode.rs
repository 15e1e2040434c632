//! From a file's bytes to its text, or to the reason that it has none.

use anyhow::{Result, bail, ensure};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::controls::without_controls;
use super::detect::{ADVICE, BINARY, detect, looks_garbled};

const NOT_TEXT: &[(&[u8], &str)] = &[
    (
        b"PK\x03\x04",
        "a zipped file, such as a spreadsheet (.xlsx, .ods) or a document (.docx)",
    ),
    (
        b"\xD0\xCF\x11\xE0",
        "a binary spreadsheet (.xls) or document (.doc)",
    ),
    (b"%PDF-", "a PDF"),
    (b"{\\rtf", "a rich text (RTF) document"),
    (b"SQLite format 3", "a database"),
    (b"\x1F\x8B", "a gzip archive"),
    (b"\x89PNG", "a picture"),
    (b"\xFF\xD8\xFF", "a picture"),
    (b"\xFF\xFE\0\0", "UTF-32"),
    (b"\0\0\xFE\xFF", "UTF-32"),
];

pub struct Decoded {
    /// With LF for every line end, and no control code but that and the tab.
    pub text: String,
    pub encoding: &'static Encoding,
    /// Whether only the statistics of the bytes speak for the encoding.
    pub guessed: bool,
}

pub fn decode(bytes: &[u8], named: Option<&'static Encoding>) -> Result<Decoded> {
    if let Some((_, kind)) = NOT_TEXT.iter().find(|(magic, _)| bytes.starts_with(magic)) {
        bail!("this is {kind}; {ADVICE}");
    }
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    let (encoding, guessed) = match (named, marked) {
        // "utf-16" names no byte order, so the mark's stands.
        (Some(named), Some(marked)) if named == UTF_16LE && marked == UTF_16BE => (marked, false),
        (Some(encoding), _) | (None, Some(encoding)) => (encoding, false),
        (None, None) => detect(bytes)?,
    };
    let (text, damaged) = encoding.decode_with_bom_removal(bytes);
    ensure!(
        !(damaged && named.is_some()),
        "the file is not valid {}",
        encoding.name()
    );
    ensure!(!looks_binary(&text, encoding), "{BINARY}; {ADVICE}");
    ensure!(
        !(guessed && looks_garbled(&text)),
        "the encoding is unclear, as the nearest, {}, garbles the words; name it with --encoding, or {ADVICE}",
        encoding.name()
    );
    Ok(Decoded {
        text: without_controls(&text),
        encoding,
        guessed,
    })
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
