//! A game of slide: the board, and the moves that led to it.

use super::board::{Board, Tile};
use super::hint;
use crate::extras::chance::Rng;
use crate::extras::plural::counted;

/// What a key, a click or a typed line asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Slide(Tile),
    Undo,
    Hint,
    Restart,
    NewBoard,
}

impl Move {
    pub fn for_key(key: char) -> Option<Self> {
        match key.to_ascii_lowercase() {
            'u' => Some(Self::Undo),
            'h' | '?' => Some(Self::Hint),
            'r' => Some(Self::Restart),
            'n' => Some(Self::NewBoard),
            _ => None,
        }
    }
}

/// What came of a move.
pub enum Effect {
    Changed,
    Hinted(Tile),
    /// Nothing changed, for this reason.
    Refused(String),
}

pub struct Game {
    start: Board,
    board: Board,
    history: Vec<Tile>,
    /// Deals the later boards.
    rng: Rng,
}

impl Game {
    pub fn new(start: Board, rng: Rng) -> Self {
        Self {
            board: start.clone(),
            start,
            history: Vec::new(),
            rng,
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn moves(&self) -> usize {
        self.history.len()
    }

    /// The board must not be solved yet, unless the move is `NewBoard`.
    pub fn apply(&mut self, chosen: Move) -> Effect {
        match chosen {
            Move::Slide(tile) if self.board.slide(tile) => self.history.push(tile),
            Move::Slide(tile) => {
                return Effect::Refused(format!("Tile {tile} is not beside the gap."));
            }
            Move::Undo => match self.history.pop() {
                Some(tile) => _ = self.board.slide(tile),
                None => return Effect::Refused("There is nothing to undo.".to_owned()),
            },
            Move::Hint => return Effect::Hinted(hint::way_on(&self.board).first),
            Move::Restart => (self.board, self.history) = (self.start.clone(), Vec::new()),
            Move::NewBoard => {
                self.start = Board::shuffled(self.start.size(), &mut self.rng);
                self.apply(Move::Restart);
            }
        }
        Effect::Changed
    }

    /// What is said of a solved board.
    pub fn congratulations(&self) -> Vec<String> {
        let solved = format!("Solved in {}.", counted(self.moves(), "move", "moves"));
        let mut lines = vec!["Congratulations!".to_owned(), solved];
        // Only on a small board are the hints a shortest solution.
        if self.start.size() <= hint::SOLVED_WHOLE {
            let fewest = hint::way_on(&self.start).moves;
            lines.push(format!("The fewest possible was {fewest}."));
        }
        lines
    }
}
