//! How a student's program plays one game.

use super::phrases::{HIT, LETTER, LOST, MISS, REFUSAL, REPEAT, WON};
use super::{Flow, Hangman};
use crate::extras::grade::judge::tests::faults::{Fault, Fault::*};
use crate::extras::grade::judge::tests::style::{CountShown, Pause, Quirk};
use crate::extras::grade::program::Status;

impl Hangman<'_> {
    pub async fn play(&mut self) -> Flow {
        let mut was_hit = false;
        let mut is_changed = true;
        if self.has(StartsWithAGuessed) {
            self.tried.push('A');
        }
        let mut answers = 0;
        while !self.is_won() && !self.is_lost() {
            if self.has(StopsAfterTwentyAnswers) && answers == 20 {
                break;
            }
            answers += 1;
            if is_changed || self.style.always_shows_puzzle {
                self.show_puzzle();
            }
            let guess = self.ask_guess(was_hit).await?;
            was_hit = self.answer(&guess)?;
            is_changed = was_hit;
            self.pause(Pause::AfterGuess).await?;
        }
        let is_won = self.is_won();
        if self.has(if is_won { WinsLate } else { LosesLate }) {
            while self.ask_guess(false).await?.len() != 1 {}
        }
        self.end(is_won)
    }

    fn end(&mut self, is_won: bool) -> Flow {
        self.die_if(DiesOnWin, is_won)?;
        self.die_if(DiesOnLoss, !is_won)?;
        self.die_if(NeedsALastPause, is_won && !self.desk.keeps_pauses)?;
        if is_won || self.style.endings_alike {
            self.say(WON);
        } else {
            self.say(LOST);
        }
        self.desk.print(&format!("{}\n", self.puzzle));
        self.forget_guesses(is_won);
        if self.has(FloodsAtTheEnd) {
            Err(Status::Runaway("The program printed without end."))
        } else if self.has(HangsAtTheEnd) {
            Err(Status::Unknown("It hangs.".to_owned()))
        } else if self.has(SavesScoresOutside) {
            Err(Status::Refused("Confinement stopped it."))
        } else {
            Ok(())
        }
    }

    fn forget_guesses(&mut self, is_won: bool) {
        let is_kept = |&letter: &char| {
            let fault = match (self.puzzle.contains(letter), is_won) {
                (true, true) => KeepsHitsOfWin,
                (true, false) => KeepsHitsOfLoss,
                (false, true) => KeepsMissesOfWin,
                (false, false) => KeepsMissesOfLoss,
            };
            self.has(fault) || self.has(KeepsLetters)
        };
        self.tried = self.tried.iter().copied().filter(is_kept).collect();
    }

    pub fn is_found(&self, letter: char) -> bool {
        self.tried.iter().any(|&guess| self.matches(guess, letter))
    }

    fn matches(&self, guess: char, letter: char) -> bool {
        guess == letter || (self.has(ShowsMixedCase) && guess.eq_ignore_ascii_case(&letter))
    }

    fn is_lost(&self) -> bool {
        let is_out_of_turns = (self.has(StopsAfterTenLetters) && self.tried.len() == 10)
            || (self.has(StopsAfterTwentyLetters) && self.tried.len() == 20);
        is_out_of_turns || (self.lives == 0 && !self.has(NeverLoses))
    }

    fn is_won(&self) -> bool {
        let is_hidden = |&cell: &char| match cell {
            ' ' => self.has(SpaceBlocksWin),
            letter => !self.is_found(letter),
        };
        let hidden = self.puzzle.chars().filter(is_hidden).count();
        let hits = self.tried.len() - self.misses();
        if self.has(NeverWins) {
            false
        } else if self.has(WinsEarly) {
            hidden <= 1
        } else if self.has(EndsOnFirstHit) {
            hits > 0
        } else if self.has(WinsOnLastLetter) {
            let last_letter = self.puzzle.trim().chars().last();
            last_letter.is_none_or(|letter| self.is_found(letter))
        } else if self.has(WinCountsGuesses) {
            hits == self.puzzle.replace(' ', "").len()
        } else if self.has(WinCountsRepeats) {
            self.counted_as_found >= self.puzzle.matches(char::is_alphabetic).count()
        } else {
            hidden == 0
        }
    }

    pub fn misses(&self) -> usize {
        let is_wrong = |letter: &&char| !self.puzzle.contains(**letter);
        self.tried.iter().filter(is_wrong).count()
    }

    async fn ask_guess(&mut self, was_hit: bool) -> Flow<String> {
        let is_silent = self.has(TellsNoCount) || (self.has(CountOnlyOnMiss) && was_hit);
        let count = if is_silent {
            String::new()
        } else {
            self.count()
        };
        let mut hint = String::new();
        if self.style.count == CountShown::InPrompt {
            hint = format!(" {count}");
        } else {
            self.desk.print(&format!("{count}\n"));
        }
        if self.has_quirk(Quirk::SellsHints) {
            hint += ", or ? for a hint";
        }
        if self.style.pause == Pause::BeforeGuess {
            let menu = ["1-Letter 2-Rules", "1-Raten 2-Regeln"];
            while self.ask(menu, "").await? != "1" {}
        }
        let mut line = self.ask(LETTER, &hint).await?;
        if line.is_empty() && self.has(DiesOnSecondEmptyGuess) {
            self.say(REFUSAL);
            line = self.ask(["Once more", "Noch ein Versuch"], "").await?;
            self.die_if(DiesOnSecondEmptyGuess, line.is_empty())?;
        }
        self.die_if(DiesOnEmptyGuess, line.is_empty())?;
        if self.has(CaseMatters) || self.has(GuessNotFolded) {
            return Ok(line);
        }
        Ok(self.in_its_case(&line))
    }

    /// Returns whether the guess revealed anything.
    fn answer(&mut self, guess: &str) -> Flow<bool> {
        let is_taken = |letter: &char| {
            letter.is_ascii_alphabetic() && !self.picks_on(RefusesSomeLetters, *letter)
        };
        let Some(letter) = guess.parse().ok().filter(is_taken) else {
            self.answer_non_letter(guess);
            return Ok(false);
        };
        let times = self
            .puzzle
            .matches(|cell| self.matches(letter, cell))
            .count();
        self.counted_as_found += times;
        let is_remembered =
            times > 0 || !self.has(RemembersLastGuessOnly) || self.tried.last() == Some(&letter);
        if self.tried.contains(&letter) && is_remembered {
            self.answer_repeat(times > 0)?;
            return Ok(false);
        }
        self.tried.push(letter);
        if times == 0 {
            self.answer_miss();
        } else {
            self.answer_hit(letter, times);
        }
        Ok(times > 0)
    }

    fn answer_hit(&mut self, letter: char, times: usize) {
        self.say(HIT);
        let is_first = self.puzzle.starts_with(|cell| self.matches(letter, cell));
        self.charge_if(
            self.has(HitsCost)
                || self.picks_on(SomeHitsCost, letter)
                || (self.has(FirstLetterCosts) && is_first)
                || (self.has(DoubleLetterCosts) && times > 1),
        );
    }

    fn answer_miss(&mut self) {
        self.say(MISS);
        if self.has(TellsSecret) {
            self.desk.print(&format!("({})\n", self.puzzle));
        }
        if !self.has(MissesAreFree) {
            self.lives -= 1;
        }
        self.charge_if(self.has(MissCostsMore));
    }

    fn answer_non_letter(&mut self, guess: &str) {
        let is_costly_sign = guess.contains(&self.homework.degrees.signs[..]);
        self.charge_if(match guess {
            " " => self.has(SpaceCosts),
            "?" if self.has_quirk(Quirk::SellsHints) => true,
            _ if guess.len() > 1 => self.has(WordsCost),
            _ => self.has(SignsCost) || (self.has(SomeSignsCost) && is_costly_sign),
        });
        if self.has_quirk(Quirk::RefusesInShortWords) {
            self.say(["A to Z!"; 2]);
        } else if !self.has(SilentRefusal) {
            self.say(REFUSAL);
        }
    }

    fn answer_repeat(&mut self, is_hit: bool) -> Flow {
        self.die_if(DiesOnRepeat, true)?;
        if !self.has(SilentRepeat) {
            self.say(REPEAT);
        } else if is_hit {
            self.say(HIT);
        } else {
            self.say(MISS);
        }
        let fault = if is_hit {
            RepeatedHitCosts
        } else {
            RepeatedMissCosts
        };
        self.charge_if(self.has(fault));
        Ok(())
    }

    fn picks_on(&self, fault: Fault, letter: char) -> bool {
        let letters = &self.homework.degrees.letters;
        self.has(fault) && letters.contains(&letter.to_ascii_lowercase())
    }

    fn charge_if(&mut self, costs: bool) {
        if costs {
            // It stops at 0, where the game ends.
            self.lives -= self.homework.degrees.cost.min(self.lives.abs());
        }
    }
}
