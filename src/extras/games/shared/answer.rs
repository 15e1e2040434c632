//! Recognising a whole word: in a typed answer, and in its own clue.

use std::collections::BTreeSet;

use crate::extras::accents::Accents;
use crate::extras::puzzle;
use crate::extras::wordlist::Entry;
use crate::letter::{self, Cell};

/// "Kettles boil water" gives KETTLE away as surely as the word itself.
const ENDINGS: [&str; 5] = ["", "S", "ES", "ED", "ING"];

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
    // What may be left of the answer, by each way to read its start.
    let mut rests = BTreeSet::from([typed]);
    let mut slashes_passed = 0;
    for stretch in puzzle::stretches(puzzle) {
        if stretch.is_note {
            rests.extend(after(&rests, stretch.text, accents));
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

/// The entry's clue as a player is shown it, with every right answer blanked.
pub fn shown_clue(entry: &Entry, accents: Accents) -> Option<String> {
    let mut answers: Vec<&str> = puzzle::answers(entry.word()).collect();
    // A note within a word, as in "COLO(u)R", makes another spelling of it.
    if entry.has_notes() {
        answers.extend(puzzle::answers(entry.puzzle()).filter(|side| !side.contains(' ')));
    }
    let spellings: Vec<String> = answers.iter().map(|side| spelling(side, accents)).collect();
    Some(blanked(entry.clue()?, &spellings, accents))
}

/// The keys that type `text`, without its spaces and signs.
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

/// Blanks each of the `spellings`, but not inside another word: "important" does not hold ANT.
fn blanked(clue: &str, spellings: &[String], accents: Accents) -> String {
    let cells: Vec<Cell<'_>> = letter::cells(clue).collect();
    let stems: Vec<Stem<'_>> = spellings
        .iter()
        .flat_map(|word| Stem::all_of(word))
        .collect();
    let mut shown = String::new();
    let mut blank_until = 0;
    for (place, cell) in cells.iter().enumerate() {
        let is_inside_word = place > 0 && continues_word(&cells[place - 1]) && continues_word(cell);
        if !is_inside_word {
            let length_of = |stem: &Stem<'_>| stem.length_at_start(&cells[place..], accents);
            let length = stems.iter().filter_map(length_of).max().unwrap_or(0);
            blank_until = blank_until.max(place + length);
        }
        let is_blank = place < blank_until && is_tile(cell);
        shown.push_str(if is_blank { "_" } else { cell.text });
    }
    shown
}

/// The start of some forms of a word, and their endings: BAK-ING, FL-IES, STOP-PED.
struct Stem<'a> {
    spelling: &'a str,
    endings: Vec<String>,
}

impl<'a> Stem<'a> {
    /// `word` is a spelling.
    fn all_of(word: &'a str) -> Vec<Self> {
        let Some((last_place, last)) = word.char_indices().last() else {
            return Vec::new();
        };
        let mut whole = Self::new(word, &ENDINGS);
        whole.endings.push(format!("{last}ED"));
        whole.endings.push(format!("{last}ING"));
        let start = &word[..last_place];
        match last {
            'E' if start.len() > 1 => vec![whole, Self::new(start, &["ED", "ING"])],
            'Y' if start.len() > 1 => vec![whole, Self::new(start, &["IED", "IES"])],
            _ => vec![whole],
        }
    }

    fn new(spelling: &'a str, endings: &[&str]) -> Self {
        Self {
            spelling,
            endings: endings.iter().map(|&ending| ending.to_owned()).collect(),
        }
    }

    /// How many of the first `cells` spell this stem, if they do and one of its endings follows.
    fn length_at_start(&self, cells: &[Cell<'_>], accents: Accents) -> Option<usize> {
        if !is_tile(cells.first()?) {
            return None;
        }
        let mut rest = self.spelling;
        let mut length = 0;
        while !rest.is_empty() {
            rest = rest.strip_prefix(&spelling(cells.get(length)?.text, accents))?;
            length += 1;
        }
        let ending: String = cells[length..]
            .iter()
            .take_while(|cell| continues_word(cell))
            .map(|cell| cell.text.to_uppercase())
            .collect();
        let is_whole_form = self.endings.contains(&ending) || !continues_word(&cells[length - 1]);
        if is_whole_form { Some(length) } else { None }
    }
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
            ("(to) SWIM", "I like to swim", "I like to ____"),
            ("GREY/GRAY", "Gray, or grey", "____, or ____"),
            ("COLO(u)R", "Colours or colors", "______s or _____s"),
            ("BUENO/A", "A buen hambre", "A buen hambre"),
        ] {
            let line = shown_clue(&Entry::new(word, Some(clue)), Accents::Matter);
            assert_eq!(line, Some(shown.to_owned()));
        }
    }

    #[test]
    fn either_side_is_right_with_any_of_its_notes() {
        for (puzzle, right, wrong) in [
            ("(to) SWIM", "swim,to swim,(to) swim", "to,swim to"),
            ("(a) SEAL (animal)", "seal,a seal,seal animal", "animal,"),
            ("(a) ANT", "ant,a ant", "nt"),
            ("COLO(u)R", "color,colour", "colo"),
            ("GREY/GRAY", "grey,gray,grey/gray", "gr,groy"),
            ("(to) START/BEGIN", "to start,to begin,begin", "to"),
            ("ACTOR (m/f)/STAR", "actor,star", "f,f star"),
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
