//! Reading a line of output as a row of cells, each of which is a blank or a letter.

/// A blank, in the sample's notation.
pub const HIDDEN: char = '-';
/// What programs use for a hidden letter, besides anything that is not ASCII.
const BLANKS: &str = "-_*?#.~=+@^$%&X";
/// The sides of a box, which may stand empty for a hidden letter.
const SIDES: [char; 8] = ['[', ']', '(', ')', '|', '│', '║', '┃'];
/// What may stand for a space at either end of a puzzle.
const MARGINS: &str = " [](),'\"/|";
/// Two cells further apart than this are not of one puzzle.
const WIDEST_GAP: usize = 16;
/// In bytes. A longer line is a flood, and not worth searching.
const LONGEST_LINE: usize = 2_000;

/// A state as a program wrote it.
#[derive(Clone)]
pub struct Sighting {
    /// In the sample's notation.
    pub cells: Vec<char>,
    /// The same cells, with the program's own blank and case.
    written: Vec<char>,
    /// The margin before the first cell, what is between each two, and the margin after the last.
    pub gaps: Vec<String>,
    /// Whether it may be only a part of a state, as the "_ _" of "G _ _" is, or be made of
    /// two things that stand side by side. That is worth knowing only of a state that is wrong.
    pub is_ragged: bool,
}

impl Sighting {
    /// The letters that show, in the program's own case.
    pub fn letters(&self) -> String {
        let mut letters = String::new();
        for (cell, written) in self.cells.iter().zip(&self.written) {
            if *cell != HIDDEN {
                letters.push(*written);
            }
        }
        letters
    }

    /// With its margins, and on one line.
    pub fn as_written(&self) -> String {
        let mut text = self.gaps[0].clone();
        for (cell, gap) in self.written.iter().zip(&self.gaps[1..]) {
            text.push(*cell);
            text.push_str(gap);
        }
        text.replace('\n', " ")
    }
}

/// One line, read with one character taken for the blank.
pub struct CellRow {
    blank: char,
    written: Vec<char>,
    /// In the sample's notation.
    cells: Vec<char>,
    /// What stands before each cell, and after the last.
    gaps: Vec<String>,
}

impl CellRow {
    /// Every way to read `reply` that gives a row with at least `blanks` blanks. Some programs
    /// give each of a puzzle's `words` a line, so that many lines are also read as one.
    pub fn all_in(reply: &str, words: usize, blanks: usize) -> Vec<Self> {
        let lines: Vec<&str> = reply
            .lines()
            .filter(|line| !line.trim().is_empty() && line.len() < LONGEST_LINE)
            .collect();
        let mut rows = Vec::new();
        for line in &lines {
            rows.extend(Self::all_in_line(line, blanks));
        }
        if words > 1 {
            for neighbours in lines.windows(words) {
                rows.extend(Self::all_in_line(&neighbours.join("\n"), blanks));
            }
        }
        rows
    }

    fn all_in_line(line: &str, blanks: usize) -> Vec<Self> {
        let mut readings = vec![line.to_owned()];
        if line.contains(SIDES) {
            readings.push(with_empty_boxes_filled(line));
            readings.dedup();
        }
        let mut rows = Vec::new();
        for reading in readings {
            let mut signs: Vec<char> = reading.chars().filter(may_be_blank).collect();
            signs.sort_unstable();
            for same_signs in signs.chunk_by(char::eq) {
                if same_signs.len() >= blanks {
                    rows.push(Self::new(&reading, same_signs[0]));
                }
            }
        }
        rows
    }

    fn new(line: &str, blank: char) -> Self {
        let is_cell = |character: char| character == blank || character.is_alphanumeric();
        let written: Vec<char> = line.chars().filter(|&cell| is_cell(cell)).collect();
        let mut cells = Vec::new();
        for &cell in &written {
            if cell == blank {
                cells.push(HIDDEN);
            } else {
                cells.push(cell.to_ascii_uppercase());
            }
        }
        Self {
            blank,
            written,
            cells,
            gaps: line.split(is_cell).map(str::to_owned).collect(),
        }
    }

