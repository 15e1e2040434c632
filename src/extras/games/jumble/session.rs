//! The dialogue of jumble, in lines or on a board.

use std::io;

use super::anagrams::Anagrams;
use super::jumbled::{self, Jumbled};
use crate::console::answers::{Refusal, parse_yes_or_no, why_not_alpha};
use crate::extras::accents::Accents;
use crate::extras::answer;
use crate::extras::games::shared::dialogue::PLAIN_AGAIN_PROMPT;
use crate::extras::games::shared::stage::Stage;
use crate::extras::views::board::Standing;
use crate::extras::views::spoken;
use crate::extras::views::spots::Spot;
use crate::extras::wordlist::Entry;
use crate::letter;
use crate::round::Outcome;

/// All that lasts from one word to the next.
pub struct JumbleSession<'a> {
    pub stage: Stage,
    pub anagrams: &'a Anagrams<'a>,
    pub accents: Accents,
    pub is_spoken: bool,
    /// How many words have been solved.
    pub score: u64,
    /// Which word of the list this is, as in "3 of 20".
    pub progress: String,
}

impl JumbleSession<'_> {
    /// Plays `entry`, which is `shown` out of order, and asks whether to play again.
    pub fn play(&mut self, entry: &Entry, shown: String) -> io::Result<bool> {
        let mut jumbled = Jumbled::new(entry.puzzle(), shown);
        self.open(&jumbled)?;
        let outcome = self.take_guesses(&mut jumbled, entry.shown_clue(self.accents))?;
        let right = match outcome {
            Outcome::Won => usize::MAX,
            Outcome::Lost => 0,
        };
        self.show_heading(0);
        let mut standing = self.standing(jumbled::spots_of(jumbled.answer, right));
        standing.is_over = true;
        self.stage
            .ask_about(&standing, PLAIN_AGAIN_PROMPT, parse_yes_or_no)
    }

    fn open(&mut self, jumbled: &Jumbled<'_>) -> io::Result<()> {
        let Some(board) = self.stage.board() else {
            let line = format!("Jumbled word: {}", self.in_a_line(jumbled));
            return self.stage.say(&line);
        };
        board.start_puzzle("Put the letters in order to make a word.");
        Ok(())
    }

    fn take_guesses(
        &mut self,
        jumbled: &mut Jumbled<'_>,
        clue: Option<String>,
    ) -> io::Result<Outcome> {
        let mut is_clue_given = false;
        loop {
            self.show_heading(jumbled.placed);
            let standing = self.standing(jumbled.spots());
            let guess = self
                .stage
                .ask_about(&standing, "Your guess: ", parse_guess)?;
            match guess.as_str() {
                "?" => {
                    self.help(jumbled, clue.as_deref(), is_clue_given)?;
                    is_clue_given = true;
                }
                "" => {
                    self.tell_answer(jumbled)?;
                    return Ok(Outcome::Lost);
                }
                _ if self.anagrams.answers(jumbled.answer, &guess, self.accents) => {
                    self.reward(jumbled, &guess)?;
                    return Ok(Outcome::Won);
                }
                _ => self.stage.say("Sorry, that's not it.")?,
            }
        }
    }

    /// The first `?` gets the clue, if there is one, and any other gets a letter.
    fn help(
        &mut self,
        jumbled: &mut Jumbled<'_>,
        clue: Option<&str>,
        is_clue_given: bool,
    ) -> io::Result<()> {
        // Tests that pipe input compare the dialogue, so only a person gets letters.
        let is_script = !self.stage.console.is_terminal;
        match clue {
            Some(clue) if is_script || !is_clue_given => self.stage.give_clue(clue),
            None if is_script => self.stage.say("This word has no clue."),
            _ => self.place_a_letter(jumbled),
        }
    }

    fn place_a_letter(&mut self, jumbled: &mut Jumbled<'_>) -> io::Result<()> {
        if !jumbled.place_next(self.anagrams) {
            return self.stage.say("There is no more help for this word.");
        }
        // A board has this news in its heading, where it stays.
        if self.stage.board().is_some() {
            return Ok(());
        }
        let news = format!("{}: {}", in_place(jumbled.placed), self.in_a_line(jumbled));
        self.stage.say(&news)
    }

    fn reward(&mut self, jumbled: &Jumbled<'_>, guess: &str) -> io::Result<()> {
        self.score += 1;
        self.stage.say("You guessed it!")?;
        // EAT is right for TEA, if the list has both. A board is about to show TEA.
        let is_another_word = !answer::is_right(jumbled.answer, guess, self.accents);
        if is_another_word && self.stage.board().is_some() {
            self.stage.say("Here is another word with those letters.")?;
        }
        Ok(())
    }

    fn tell_answer(&mut self, jumbled: &Jumbled<'_>) -> io::Result<()> {
        self.stage.say(&format!("The word was {}.", jumbled.answer))
    }

    fn in_a_line(&self, jumbled: &Jumbled<'_>) -> String {
        if self.is_spoken {
            spoken::spell(&jumbled.spots())
        } else {
            jumbled.shown.clone()
        }
    }

    fn show_heading(&mut self, placed: usize) {
        let Some(board) = self.stage.board() else {
            return;
        };
        board.scene.heading = match placed {
            0 => self.progress.clone(),
            _ => format!("{} | {}", self.progress, in_place(placed)),
        };
    }

    fn standing<'p>(&self, puzzle: Vec<Spot<'p>>) -> Standing<'p> {
        let score = format!("Score: {}", self.score);
        Standing {
            puzzle,
            count: score.clone(),
            short_count: score,
            round: None,
            is_over: false,
        }
    }
}

fn in_place(placed: usize) -> String {
    match placed {
        1 => "The first letter is in its place".to_owned(),
        _ => format!("The first {placed} letters are in their places"),
    }
}

fn parse_guess(line: &str) -> Result<String, Refusal> {
    let guess = letter::capitals(line.trim());
    if !matches!(guess.as_str(), "" | "?") && letter::letters(&guess).next().is_none() {
        return Err(format!("{}. Guess the word.", why_not_alpha(line)));
    }
    Ok(guess)
}
