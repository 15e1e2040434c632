//! What brackets and slashes mean in a puzzle that comes from a list.
//!
//! A part in brackets is a note, as in "(to) SWIM". It is shown as the teacher wrote it,
//! and what is left without the notes is the word. A slash parts a word into sides, as in
//! "GREY/GRAY", and either side is a right answer.

use std::borrow::Cow;

use crate::hangman::space_cull;
use crate::letter::{self, Cell};

const OPENING_BRACKETS: [char; 3] = ['(', '[', '（'];
const CLOSING_BRACKETS: [char; 3] = [')', ']', '）'];
/// An ending or an article has at most this many letters, as in "bueno/a" or "der/die Angestellte".
pub const LONGEST_FRAGMENT: usize = 3;

/// A note with its brackets, or the text between two notes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleStretch<'a> {
    pub text: &'a str,
    pub is_note: bool,
}

impl<'a> PuzzleStretch<'a> {
    fn plain(text: &'a str) -> Self {
        Self {
            text,
            is_note: false,
        }
    }

    /// No cell of a note has a letter to guess, so it is shown as a sign would be.
    fn cells(self) -> impl Iterator<Item = Cell<'a>> {
        letter::cells(self.text).map(move |mut cell| {
            if self.is_note {
                cell.letter = None;
            }
            cell
        })
    }
}

/// `puzzle` cut at the edges of its notes. It has none if its brackets do not pair off,
/// or if they hold all of its letters.
pub fn stretches(puzzle: &str) -> Vec<PuzzleStretch<'_>> {
    let leaves_a_letter = |stretches: &Vec<PuzzleStretch<'_>>| {
        stretches
            .iter()
            .any(|stretch| !stretch.is_note && stretch.text.contains(letter::is_letter))
    };
    cut_at_brackets(puzzle)
        .filter(leaves_a_letter)
        .unwrap_or_else(|| vec![PuzzleStretch::plain(puzzle)])
}

fn cut_at_brackets(puzzle: &str) -> Option<Vec<PuzzleStretch<'_>>> {
    let mut stretches = Vec::new();
    let mut rest = puzzle;
    while let Some(start) = rest.find(OPENING_BRACKETS) {
        let end = start + length_of_note(&rest[start..])?;
        stretches.push(PuzzleStretch::plain(&rest[..start]));
        stretches.push(PuzzleStretch {
            text: &rest[start..end],
            is_note: true,
        });
        rest = &rest[end..];
    }
    stretches.push(PuzzleStretch::plain(rest));
    Some(stretches)
}

/// In bytes. `text` starts with a bracket, and the result is `None` if that is never closed.
fn length_of_note(text: &str) -> Option<usize> {
    let mut depth = 0;
    for (place, c) in text.char_indices() {
        if OPENING_BRACKETS.contains(&c) {
            depth += 1;
        } else if CLOSING_BRACKETS.contains(&c) {
            depth -= 1;
        }
        if depth == 0 {
            return Some(place + c.len_utf8());
        }
    }
    None
}

/// A quick test that spares most of a large list the work of being cut up.
pub fn has_brackets(text: &str) -> bool {
    let bytes = text.as_bytes();
    if bytes.is_ascii() {
        return bytes.contains(&b'(') || bytes.contains(&b'[');
    }
    text.contains(OPENING_BRACKETS)
}

/// `text` in capitals, except for its notes.
pub fn capitals(text: &str) -> String {
    if !has_brackets(text) {
        return letter::capitals(text);
    }
    let mut puzzle = String::new();
    for stretch in stretches(text) {
        if stretch.is_note {
            puzzle.push_str(stretch.text);
        } else {
            puzzle.push_str(&letter::capitals(stretch.text));
        }
    }
    puzzle
}

/// What a player has to find: `puzzle` without its notes.
pub fn word(puzzle: &str) -> Cow<'_, str> {
    if !has_brackets(puzzle) {
        return Cow::Borrowed(puzzle);
    }
    let outside_notes: String = stretches(puzzle)
        .iter()
        .filter(|stretch| !stretch.is_note)
        .map(|stretch| stretch.text)
        .collect();
    Cow::Owned(space_cull(&outside_notes))
}

/// Every place of `puzzle`, for showing it. Only those outside its notes have a letter.
pub fn cells(puzzle: &str) -> impl Iterator<Item = Cell<'_>> {
    stretches(puzzle).into_iter().flat_map(PuzzleStretch::cells)
}

/// A part of a word between its slashes, or the whole of a word that has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Side<'a> {
    pub text: &'a str,
    /// False for what may be only an ending or an article. The longest side is always an answer.
    pub is_answer: bool,
}

/// The sides of `word`, which has no notes. A slash parts nothing in "1/2 CUP" or "A // B",
/// where a side would have no letter.
pub fn sides(word: &str) -> Vec<Side<'_>> {
    let letters_in = |text: &str| letter::letters(text).count();
    if !word.contains('/') || word.split('/').any(|text| letters_in(text) == 0) {
        return vec![Side {
            text: word,
            is_answer: true,
        }];
    }
    let longest = word.split('/').map(letters_in).max().unwrap_or(0);
    // With spaces around the slash, as in "TV / television", the teacher has said that both are whole.
    let is_spaced = word.contains(" / ");
    let mut sides = Vec::new();
    for text in word.split('/') {
        let letters = letters_in(text);
        let is_fragment = letters <= LONGEST_FRAGMENT && letters * 2 < longest;
        sides.push(Side {
            text,
            is_answer: is_spaced || !is_fragment,
        });
    }
    sides
}

/// The sides of `word` that are right answers.
pub fn answers(word: &str) -> impl Iterator<Item = &str> {
    sides(word)
        .into_iter()
        .filter(|side| side.is_answer)
        .map(|side| side.text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_note_keeps_its_spelling_and_is_no_part_of_the_word() {
        for (written, puzzle, bare) in [
            ("(to) swim", "(to) SWIM", "SWIM"),
            ("seal (Animal)", "SEAL (Animal)", "SEAL"),
            ("look (sth) up", "LOOK (sth) UP", "LOOK UP"),
            ("colo(u)r", "COLO(u)R", "COLOR"),
            ("go (went (irr.))", "GO (went (irr.))", "GO"),
            ("otter [ˈɒtə]", "OTTER [ˈɒtə]", "OTTER"),
            ("猫（māo）", "猫（māo）", "猫"),
            ("seal (animal", "SEAL (ANIMAL", "SEAL (ANIMAL"),
            ("(animals)", "(ANIMALS)", "(ANIMALS)"),
        ] {
            assert_eq!(capitals(written), puzzle);
            assert_eq!(word(puzzle), bare);
            let to_guess: String = cells(puzzle).filter_map(|cell| cell.letter).collect();
            assert_eq!(to_guess, letter::letters(bare).collect::<String>());
        }
    }

    #[test]
    fn either_side_is_an_answer_unless_it_may_be_an_ending_or_an_article() {
        for (word, expected) in [
            ("GREY/GRAY", &["GREY", "GRAY"][..]),
            ("MUM/MOM/MOTHER", &["MUM", "MOM", "MOTHER"]),
            ("ICE CREAM/GELATO", &["ICE CREAM", "GELATO"]),
            ("BUENO/A", &["BUENO"]),
            ("EL/LA ESTUDIANTE", &["LA ESTUDIANTE"]),
            ("TV / TELEVISION", &["TV ", " TELEVISION"]),
            ("1/2 CUP", &["1/2 CUP"]),
        ] {
            assert_eq!(answers(word).collect::<Vec<_>>(), expected);
        }
    }
}
