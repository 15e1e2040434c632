//! How a student's program shows the puzzle, and the guesses that remain.

use super::Hangman;
use crate::extras::grade::judge::tests::faults::Fault::*;
use crate::extras::grade::judge::tests::style::{Art, Blanks, CountShown, Quirk};

const NUMBER_WORDS: [&str; 11] = [
    "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
];

impl Hangman<'_> {
    pub fn count(&self) -> String {
        let all = self.allowed;
        let mut left = self.lives;
        if self.has(CountStuck) {
            left = all;
        } else if self.has(CountTooHigh) {
            left += 1;
        }
        let few = left.clamp(0, 30) as usize;
        match self.style.count {
            CountShown::Digits => format!("{left} left"),
            CountShown::Words => format!("{} left", NUMBER_WORDS.get(few).unwrap_or(&"many")),
            CountShown::Fraction => format!("{left}/{all}"),
            CountShown::MissesMade => format!("Misses: {} of {all}", all - left),
            CountShown::Hearts => "♥ ".repeat(few),
            CountShown::InPrompt if left == 1 => "(1 try)".to_owned(),
            CountShown::InPrompt => format!("({left} tries)"),
            CountShown::Picture => "o|/\\/\\=~+^"[..(all - left).clamp(0, 10) as usize].to_owned(),
            CountShown::Percent => format!("Health: {}%", 100 * left / all.max(1)),
        }
    }

    pub fn show_puzzle(&self) {
        let state = self.state();
        self.desk.print(&match self.style.art {
            Art::None => format!("{state}\n"),
            Art::Gallows => {
                let man = &" O/|\\/\\"[..=self.misses().min(6)];
                format!(" +----+\n |   {man}\n |   Word: {state}\n=========\n")
            }
            Art::LettersTried => {
                let tried: String = self.tried.iter().collect();
                format!("{state}\nTried already: {tried}\n")
            }
            Art::LettersLeft => {
                let is_tried = |letter: char| {
                    self.tried
                        .iter()
                        .any(|guess| guess.eq_ignore_ascii_case(&letter))
                };
                let left: String = ('a'..='z').filter(|&letter| !is_tried(letter)).collect();
                format!("{state}\nLetters left: {left}\n")
            }
        });
    }

    fn state(&self) -> String {
        let (blank, gap) = match self.style.blanks {
            Blanks::Dashes => ('-', ""),
            Blanks::Spaced => ('_', " "),
            Blanks::Stars => ('*', ""),
            Blanks::Squares => ('□', ""),
            Blanks::List => ('_', "', '"),
            Blanks::Boxes => ('\0', "]["),
        };
        let mut faces = Vec::new();
        for (at, cell) in self.puzzle.char_indices() {
            let face = if self.shows(at, cell) { cell } else { blank };
            faces.push(face.to_string());
        }
        if self.has(DropsLastLetter) {
            faces.pop();
        } else if self.has(DropsFirstLetter) && !faces.is_empty() {
            faces.remove(0);
        }
        let state = faces.join(gap);
        match self.style.blanks {
            Blanks::List => format!("['{state}']"),
            Blanks::Boxes => format!("[{state}]").replace("[ ]", "/").replace('\0', " "),
            _ if self.has_quirk(Quirk::WordToALine) => state.replace(' ', "\n"),
            _ => state,
        }
    }

    fn shows(&self, at: usize, cell: char) -> bool {
        if cell == ' ' {
            return !self.has(HidesSpaces);
        }
        if self.has(ShowsAFromTheStart) && cell.eq_ignore_ascii_case(&'a') {
            return true;
        }
        let earlier = self.puzzle[..at].matches(cell).count();
        let is_skipped = self.has(NeverReveals)
            || (earlier > 0 && self.has(FirstOccurrenceOnly))
            || (earlier > 1 && self.has(ShowsTwoOccurrencesOnly));
        self.is_found(cell) && !is_skipped
    }
}
