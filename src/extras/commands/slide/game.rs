//! One game of slide: the board, and the moves that led to it.

use super::board::{Board, Tile};
use super::hint;
use crate::console::counted;

/// What a key, a click or a typed line asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Slide(Tile),
    Undo,
    Hint,
    Restart,
    NewBoard,
    Quit,
}

impl Move {
    pub fn for_key(key: char) -> Option<Self> {
        match key.to_ascii_lowercase() {
            'u' => Some(Self::Undo),
            'h' | '?' => Some(Self::Hint),
            'r' => Some(Self::Restart),
            'n' => Some(Self::NewBoard),
            'q' => Some(Self::Quit),
            _ => None,
        }
    }
}

/// What came of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Changed,
    Hinted(Tile),
    /// The tile is not beside the gap.
    Stuck(Tile),
    NothingToUndo,
    /// The player wants another board, which only the caller can deal.
    Abandoned,
    Quit,
}

pub struct Game {
    start: Board,
    board: Board,
    history: Vec<Tile>,
}

impl Game {
    pub fn new(start: Board) -> Self {
        Self {
            board: start.clone(),
            start,
            history: Vec::new(),
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn moves(&self) -> usize {
        self.history.len()
    }

    /// Known only for boards small enough that hints are shortest.
    pub fn fewest_moves(&self) -> Option<usize> {
        (self.start.size() <= hint::SOLVED_WHOLE).then(|| hint::next_moves(&self.start).len())
    }

    pub fn apply(&mut self, chosen: Move) -> Effect {
        match chosen {
            Move::Slide(tile) if self.board.slide(tile) => self.history.push(tile),
            Move::Slide(tile) => return Effect::Stuck(tile),
            Move::Undo
                if self
                    .history
                    .pop()
                    .is_some_and(|tile| self.board.slide(tile)) => {}
            Move::Undo => return Effect::NothingToUndo,
            Move::Hint => {
                return hint::next_moves(&self.board)
                    .first()
                    .map_or(Effect::Changed, |&tile| Effect::Hinted(tile));
            }
            Move::Restart => *self = Self::new(self.start.clone()),
            Move::NewBoard => return Effect::Abandoned,
            Move::Quit => return Effect::Quit,
        }
        Effect::Changed
    }
}

/// What is said of a solved game.
pub fn congratulations(game: &Game) -> Vec<String> {
    let solved = format!("Solved in {}.", counted(game.moves(), "move", "moves"));
    let fewest = game
        .fewest_moves()
        .map(|fewest| format!("The fewest possible was {fewest}."));
    ["Congratulations!".to_owned(), solved]
        .into_iter()
        .chain(fewest)
        .collect()
}
