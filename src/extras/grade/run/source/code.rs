//! Telling a program's code from its comments and strings, which may say anything.

use super::language::Language;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Passage {
    Comment,
    /// A string that must end on its line. A quote that does not is something else,
    /// such as a lifetime in Rust.
    ShortString,
    LongString,
    /// A long string in which a backslash is only a backslash.
    RawString,
}

/// How a passage opens, and how it closes. The first that fits is taken.
type Delimiters = (&'static str, &'static str, Passage);

const PYTHON: &[Delimiters] = &[
    ("#", "\n", Passage::Comment),
    ("\"\"\"", "\"\"\"", Passage::LongString),
    ("'''", "'''", Passage::LongString),
    ("\"", "\"", Passage::ShortString),
    ("'", "'", Passage::ShortString),
];
const RUST: &[Delimiters] = &[
    ("//", "\n", Passage::Comment),
    ("/*", "*/", Passage::Comment),
    ("r#\"", "\"#", Passage::RawString),
    ("r\"", "\"", Passage::RawString),
    ("\"", "\"", Passage::LongString),
    ("'", "'", Passage::ShortString),
];
/// For C, C++, Java and JavaScript, none of which has another use for the others' quotes.
const LIKE_C: &[Delimiters] = &[
    ("//", "\n", Passage::Comment),
    ("/*", "*/", Passage::Comment),
    ("R\"(", ")\"", Passage::RawString),
    ("\"\"\"", "\"\"\"", Passage::LongString),
    ("`", "`", Passage::LongString),
    ("\"", "\"", Passage::ShortString),
    ("'", "'", Passage::ShortString),
];

/// `text` with spaces for its comments and strings. All else stays at the same offset.
pub fn bare(text: &str, language: Language) -> String {
    blanked(text, language, |_| true)
}

/// The same, but with the strings.
pub fn without_comments(text: &str, language: Language) -> String {
    blanked(text, language, |passage| passage == Passage::Comment)
}

/// Each place in `text` where `name` stands, and not as a part of a longer name.
pub fn places_of<'a>(text: &'a str, name: &'a str) -> impl Iterator<Item = usize> + 'a {
    let places = text.match_indices(name).map(|(at, _)| at);
    places.filter(|&at| {
        !text[..at].ends_with(is_in_a_name) && !text[at + name.len()..].starts_with(is_in_a_name)
    })
}

pub fn mentions(text: &str, name: &str) -> bool {
    !name.is_empty() && places_of(text, name).next().is_some()
}

pub fn is_in_a_name(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

fn blanked(text: &str, language: Language, is_blanked: fn(Passage) -> bool) -> String {
    let delimiters = match language {
        Language::Python => PYTHON,
        Language::Rust => RUST,
        Language::C | Language::Cpp | Language::Java | Language::JavaScript => LIKE_C,
    };
    let mut code = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(character) = rest.chars().next() {
        let Some((length, passage)) = passage_at_start(rest, delimiters) else {
            code.push(character);
            rest = &rest[character.len_utf8()..];
            continue;
        };
        let (inside, after) = rest.split_at(length);
        if is_blanked(passage) {
            code.extend(inside.bytes().map(blank));
        } else {
            code.push_str(inside);
        }
        rest = after;
    }
    code
}

fn blank(byte: u8) -> char {
    if byte == b'\n' { '\n' } else { ' ' }
}

/// The length and the kind of the comment or string with which `text` starts, if it does.
fn passage_at_start(text: &str, delimiters: &[Delimiters]) -> Option<(usize, Passage)> {
    let &(open, close, passage) = delimiters
        .iter()
        .find(|(open, ..)| text.starts_with(open))?;
    let has_escapes = matches!(passage, Passage::ShortString | Passage::LongString);
    let bytes = text.as_bytes();
    let mut at = open.len();
    while at < bytes.len() {
        if bytes[at..].starts_with(close.as_bytes()) {
            return Some((at + close.len(), passage));
        }
        match bytes[at] {
            b'\n' if passage == Passage::ShortString => return None,
            b'\\' if has_escapes => at += 2,
            _ => at += 1,
        }
    }
    Some((text.len(), passage))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_strings_are_blanked_in_place() {
        for (language, text, words) in [
            (Language::C, "a /* é\n b */ c // d\ne", "a c e"),
            (Language::C, r#"a "b \" /*" c '"' d"#, "a c d"),
            (Language::Cpp, "a R\"(\n/* \\)\" b", "a b"),
            (Language::Java, "a \"\"\"\nb \" \n\"\"\" c", "a c"),
            (Language::JavaScript, "a `\nb` c // d", "a c"),
            (Language::Python, "a '''\nb\n''' c // d # e", "a c // d"),
            (Language::Rust, "&'a b\nr\"\\\" c \"\nd\" e", "&'a b c e"),
        ] {
            let code = bare(text, language);
            let left: Vec<&str> = code.split_whitespace().collect();
            assert_eq!(left.join(" "), words, "{text}");
            assert_eq!(code.len(), text.len());
        }
    }
}
