//! What every rule works with: ways to start a game, and findings that several build on.

use std::sync::OnceLock;

use crate::extras::grade::play::game::{COUNT, Game, MISSES, Manner, PUZZLE, Step};
use crate::extras::grade::run::program::Attempt;
use crate::extras::grade::verdict::Checked;

/// Each miss is followed by a right letter, to see whether the game is on, and there are only so many.
const MOST_TURNS: usize = 8;
/// A miss that is not in `MISSES`, for rules to repeat.
pub const FIRST_MISS: &str = "z";

pub struct Judge<'a> {
    pub attempt: Attempt<'a>,
    pub manner: &'a Manner,
    pub transcript: &'a str,
    usual_length: OnceLock<Checked<usize>>,
    /// For a win and for a loss: whether the game ends, and the way on to another.
    pub ends: [OnceLock<Checked>; 2],
    pub restarts: [OnceLock<Checked<Option<Vec<Step>>>>; 2],
}

impl<'a> Judge<'a> {
    pub fn new(attempt: Attempt<'a>, manner: &'a Manner, transcript: &'a str) -> Self {
        Self {
            attempt,
            manner,
            transcript,
            usual_length: OnceLock::new(),
            ends: Default::default(),
            restarts: Default::default(),
        }
    }

    /// A fresh run, before the first step of its route.
    pub fn launch(&self) -> Checked<Game<'_>> {
        let game = Game::launch(&self.attempt, self.manner)?;
        match game.session.is_waiting() {
            true => Ok(game),
            false => Err(game.unsure("The program did not start as it had before.")),
        }
    }

    /// A fresh run, at the first guess.
    pub fn start(&self, puzzle: &str, count: &str) -> Checked<Game<'_>> {
        let mut game = self.launch()?;
        game.prepare(puzzle, count);
        game.follow(&self.manner.route);
        Ok(game)
    }

    /// A game of `PUZZLE` after one hit and one miss.
    pub fn opened(&self, count: &str) -> Checked<Game<'_>> {
        let mut game = self.start(PUZZLE, count)?;
        if !game.goes_on('b') {
            return Err(game.unsure("This game did not begin as the others had."));
        }
        game.guess(FIRST_MISS);
        Ok(game)
    }

    /// The miss that ends a game in which nothing odd happens. Rules compare with
    /// this, so that a program that counts wrongly loses only the mark for counting.
    pub fn usual_length(&self) -> Checked<usize> {
        self.usual_length.get_or_init(|| self.length(COUNT)).clone()
    }

    /// The miss that ends a game with this count, or one more than were tried.
    pub fn length(&self, count: &str) -> Checked<usize> {
        match play_out(&mut self.opened(count)?, 0) {
            length if length <= 1 + MOST_TURNS => Ok(length),
            _ => Ok(play_out(
                &mut self.opened(count)?,
                MISSES.len() - MOST_TURNS,
            )),
        }
    }

    /// An opened game must last as long as a usual one, despite `cause`.
    pub fn expect_usual_length(&self, game: &mut Game<'_>, cause: &str) -> Checked {
        let usual = self.usual_length()?;
        let unwatched = if usual <= 1 + MOST_TURNS {
            0
        } else {
            MISSES.len() - MOST_TURNS
        };
        let effect = match play_out(game, unwatched) {
            length if length == usual => return Ok(()),
            length if length < usual => {
                "used up a guess: the game ended sooner than it does otherwise"
            }
            _ => "upset the count: the game went on after the miss that ends it otherwise",
        };
        Err(game.failed(&format!("{cause} {effect}.")))
    }

    /// For the rules that cannot hold in a program that asks for no number of guesses.
    pub fn expect_count(&self) -> Checked<usize> {
        if let Some(at) = self.manner.place_of(&Step::Count) {
            return Ok(at);
        }
        let game = self.start(PUZZLE, COUNT)?;
        let has_choices = self.manner.route.iter().any(Step::says_a_number);
        Err(match has_choices || !self.manner.opening.is_empty() {
            true => game.unsure("These answers began a game with no number of guesses. Other choices may ask for one."),
            false => game.failed("The game began without asking for the number of guesses."),
        })
    }
}

/// Misses until an opened game is over, and returns its misses in all. A long game
/// gets some `unwatched` misses first, to save the right letters.
fn play_out(game: &mut Game<'_>, unwatched: usize) -> usize {
    game.guess_each(&MISSES[..unwatched]);
    let turns = MISSES[unwatched..]
        .chars()
        .zip(PUZZLE[1..].chars())
        .take(MOST_TURNS);
    let survived = turns.take_while(|&(miss, right_letter)| {
        game.guess(&miss.to_string());
        game.goes_on(right_letter)
    });
    1 + unwatched + survived.count() + 1
}
