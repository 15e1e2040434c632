//! One jumbled word, and the help that puts its letters back from the left.

use super::anagrams::{Anagrams, laid_out, tiles};
use super::unfit::is_unfit;
use crate::extras::accents::Accents;
use crate::extras::answer::is_tile;
use crate::extras::puzzle;
use crate::extras::views::spots::{self, Look, Spot};

pub struct Jumbled<'a> {
    pub answer: &'a str,
    /// The answer with its letters out of order.
    pub shown: String,
    /// How many letters, from the left, are known to be in their places.
    pub placed: usize,
}

impl<'a> Jumbled<'a> {
    pub fn new(answer: &'a str, shown: String) -> Self {
        Self {
            answer,
            shown,
            placed: 0,
        }
    }

    /// Puts the next letter in its place. It returns `false`, and changes nothing, if that
    /// would leave nothing to solve or would show a word that is unfit for a class.
    pub fn place_next(&mut self, anagrams: &Anagrams<'_>) -> bool {
        let word = puzzle::word(self.answer);
        let right_order: Vec<&str> = tiles(&word).collect();
        let Some(placed) = next_fit_start(&right_order, self.placed) else {
            return false;
        };
        let shown_word = puzzle::word(&self.shown).into_owned();
        let mut order: Vec<&str> = tiles(&shown_word).collect();
        for place in self.placed..placed {
            let mut unplaced = order[place..].iter();
            let distance = unplaced.position(|&tile| tile == right_order[place]);
            order.swap(place, place + distance.unwrap_or(0));
        }
        let may_show = |order: &[&str]| self.may_show(&laid_out(&word, order), anagrams);
        let Some(order) = first_allowed(order, &neighbours(&word, placed), may_show) else {
            return false;
        };
        self.shown = laid_out(self.answer, &order);
        self.placed = placed;
        true
    }

    /// The letters as they stand, with those that are in place marked as right.
    pub fn spots(&self) -> Vec<Spot<'_>> {
        spots_of(&self.shown, self.placed)
    }

    fn may_show(&self, jumble: &str, anagrams: &Anagrams<'_>) -> bool {
        let mut sides = puzzle::sides(jumble).into_iter();
        let is_answer = sides.any(|side| anagrams.answers(self.answer, side.text, Accents::Matter));
        !is_answer && !is_unfit(jumble)
    }
}

/// The spots of `puzzle`, of whose letters the first `right` are marked as right.
pub fn spots_of(puzzle: &str, right: usize) -> Vec<Spot<'_>> {
    let mut tiles_passed = 0;
    spots::of_puzzle(puzzle, |cell| {
        if !is_tile(&cell) {
            return Look::Given;
        }
        tiles_passed += 1;
        if tiles_passed <= right {
            Look::Right
        } else {
            Look::Shown
        }
    })
}

/// How many letters to have in place after `placed`. It is one more, unless those would
/// spell an unfit word, as the first four of HELLO do.
fn next_fit_start(right_order: &[&str], placed: usize) -> Option<usize> {
    (placed + 1..right_order.len()).find(|&count| !is_unfit(&right_order[..count].concat()))
}

/// The places after the first `placed` whose tile may be swapped with the next one.
/// A tile never crosses the slash in GREY/GRAY, and the ending in BUENO/A stays as it is.
fn neighbours(word: &str, placed: usize) -> Vec<usize> {
    let mut places = Vec::new();
    let mut start = 0;
    for side in puzzle::sides(word) {
        let end = start + tiles(side.text).count();
        if side.is_answer {
            places.extend(start.max(placed)..end.saturating_sub(1));
        }
        start = end;
    }
    places
}

/// `order` if it `is_allowed`, or else `order` with one pair of `neighbours` swapped.
fn first_allowed<'t>(
    mut order: Vec<&'t str>,
    neighbours: &[usize],
    is_allowed: impl Fn(&[&str]) -> bool,
) -> Option<Vec<&'t str>> {
    if is_allowed(&order) {
        return Some(order);
    }
    for &place in neighbours {
        order.swap(place, place + 1);
        if is_allowed(&order) {
            return Some(order);
        }
        order.swap(place, place + 1);
    }
    None
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;
    use crate::extras::chance::Rng;
    use crate::extras::wordlist::{Entry, builtin};

    /// Each jumble that help leads to, with a bar after the letters that are in place.
    fn steps(list: &[&str], shown: &str) -> Vec<String> {
        let entries: Vec<Entry> = list.iter().map(|word| Entry::new(word, None)).collect();
        let anagrams = Anagrams::new(&entries);
        let mut jumbled = Jumbled::new(entries[0].puzzle(), shown.to_owned());
        let mut steps = Vec::new();
        while jumbled.place_next(&anagrams) {
            let spots = jumbled.spots();
            let last_right = spots.iter().rposition(|spot| spot.look == Look::Right);
            let mut texts: Vec<&str> = spots.iter().map(|spot| spot.text).collect();
            texts.insert(last_right.unwrap() + 1, "|");
            steps.push(texts.concat());
        }
        steps
    }

    #[test]
    fn help_places_a_letter_at_a_time_and_never_spells_an_answer() {
        assert_eq!(steps(&["OTTER"], "TORET"), ["O|TRET", "OT|RET", "OTT|RE"]);
        assert_eq!(steps(&["STOP", "SPOT"], "TPOS"), ["S|OPT", "ST|PO"]);
        assert!(steps(&["OX"], "XO").is_empty());
    }

    #[test]
    fn help_leaves_notes_and_signs_alone_and_keeps_sides_apart() {
        assert_eq!(
            steps(&["(to) SWIM"], "(to) MISW"),
            ["(to) S|IMW", "(to) SW|MI"]
        );
        assert_eq!(
            steps(&["GREY/GRAY"], "YERG/AYGR"),
            ["G|ERY/AYGR", "GR|YE/AYGR"]
        );
    }

    #[test]
    fn help_never_stops_at_an_unfit_start() {
        let steps = steps(&["HELLENIC"], "CINELLEH");
        let placed: Vec<usize> = steps.iter().filter_map(|step| step.find('|')).collect();
        assert_eq!(placed, [1, 2, 3, 5, 6]);
    }

    #[test]
    fn help_keeps_the_letters_of_every_built_in_word_and_shows_nothing_unfit() {
        let entries = builtin::themed(None);
        let anagrams = Anagrams::new(&entries);
        let mut rng = Rng::seed_from_u64(1);
        let sorted = |text: &str| {
            let mut characters: Vec<char> = text.chars().collect();
            characters.sort_unstable();
            characters
        };
        for entry in anagrams.playable() {
            let answer = entry.puzzle();
            let mut jumbled = Jumbled::new(answer, anagrams.jumble(answer, &mut rng).unwrap());
            while jumbled.place_next(&anagrams) {
                let shown = &jumbled.shown;
                assert_eq!(sorted(shown), sorted(answer));
                assert!(shown != answer && !is_unfit(shown), "{shown}");
                let placed = jumbled.placed;
                assert!(tiles(shown).take(placed).eq(tiles(answer).take(placed)));
            }
        }
    }
}
