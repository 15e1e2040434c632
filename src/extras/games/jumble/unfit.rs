//! Telling whether some letters spell what a class should not see.

use std::sync::LazyLock;

use crate::extras::accents::Accents;
use crate::letter;

const FILE: &str = include_str!("unfit.txt");

static UNFIT: LazyLock<UnfitWords> = LazyLock::new(|| {
    let (anywhere, alone) = FILE.split_once("\n[alone]").unwrap_or((FILE, ""));
    UnfitWords {
        anywhere: words_in(anywhere),
        alone: words_in(alone),
    }
});

struct UnfitWords {
    /// These are unfit even inside other letters.
    anywhere: Vec<String>,
    /// These are harmless inside other letters.
    alone: Vec<String>,
}

/// A reader sees through accents, spaces and signs, so they make no difference.
pub fn is_unfit(text: &str) -> bool {
    let whole = bare_letters(text);
    let mut words = text.split(|c: char| !letter::is_letter(c) && !letter::is_mark(c));
    UNFIT.anywhere.iter().any(|unfit| whole.contains(unfit))
        || UNFIT.alone.contains(&whole)
        || words.any(|word| UNFIT.alone.contains(&bare_letters(word)))
}

fn bare_letters(text: &str) -> String {
    letter::letters(text)
        .map(|letter| Accents::Ignored.fold(letter))
        .collect()
}

fn words_in(section: &str) -> Vec<String> {
    section
        .lines()
        .filter(|line| !line.starts_with(['#', '[']))
        .flat_map(str::split_whitespace)
        .map(decode)
        .collect()
}

/// The file has each letter replaced by the next, so that nobody reads its words by accident.
fn decode(word: &str) -> String {
    let plain: String = word
        .chars()
        .filter_map(|c| char::from_u32(u32::from(c) - 1))
        .collect();
    letter::capitals(&plain)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_listed_word_is_caught_as_its_section_says() {
        let UnfitWords { anywhere, alone } = &*UNFIT;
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
