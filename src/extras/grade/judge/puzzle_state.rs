//! Finding a puzzle state, such as `S--- ---S`, however a program writes it.
//!
//! Blanks may be dashes, underscores, empty boxes or other signs, amid any art. The grader cannot
//! read letters that are drawn large or above their blanks, nor a blank of several characters.

mod cells;

use std::collections::BTreeSet;
use std::fmt;

pub use cells::Sighting;
use cells::{CellRow, HIDDEN};

/// A near miss may have this many cells too many or too few.
const MOST_CELLS_OFF: usize = 2;

/// In the sample's own notation.
pub struct PuzzleState {
    shown: String,
    /// All of the puzzle, in capitals.
    puzzle: String,
    /// With any extra spaces, for each of which a program may show a blank.
    length_as_typed: usize,
}

impl PuzzleState {
    /// The `puzzle` is as it was typed, and the letters `tried` are capitals.
    pub fn new(puzzle: &str, tried: &[char]) -> Self {
        let length_as_typed = puzzle.len();
        let words: Vec<&str> = puzzle.split_whitespace().collect();
        let puzzle = words.join(" ").to_uppercase();
        let is_hidden = |letter: char| letter.is_alphabetic() && !tried.contains(&letter);
        Self {
            shown: puzzle.replace(is_hidden, "-"),
            puzzle,
            length_as_typed,
        }
    }

    /// Every place in `reply` that shows these cells, whatever is between them.
    pub fn sightings(&self, reply: &str) -> Vec<Sighting> {
        let wanted = self.cells();
        let hidden = wanted.iter().filter(|&&cell| cell == HIDDEN).count();
        let mut sightings = Vec::new();
        for row in CellRow::all_in(reply, self.words(), hidden) {
            sightings.extend(row.sightings(wanted.len(), |cells| cells == wanted));
        }
        sightings
    }

    /// The place that comes nearest to showing these cells, if one is off by no more than a
    /// letter or a place. A letter that the puzzle has three times is off in three cells.
    pub fn nearest(&self, reply: &str) -> Option<Sighting> {
        let wanted = self.cells();
        let letters = wanted.iter().filter(|&&cell| cell != HIDDEN).count();
        let nearest = self.likest(reply)?;
        if distance(&nearest.cells, &wanted) > letters.max(MOST_CELLS_OFF) {
            return None;
        }
        Some(nearest)
    }

    /// The likest row of blanks and letters of the puzzle that has about its length.
    pub fn likest(&self, reply: &str) -> Option<Sighting> {
        let wanted = self.cells();
        let is_of_puzzle = |cell: &char| *cell == HIDDEN || self.puzzle.contains(*cell);
        let may_be_state =
            |cells: &[char]| cells.contains(&HIDDEN) && cells.iter().all(is_of_puzzle);
        let shortest = wanted.len().saturating_sub(MOST_CELLS_OFF).max(1);
        let longest = self.length_as_typed.max(wanted.len() + MOST_CELLS_OFF);
        let mut sightings = Vec::new();
        // Only single lines, or the foot of a gallows might pass for the last word.
        for row in CellRow::all_in(reply, 1, 1) {
            for length in shortest..=longest {
                sightings.extend(row.sightings(length, may_be_state));
            }
        }
        sightings.retain(|sighting| !sighting.is_ragged);
        // Of two that are as far off, the one with a letter or with even gaps is no piece of art.
        sightings.into_iter().min_by_key(|sighting| {
            let is_all_blanks = sighting.letters().is_empty();
            let kinds_of_gap: BTreeSet<&String> =
                sighting.gaps[1..sighting.cells.len()].iter().collect();
            (
                distance(&sighting.cells, &wanted),
                is_all_blanks,
                kinds_of_gap.len(),
            )
        })
    }

