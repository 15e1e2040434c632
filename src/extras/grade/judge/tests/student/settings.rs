//! How a student's program asks G-Masta for the puzzle and the number of guesses.

use super::phrases::{LIVES, ONCE_MORE, PUZZLE};
use super::{Flow, Hangman};
use crate::extras::grade::judge::tests::faults::{Fault::*, SignPlace};
use crate::extras::grade::judge::tests::style::{Confirming, OwnLimit, Quirk};

impl Hangman<'_> {
    pub async fn ask_settings(&mut self) -> Flow {
        if self.style.confirming == Confirming::ChecksBoth {
            return self.ask_both_and_then_check().await;
        }
        if self.style.count_first {
            self.puzzle.clear();
            self.ask_count().await?;
            self.ask_confirmed_puzzle().await
        } else {
            self.ask_confirmed_puzzle().await?;
            self.ask_count().await
        }
    }

    async fn ask_both_and_then_check(&mut self) -> Flow {
        loop {
            let puzzle = self.ask(PUZZLE, "").await?;
            let mut count = "6".to_owned();
            if !self.has(AsksNoCount) {
                count = self.ask(LIVES, "").await?;
            }
            if self.takes_puzzle(&puzzle) && self.takes_count(&count)? {
                return Ok(());
            }
            self.refuse().await?;
        }
    }

    async fn ask_confirmed_puzzle(&mut self) -> Flow {
        loop {
            let line = self.ask_puzzle().await?;
            let is_confirmed = match self.style.confirming {
                Confirming::YesOrNo => {
                    self.ask(["Is that right", "Stimmt das"], "? (y/n)").await? == "y"
                }
                Confirming::Retyping => {
                    self.ask(["Type it again", "Bitte wiederholen"], "").await? == line
                }
                _ => true,
            };
            if is_confirmed {
                return Ok(());
            }
        }
    }

    /// Returns the line that it took.
    async fn ask_puzzle(&mut self) -> Flow<String> {
        let mut line = self.ask(PUZZLE, "").await?;
        if self.takes_puzzle(&line) {
            return Ok(line);
        }
        let again = if self.style.says_try_again {
            ONCE_MORE
        } else {
            PUZZLE
        };
        loop {
            self.refuse().await?;
            line = self.ask(again, "").await?;
            // It checks the length again, but not the letters.
            if self.has(ChecksPuzzleOnce) && self.takes_puzzle(&"a".repeat(line.len().max(1))) {
                self.puzzle = self.tidy(&line);
                return Ok(line);
            }
            if self.takes_puzzle(&line) {
                if self.has(ForgetsToTidyOnRetry) {
                    self.puzzle = self.with_case_set(line.clone());
                }
                return Ok(line);
            }
        }
    }

    fn takes_puzzle(&mut self, line: &str) -> bool {
        self.puzzle = self.tidy(line);
        let has_only_allowed = line
            .char_indices()
            .all(|(at, character)| self.allows(character, at, line));
        let is_not_empty = !line.trim().is_empty() || self.has(TakesEmptyPuzzle);
        let is_within_limit = match self.style.limit {
            OwnLimit::LettersUpTo(most) => self.puzzle.len() <= most,
            OwnLimit::LettersFrom(least) => line.len() >= least,
            _ => true,
        };
        has_only_allowed && is_not_empty && is_within_limit
    }

    fn allows(&self, character: char, at: usize, line: &str) -> bool {
        if character == ' ' {
            return !self.has(RefusesPhrases);
        }
        let place = match at {
            0 => SignPlace::Start,
            _ if at + 1 == line.len() => SignPlace::End,
            _ => SignPlace::Middle,
        };
        let degrees = &self.homework.degrees;
        let slips = degrees.signs.contains(&character) && place == degrees.place_of_sign;
        character.is_alphabetic()
            || self.has(TakesAnyPuzzle)
            || (self.has(LetsSignsThrough) && slips)
    }

    fn tidy(&self, line: &str) -> String {
        self.with_case_set(self.with_spaces_culled(line))
    }

    fn with_spaces_culled(&self, line: &str) -> String {
        let words: Vec<&str> = line.split_whitespace().collect();
        let leading = &line[..line.len() - line.trim_start().len()];
        let trailing = &line[line.trim_end().len()..];
        let too_long = " ".repeat(self.homework.degrees.longest_run + 1);
        if self.has(FirstWordOnly) {
            words.first().copied().unwrap_or_default().to_owned()
        } else if self.has(KeepsSpaces) {
            line.to_owned()
        } else if self.has(OnlyTrims) {
            line.trim().to_owned()
        } else if self.has(KeepsLeadingSpaces) {
            leading.to_owned() + &words.join(" ")
        } else if self.has(KeepsTrailingSpaces) {
            words.join(" ") + trailing
        } else if self.has(CullsShortRunsOnly) && line.trim().contains(&too_long) {
            words.join("  ")
        } else {
            words.join(" ")
        }
    }

    fn with_case_set(&self, puzzle: String) -> String {
        if self.has(CaseMatters) || self.has(ShowsMixedCase) {
            puzzle
        } else {
            self.in_its_case(&puzzle)
        }
    }

    async fn ask_count(&mut self) -> Flow {
        self.allowed = 6;
        if self.has(AsksNoCount) {
            return Ok(());
        }
        let range = if self.has_quirk(Quirk::NamesRangeOfCount) {
            ", 1 to 9 is usual"
        } else {
            ""
        };
        let mut question = LIVES;
        loop {
            let line = self.ask(question, range).await?;
            if self.takes_count(&line)? {
                return Ok(());
            }
            if self.style.says_try_again {
                question = ONCE_MORE;
            }
            self.refuse().await?;
        }
    }

    fn takes_count(&mut self, line: &str) -> Flow<bool> {
        let digits = match line.split_once('.') {
            Some((whole, _)) if self.has(TakesFraction) => whole,
            _ if self.has(ReadsFirstDigit) && line.parse::<u8>().is_ok() => &line[..1],
            _ => line,
        };
        self.die_if(DiesOnTextCount, digits.parse::<i64>().is_err())?;
        self.allowed = match digits.parse() {
            Ok(1) if self.has(RefusesOne) => return Ok(false),
            Ok(count @ 1..1_000) => count,
            Ok(0) if self.has(TakesZero) => 0,
            Ok(count @ -9..0) if self.has(TakesNegative) => count,
            Err(_) if self.has(TextIsSix) => 6,
            _ => return Ok(false),
        };
        Ok(match self.style.limit {
            _ if self.has(AsksNoCount) => true,
            OwnLimit::GuessesUpTo(most) => self.allowed <= most,
            OwnLimit::GuessForEachLetter => self.allowed >= self.puzzle.len() as i64,
            _ => true,
        })
    }
}
