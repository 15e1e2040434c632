//! Telling whether some letters spell what a class should not see.

use std::sync::LazyLock;

use crate::extras::accents::Accents;
use crate::letter;

const FILE: &str = include_str!("unfit.txt");

/// The words that are unfit anywhere, and those that are unfit only alone.
static UNFIT: LazyLock<[Vec<String>; 2]> = LazyLock::new(|| {
    let (anywhere, alone) = FILE.split_once("\n[alone]").unwrap_or((FILE, ""));
    [anywhere, alone].map(decode)
});

/// A reader sees through accents, spaces and signs, so they make no difference.
pub fn is_unfit(text: &str) -> bool {
    let [anywhere, alone] = &*UNFIT;
    let whole = bare_letters(text);
    let words = text.split(|c: char| !letter::is_letter(c) && !letter::is_mark(c));
    anywhere.iter().any(|unfit| whole.contains(unfit))
        || alone.contains(&whole)
        || words.map(bare_letters).any(|word| alone.contains(&word))
}

fn bare_letters(text: &str) -> String {
    let letters = letter::letters(text);
    letters
        .map(|letter| Accents::Ignored.fold(letter))
        .collect()
}

fn decode(section: &str) -> Vec<String> {
    let lines = section.lines().filter(|line| !line.starts_with(['#', '[']));
    let previous = |c: char| char::from_u32(u32::from(c) - 1);
    let plain = |word: &str| String::from_iter(word.chars().filter_map(previous));
    let words = lines.flat_map(str::split_whitespace);
    words.map(|word| letter::capitals(&plain(word))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_listed_word_is_caught_as_its_section_says() {
        let [anywhere, alone] = &*UNFIT;
        assert!(anywhere.len() > 100 && alone.len() > 50);
        for word in anywhere {
            assert!(is_unfit(&format!("Q{word}Q")), "{word}");
        }
        for word in alone {
            assert!(is_unfit(word) && is_unfit(&format!("Q-{word} Q")), "{word}");
        }
    }

    #[test]
    fn accents_spaces_and_signs_hide_nothing() {
        for text in ["DÂMN", "QDA MNQ", "D'AMN", "HE-LL", "HÉLL"] {
            assert!(is_unfit(text), "{text}");
        }
        for text in ["SHELL", "DNAM", "КОТ", "猫"] {
            assert!(!is_unfit(text), "{text}");
        }
    }
}
