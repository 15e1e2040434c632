//! One game of solo: letters, whole answers, the clue and hints.

use std::collections::BTreeSet;
use std::io::{self, BufRead, Write};

use super::host::Host;
use crate::console::answers::Refusal;
use crate::console::{Console, counted};
use crate::extras::chance::Rng;
use crate::extras::commands::dialogue::unless_help;
use crate::hangman::{GUESS_PROMPT, announce_end, announce_start, answer_guess, parse_letter};
use crate::round::{Outcome, Round};
use crate::{letter, stdio};

enum Guess {
    Letter(char),
    /// Any other line, and what is said of it unless it is the whole answer.
    Answer(String, Refusal),
}

pub struct Game<'a> {
    round: Round,
    host: Host<'a>,
    /// The line above the board.
    heading: String,
    /// Once it has been given.
    clue: Option<String>,
    /// A set, since asking twice for the same hint is one hint.
    hints: BTreeSet<char>,
}

impl<'a> Game<'a> {
    pub fn new(round: Round, host: Host<'a>) -> Self {
        Self {
            round,
            host,
            heading: String::new(),
            clue: None,
            hints: BTreeSet::new(),
        }
    }

    pub fn set_heading<R, W>(&mut self, console: &mut Console<R, W>, heading: String) {
        self.heading = heading;
        self.show_captions(console);
    }

    pub fn play<R: BufRead, W: Write>(
        &mut self,
        console: &mut Console<R, W>,
        rng: &mut Rng,
    ) -> io::Result<Outcome> {
        announce_start(console, &self.round)?;
        loop {
            match console.ask(GUESS_PROMPT, |line| unless_help(line, parse_guess))? {
                None => self.help(console)?,
                Some(Guess::Letter(letter)) => {
                    self.host.dodge(&mut self.round, letter, rng);
                    answer_guess(console, &mut self.round, letter)?;
                }
                Some(Guess::Answer(typed, refusal)) => self.judge(console, &typed, &refusal)?,
            }
            if let Some(outcome) = self.round.outcome() {
                announce_end(console, &self.round, outcome)?;
                self.count_hints(console)?;
                return Ok(outcome);
            }
        }
    }

    /// The first `?` gets the clue, if there is one, and any other a hint.
    fn help<R: BufRead, W: Write>(&mut self, console: &mut Console<R, W>) -> io::Result<()> {
        if self.clue.is_none()
            && let Some(clue) = self.host.give_clue(&self.round)
        {
            console.say(&clue)?;
            self.clue = Some(clue);
            self.show_captions(console);
        } else if let Some(hint) = self.host.give_hint(&self.round) {
            self.hints.insert(hint);
            console.say(&format!("Hint: try {hint}."))?;
        }
        Ok(())
    }

    fn judge<R: BufRead, W: Write>(
        &mut self,
        console: &mut Console<R, W>,
        typed: &str,
        refusal: &str,
    ) -> io::Result<()> {
        if !self.host.concedes(&mut self.round, typed) {
            // Scripts compare the refusal, so only a person is told that an answer was tried.
            let is_whole =
                letter::letters(typed).count() == letter::letters(self.round.puzzle()).count();
            return console.say(if is_whole && stdio::is_typed() {
                "That is not the answer."
            } else {
                refusal
            });
        }
        let puzzle = self.round.puzzle().to_owned();
        for letter in letter::letters(&puzzle) {
            self.round.guess(letter);
        }
        console.show(&self.round, "Correct! That is the answer: ", &puzzle)
    }

    fn count_hints<R: BufRead, W: Write>(&self, console: &mut Console<R, W>) -> io::Result<()> {
        match self.hints.len() {
            0 => Ok(()),
            used => console.say(&format!("You used {}.", counted(used, "hint", "hints"))),
        }
    }

    fn show_captions<R, W>(&self, console: &mut Console<R, W>) {
        let clue = self.clue.as_deref().unwrap_or_default();
        console.view.set_captions(&self.heading, clue);
    }
}

fn parse_guess(line: &str) -> Result<Guess, Refusal> {
    Ok(match parse_letter(line) {
        Ok(letter) => Guess::Letter(letter),
        Err(refusal) => Guess::Answer(line.to_owned(), refusal),
    })
}
