//! Finding a puzzle state, such as `S--- ---S`, however a program writes it.

use std::fmt;

use crate::hangman::show_puzzle;

/// What programs use for a hidden letter.
const BLANKS: &str = "-_*?#.~=+·•–—‗─━▁□■▢◻◼⬜⬛█";
/// Two cells further apart than this are not of one puzzle.
const WIDEST_GAP: usize = 16;

/// In the sample's own notation.
pub struct State(String);

/// What stands before each cell of a state on screen, and then after the last.
pub type Gaps = Vec<String>;

impl State {
    pub fn new(puzzle: &str, guessed: &str) -> Self {
        Self(show_puzzle(puzzle, &guessed.chars().collect::<Vec<_>>()))
    }

    /// Every place in `text` that shows these cells, whatever is between them.
    pub fn sightings(&self, text: &str) -> Vec<Gaps> {
        let text = text.to_uppercase();
        // Some write a blank as two underscores.
        let lines = text
            .lines()
            .flat_map(|line| [line.to_owned(), line.replace("__", "_")]);
        let in_line = |line: String| -> Vec<Gaps> {
            BLANKS
                .chars()
                .filter(|&blank| line.contains(blank))
                .flat_map(|blank| self.in_line(line.trim_end(), blank))
                .collect()
        };
        lines.flat_map(in_line).collect()
    }

    /// Whether the words stand further apart than the letters within them.
    pub fn has_word_gaps(&self, gaps: &Gaps) -> bool {
        let starts_word = self
            .0
            .split(' ')
            .flat_map(|word| (0..word.len()).map(|at| at == 0));
        let widths = starts_word
            .zip(gaps)
            .skip(1)
            .map(|(starts_word, gap)| (starts_word, gap.chars().count()));
        let (between, within): (Vec<_>, Vec<_>) = widths.partition(|&(starts_word, _)| starts_word);
        between
            .iter()
            .all(|(_, between)| within.iter().all(|(_, within)| between > within))
    }

    fn in_line(&self, line: &str, blank: char) -> Vec<Gaps> {
        let wanted: Vec<char> = self
            .0
            .chars()
            .filter(|&c| c != ' ')
            .map(|c| if c == '-' { blank } else { c })
            .collect();
        let is_cell = |c: char| c == blank || c.is_alphanumeric();
        let cells: Vec<char> = line.chars().filter(|&c| is_cell(c)).collect();
        let gaps: Vec<&str> = line.split(is_cell).collect();
        // A neighbour is more of the same puzzle if it touches, or is a blank spaced like the rest.
        let runs_on = |cell: Option<&char>, gap: &str, inner: &str| {
            cell.is_some_and(|&cell| gap.is_empty() || (cell == blank && gap == inner))
        };
        let is_whole = |start: usize, end: usize| {
            let before = start.checked_sub(1).and_then(|at| cells.get(at));
            !runs_on(before, gaps[start], gaps[start + 1])
                && !runs_on(cells.get(end), gaps[end], gaps[end - 1])
                && gaps[start + 1..end]
                    .iter()
                    .all(|gap| gap.chars().count() <= WIDEST_GAP)
        };
        let starts = cells
            .windows(wanted.len())
            .enumerate()
            .filter(|(_, window)| *window == wanted)
            .map(|(start, _)| start);
        starts
            .filter(|&start| is_whole(start, start + wanted.len()))
            .map(|start| {
                gaps[start..=start + wanted.len()]
                    .iter()
                    .map(|&gap| gap.to_owned())
                    .collect()
            })
            .collect()
    }
}

impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::State;

    #[test]
    fn a_state_is_found_in_many_notations() {
        let state = State::new("go on", "g");
        for line in [
            "Correct! One G: G- --",
            "g _   _ _",
            "|  O   Word: G * / * *   Lives: 3",
            "['g', '_', ' ', '_', '_']",
            "--> G __   __ __ <--",
        ] {
            assert!(
                state
                    .sightings(line)
                    .iter()
                    .any(|gaps| state.has_word_gaps(gaps)),
                "{line}"
            );
        }
    }

    #[test]
    fn other_states_are_not_mistaken_for_it() {
        let state = State::new("go on", "g");
        for line in [
            "G- ---",
            "G _ _ _ _",
            "GO O-",
            "-- --",
            "WRONG---",
            "G-\n--",
            "go on",
        ] {
            assert!(state.sightings(line).is_empty(), "{line}");
        }
        assert!(!state.has_word_gaps(&state.sightings("G---")[0]));
    }
}
