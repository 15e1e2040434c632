//! The extras' own loop of hangman, for two players and solo alike, in any view.
//!
//! In dashes, its dialogue is the same as that of `one_game`.

use std::io;

use crate::console::answers::Refusal;
use crate::extras::round::Round;
use crate::extras::terminal::screen::Screen;
use crate::extras::terminal::streams::{self, StdConsole};
use crate::extras::views::board::Board;
use crate::extras::views::picture::Picture;
use crate::extras::views::scrolling;
use crate::hangman::{guesses, tally};
use crate::round::{Outcome, Reply};

/// How a round is shown.
pub enum View {
    /// In the line that this gives, which is dashes, or words for a screen reader.
    Line(fn(&Round) -> String),
    /// With a picture in text after each guess.
    Scrolling(Picture),
    Board(Board),
}

/// A console, and the view that rounds are shown in.
pub struct Stage {
    pub console: StdConsole,
    view: View,
}

impl Stage {
    pub fn new(console: StdConsole, view: View) -> Self {
        Self { console, view }
    }

    /// Plays `round` to its end. `take_turn` asks Playa for a letter, and gives
    /// `None` if she did something else, such as ask for a hint.
    pub fn play(
        &mut self,
        round: &mut Round,
        mut take_turn: impl FnMut(&mut Self, &mut Round) -> io::Result<Option<char>>,
    ) -> io::Result<Outcome> {
        self.open(round)?;
        let outcome = loop {
            if let Some(letter) = take_turn(self, round)? {
                self.guess(round, letter)?;
            }
            if let Some(outcome) = round.outcome() {
                break outcome;
            }
        };
        self.say(&match outcome {
            Outcome::Won => "You win, Playa!".to_owned(),
            Outcome::Lost => format!("You lose, Playa. The puzzle was {}.", round.puzzle),
        })?;
        Ok(outcome)
    }

    pub fn board(&mut self) -> Option<&mut Board> {
        match &mut self.view {
            View::Board(board) => Some(board),
            _ => None,
        }
    }

    /// A board shows the line when the next question is asked.
    pub fn say(&mut self, line: &str) -> io::Result<()> {
        match self.board() {
            Some(board) => board.scene.messages.push(line.to_owned()),
            None => self.console.say(line)?,
        }
        Ok(())
    }

    /// Asks as a console does. A board is drawn above the prompt, and shows `round`.
    pub fn ask<T>(
        &mut self,
        round: &Round,
        prompt: &str,
        parse: impl Fn(&str) -> Result<T, Refusal>,
    ) -> io::Result<T> {
        match &mut self.view {
            View::Board(board) => board.ask(&mut self.console, round, prompt, parse),
            _ => self.console.ask(prompt, parse),
        }
    }

    /// Says `news` of a guess, and shows how the puzzle now stands.
    pub fn show(&mut self, news: &str, round: &Round) -> io::Result<()> {
        let text = match self.view {
            View::Line(line) => format!("{news}: {}", line(round)),
            View::Scrolling(picture) => format!("{news}:\n{}", scrolling::draw(picture, round)),
            // A board has few rows, so the last guess's news makes way for who won.
            View::Board(_) if round.outcome().is_some() => return Ok(()),
            View::Board(_) => format!("{news}."),
        };
        self.say(&text)
    }

    fn open(&mut self, round: &Round) -> io::Result<()> {
        let ready = "Playa, get ready!";
        let puzzle = match &self.view {
            View::Line(line) => line(round),
            // In a short window, a picture would scroll the news of the list away unread.
            View::Scrolling(_) if streams::screen().rows < Screen::PIPE.rows => round.dashes(),
            View::Scrolling(picture) => format!("\n{}", scrolling::draw(*picture, round)),
            View::Board(board) if board.scene.messages.is_empty() => return self.say(ready),
            // The board's few rows for messages hold the welcome and the news of the list.
            View::Board(_) => return Ok(()),
        };
        let allowance = guesses(round.left());
        self.say(&format!("{ready}\nPlaya, you have {allowance}.\n{puzzle}"))
    }

    fn guess(&mut self, round: &mut Round, letter: char) -> io::Result<()> {
        let reply = round.guess(letter);
        let left = round.guesses_left();
        let news = match reply {
            Reply::Hit(count) => {
                let hits = tally(count, round.name_of_hits(letter));
                format!("Correct! The puzzle contains {hits}")
            }
            Reply::Repeat => format!("You already guessed {letter}"),
            Reply::Miss => format!("Wrong! {left}"),
        };
        match (&self.view, reply) {
            // The count stands beside the picture.
            (View::Board(_), _) => self.show(&news, round),
            (View::Line(_), Reply::Miss) => self.say(&format!("{news}.")),
            (&View::Scrolling(picture), Reply::Miss) => {
                self.say(&format!("{news}.\n{}", scrolling::draw(picture, round)))
            }
            _ => {
                self.show(&news, round)?;
                self.say(&format!("{left}."))
            }
        }
    }
}
