//! Taking markup, control codes and spare spaces out of a cell.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

use crate::extras::file::{without_controls, without_text_mark};
use crate::extras::puzzle;
use crate::hangman::space_cull;
use crate::letter;

const INLINE_TAGS: &[&str] = &[
    "a", "b", "big", "code", "em", "font", "i", "img", "mark", "s", "small", "span", "strong",
    "sub", "sup", "u",
];
const BREAKING_TAGS: &[&str] = &[
    "br", "div", "h1", "h2", "h3", "hr", "li", "ol", "p", "table", "tbody", "td", "th", "thead",
    "tr", "ul",
];
/// Flash cards carry HTML, `[sound:…]` tags and Markdown's bold, which start with these.
const MARKUP: [char; 4] = ['<', '&', '[', '*'];

/// A cell as one composed line, without markup or control codes.
pub fn cell(text: &str) -> String {
    let mut text = Cow::from(without_text_mark(text));
    if text.contains(MARKUP) {
        text = without_markup(&text).into();
    }
    // This comes last, as JSON, XML and HTML each have a way to spell a control code.
    if text.contains(letter::is_invisible) {
        text = without_controls(&text).into();
    }
    let culled = space_cull(&text);
    if culled.is_ascii() {
        culled
    } else {
        culled.nfc().collect()
    }
}

/// Clean `text` in a form that [`cell`] will not take for markup.
pub fn escaped(text: &str) -> Cow<'_, str> {
    if !text.contains(MARKUP) || without_markup(text) == text {
        return text.into();
    }
    let mut escaped = String::new();
    for c in text.chars() {
        if MARKUP.contains(&c) {
            escaped.push_str(&format!("&#{};", u32::from(c)));
        } else {
            escaped.push(c);
        }
    }
    escaped.into()
}

pub fn has_letter(text: &str) -> bool {
    text.contains(letter::is_letter)
}

pub fn is_number(text: &str) -> bool {
    !has_letter(text) && text.contains(char::is_numeric)
}

/// A cell as a puzzle.
pub fn puzzle(text: &str) -> String {
    puzzle::capitals(&cell(text))
}

fn without_markup(text: &str) -> String {
    let text = replace_between(text, '<', '>', replacement_for_html);
    let mut text = replace_between(&text, '[', ']', replacement_for_sound);
    // Stars that do not pair off are text, as in "f**t".
    if text.matches("**").count().is_multiple_of(2) {
        text = text.replace("**", "");
    }
    html_escape::decode_html_entities(&text).into_owned()
}

/// `None` if `tag` is no tag of HTML, and so is a part of the text.
fn replacement_for_html(tag: &str) -> Option<&'static str> {
    let name = tag.trim_start_matches('/').split([' ', '/']).next()?;
    let name = name.to_ascii_lowercase();
    if INLINE_TAGS.contains(&name.as_str()) {
        Some("")
    } else if BREAKING_TAGS.contains(&name.as_str()) {
        Some(" ")
    } else {
        None
    }
}

fn replacement_for_sound(tag: &str) -> Option<&'static str> {
    if tag.starts_with("sound:") {
        Some("")
    } else {
        None
    }
}

/// Replaces each bracketed stretch for which `replacement_for` has an answer.
fn replace_between(
    text: &str,
    open: char,
    close: char,
    replacement_for: fn(&str) -> Option<&'static str>,
) -> String {
    let mut pieces = text.split(open);
    let mut result = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        if let Some((inside, after)) = piece.split_once(close)
            && let Some(replacement) = replacement_for(inside)
        {
            result.push_str(replacement);
            result.push_str(after);
        } else {
            result.push(open);
            result.push_str(piece);
        }
    }
    result
}
