//! Finding a puzzle state, such as `S--- ---S`, however a program writes it.

use std::collections::BTreeSet;
use std::fmt;

use crate::hangman::{show_puzzle, space_cull};

/// What programs use for a hidden letter, besides anything that is not ASCII. No puzzle has an X.
const BLANKS: &str = "-_*?#.~=+@^$%&X";
/// The sides of a box, which may stand empty for a hidden letter.
const SIDES: &str = "[]()|│║┃";
/// Two cells further apart than this are not of one puzzle.
const WIDEST_GAP: usize = 16;
/// In bytes. A longer line is a flood, and not worth searching.
const LONGEST_LINE: usize = 2_000;

/// In the sample's own notation.
pub struct State(String);

/// A state as a program wrote it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sighting {
    /// The letters that show, in the program's own case.
    pub letters: String,
    /// What stands before each cell, and then after the last.
    gaps: Vec<String>,
}

impl State {
    pub fn new(puzzle: &str, guessed: &str) -> Self {
        Self(show_puzzle(
            &space_cull(puzzle),
            &guessed.chars().collect::<Vec<_>>(),
        ))
    }

    /// As a program shows it that wrongly has a blank for each space.
    pub fn with_hidden_spaces(&self) -> Self {
        Self(self.0.replace(' ', "-"))
    }

    /// Every place in `text` that shows these cells, whatever is between them.
    pub fn sightings(&self, text: &str) -> Vec<Sighting> {
        let lines: Vec<&str> = text
            .lines()
            .map(str::trim_end)
            .filter(|line| !line.is_empty())
            .collect();
        // Some give each word a line.
        let words = self.0.split(' ').count();
        let joined = lines
            .windows(words)
            .filter(|_| words > 1)
            .map(|lines| lines.join("\n"));
        let lines = lines.iter().map(|&line| line.to_owned()).chain(joined);
        let lines = lines.filter(|line| line.len() <= LONGEST_LINE);
        let mut sightings = Vec::new();
        for line in lines.flat_map(readings) {
            let is_blank = |c: &char| BLANKS.contains(*c) || !c.is_ascii();
            for blank in line.chars().filter(is_blank).collect::<BTreeSet<char>>() {
                sightings.extend(self.in_line(&line, blank));
            }
        }
        sightings
    }

    /// Whether the gaps between words differ from those between letters.
    pub fn has_word_gaps(&self, sighting: &Sighting) -> bool {
        let starts_word = self
            .0
            .split(' ')
            .flat_map(|word| (0..word.len()).map(|at| at == 0));
        let gaps = starts_word.zip(&sighting.gaps).skip(1);
        let (between, within): (Vec<_>, Vec<_>) = gaps.partition(|&(starts_word, _)| starts_word);
        between
            .iter()
            .all(|(_, between)| within.iter().all(|(_, within)| between != within))
    }

    fn in_line(&self, line: &str, blank: char) -> Vec<Sighting> {
        let wanted: Vec<char> = self
            .0
            .chars()
            .filter(|&c| c != ' ')
            .map(|c| if c == '-' { blank } else { c })
            .collect();
        let is_cell = |c: char| c == blank || c.is_alphanumeric();
        let cells: Vec<char> = line.chars().filter(|&c| is_cell(c)).collect();
        if cells.len() < wanted.len() {
            return Vec::new();
        }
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
            .filter(|(_, window)| {
                window
                    .iter()
                    .map(char::to_ascii_uppercase)
                    .eq(wanted.iter().copied())
            })
            .map(|(start, _)| start);
        starts
            .filter(|&start| is_whole(start, start + wanted.len()))
            .map(|start| Sighting {
                letters: cells[start..start + wanted.len()]
                    .iter()
                    .filter(|&&c| c != blank)
                    .collect(),
                gaps: gaps[start..=start + wanted.len()]
                    .iter()
                    .map(|&gap| gap.to_owned())
                    .collect(),
            })
            .collect()
    }
}

/// The line as it is, and as it would be if two underscores or an empty box were one blank.
fn readings(line: String) -> BTreeSet<String> {
    let is_side = |c: char| SIDES.contains(c);
    let filled = line.char_indices().map(|(at, c)| match c {
        ' ' if line[..at].ends_with(is_side)
            && line[at + 1..].starts_with(is_side)
            && !line[at + 1..].starts_with(['[', '(']) =>
        {
            '_'
        }
        c => c,
    });
    [filled.collect(), line.replace("__", "_"), line].into()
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
            "--> G __   __ __ <--",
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
        let state = State::new("go on", "g");
        for line in ["G- ---", "G _ _ _ _", "GO O-", "-- --", "WRONG---", "go on"] {
            assert!(state.sightings(line).is_empty(), "{line}");
        }
        assert!(!state.has_word_gaps(&state.sightings("G---")[0]));
    }
}
