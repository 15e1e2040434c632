//! `--ignore-accents`: which plain keys stand for a letter with an accent.

use clap::Args;
use unicode_normalization::UnicodeNormalization;

use crate::letter::{is_mark, only};

#[derive(Args, Debug)]
pub struct AccentsOption {
    /// Let E stand for É and È, and O or E for Œ
    #[arg(long, global = true, display_order = 60)]
    ignore_accents: bool,
}

impl AccentsOption {
    pub fn chosen(&self) -> Accents {
        if self.ignore_accents {
            Accents::Ignored
        } else {
            Accents::Matter
        }
    }
}

/// Whether É and E are different letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Accents {
    Matter,
    Ignored,
}

impl Accents {
    /// The letter that a capital counts as.
    pub fn fold(self, letter: char) -> char {
        if self == Self::Matter {
            return letter;
        }
        // A Hangul syllable comes apart into several letters, and stays as it is.
        match only(letter.nfd().filter(|&c| !is_mark(c))).unwrap_or(letter) {
            // A stroke is no mark to Unicode, but it is to someone without the key.
            'Ø' => 'O',
            'Ł' => 'L',
            'Đ' => 'D',
            'Ħ' => 'H',
            'Ŧ' => 'T',
            bare => bare,
        }
    }

    /// The keys that spell a capital: O and E for Œ, and for most letters just one.
    pub fn keys(self, letter: char) -> impl Iterator<Item = char> {
        let (first, second) = match (self, self.fold(letter)) {
            (Self::Ignored, 'Œ') => ('O', Some('E')),
            (Self::Ignored, 'Æ') => ('A', Some('E')),
            (_, folded) => (folded, None),
        };
        std::iter::once(first).chain(second)
    }

    /// Whether any of `guesses`, which are already folded, uncovers `letter`.
    pub fn reveals(self, guesses: &[char], letter: char) -> bool {
        guesses.contains(&self.fold(letter))
            || (self == Self::Ignored && self.keys(letter).any(|key| guesses.contains(&key)))
    }
}
