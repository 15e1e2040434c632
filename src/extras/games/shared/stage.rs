//! The extras' own loop of hangman, for two players and solo alike, in any view.
//!
//! Jumble has a loop of its own, but speaks and asks through a stage too.
//!
//! In dashes, its dialogue is the same as that of `one_game`.

use std::io;

use super::list_options::LoadedList;
use crate::console::answers::Refusal;
use crate::extras::round::ExtrasRound;
use crate::extras::terminal::screen::Screen;
use crate::extras::terminal::streams::{self, StdConsole};
use crate::extras::views::board::{Alphabet, Board, Standing};
use crate::extras::views::picture::Picture;
use crate::extras::views::scrolling;
use crate::extras::wordlist::Entry;
use crate::hangman::{GET_READY, headline, needs_reminder, news, opening, reminder, verdict};
use crate::letter;
use crate::round::{Outcome, Reply};

/// How a round is shown.
pub enum View {
    /// In the line that this gives, which is dashes, or words for a screen reader.
    Line(fn(&ExtrasRound) -> String),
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
        round: &mut ExtrasRound,
        mut take_turn: impl FnMut(&mut Self, &mut ExtrasRound) -> io::Result<Option<char>>,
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
        self.say(&verdict(outcome, &round.puzzle))?;
        Ok(outcome)
    }

    pub fn board(&mut self) -> Option<&mut Board> {
        match &mut self.view {
            View::Board(board) => Some(board),
            _ => None,
        }
    }

    /// Tells a board of the `list` that is to be played.
    pub fn introduce(&mut self, list: &LoadedList) {
        let Some(board) = self.board() else {
            return;
        };
        board.scene.alphabet = Alphabet::of_list(list.entries.iter().map(Entry::word));
        // The board scrolls away what stderr was told, so it shows that again.
        if let Some(remark) = &list.remark {
            board.scene.messages.push(letter::printable(remark));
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
        round: &ExtrasRound,
        prompt: &str,
        parse: impl Fn(&str) -> Result<T, Refusal>,
    ) -> io::Result<T> {
        // Working out how a round stands takes time, which a long script would notice.
        if self.board().is_none() {
            return self.console.ask(prompt, parse);
        }
        self.ask_about(&Standing::of_round(round), prompt, parse)
    }

    /// The same, for any game that has a board.
    pub fn ask_about<T>(
        &mut self,
        standing: &Standing<'_>,
        prompt: &str,
        parse: impl Fn(&str) -> Result<T, Refusal>,
    ) -> io::Result<T> {
        let View::Board(board) = &mut self.view else {
            return self.console.ask(prompt, parse);
        };
        // The console may still hold the codes that clear G-Masta's puzzle away.
        self.console.flush()?;
        board.ask(standing, prompt, parse)
    }

    /// Playa has typed the whole answer, so every letter is found.
    pub fn accept_answer(&mut self, round: &mut ExtrasRound) -> io::Result<()> {
        let word = round.word().into_owned();
        for letter in letter::letters(&word) {
            round.guess(letter);
        }
        self.show("Correct! That is the answer", round)
    }

    /// Playa has typed a `line` that is neither one letter nor the answer.
    pub fn refuse_answer(&mut self, line: &str, refusal: &Refusal) -> io::Result<()> {
        // Tests that pipe input compare the refusal, so only a person is told this.
        if self.console.is_terminal && letter::letters(line).count() > 1 {
            return self.say("That is not the answer. It cost nothing.");
        }
        self.say(refusal)
    }

    /// A board keeps the clue in sight until the next round.
    pub fn give_clue(&mut self, clue: &str) -> io::Result<()> {
        match self.board() {
            Some(board) => board.scene.clue = clue.to_owned(),
            None => self.console.say(&format!("Clue: {clue}"))?,
        }
        Ok(())
    }

    /// Says `news` of a guess, and shows how the puzzle now stands.
    fn show(&mut self, news: &str, round: &ExtrasRound) -> io::Result<()> {
        let text = match self.view {
            View::Line(line) => format!("{news}: {}", line(round)),
            View::Scrolling(picture) => format!("{news}:\n{}", scrolling::draw(picture, round)),
            // A board has few rows, so the last guess's news makes way for who won.
            View::Board(_) if round.outcome().is_some() => return Ok(()),
            View::Board(_) => format!("{news}."),
        };
        self.say(&text)
    }

    fn open(&mut self, round: &ExtrasRound) -> io::Result<()> {
        let puzzle = match &mut self.view {
            View::Line(line) => line(round),
            // In a short window, a picture would scroll the news of the list away unread.
            View::Scrolling(_) if streams::screen().rows < Screen::PIPE.rows => round.dashes(),
            View::Scrolling(picture) => format!("\n{}", scrolling::draw(*picture, round)),
            View::Board(board) => {
                board.start_puzzle(GET_READY);
                return Ok(());
            }
        };
        self.say(&opening(round.left(), &puzzle))
    }

    /// Plays `guess`, and tells Playa what it did.
    fn guess(&mut self, round: &mut ExtrasRound, guess: char) -> io::Result<()> {
        let reply = round.guess(guess);
        let letter = match reply {
            Reply::Hit(_) => round.name_of_hits(guess),
            Reply::Miss | Reply::Repeat => guess,
        };
        let headline = headline(reply, letter, round.left());
        match self.view {
            View::Line(line) => self.tell_in_lines(reply, letter, &line(round), round),
            View::Scrolling(picture) if reply == Reply::Miss => {
                self.say(&format!("{headline}.\n{}", scrolling::draw(picture, round)))
            }
            View::Scrolling(_) => {
                self.show(&headline, round)?;
                self.say(&format!("{}.", round.guesses_left()))
            }
            // The count stands beside the picture.
            View::Board(_) => self.show(&headline, round),
        }
    }

    /// Replies as the assignment does, with the puzzle `shown` in the view's own way.
    fn tell_in_lines(
        &mut self,
        reply: Reply,
        letter: char,
        shown: &str,
        round: &ExtrasRound,
    ) -> io::Result<()> {
        self.console
            .say(&news(reply, letter, shown, round.left()))?;
        if needs_reminder(reply, round.misses_in_a_row()) {
            self.console
                .say_on_terminal(&reminder(shown, round.misses()))?;
        }
        Ok(())
    }
}
