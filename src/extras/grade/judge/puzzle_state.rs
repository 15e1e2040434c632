//! Finding a puzzle state, such as `S--- ---S`, however a program writes it.

use std::fmt;

/// What programs use for a hidden letter, besides anything that is not ASCII.
const BLANKS: &str = "-_*?#.~=+@^$%&X";
/// The sides of a box, which may stand empty for a hidden letter.
const SIDES: [char; 8] = ['[', ']', '(', ')', '|', '│', '║', '┃'];
/// Two cells further apart than this are not of one puzzle.
const WIDEST_GAP: usize = 16;
/// In bytes. A longer line is a flood, and not worth searching.
const LONGEST_LINE: usize = 2_000;

/// In the sample's own notation.
pub struct PuzzleState(String);

/// A state as a program wrote it.
pub struct Sighting {
    /// The letters that show, in the program's own case.
    pub letters: String,
    /// The spaces before the first cell, what is between each two, and the spaces after the last.
    pub gaps: Vec<String>,
}

impl PuzzleState {
    /// The `puzzle` is as it was typed, and the letters `tried` are capitals.
    pub fn new(puzzle: &str, tried: &[char]) -> Self {
        let is_hidden = |c: char| c.is_alphabetic() && !tried.contains(&c);
        let words = Vec::from_iter(puzzle.split_whitespace());
        Self(words.join(" ").to_uppercase().replace(is_hidden, "-"))
    }

    /// As a program shows it that wrongly has a blank for each space.
    pub fn with_hidden_spaces(&self) -> Self {
        Self(self.0.replace(' ', "-"))
    }

    /// Every place in `reply` that shows these cells, whatever is between them.
    pub fn sightings(&self, reply: &str) -> Vec<Sighting> {
        let cells: Vec<char> = self.0.chars().filter(|&c| c != ' ').collect();
        let lines = reply.lines().filter(|it| !it.trim().is_empty());
        let lines: Vec<&str> = lines.filter(|line| line.len() < LONGEST_LINE).collect();
        // Some give each word a line.
        let words = self.0.split(' ').count();
        let joined = lines.windows(words).filter(|_| words > 1);
        let lines = lines.iter().map(|&line| line.to_owned());
        let mut sightings = Vec::new();
        for line in lines
            .chain(joined.map(|it| it.join("\n")))
            .flat_map(readings)
        {
            let mut blanks: Vec<char> = line.chars().filter(|&c| may_be_blank(c)).collect();
            blanks.sort_unstable();
            let hidden = cells.iter().filter(|&&cell| cell == '-').count();
            for run in blanks.chunk_by(char::eq).filter(|run| run.len() >= hidden) {
                sightings.extend(in_line(&cells, &line, run[0]));
            }
        }
        sightings
    }

    /// Whether the gaps between words differ from those between letters.
    pub fn has_word_gaps(&self, sighting: &Sighting) -> bool {
        let words = self.0.split(' ');
        let starts_word = words.flat_map(|word| (0..word.len()).map(|at| at == 0));
        let gaps = starts_word.zip(&sighting.gaps).skip(1);
        let (between, within): (Vec<_>, Vec<_>) = gaps.partition(|&(starts_word, _)| starts_word);
        between
            .iter()
            .all(|(_, between)| within.iter().all(|(_, within)| between != within))
    }
}

fn may_be_blank(c: char) -> bool {
    !c.is_ascii() || BLANKS.contains(c)
}

fn in_line(wanted: &[char], line: &str, blank: char) -> Vec<Sighting> {
    let is_cell = |c: char| c == blank || c.is_alphanumeric();
    let cells: Vec<char> = line.chars().filter(|&c| is_cell(c)).collect();
    let gaps: Vec<&str> = line.split(is_cell).collect();
    let notation = |&c: &char| {
        if c == blank {
            '-'
        } else {
            c.to_ascii_uppercase()
        }
    };
    // A neighbour is more of the same puzzle if it touches, or is a blank spaced like the rest.
    let runs_on = |cell: Option<&char>, gap: &str, inner: &str| {
        cell.is_some_and(|&cell| gap.is_empty() || (cell == blank && gap == inner))
    };
    let sighting = |(start, window): (usize, &[char])| {
        let (end, before) = (start + window.len(), cells[..start].last());
        let inner = &gaps[start + 1..end];
        let is_whole = window.iter().map(notation).eq(wanted.iter().map(notation))
            && !runs_on(before, gaps[start], gaps[start + 1])
            && !runs_on(cells.get(end), gaps[end], gaps[end - 1])
            && inner.iter().all(|gap| gap.chars().count() <= WIDEST_GAP);
        // Only what may stand for a space, since the words around a state may change.
        let is_other = |c: char| !" [](),'\"/|".contains(c);
        let margin_before = gaps[start].rsplit(is_other).take(1);
        let margin_after = gaps[end].split(is_other).take(1);
        is_whole.then(|| Sighting {
            letters: window.iter().filter(|&&c| c != blank).collect(),
            gaps: margin_before
                .chain(inner.iter().copied())
                .chain(margin_after)
                .map(str::to_owned)
                .collect(),
        })
    };
    cells
        .windows(wanted.len())
        .enumerate()
        .filter_map(sighting)
        .collect()
}

/// The line as it is, and as it would be if each empty box held a blank.
fn readings(line: String) -> impl Iterator<Item = String> {
    let is_empty_box = |at: usize| {
        let after = &line[at + 1..];
        line[..at].ends_with(SIDES) && after.starts_with(SIDES) && !after.starts_with(['[', '('])
    };
    let fill = |(at, c): (usize, char)| if c == ' ' && is_empty_box(at) { '_' } else { c };
    let filled = line
        .contains(SIDES)
        .then(|| line.char_indices().map(fill).collect());
    [line].into_iter().chain(filled)
}

impl fmt::Display for PuzzleState {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::PuzzleState;

    #[test]
    fn a_state_is_found_in_many_notations() {
        let state = PuzzleState("G- --".to_owned());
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
        let state = PuzzleState("G- --".to_owned());
        for line in ["G- ---", "G _ _ _ _", "GO O-", "-- --", "WRONG---", "go on"] {
            assert!(state.sightings(line).is_empty(), "{line}");
        }
        assert!(!state.has_word_gaps(&state.sightings("G---")[0]));
    }
}
