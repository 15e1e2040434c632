//! Removing what is in a file but was never meant to be read.

use unicode_normalization::UnicodeNormalization;

use crate::extras::file::without_controls;
use crate::hangman::space_cull;
use crate::letter;

const INLINE_TAGS: &[&str] = &[
    "a", "b", "big", "code", "em", "font", "i", "img", "mark", "s", "small", "span", "strong",
    "sub", "sup", "u",
];
const BREAKING_TAGS: &[&str] = &["br", "div", "h1", "h2", "h3", "hr", "li", "ol", "p", "ul"];

/// `text` without a Markdown code fence around it. The lines keep their numbers.
pub fn without_fence(text: &str) -> &str {
    let inside = text
        .strip_prefix("```")
        .and_then(|rest| rest.trim_end().strip_suffix("```"));
    inside.map_or(text, |inside| inside.trim_start_matches(|c| c != '\n'))
}

/// A cell as one composed line, without the markup that flash cards carry.
pub fn cell(text: &str) -> String {
    let culled = if text.contains(['<', '&', '[', '*']) {
        space_cull(&without_markup(text))
    } else {
        space_cull(text)
    };
    if culled.is_ascii() {
        culled
    } else {
        culled.nfc().collect()
    }
}

/// A cell as a puzzle.
pub fn word(text: &str) -> String {
    letter::capitals(&cell(text))
}

fn without_markup(text: &str) -> String {
    let text = replace_between(text, '<', '>', |tag| {
        let name = tag
            .trim_start_matches('/')
            .split([' ', '/'])
            .next()?
            .to_ascii_lowercase();
        let inline = INLINE_TAGS.contains(&name.as_str()).then_some("");
        inline.or(BREAKING_TAGS.contains(&name.as_str()).then_some(" "))
    });
    let text = replace_between(&text, '[', ']', |inside| {
        inside.starts_with("sound:").then_some("")
    });
    // An entity can spell a control code.
    without_controls(&html_escape::decode_html_entities(&text.replace("**", "")))
}

/// Replaces each bracketed stretch for which `replacement` has an answer.
fn replace_between(
    text: &str,
    open: char,
    close: char,
    replacement: impl Fn(&str) -> Option<&'static str>,
) -> String {
    let mut pieces = text.split(open);
    let mut result = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece
            .split_once(close)
            .and_then(|(inside, after)| Some([replacement(inside)?, after]))
        {
            Some(parts) => result.extend(parts),
            None => {
                result.push(open);
                result.push_str(piece);
            }
        }
    }
    result
}
