//! Finding the places where a clue or a note would give its puzzle away.

use super::accents::Accents;
use super::answer::{is_tile, spelling};
use super::puzzle::{self, LONGEST_FRAGMENT};
use crate::letter::{self, Cell};

/// "Kettles boil water" gives KETTLE away as surely as the word itself.
const ENDINGS: [&str; 5] = ["", "S", "ES", "ED", "ING"];

/// `clue` with a blank for each letter that would give `puzzle` away.
pub fn blanked(puzzle: &str, clue: &str, accents: Accents) -> String {
    without(&giveaways(puzzle, accents), clue, accents)
}

/// Whether a note gives the word away, as in "PUT (put, put)".
pub fn is_in_a_note(puzzle: &str) -> bool {
    let spellings = giveaways(puzzle, Accents::Matter);
    puzzle::stretches(puzzle)
        .iter()
        .filter(|stretch| stretch.is_note)
        .any(|note| without(&spellings, note.text, Accents::Matter) != note.text)
}

/// The spellings of all that a player must not be shown.
fn giveaways(puzzle: &str, accents: Accents) -> Vec<String> {
    let mut spellings = Vec::new();
    for answer in puzzle::answers(&puzzle::word(puzzle)) {
        spellings.push(spelling(answer, accents));
        for word in main_words(answer) {
            spellings.push(spelling(word, accents));
        }
    }
    for word in words_with_a_note(puzzle) {
        spellings.push(spelling(&word, accents));
    }
    spellings.sort_unstable();
    spellings.dedup();
    spellings
}

/// A list has "the otter" or "to swim", and the example says "An otter swims". So each
/// word of a phrase counts, except that short ones are taken for articles. In "das Ei"
/// all are short, and then all count.
fn main_words(answer: &str) -> Vec<&str> {
    let is_long = |word: &str| letter::letters(word).count() > LONGEST_FRAGMENT;
    let mut words: Vec<&str> = answer.split(' ').collect();
    if words.iter().any(|word| is_long(word)) {
        words.retain(|word| is_long(word));
    }
    words
}

/// A note that touches a word, as in "COLO(u)R", makes another spelling of that word.
fn words_with_a_note(puzzle: &str) -> Vec<String> {
    let mut with_unbroken_notes = String::new();
    for stretch in puzzle::stretches(puzzle) {
        if stretch.is_note {
            with_unbroken_notes.push_str(&stretch.text.replace([' ', '/'], ""));
        } else {
            with_unbroken_notes.push_str(stretch.text);
        }
    }
    with_unbroken_notes
        .split([' ', '/'])
        .filter(|&word| puzzle::word(word) != word)
        .map(str::to_owned)
        .collect()
}

/// Blanks each of the `spellings`, but not inside another word: "important" does not hold ANT.
fn without(spellings: &[String], text: &str, accents: Accents) -> String {
    let cells: Vec<Cell<'_>> = letter::cells(text).collect();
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
            ("DER MÜLL", "Der Sack ist im Müll", "Der Sack ist im ____"),
            ("TO SWIM", "Otters swim to it", "Otters ____ to it"),
            ("DAS EI", "Ein Ei", "Ein __"),
            ("DER MARKT, -E", "Ein Markt", "Ein _____"),
            ("EL/LA JUEZ(a)", "El juez, una jueza", "El ____, una _____"),
            ("BUENO/A", "A buen hambre", "A buen hambre"),
        ] {
            assert_eq!(blanked(word, clue, Accents::Matter), shown);
        }
    }

    #[test]
    fn a_note_is_a_spoiler_only_if_it_holds_the_word() {
        for puzzle in ["PUT (put, put)", "EL GATO (los gatos)", "PEN [pen]"] {
            assert!(is_in_a_note(puzzle), "{puzzle}");
        }
        for puzzle in ["(to) LISTEN TO", "COLO(u)R", "SEIN(bin/bist)", "GO (gone)"] {
            assert!(!is_in_a_note(puzzle), "{puzzle}");
        }
    }
}
