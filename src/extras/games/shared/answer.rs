//! Recognising a whole word: in a typed answer, and in its own clue.

use crate::extras::accents::Accents;
use crate::extras::wordlist::Entry;
use crate::letter::{self, Cell};

/// "Kettles boil water" gives KETTLE away as surely as the word itself.
const ENDINGS: [&str; 5] = ["", "S", "ES", "ED", "ING"];

/// Whether two texts are the same answer, in any case, spacing and punctuation.
pub fn is_same(one: &str, other: &str, accents: Accents) -> bool {
    spelling(one, accents) == spelling(other, accents)
}

/// Whether `cell` has to be typed: a letter with its marks, or a digit.
pub fn is_tile(cell: &Cell<'_>) -> bool {
    cell.letter.is_some() || cell.text.starts_with(char::is_numeric)
}

/// The entry's clue as a player is shown it, with the word itself blanked.
pub fn clue_line(entry: &Entry, accents: Accents) -> Option<String> {
    let word = spelling(entry.word(), accents);
    Some(format!("Clue: {}", blanked(entry.clue()?, &word, accents)))
}

fn spelling(text: &str, accents: Accents) -> String {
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

/// Blanks `word`, which is a spelling, but not inside another: "important" does not hold ANT.
fn blanked(clue: &str, word: &str, accents: Accents) -> String {
    let cells: Vec<Cell<'_>> = letter::cells(clue).collect();
    let stems = stems(word);
    let (mut shown, mut blank_until) = (String::new(), 0);
    for (at, cell) in cells.iter().enumerate() {
        let starts_word = at == 0 || !continues_word(&cells[at - 1]);
        if (starts_word || !continues_word(cell))
            && let Some(length) = stems
                .iter()
                .find_map(|(stem, endings)| cells_spelling(stem, endings, &cells[at..], accents))
        {
            blank_until = at + length;
        }
        let is_blank = at < blank_until && is_tile(cell);
        shown.push_str(if is_blank { "_" } else { cell.text });
    }
    shown
}

/// The starts of a word's forms, each with its endings: BAK-ING, FL-IES, STOP-PED.
fn stems(word: &str) -> Vec<(&str, Vec<String>)> {
    let (stem, last) = word.split_at(word.char_indices().last().map_or(0, |(at, _)| at));
    let doubled = ["ED", "ING"].map(|ending| format!("{last}{ending}"));
    let whole = (word, [&ENDINGS.map(String::from)[..], &doubled].concat());
    let changed = match last {
        "E" if stem.len() > 1 => ["ED", "ING"],
        "Y" if stem.len() > 1 => ["IED", "IES"],
        _ => return vec![whole],
    };
    vec![whole, (stem, changed.map(String::from).into())]
}

/// How many of the first `cells` spell `word`, if they do and no more than one of `endings` follows.
fn cells_spelling(
    word: &str,
    endings: &[String],
    cells: &[Cell<'_>],
    accents: Accents,
) -> Option<usize> {
    cells.first().filter(|cell| is_tile(cell))?;
    let (mut rest, mut length) = (word, 0);
    while !rest.is_empty() {
        rest = rest.strip_prefix(&spelling(cells.get(length)?.text, accents))?;
        length += 1;
    }
    let following = cells[length..]
        .iter()
        .take_while(|cell| continues_word(cell));
    let ending: String = following.map(|cell| cell.text.to_uppercase()).collect();
    (endings.contains(&ending) || !continues_word(&cells[length - 1])).then_some(length)
}

/// Scripts without capitals often have no spaces either, so there a word may stop anywhere.
fn continues_word(cell: &Cell<'_>) -> bool {
    cell.letter
        .is_some_and(|letter| letter.is_lowercase() || letter.is_uppercase())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clue_is_blanked_only_where_it_holds_its_word() {
        for (word, clue, shown) in [
            ("ANT", "An important ant's nest", "An important ___'s nest"),
            (
                "KETTLE",
                "Kettles boil; a KETTLE!",
                "______s boil; a ______!",
            ),
            ("BAKE", "Baked by baking", "___ed by ___ing"),
            ("FLY", "It flies", "It __ies"),
            ("STOP", "Stopped", "____ped"),
            ("CAR", "Not a card or a scar", "Not a card or a scar"),
            ("ICE CREAM", "An ice-cream cone", "An ___-_____ cone"),
            ("CLUE", "A clue", "A ____"),
            ("ÉTÉ", "En e\u{301}té", "En ___"),
            ("STRAẞE", "Die Straße", "Die ______"),
            ("猫", "小猫很可爱", "小_很可爱"),
        ] {
            assert_eq!(
                blanked(clue, &spelling(word, Accents::Matter), Accents::Matter),
                shown
            );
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
            let same =
                [Accents::Matter, Accents::Ignored].map(|accents| is_same(word, typed, accents));
            assert_eq!(same, [with_accents, without], "{word}");
        }
    }
}
