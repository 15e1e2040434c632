//! The words, numbers and error lines in a program's output.

use std::collections::BTreeSet;

/// The runs of letters and digits.
pub fn tokens(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric())
        .filter(|token| !token.is_empty())
}

/// The numbers in `text`, in digits or in words, other than the likes of a clock's "05".
pub fn numbers(text: &str) -> Vec<u32> {
    let digits = text
        .split(|c: char| !c.is_ascii_digit())
        .filter(|digits| digits.len() == 1 || !digits.starts_with('0'))
        .filter_map(|digits| digits.parse().ok());
    digits
        .chain(tokens(&text.to_lowercase()).filter_map(spelt_number))
        .collect()
}

/// In the languages most often met.
fn spelt_number(word: &str) -> Option<u32> {
    Some(match word {
        "two" | "dos" | "deux" | "zwei" | "dois" | "duas" | "due" | "twee" => 2,
        "three" | "tres" | "trois" | "drei" | "três" | "tre" | "drie" => 3,
        "four" | "cuatro" | "quatre" | "vier" | "quatro" | "quattro" => 4,
        "five" | "cinco" | "cinq" | "fünf" | "cinque" | "vijf" => 5,
        "six" | "seis" | "sechs" | "sei" | "zes" => 6,
        "seven" | "siete" | "sept" | "sieben" | "sete" | "sette" | "zeven" => 7,
        "eight" | "ocho" | "huit" | "acht" | "oito" | "otto" => 8,
        "nine" | "nueve" | "neuf" | "neun" | "nove" | "negen" => 9,
        _ => return None,
    })
}

/// The words of `line` that are the same on every turn: "Wrong! 4 left, Q" gives "<wrong!><le>".
/// Numbers are left out, and so are words of one or two letters, which may be guesses, and any
/// word that `changes`. The brackets keep "<one>" from being found in "<none>".
pub fn fixed_words(line: &str, changes: impl Fn(&str) -> bool) -> String {
    let is_gap = |character: char| !character.is_alphanumeric();
    let mut words = String::new();
    let mut follows_number = false;
    for piece in line.to_lowercase().split_inclusive(is_gap) {
        let word = piece.trim_end_matches(is_gap);
        if word.is_empty() {
            follows_number = false;
            continue;
        }
        let is_number = word.contains(char::is_numeric) || spelt_number(word).is_some();
        if word.len() > 2 && !is_number && !changes(word) {
            let kept = match word.char_indices().nth(2) {
                // "2 tries" and "1 try" differ only after their first letters.
                Some((at, _)) if follows_number => &word[..at],
                _ if piece.ends_with(['.', '!', '?']) => piece,
                _ => word,
            };
            words.extend(["<", kept, ">"]);
        }
        follows_number = is_number && piece.ends_with(' ');
    }
    words
}

/// Each character of `line` that is no letter, digit or space, once.
pub fn signs(line: &str) -> String {
    let is_sign = |character: &char| !character.is_alphanumeric() && !character.is_whitespace();
    let signs: BTreeSet<char> = line.chars().filter(is_sign).collect();
    signs.into_iter().collect()
}

/// The lines in which a compiler or a crash names an error. Quoted source and stack frames are indented.
pub fn error_lines(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    let names_error = |line: &str| {
        let words = ["error", "Error", "Exception", "panicked", "No such file"];
        words.iter().any(|word| line.contains(word))
    };
    text.lines()
        .filter(move |line| !line.starts_with(char::is_whitespace) && names_error(line))
}

/// Whether `text` has "line 12" or "Main.java:12", as the report of a crash does in every language.
pub fn cites_source_line(text: &str) -> bool {
    let names_a_line = text.split(" line ").skip(1).any(starts_with_digit);
    let names_a_file_and_line = text
        .match_indices(':')
        .any(|(at, _)| ends_in_extension(&text[..at]) && starts_with_digit(&text[at + 1..]));
    names_a_line || names_a_file_and_line
}

fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_digit())
}

/// As "main.rs" and "Main.java" do.
fn ends_in_extension(text: &str) -> bool {
    let stem = text.trim_end_matches(|last: char| last.is_ascii_lowercase());
    let extension = &text[stem.len()..];
    stem.ends_with('.') && (1..=5).contains(&extension.len())
}

#[cfg(test)]
mod tests {
    use super::cites_source_line;

    #[test]
    fn a_crash_is_known_by_its_line_of_source() {
        for crash in [
            "  File \"game.py\", line 9, in <module>",
            "\tat Main.main(Main.java:12)",
            "thread 'main' panicked at src/main.rs:4:5:",
        ] {
            assert!(cites_source_line(crash), "{crash}");
        }
        for goodbye in ["Score:3", "It is 12:30.", "One line each. Bye."] {
            assert!(!cites_source_line(goodbye), "{goodbye}");
        }
    }
}