    /// Whether `sighting` has each letter that has been found, in whatever place.
    pub fn has_its_letters_in(&self, sighting: &Sighting) -> bool {
        let mut letters = self.shown.chars().filter(|cell| cell.is_alphabetic());
        letters.all(|letter| sighting.cells.contains(&letter))
    }

    /// Whether the gaps between words differ from those between letters.
    pub fn has_word_gaps(&self, sighting: &Sighting) -> bool {
        let mut between_words = Vec::new();
        let mut between_letters = Vec::new();
        let mut gaps = sighting.gaps.iter().skip(1);
        for word in self.shown.split(' ') {
            between_letters.extend(gaps.by_ref().take(word.len().saturating_sub(1)));
            between_words.extend(gaps.next());
        }
        // What follows the last word is the margin.
        between_words.pop();
        !between_words
            .iter()
            .any(|gap| between_letters.contains(gap))
    }

    fn cells(&self) -> Vec<char> {
        self.shown.chars().filter(|&cell| cell != ' ').collect()
    }

    fn words(&self) -> usize {
        self.shown.split(' ').count()
    }
}

impl fmt::Display for PuzzleState {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.shown)
    }
}

/// How many cells must be added, dropped or changed to make `shown` into `wanted`.
fn distance(shown: &[char], wanted: &[char]) -> usize {
    // For each length of a prefix of `wanted`, its distance from what has been read of `shown`.
    let mut distances: Vec<usize> = (0..=wanted.len()).collect();
    for cell in shown {
        let before = distances.clone();
        distances[0] += 1;
        for (at, wanted_cell) in wanted.iter().enumerate() {
            let by_changing = before[at] + usize::from(cell != wanted_cell);
            let by_dropping = before[at + 1] + 1;
            let by_adding = distances[at] + 1;
            distances[at + 1] = by_changing.min(by_dropping).min(by_adding);
        }
    }
    distances[wanted.len()]
}

#[cfg(test)]
mod tests {
    use super::PuzzleState;

    #[test]
    fn a_state_is_found_in_many_notations() {
        let state = PuzzleState::new("go on", &['G']);
        for line in [
            "Correct! One G: G- --",
            "g _   _ _",
            "G _/_ _",
            "G-\n--",
            "[g][ ]   [ ][ ]",
            "[g] [ ] / [ ] [ ]",
            "[g][_][ ][_][_]",
            "│G││ │   │ ││ │",
            "問題： G〇 〇〇",
            "(( g$ $$ ))",
            "G🟦 🟦🟦",
            "|  O   Word: G * / * *   Lives: 3",
            "['g', '_', ' ', '_', '_']",
            "--> G _   _ _ <--",
        ] {
            assert!(
                state
                    .sightings(line)
                    .iter()
                    .any(|seen| state.has_word_gaps(seen)),
                "{line}"
            );
        }
    }

    #[test]
    fn other_states_are_not_mistaken_for_it() {
        let state = PuzzleState::new("go on", &['G']);
        for line in ["G- ---", "G _ _ _ _", "GO O-", "-- --", "WRONG---", "go on"] {
            assert!(state.sightings(line).is_empty(), "{line}");
        }
        assert!(!state.has_word_gaps(&state.sightings("G---")[0]));
    }

    #[test]
    fn the_nearest_state_is_quoted_as_the_program_wrote_it() {
        let state = PuzzleState::new("tropic", &['R']);
        for (reply, nearest) in [
            ("Word: _ r _ _ _\nLetter?", Some("_ r _ _ _")),
            ("+----+\nR-----", Some("R-----")),
            ("-R---C", Some("-R---C")),
            ("_ R _ _ _ _ _ _", Some("_ R _ _ _ _ _ _")),
            ("_|____\n-----", Some("-----")),
            ("-R-", None),
            ("-A----", None),
            ("TROPIC", None),
        ] {
            let written = state.nearest(reply).map(|seen| seen.as_written());
            assert_eq!(written.as_deref().map(str::trim), nearest, "{reply}");
        }
    }
}
