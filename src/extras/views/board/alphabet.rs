//! The alphabet that the board shows.
//!
//! It is a whole language's, and the same for every puzzle of a list that is in its script.
//! The letters that a short list happens to use would tell the class what to guess.

use std::collections::BTreeMap;

use crate::extras::accents::Accents;
use crate::extras::round::ExtrasRound;
use crate::letter;

const ENGLISH: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
/// Each has every letter that is a guess of its own. Where several suit a list
/// equally, the earliest is taken, so the most taught languages come first.
const ALPHABETS: [&str; 18] = [
    ENGLISH,
    "ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÜẞ",             // German
    "ABCDEFGHIJKLMNOPQRSTUVWXYZÀÂÆÇÉÈÊËÎÏÔŒÙÛÜŸ", // French
    "ABCDEFGHIJKLMNÑOPQRSTUVWXYZÁÉÍÓÚÜ",          // Spanish
    "ABCDEFGHIJKLMNOPQRSTUVWXYZÀÈÉÌÒÙ",           // Italian
    "ABCDEFGHIJKLMNOPQRSTUVWXYZÁÀÂÃÇÉÊÍÓÔÕÚ",     // Portuguese
    "ABCDEFGHIJKLMNOPQRSTUVWXYZÅÄÖ",              // Swedish and Finnish
    "ABCDEFGHIJKLMNOPQRSTUVWXYZÆØÅ",              // Danish and Norwegian
    "AĄBCĆDEĘFGHIJKLŁMNŃOÓPQRSŚTUVWXYZŹŻ",        // Polish
    "AÁBCČDĎEÉĚFGHIÍJKLMNŇOÓPQRŘSŠTŤUÚŮVWXYÝZŽ",  // Czech
    "AÁBCDEÉFGHIÍJKLMNOÓÖŐPQRSTUÚÜŰVWXYZ",        // Hungarian
    "AĂÂBCDEFGHIÎJKLMNOPQRSȘTȚUVWXYZ",            // Romanian
    "ABCČĆDĐEFGHIJKLMNOPQRSŠTUVWXYZŽ",            // Croatian
    "ABCÇDEFGĞHIJKLMNOÖPRSŞTUÜVYZ",               // Turkish
    "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ",          // Russian
    "АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ",          // Ukrainian
    "АБВГДЂЕЖЗИЈКЛЉМНЊОПРСТЋУФХЦЧЏШ",             // Serbian
    "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩΆΈΉΊΌΎΏΪΫ",          // Greek
];
/// A letter that is rarer in a list than one in this many is taken for a loan, as in CAFÉ.
const LOAN_RARITY: usize = 1_000;

/// It is empty where there is no list to go by, and then English is offered.
#[derive(Clone, Copy, Debug, Default)]
pub struct Alphabet(&'static str);

impl Alphabet {
    /// The one that lacks fewest of the letters in `words`.
    pub fn of_list<'a>(words: impl Iterator<Item = &'a str>) -> Self {
        let mut counts: BTreeMap<char, usize> = BTreeMap::new();
        for letter in words.flat_map(letter::letters) {
            *counts.entry(letter).or_default() += 1;
        }
        let total: usize = counts.values().sum();
        counts.retain(|_, count| *count >= total / LOAN_RARITY);
        let best = ALPHABETS
            .into_iter()
            .min_by_key(|alphabet| count_lacking(alphabet, &counts));
        Self(best.unwrap_or(ENGLISH))
    }

    pub fn has_accents(self) -> bool {
        !self.0.is_ascii()
    }

    /// The different guesses to offer. There are none if the puzzle is in some other script.
    pub fn keys_for(self, round: &ExtrasRound) -> Vec<char> {
        let alphabet = [self.0, ENGLISH]
            .into_iter()
            .find(|alphabet| shares_a_letter(alphabet, &round.word()))
            .unwrap_or_default();
        // With accents ignored, É is guessed by E and has no key of its own.
        let has_own_key = |&letter: &char| round.accents.keys(letter).eq([letter]);
        alphabet.chars().filter(has_own_key).collect()
    }
}

/// How many of a list's letters, of which there are these `counts`, are not in `alphabet`.
fn count_lacking(alphabet: &str, counts: &BTreeMap<char, usize>) -> usize {
    let mut lacking = 0;
    for (&letter, count) in counts {
        if !alphabet.contains(letter) {
            lacking += count;
        }
    }
    lacking
}

fn shares_a_letter(alphabet: &str, puzzle: &str) -> bool {
    letter::letters(puzzle).any(|letter| alphabet.contains(Accents::Ignored.fold(letter)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keys(list: &str, puzzle: &str, accents: Accents) -> String {
        let round = ExtrasRound::new(puzzle, 1, accents);
        let alphabet = Alphabet::of_list(list.split(' '));
        alphabet.keys_for(&round).into_iter().collect()
    }

    #[test]
    fn every_puzzle_of_a_list_gets_the_whole_alphabet_of_its_language() {
        for (list, alphabet) in [
            ("CAT DOG", ENGLISH),
            ("NIÑO GATO", "ABCDEFGHIJKLMNÑOPQRSTUVWXYZÁÉÍÓÚÜ"),
            ("ÁRBOL GATO", "ABCDEFGHIJKLMNÑOPQRSTUVWXYZÁÉÍÓÚÜ"),
            ("TÜR HUND", "ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÜẞ"),
            ("КОТ ДОМ", "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ"),
            ("КІТ ДІМ", "АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ"),
            ("猫 狗", ""),
        ] {
            for puzzle in list.split(' ') {
                assert_eq!(keys(list, puzzle, Accents::Matter), alphabet, "{puzzle}");
            }
        }
    }

    #[test]
    fn a_loan_or_a_stray_word_does_not_change_the_language() {
        let english = "WORD ".repeat(1_000) + "CAFÉ";
        assert_eq!(keys(&english, "CAFÉ", Accents::Matter), ENGLISH);
        assert_eq!(keys("СОБАКА КОШКА DVD", "DVD", Accents::Matter), ENGLISH);
        assert!(keys("СОБАКА КОШКА DVD", "КОШКА", Accents::Matter).starts_with("АБВ"));
    }

    #[test]
    fn ignoring_accents_leaves_one_key_for_each_guess() {
        for list in ["NIÑO", "CŒUR"] {
            assert_eq!(keys(list, list, Accents::Ignored), ENGLISH);
        }
    }

    #[test]
    fn every_letter_is_written_as_a_guess_of_it_would_be() {
        for letter in ALPHABETS.concat().chars() {
            assert_eq!(letter::capital(letter), letter);
        }
    }
}
