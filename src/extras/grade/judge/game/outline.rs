//! What a program says, less all that changes from turn to turn.
//!
//! "Ann, W-M--- with zf gone. 4 left. Letter?" and "Joe, ------ with z gone. 5 left. Letter?"
//! have the same outline, and so the grader knows them for the same question.

use super::Game;
use crate::extras::grade::text;

const NAMES: [&str; 3] = ["Ann", "Joe", "Sue"];

impl Game<'_> {
    /// They take turns, as a program may refuse two players of one name.
    pub(super) fn next_name(&self) -> &'static str {
        let given = self.typed.iter().filter(|it| NAMES.contains(&it.as_str()));
        NAMES[given.count() % NAMES.len()]
    }

    /// A line for each of the reply's. A line with no words, such as art, is known by its signs.
    pub fn outline(&self) -> String {
        let outline = |line: &str| match self.fixed_words(line) {
            words if words.is_empty() => text::signs(line) + "\n",
            words => words + "\n",
        };
        self.reply.lines().map(outline).collect()
    }

    /// The last line may be a bare "> ", with the question above it.
    pub(super) fn last_worded_line(&self) -> String {
        let mut lines = self
            .run
            .reply()
            .lines()
            .rev()
            .map(|it| self.fixed_words(it));
        lines.find(|words| !words.is_empty()).unwrap_or_default()
    }

    /// Without the players' names, the puzzle, or a list of the letters tried, found or left.
    pub fn fixed_words(&self, line: &str) -> String {
        let tried = set_of(self.tried.iter().copied());
        let hits = tried & set_of(self.puzzle.chars());
        let lists = [tried, hits, tried & !hits, set_of('a'..='z') & !tried];
        text::fixed_words(line, |word| {
            let mut typed = text::tokens(&self.puzzle).chain(NAMES);
            let is_ours = lists.contains(&set_of(word.chars()))
                || typed.any(|it| it.eq_ignore_ascii_case(word));
            // After the hits S and E, the "see" of "Let's see:" looks like a list of them.
            // But it was in the last question too, and so is the program's own word.
            is_ours && !text::tokens(&self.question).any(|it| it == word)
        })
    }
}

/// A bit for each of A to Z, and one more for any other character.
fn set_of(letters: impl Iterator<Item = char>) -> u32 {
    let place = |letter: char| match letter.to_ascii_lowercase() {
        small @ 'a'..='z' => small as u32 - 'a' as u32,
        _ => 26,
    };
    letters.fold(0, |set, letter| set | 1 << place(letter))
}
