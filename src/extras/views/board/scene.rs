//! What a board shows.

use super::alphabet::Alphabet;
use crate::extras::round::ExtrasRound;
use crate::extras::views::picture::Picture;
use crate::extras::views::spots::{self, Spot};

/// The things that stay on the board until a game changes them.
#[derive(Default)]
pub struct Scene {
    pub picture: Picture,
    pub alphabet: Alphabet,
    pub heading: String,
    /// It is empty until the clue is asked for.
    pub clue: String,
    /// What has been said since the last answer.
    pub messages: Vec<String>,
}

/// How a game stands when a question is asked.
pub struct Standing<'a> {
    pub puzzle: Vec<Spot<'a>>,
    /// The number that the class watches, as in "5 guesses left".
    pub count: String,
    /// The same in few enough letters for a block font, as in "5 left".
    pub short_count: String,
    /// The picture and the alphabet follow a round of hangman. A jumble has none.
    pub round: Option<&'a ExtrasRound>,
    pub is_over: bool,
}

impl<'a> Standing<'a> {
    pub fn of_round(round: &'a ExtrasRound) -> Self {
        Self {
            puzzle: spots::of_round(round),
            count: round.guesses_left(),
            short_count: format!("{} left", round.left()),
            round: Some(round),
            is_over: round.outcome().is_some(),
        }
    }
}
