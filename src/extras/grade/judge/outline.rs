//! What a program says, less all that changes from turn to turn.
//!
//! "Ann, -RO--- with zf gone. 4 left. Letter?" and "Joe, ------ with z gone. 5 left. Letter?"
//! have the same outline, and so the grader knows them for the same question.

use crate::extras::grade::text;

/// What the grader calls the players.
pub const NAMES: [&str; 3] = ["Ann", "Joe", "Sue"];

/// The words that a program has from the grader: the players' names, the puzzle and the parts
/// of it that show, and lists of the letters that are tried, found, wrong or left.
pub struct OurWords<'a> {
    puzzle: &'a str,
    /// The puzzle as it should be shown now.
    state: String,
    lists: [LetterSet; 4],
    last_question: &'a str,
}

/// A bit for each of A to Z, and one more for any other character.
type LetterSet = u32;

impl<'a> OurWords<'a> {
    pub fn new(puzzle: &'a str, state: String, tried: &[char], last_question: &'a str) -> Self {
        let tried = set_of(tried.iter().copied());
        let found = tried & set_of(puzzle.chars());
        let wrong = tried & !found;
        let left = set_of('a'..='z') & !tried;
        Self {
            puzzle,
            state,
            lists: [tried, found, wrong, left],
            last_question,
        }
    }

    /// A line for each line of `reply`.
    pub fn outline(&self, reply: &str) -> String {
        let mut outline = String::new();
        for line in reply.lines() {
            let words = self.fixed_words(line);
            if words.is_empty() {
                // Art has no words, and "A to Z!" has only short ones.
                outline += &self.short_words(line);
                outline += &text::signs(line);
            } else {
                outline += &words;
            }
            outline.push('\n');
        }
        outline
    }

    /// The fixed words of the last line that has any. There may be a bare "> " below a question.
    pub fn question_in(&self, reply: &str) -> String {
        reply
            .lines()
            .rev()
            .map(|line| self.fixed_words(line))
            .find(|words| !words.is_empty())
            .unwrap_or_default()
    }

    pub fn fixed_words(&self, line: &str) -> String {
        text::fixed_words(line, |word| self.has(word))
    }

    /// Those of two letters. A single letter may be a guess, or the head on a gallows.
    fn short_words(&self, line: &str) -> String {
        let mut words = String::new();
        for word in text::tokens(&line.to_lowercase()) {
            if word.len() == 2 && !word.contains(char::is_numeric) && !self.has(word) {
                words.extend(["<", word, ">"]);
            }
        }
        words
    }

    fn has(&self, word: &str) -> bool {
        let is_in = |text: &str| text::tokens(text).any(|token| token.eq_ignore_ascii_case(word));
        let is_ours = self.lists.contains(&set_of(word.chars()))
            || is_in(self.puzzle)
            || is_in(&self.state)
            || NAMES.iter().any(|name| name.eq_ignore_ascii_case(word));
        // After the hits S and E, the "see" of "Let's see:" looks like a list of them.
        // But it was in the last question too, and so is the program's own word.
        is_ours && !is_in(self.last_question)
    }
}

fn set_of(letters: impl Iterator<Item = char>) -> LetterSet {
    let mut set = 0;
    for letter in letters {
        let place = match letter.to_ascii_lowercase() {
            small @ 'a'..='z' => small as u32 - 'a' as u32,
            _ => 26,
        };
        set |= 1 << place;
    }
    set
}