    /// Each stretch of `length` cells that stands on its own, and that `is_wanted`.
    pub fn sightings(&self, length: usize, is_wanted: impl Fn(&[char]) -> bool) -> Vec<Sighting> {
        let mut sightings = Vec::new();
        for (start, cells) in self.cells.windows(length.max(1)).enumerate() {
            let end = start + cells.len();
            if is_wanted(cells) && self.stands_alone(start, end) {
                sightings.push(self.sighting(start, end));
            }
        }
        sightings
    }

    fn stands_alone(&self, start: usize, end: usize) -> bool {
        let gaps = &self.gaps;
        let before = self.written[..start].last();
        let after = self.written.get(end);
        let is_narrow = |gap: &String| gap.chars().count() <= WIDEST_GAP;
        !self.runs_on(before, &gaps[start], &gaps[start + 1])
            && !self.runs_on(after, &gaps[end], &gaps[end - 1])
            && gaps[start + 1..end].iter().all(is_narrow)
    }

    /// A `neighbour` is more of the same puzzle if it touches, or is a blank spaced like the rest.
    fn runs_on(&self, neighbour: Option<&char>, gap: &str, inner_gap: &str) -> bool {
        match neighbour {
            Some(&cell) => gap.is_empty() || (cell == self.blank && gap == inner_gap),
            None => false,
        }
    }

    fn sighting(&self, start: usize, end: usize) -> Sighting {
        // The words around a state may change from turn to turn, so the margins stop at them.
        let ends_margin = |character: char| !MARGINS.contains(character);
        let margin_before = self.gaps[start].rsplit(ends_margin).next().unwrap_or("");
        let margin_after = self.gaps[end].split(ends_margin).next().unwrap_or("");
        let mut gaps = vec![margin_before.to_owned()];
        gaps.extend_from_slice(&self.gaps[start + 1..end]);
        gaps.push(margin_after.to_owned());
        Sighting {
            cells: self.cells[start..end].to_vec(),
            written: self.written[start..end].to_vec(),
            gaps,
            is_ragged: self.is_ragged(start, end),
        }
    }

    fn is_ragged(&self, start: usize, end: usize) -> bool {
        let gaps = &self.gaps;
        let is_lone_letter = |at: usize| {
            let starts_word = at == 0 || !gaps[at].is_empty();
            let ends_word = at + 1 == self.written.len() || !gaps[at + 1].is_empty();
            self.written[at].is_alphabetic() && starts_word && ends_word
        };
        let goes_on_before =
            start > 0 && is_lone_letter(start - 1) && gaps[start] == gaps[start + 1];
        let goes_on_after =
            end < self.written.len() && is_lone_letter(end) && gaps[end] == gaps[end - 1];
        let is_other_blank = |sign: &char| may_be_blank(sign) && !SIDES.contains(sign);
        let has_other_blanks = |gap: &String| gap.chars().filter(is_other_blank).count() > 1;
        goes_on_before || goes_on_after || gaps[start + 1..end].iter().any(has_other_blanks)
    }
}

fn may_be_blank(character: &char) -> bool {
    !character.is_ascii() || BLANKS.contains(*character)
}

/// "[g][ ]" becomes "[g][_]". The space in "[g] [h]" is between two boxes, and stays.
fn with_empty_boxes_filled(line: &str) -> String {
    let mut filled = String::new();
    for (at, character) in line.char_indices() {
        let after = &line[at + character.len_utf8()..];
        let is_empty_box = character == ' '
            && line[..at].ends_with(SIDES)
            && after.starts_with(SIDES)
            && !after.starts_with(['[', '(']);
        filled.push(if is_empty_box { '_' } else { character });
    }
    filled
}
