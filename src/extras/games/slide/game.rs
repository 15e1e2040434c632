//! A game of slide: the board, and the moves that led to it.

use super::grid::{Grid, Tile};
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

pub struct SlideGame {
    start: Grid,
    board: Grid,
    history: Vec<Tile>,
    /// Deals the later boards.
    rng: Rng,
}

impl SlideGame {
    pub fn new(start: Grid, rng: Rng) -> Self {
        Self {
            board: start.clone(),
            start,
            history: Vec::new(),
            rng,
        }
    }

    pub fn board(&self) -> &Grid {
        &self.board
    }

    pub fn moves(&self) -> usize {
        self.history.len()
    }

    /// The board must not be solved yet, unless the move is `NewBoard`.
    pub fn apply(&mut self, chosen: Move) -> Effect {
        match chosen {
            Move::Slide(tile) => self.slide(tile),
            Move::Undo => self.undo(),
            Move::Hint => Effect::Hinted(hint::way_on(&self.board).first),
            Move::Restart => self.restart(),
            Move::NewBoard => {
                self.start = Grid::shuffled(self.start.size(), &mut self.rng);
                self.restart()
            }
        }
    }

    fn slide(&mut self, tile: Tile) -> Effect {
        if !self.board.slide(tile) {
            return Effect::Refused(format!("Tile {tile} is not beside the gap."));
        }
        self.history.push(tile);
        Effect::Changed
    }

    fn undo(&mut self) -> Effect {
        let Some(tile) = self.history.pop() else {
            return Effect::Refused("There is nothing to undo.".to_owned());
        };
        self.board.slide(tile);
        Effect::Changed
    }

    fn restart(&mut self) -> Effect {
        self.board = self.start.clone();
        self.history.clear();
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
