//! What stands beside the picture: the alphabet, the misses and the guesses left.

use crate::extras::terminal::screen::{GREEN, RED, Screen};
use crate::extras::terminal::views::miss_lines;
use crate::hangman;
use crate::letter::{self, Accents};
use crate::round::Round;

const LETTERS_IN_A_ROW: usize = 7;
/// Each letter has a column on either side for its mark.
pub const WIDTH: usize = 3 * LETTERS_IN_A_ROW;

/// Lines no wider than `WIDTH`.
pub fn lines(round: &Round, screen: Screen) -> Vec<String> {
    let has_alphabet =
        letter::letters(round.puzzle()).any(|letter| Accents::Ignored.fold(letter).is_ascii());
    let mut lines = Vec::new();
    let mut misses = round.misses().to_vec();
    if has_alphabet {
        lines = alphabet(round, screen);
        misses.retain(|miss| !miss.is_ascii());
    }
    // The indent lines these up with the letters.
    if !has_alphabet || !misses.is_empty() {
        let listed = miss_lines(&misses, WIDTH - 1).into_iter();
        lines.extend(listed.map(|line| format!(" {}", screen.paint(&line, RED))));
    }
    lines.extend([String::new(), format!(" {}", guesses_left(round))]);
    lines
}

pub fn guesses_left(round: &Round) -> String {
    format!("{} left", hangman::guesses_left(round))
}

/// A right letter is boxed and a wrong one struck out, so that colour is only a help.
fn alphabet(round: &Round, screen: Screen) -> Vec<String> {
    let mark = |letter: char| {
        if round.misses().contains(&letter) {
            screen.paint(&format!("-{letter}-"), RED)
        } else if round.tried().contains(&letter) {
            screen.paint(&format!("[{letter}]"), GREEN)
        } else {
            format!(" {letter} ")
        }
    };
    let letters: Vec<String> = ('A'..='Z').map(mark).collect();
    letters
        .chunks(LETTERS_IN_A_ROW)
        .map(<[_]>::concat)
        .collect()
}
