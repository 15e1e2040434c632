//! What a letter is, when two are the same, and how to show any character safely.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// One place in a puzzle: a character and the marks that sit on it.
///
/// A grapheme cluster would be too much, as it fuses the several letters of a
/// Devanagari conjunct.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell<'a> {
    pub text: &'a str,
    /// The letter that reveals the cell. Spaces and signs have none.
    pub letter: Option<char>,
}

/// The cells of `text`, from left to right.
pub fn cells(text: &str) -> Cells<'_> {
    Cells { rest: text }
}

pub struct Cells<'a> {
    rest: &'a str,
}

impl<'a> Iterator for Cells<'a> {
    type Item = Cell<'a>;

    fn next(&mut self) -> Option<Cell<'a>> {
        let mut characters = self.rest.chars();
        let base = characters.next()?;
        let mut length = base.len_utf8();
        for mark in characters.take_while(|&c| is_mark(c)) {
            length += mark.len_utf8();
        }
        let (text, rest) = self.rest.split_at(length);
        self.rest = rest;
        let letter = if is_letter(base) {
            Some(without_dot(base))
        } else {
            None
        };
        Some(Cell { text, letter })
    }
}

/// The letters of `text`, without its spaces, signs and marks.
pub fn letters(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&c| is_letter(c)).map(without_dot)
}

/// Small i has two capitals, I and Turkish İ. A puzzle keeps its spelling, but they are one guess.
fn without_dot(letter: char) -> char {
    if letter == 'İ' { 'I' } else { letter }
}

/// Whether `c` takes a dash of its own.
pub fn is_letter(c: char) -> bool {
    c.is_alphabetic() && !is_mark(c) && !is_invisible(c)
}

/// Whether `c` belongs to the letter before it.
pub fn is_mark(c: char) -> bool {
    !c.is_ascii() && (is_joiner(c) || (is_combining_mark(c) && !is_invisible(c)))
}

/// The invisible joiner and non-joiner, which Persian, Sinhala and Malayalam spell with.
pub fn is_joiner(c: char) -> bool {
    matches!(c, '\u{200C}' | '\u{200D}')
}

/// A space of any width, or a tab.
fn is_space(c: char) -> bool {
    c == '\t' || (c.is_whitespace() && !is_invisible(c))
}

/// Control codes, line separators and Unicode's default-ignorable characters.
/// The Hangul fillers among these claim to be alphabetic.
pub fn is_invisible(c: char) -> bool {
    c.is_control()
        || matches!(u32::from(c),
            0xAD | 0x34F | 0x61C | 0x115F..=0x1160 | 0x17B4..=0x17B5 | 0x180B..=0x180F
            | 0x200B..=0x200F | 0x2028..=0x202E | 0x2060..=0x206F | 0x3164 | 0xFE00..=0xFE0F
            | 0xFEFF | 0xFFA0 | 0xFFF0..=0xFFFB | 0x1BCA0..=0x1BCA3 | 0x1D173..=0x1D17A
            | 0xE0000..=0xE0FFF)
}

/// The first character that is no letter, no space, and no mark on a letter.
pub fn first_stray(text: &str) -> Option<char> {
    cells(text)
        .filter(|cell| cell.letter.is_none())
        .find_map(|cell| cell.text.chars().find(|&c| !is_space(c)))
}

/// `text` in composed capitals, so that the same letters are the same characters.
pub fn capitals(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_uppercase();
    }
    // Taken apart first, because ᾳ and ΐ have no one-character capital.
    without_ligatures(text)
        .nfd()
        .map(bare_capital)
        .nfc()
        .collect()
}

/// Text copied from a PDF has ligatures, such as ﬁ, that no keyboard can guess.
fn without_ligatures(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for c in text.chars() {
        if is_ligature(c) {
            plain.extend(c.nfkd());
        } else {
            plain.push(c);
        }
    }
    plain
}

/// Whether `c` is a printer's form of one or more letters, with no space among them.
fn is_ligature(c: char) -> bool {
    let is_digraph = matches!(c, 'Ĳ' | 'ĳ' | 'Ǆ'..='ǌ' | 'Ǳ'..='ǳ');
    let is_printers_form = matches!(c, '\u{FB00}'..='\u{FDFF}' | '\u{FE70}'..='\u{FEFC}');
    (is_digraph || is_printers_form) && is_letter(c) && c.nfkd().all(|part| part != ' ')
}

/// The letter that `c` is, as [`capitals`] writes it.
pub fn capital(c: char) -> char {
    if c.is_ascii() {
        return c.to_ascii_uppercase();
    }
    letters(&capitals(&c.to_string())).next().unwrap_or(c)
}

/// One character for one, where `to_uppercase` alone would turn ß into SS.
fn bare_capital(c: char) -> char {
    // By way of the small letter, which joins variant capitals such as ϴ and Θ.
    match only(c.to_lowercase()).unwrap_or(c) {
        'ß' => 'ẞ',
        _ if is_mark(c) => c,
        small => only(small.to_uppercase()).unwrap_or(c),
    }
}

/// The one of `items`, unless there are more or fewer.
pub fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    let first = items.next()?;
    match items.next() {
        Some(_) => None,
        None => Some(first),
    }
}

/// Names `c` at the start of a message, in a way that can be seen.
pub fn describe(c: char) -> String {
    let code = format!("U+{:04X}", u32::from(c));
    match c {
        '\'' => "An apostrophe (')".to_owned(),
        '\r' => format!("A carriage return ({code})"),
        _ if is_space(c) => "A space".to_owned(),
        _ if is_invisible(c) => format!("An invisible character ({code})"),
        _ if is_mark(c) => format!("A mark on its own ({code})"),
        _ => format!("'{c}'"),
    }
}

/// `text` with nothing in it that a terminal would obey.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for cell in cells(text) {
        for c in cell.text.chars() {
            if c == '\t' {
                shown.push(' ');
            } else if is_invisible(c) && cell.letter.is_none() {
                // A joiner that follows a letter is part of the spelling, so it is kept.
                shown.push(char::REPLACEMENT_CHARACTER);
            } else {
                shown.push(c);
            }
        }
    }
    shown
}
