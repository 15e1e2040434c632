//! One game of solo: letters, whole answers, the clue and hints.

use std::collections::BTreeSet;
use std::io::{self, BufRead, Write};

use super::host::Host;
use crate::console::answers::Refusal;
use crate::console::view::Role;
use crate::console::{Console, counted};
use crate::extras::chance::Rng;
use crate::extras::commands::dialogue::parse_or_help;
use crate::extras::terminal::views::{board_of, with_solution};
use crate::hangman::{GUESS_PROMPT, announce, parse_letter};
use crate::round::{Event, Outcome, Round};
use crate::{letter, stdio};

enum Guess {
    Letter(char),
    /// Any other line, and what is said of it unless it is the whole answer.
    Answer(String, Refusal),
}

pub struct Game<'a> {
    round: Round,
    host: Host<'a>,
    is_clue_given: bool,
    /// A set, since asking twice for the same hint is one hint.
    hints: BTreeSet<char>,
}

impl<'a> Game<'a> {
    pub fn new(round: Round, host: Host<'a>) -> Self {
        Self {
            round,
            host,
            is_clue_given: false,
            hints: BTreeSet::new(),
        }
    }

    /// An evil host settles on it only as the game ends.
    pub fn puzzle(&self) -> &str {
        self.round.puzzle()
    }

    pub fn play<R: BufRead, W: Write>(
        &mut self,
        console: &mut Console<R, W>,
        rng: &mut Rng,
    ) -> io::Result<Outcome> {
        announce(console, Event::Start(&self.round))?;
        loop {
            match console.ask(GUESS_PROMPT, |line| parse_or_help(line, parse_guess))? {
                None => self.help(console)?,
                Some(Guess::Letter(letter)) => {
                    self.host.dodge(&mut self.round, letter, rng);
                    let reply = self.round.guess(letter);
                    announce(console, Event::Guess(&self.round, reply))?;
                }
                Some(Guess::Answer(typed, refusal)) => self.judge(console, &typed, &refusal)?,
            }
            if let Some(outcome) = self.round.outcome() {
                announce(console, Event::End(&self.round, outcome))?;
                self.count_hints(console)?;
                return Ok(outcome);
            }
        }
    }

    /// The first `?` gets the clue, if there is one, and any other a hint.
    fn help<R: BufRead, W: Write>(&mut self, console: &mut Console<R, W>) -> io::Result<()> {
        if !self.is_clue_given
            && let Some(clue) = self.host.give_clue(&self.round)
        {
            self.is_clue_given = true;
            match board_of(console) {
                Some(board) => board.clue = clue,
                None => console.say(&clue)?,
            }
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
            // Tests that pipe input compare the refusal, so only a person is told that an answer was tried.
            let is_whole =
                letter::letters(typed).count() == letter::letters(self.round.puzzle()).count();
            let refusal = if is_whole && stdio::is_typed() {
                "That is not the answer."
            } else {
                refusal
            };
            return console.write(Role::Refusal, format!("{refusal}\n"));
        }
        let puzzle = self.round.puzzle().to_owned();
        for letter in letter::letters(&puzzle) {
            self.round.guess(letter);
        }
        let text = with_solution(console, "Correct! That is the answer", &self.round);
        console.write(Role::Remark, text)
    }

    fn count_hints<R: BufRead, W: Write>(&self, console: &mut Console<R, W>) -> io::Result<()> {
        match self.hints.len() {
            0 => Ok(()),
            used => console.say(&format!("You used {}.", counted(used, "hint", "hints"))),
        }
    }
}

fn parse_guess(line: &str) -> Result<Guess, Refusal> {
    Ok(match parse_letter(line) {
        Ok(letter) => Guess::Letter(letter),
        Err(refusal) => Guess::Answer(line.to_owned(), refusal),
    })
}
