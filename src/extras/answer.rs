//! Whether what a player typed is the whole answer.

use std::collections::BTreeSet;

use super::accents::Accents;
use super::puzzle;
use crate::letter::{self, Cell};

/// Whether two texts are the same answer, in any case, spacing and punctuation.
pub fn is_same(one: &str, other: &str, accents: Accents) -> bool {
    spelling(one, accents) == spelling(other, accents)
}

/// Whether `typed` is the whole of `puzzle` or one of its sides, with any of its notes or none.
pub fn is_right(puzzle: &str, typed: &str, accents: Accents) -> bool {
    if !puzzle::has_brackets(puzzle) && !puzzle.contains('/') {
        return is_same(puzzle, typed, accents);
    }
    let typed = spelling(typed, accents);
    let word = puzzle::word(puzzle);
    let mut sides = puzzle::sides(&word).into_iter().enumerate();
    let has_sides = sides.len() > 1;
    let spells_side = |number: usize| has_sides && spells(&typed, puzzle, Some(number), accents);
    spells(&typed, puzzle, None, accents)
        || sides.any(|(number, side)| side.is_answer && spells_side(number))
}

/// Whether `typed`, which is a spelling, is the side of `puzzle` that has this number, or
/// with `None` all its sides. Each note may stand in its place or be left out.
fn spells(typed: &str, puzzle: &str, side: Option<usize>, accents: Accents) -> bool {
    // With and without each note, a different rest of `typed` is still to be matched.
    let mut rests = BTreeSet::from([typed]);
    let mut slashes_passed = 0;
    for stretch in puzzle::stretches(puzzle) {
        if stretch.is_note {
            // For "(el/la) GUARDIA", a player may type either article.
            for choice in stretch.text.split('/') {
                rests.extend(after(&rests, choice, accents));
            }
            continue;
        }
        for (place, text) in stretch.text.split('/').enumerate() {
            if side.is_none_or(|side| side == slashes_passed + place) {
                rests = after(&rests, text, accents);
            }
        }
        slashes_passed += stretch.text.matches('/').count();
    }
    rests.contains("")
}

/// What follows the spelling of `text` in each of the `rests` that starts with it.
fn after<'a>(rests: &BTreeSet<&'a str>, text: &str, accents: Accents) -> BTreeSet<&'a str> {
    let start = spelling(text, accents);
    rests
        .iter()
        .filter_map(|rest| rest.strip_prefix(&start))
        .collect()
}

/// Whether `cell` has to be typed: a letter with its marks, or a digit.
pub fn is_tile(cell: &Cell<'_>) -> bool {
    cell.letter.is_some() || cell.text.starts_with(char::is_numeric)
}

/// The keys that type `text`, without its spaces and signs.
pub fn spelling(text: &str, accents: Accents) -> String {
    let mut spelling = String::new();
    for cell in letter::cells(&letter::capitals(text)).filter(is_tile) {
        let Some(letter) = cell.letter else {
            spelling.push_str(cell.text);
            continue;
        };
        spelling.extend(accents.keys(letter));
        if accents == Accents::Matter {
            let marks = cell.text.chars().skip(1);
            spelling.extend(marks.filter(|&mark| !letter::is_joiner(mark)));
        }
    }
    // In capitals, Straße is usually written STRASSE.
    spelling.replace('ẞ', "SS")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn either_side_is_right_with_any_of_its_notes() {
        for (puzzle, right, wrong) in [
            ("(to) SWIM", "swim,to swim,(to) swim", "to,swim to"),
            ("(a) SEAL (animal)", "seal,a seal,seal animal", "animal,"),
            ("(a) ANT", "ant,a ant", "nt"),
            ("COLO(u)R", "color,colour", "colo"),
            ("GREY/GRAY", "grey,gray,grey/gray", "gr,groy"),
            ("(to) START/BEGIN", "to start,to begin,begin", "to"),
            ("ACTOR (m/f)/STAR", "actor,star", "f,m f"),
            ("(el/la) GUARDIA", "guardia,el guardia,la guardia", "el,la"),
            ("EL/LA GUARDIA", "la guardia,el/la guardia", "el"),
            ("1/2 CUP", "1/2 cup", "1,2 cup"),
        ] {
            let accepts = |typed: &str| is_right(puzzle, typed, Accents::Matter);
            assert!(right.split(',').all(accepts), "{puzzle}");
            assert!(!wrong.split(',').any(accepts), "{puzzle}");
        }
    }

    #[test]
    fn an_answer_may_differ_in_case_spacing_and_signs_and_by_choice_in_accents() {
        for (word, typed, with_accents, without) in [
            ("T-SHIRT", " t shirt", true, true),
            ("R2-D2", "rd", false, false),
            ("İZMİR", "izmir", true, true),
            ("STRAẞE", "STRASSE", true, true),
            ("CŒUR", "coeur", false, true),
            ("FORÊT", "foret", false, true),
            ("CAT", "cats", false, false),
        ] {
            assert_eq!(
                is_right(word, typed, Accents::Matter),
                with_accents,
                "{word}"
            );
            assert_eq!(is_right(word, typed, Accents::Ignored), without, "{word}");
        }
    }
}
