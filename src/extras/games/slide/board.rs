//! A square of numbered tiles with one gap.

use std::str::FromStr;

use rand::seq::SliceRandom;

use crate::extras::chance::Rng;

pub type Tile = u8;
pub const GAP: Tile = 0;
/// So many places to the right, and so many down.
pub type Step = (isize, isize);

/// Always solvable. Places count from 0, in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    tiles: Vec<Tile>,
}

impl Board {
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

    pub fn beside_gap(&self, step: Step) -> Option<usize> {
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

    /// A move swaps two places and takes the gap one step, so it changes the parity of
    /// both the pairs that are out of order and the gap's distance from its corner. In
    /// the finished board the gap, which is 0, is out of order with every tile.
    fn is_solvable(&self) -> bool {
        let (tiles, last) = (&self.tiles, self.tiles.len() - 1);
        let smaller_after =
            |at: usize| tiles[at..].iter().filter(|&&tile| tile < tiles[at]).count();
        let out_of_order: usize = (0..last).map(smaller_after).sum();
        self.place_of(GAP)
            .is_some_and(|gap| (out_of_order + distance(gap, last, self.size())) % 2 == last % 2)
    }
}

/// The place that is a step from `place`, unless that is off the board.
pub fn beside(place: usize, (right, down): Step, size: usize) -> Option<usize> {
    let column = (place % size).checked_add_signed(right)?;
    let row = (place / size).checked_add_signed(down)?;
    (column < size && row < size).then_some(row * size + column)
}

/// The steps between two places.
pub fn distance(a: usize, b: usize, size: usize) -> usize {
    (a / size).abs_diff(b / size) + (a % size).abs_diff(b % size)
}

impl FromStr for Board {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let words = text
            .split(|c: char| c.is_whitespace() || c == ',')
            .filter(|word| !word.is_empty());
        let parse = |word: &str| match word {
            "_" => Ok(GAP),
            _ => word
                .parse()
                .map_err(|_| format!("'{word}' is neither a tile's number nor _ for the gap")),
        };
        let board = Self {
            tiles: words.map(parse).collect::<Result<_, _>>()?,
        };
        let count = board.tiles.len();
        if ![4, 9, 16, 25].contains(&count) {
            return Err(format!(
                "a board has 4, 9, 16 or 25 places, and this has {count}"
            ));
        }
        match (0..)
            .take(count)
            .find(|&tile| board.place_of(tile).is_none())
        {
            Some(GAP) => Err("the board has no gap; write it as _".to_owned()),
            Some(tile) => Err(format!(
                "tile {tile} is missing; each of 1 to {} must come once",
                count - 1
            )),
            None if board.is_solved() => Err("the board is already solved".to_owned()),
            None if !board.is_solvable() => Err(
                "the board cannot be solved, as its parity is wrong; swap any two tiles".to_owned(),
            ),
            None => Ok(board),
        }
    }
}
