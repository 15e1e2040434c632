//! Which encoding a file is in, when it has no byte-order mark to say.

use anyhow::{Result, ensure};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1250, WINDOWS_1252, WINDOWS_1254};

pub const ADVICE: &str = "save it as UTF-8 text or CSV";
pub const BINARY: &str = "this is binary data, or text that needs --encoding";
/// Detection is slow, and this much text settles it.
const SAMPLE_LINES: usize = 5_000;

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

/// The encoding of unmarked bytes, and whether it is a guess.
pub fn detect(bytes: &[u8]) -> Result<(&'static Encoding, bool)> {
    if let Some(encoding) = unmarked_utf16(bytes) {
        return Ok((encoding, false));
    }
    if str::from_utf8(bytes).is_ok() {
        return Ok((UTF_8, false));
    }
    ensure!(!bytes.contains(&0), "{BINARY}; {ADVICE}");
    let lines = bytes
        .split_inclusive(|byte| b"\r\n".contains(byte))
        .filter(|line| !line.is_ascii());
    let (utf8, other): (Vec<&[u8]>, Vec<&[u8]>) = lines
        .take(SAMPLE_LINES)
        .partition(|line| is_surely_utf8(line));
    if utf8.len() >= other.len() {
        // The damaged entries are skipped, and named.
        return Ok((UTF_8, false));
    }
    if let Some(encoding) = declared_in_xml(bytes) {
        return Ok((encoding, false));
    }
    let encoding = guess_code_page(&other.concat());
    // East Asian code pages do spell UTF-8 by chance.
    ensure!(
        utf8.is_empty() || !encoding.is_single_byte(),
        "the file mixes UTF-8 with another encoding; {ADVICE}"
    );
    Ok((encoding, true))
}

fn guess_code_page(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let guess = detector.guess(None, Utf8Detection::Deny);
    // On a short list, the detector takes Hungarian and Turkish for western text.
    let spells = |encoding: &'static Encoding, own: &str, telling: &str, shared: &str| {
        // Portuguese "ões" would read as Hungarian.
        let text = encoding.decode(bytes).0.to_lowercase().replace("őes", "");
        let is_foreign = |c: char| {
            c.is_alphabetic() && !c.is_ascii() && ![own, telling, shared].concat().contains(c)
        };
        text.contains(|c| own.contains(c))
            && text.contains(|c| telling.contains(c))
            && !text.contains(is_foreign)
    };
    match guess == WINDOWS_1252 {
        true if spells(WINDOWS_1250, "őű", "áíóú", "éöü") => WINDOWS_1250,
        true if spells(WINDOWS_1254, "ğış\u{307}", "çöü", "âîû") => WINDOWS_1254,
        _ => guess,
    }
}

/// Valid UTF-8, and not by the kind of luck that makes it of Polish "ÓŁ".
fn is_surely_utf8(line: &[u8]) -> bool {
    str::from_utf8(line).is_ok_and(|line| {
        line.chars().filter(|c| !c.is_ascii()).count() >= 3
            || line.contains(|c| ('À'..='ÿ').contains(&c))
    })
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

/// Asked only of bytes that are not UTF-8, so a declaration of UTF-8 is false.
fn declared_in_xml(bytes: &[u8]) -> Option<&'static Encoding> {
    let declaration = bytes
        .strip_prefix(b"<?xml")?
        .split(|&byte| byte == b'>')
        .next()?;
    let (_, rest) = str::from_utf8(declaration).ok()?.split_once("encoding")?;
    let declared = parse_encoding(rest.split(['"', '\'']).nth(1)?).ok()?;
    (declared != UTF_8 && declared.is_ascii_compatible()).then_some(declared)
}

/// Whether many of the accented words are such as no language writes: "cafŽ", "caf‚s".
pub fn looks_garbled(text: &str) -> bool {
    let words = text.split(|c: char| c.is_ascii() && !c.is_alphabetic());
    let accented: Vec<&str> = words
        .filter(|word| !word.is_ascii())
        .take(SAMPLE_LINES)
        .collect();
    let is_odd = |word: &&&str| word.chars().zip(word.chars().skip(1)).any(is_odd_pair);
    accented.iter().filter(is_odd).count() * 4 > accented.len()
}

fn is_odd_pair((first, second): (char, char)) -> bool {
    let is_sign = |c: char| !c.is_alphabetic() && !"\u{a0}\u{ad}‘’“”„«»–—…·•¿¡°²³´©®™".contains(c);
    let is_greek_or_cyrillic = |c: char| ('\u{370}'..='\u{4ff}').contains(&c);
    let clash = |letter: char, other: char| {
        letter.is_ascii() && (is_sign(other) || is_greek_or_cyrillic(other))
    };
    let capital_inside = first.is_lowercase() && second.is_uppercase() && !second.is_ascii();
    capital_inside || clash(first, second) || clash(second, first)
}
