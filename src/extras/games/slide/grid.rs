//! A square of numbered tiles with one gap.

use std::str::FromStr;

use rand::seq::SliceRandom;

use crate::extras::chance::Rng;

pub type Tile = u8;
pub const GAP: Tile = 0;
/// So many places to the right, and so many down.
pub type Offset = (isize, isize);

/// Always solvable. Places count from 0, in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    tiles: Vec<Tile>,
}

impl Grid {
    /// Any solvable board but the solved one, each as likely as the next.
    pub fn shuffled(size: usize, rng: &mut Rng) -> Self {
        let mut board = Self {
            tiles: (0..).take(size * size).collect(),
        };
        loop {
            board.tiles.shuffle(rng);
            if board.is_solvable() && !board.is_solved() {
                return board;
            }
        }
    }

    /// Every tile in its place, and the gap last.
    pub fn finished(size: usize) -> Self {
        Self {
            tiles: (1..).take(size * size - 1).chain([GAP]).collect(),
        }
    }

    /// Whether every tile's number is one digit, so that one key can name it.
    pub fn has_digit_keys(&self) -> bool {
        self.tiles.len() <= 10
    }

    pub fn size(&self) -> usize {
        self.tiles.len().isqrt()
    }

    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    pub fn place_of(&self, tile: Tile) -> Option<usize> {
        self.tiles.iter().position(|&other| other == tile)
    }

    pub fn is_solved(&self) -> bool {
        *self == Self::finished(self.size())
    }

    pub fn beside_gap(&self, step: Offset) -> Option<usize> {
        beside(self.place_of(GAP)?, step, self.size())
    }

    /// Slides `tile` if it is beside the gap, and says whether it was.
    pub fn slide(&mut self, tile: Tile) -> bool {
        match self.place_of(tile).zip(self.place_of(GAP)) {
            Some((place, gap)) if distance(place, gap, self.size()) == 1 => {
                self.tiles.swap(place, gap);
                true
            }
            _ => false,
        }
    }

    /// A move swaps two places, which changes the number of pairs that are out of order by
    /// an odd number. It also takes the gap one step nearer to its corner, or further. So the
    /// sum of those two stays odd, or stays even, and must be as on the finished board.
    /// There the gap, which is 0, is out of order with every tile.
    fn is_solvable(&self) -> bool {
        let Some(gap) = self.place_of(GAP) else {
            return false;
        };
        let last = self.tiles.len() - 1;
        let sum = self.pairs_out_of_order() + distance(gap, last, self.size());
        sum % 2 == last % 2
    }

    fn pairs_out_of_order(&self) -> usize {
        let mut pairs = 0;
        for (place, tile) in self.tiles.iter().enumerate() {
            let later_tiles = self.tiles[place..].iter();
            pairs += later_tiles.filter(|&later| later < tile).count();
        }
        pairs
    }

    /// Says why no game can start from a board that was typed, if none can.
    fn check_as_start(&self) -> Result<(), String> {
        let count = self.tiles.len();
        if ![4, 9, 16, 25].contains(&count) {
            return Err(format!(
                "a board has 4, 9, 16 or 25 places, and this has {count}"
            ));
        }
        if self.place_of(GAP).is_none() {
            return Err("the board has no gap; write it as _".to_owned());
        }
        let last = count as Tile - 1;
        if let Some(tile) = (1..=last).find(|&tile| self.place_of(tile).is_none()) {
            return Err(format!(
                "tile {tile} is missing; each of 1 to {last} must come once"
            ));
        }
        if self.is_solved() {
            return Err("the board is already solved".to_owned());
        }
        if !self.is_solvable() {
            let cause = "the board cannot be solved, as its parity is wrong; swap any two tiles";
            return Err(cause.to_owned());
        }
        Ok(())
    }
}

/// The place that is a step from `place`, unless that is off the board.
pub fn beside(place: usize, (right, down): Offset, size: usize) -> Option<usize> {
    let column = (place % size).checked_add_signed(right)?;
    let row = (place / size).checked_add_signed(down)?;
    place_at(row, column, size)
}

/// The place in this row and column, unless that is off the board.
pub fn place_at(row: usize, column: usize, size: usize) -> Option<usize> {
    if row >= size || column >= size {
        return None;
    }
    Some(row * size + column)
}

/// The steps between two places.
pub fn distance(a: usize, b: usize, size: usize) -> usize {
    (a / size).abs_diff(b / size) + (a % size).abs_diff(b % size)
}

impl FromStr for Grid {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut tiles = Vec::new();
        for word in text.replace(',', " ").split_whitespace() {
            tiles.push(parse_tile(word)?);
        }
        let board = Self { tiles };
        board.check_as_start()?;
        Ok(board)
    }
}

fn parse_tile(word: &str) -> Result<Tile, String> {
    if word == "_" {
        return Ok(GAP);
    }
    word.parse()
        .map_err(|_| format!("'{word}' is neither a tile's number nor _ for the gap"))
}
