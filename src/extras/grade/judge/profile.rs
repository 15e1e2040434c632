//! What the grader learns of a program, for the rules to use. Each thing is measured once.

pub mod endings;
mod entrance;
pub mod losses;
mod search;
mod suggest;
pub mod wording;

use std::sync::OnceLock;

use super::game::Game;
use super::playbook::{Instructions, Playbook, alphabet_games};
use crate::extras::grade::finding::Checked;
use crate::extras::grade::program::{Program, Status};
use endings::Endings;
use losses::Losses;
use wording::Wording;

pub const SAMPLE_PUZZLE: &str = "spam and eggs";
pub const SAMPLE_COUNT: u32 = 5;
/// A longer word leaves too few wrong letters to lose a game that allows a miss for each letter.
const LONG_WORD: usize = 13;

pub struct Profile<'a> {
    /// How to get into a game.
    pub playbook: Playbook<'a>,
    pub losses: Losses,
    pub wording: Wording,
    /// These are measured when a rule first asks, so that the other rules need not wait.
    phrase: OnceLock<Checked<(&'static str, u32)>>,
    takes_long_words: OnceLock<bool>,
    endings: OnceLock<Endings>,
}

impl<'a> Profile<'a> {
    /// Fails if no game can be played, and then no rule can be tried.
    pub fn measure(program: &'a dyn Program, instructions: &'a Instructions) -> Checked<Self> {
        let first = entrance::find(program, instructions)?;
        let mut wording = Wording::gather(&first)?;
        let (playbook, losses) = losses::measure(first.clone())?;
        // If the search typed "1" at "Guesses?", its games were too short to hear all replies.
        if (&playbook.route, playbook.count) != (&first.route, first.count) {
            wording = Wording::gather(&playbook)?;
        }
        if !losses.usual.outlasts(1) && losses.usual.status == Status::Waiting {
            let mut game = Game::start(&playbook, playbook.word(), playbook.count);
            game.miss();
            return Err(game.doubt("The grader found no way to go on after a wrong guess."));
        }
        Ok(Self {
            wording,
            playbook,
            losses,
            phrase: OnceLock::new(),
            takes_long_words: OnceLock::new(),
            endings: OnceLock::new(),
        })
    }

    /// A fresh run at the first guess, with the usual number of guesses.
    pub fn start(&self, puzzle: &str) -> Game<'_> {
        Game::start(&self.playbook, puzzle, self.playbook.count)
    }

    /// A phrase and a count that the program plays: the sample's, unless it has limits.
    pub fn phrase(&self) -> Checked<(&'static str, u32)> {
        let phrase = self.phrase.get_or_init(|| find_phrase(&self.playbook));
        phrase.clone()
    }

    /// Puzzles that the program plays, with right guesses. Between them they have every letter,
    /// and one that the puzzle has several times.
    pub fn games_of_hits(&self) -> Vec<(String, String)> {
        let mut games = alphabet_games(LONG_WORD);
        if !self
            .takes_long_words
            .get_or_init(|| self.start(&games[0].0).begins_by(&[]))
        {
            games = alphabet_games(self.playbook.length);
        }
        games.push((self.playbook.other_word().to_owned(), "e".to_owned()));
        games
    }

    pub fn endings(&self) -> &Endings {
        self.endings
            .get_or_init(|| Endings::measure(&self.playbook, &self.wording, &self.losses))
    }
}

fn find_phrase(playbook: &Playbook<'_>) -> Checked<(&'static str, u32)> {
    let play = |(puzzle, count): (&'static str, u32)| {
        let mut game = Game::launch(playbook);
        game.set_puzzle(puzzle);
        game.count = count.to_string();
        let is_played = game.begins_by(&playbook.route);
        let cause = format!(
            "A puzzle with spaces could not be played: it was never shown as {}.",
            game.state()
        );
        game.expect(is_played, &cause).map(|()| (puzzle, count))
    };
    play((SAMPLE_PUZZLE, SAMPLE_COUNT)).or_else(|fault| {
        // The second is for a program that wants a guess for every letter.
        let others = [
            (SAMPLE_PUZZLE, playbook.count),
            (SAMPLE_PUZZLE, 20),
            (playbook.short_phrase(), playbook.count),
        ];
        let played = playbook.map(&others, |&other| play(other));
        played.into_iter().flatten().next().ok_or(fault)
    })
}
