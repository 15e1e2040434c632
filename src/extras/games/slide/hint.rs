//! Finding the way home.
//!
//! A large board is peeled, top row then left column, a tile or two at a time,
//! until three by three remain. Each stage takes a shortest path and leaves the
//! earlier stages alone. So every hint brings the end nearer, and it depends
//! on the board alone.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use super::board::{Board, GAP, Tile, beside, distance};

/// Boards up to this size are one stage, so their solutions are shortest.
pub const SOLVED_WHOLE: usize = 3;

/// The place of the gap, then those of the stage's tiles. Other tiles do not matter.
type Places = [u8; SOLVED_WHOLE * SOLVED_WHOLE];

/// A shortest way to finish the first unfinished stage.
pub struct Way {
    /// The tile to slide first.
    pub first: Tile,
    pub moves: usize,
}

/// `board` must not be solved.
pub fn way_on(board: &Board) -> Way {
    let stages = stages(board.size());
    let is_filled = |&home: &usize| usize::from(board.tiles()[home]) == home + 1;
    let done = stages
        .iter()
        .take_while(|homes| homes.iter().all(is_filled))
        .count();
    let search = Search {
        size: board.size(),
        homes: &stages[done],
        locked: &stages[..done].concat(),
    };
    search.shortest_way(board)
}

/// The places that each stage fills.
fn stages(size: usize) -> Vec<Vec<usize>> {
    let core = size.saturating_sub(SOLVED_WHOLE);
    let mut stages = Vec::new();
    for layer in 0..core {
        let row: Vec<usize> = (layer..size).map(|column| layer * size + column).collect();
        let column: Vec<usize> = (layer + 1..size).map(|row| row * size + layer).collect();
        // The last two of a line must go in together, or the first would block the second.
        stages.extend(
            row.rchunks(2)
                .rev()
                .chain(column.rchunks(2).rev())
                .map(<[usize]>::to_vec),
        );
    }
    stages.push(
        (0..size * size - 1)
            .filter(|place| place / size >= core && place % size >= core)
            .collect(),
    );
    stages
}

struct Search<'a> {
    size: usize,
    homes: &'a [usize],
    locked: &'a [usize],
}

impl Search<'_> {
    fn places_on(&self, board: &Board) -> Places {
        let tiles = [GAP]
            .into_iter()
            .chain(self.homes.iter().map(|&home| home as Tile + 1));
        let mut places = [u8::MAX; SOLVED_WHOLE * SOLVED_WHOLE];
        for (slot, place) in places
            .iter_mut()
            .zip(tiles.filter_map(|tile| board.place_of(tile)))
        {
            *slot = place as u8;
        }
        places
    }

    /// A*, with the tiles' distances from home as the bound.
    fn shortest_way(&self, board: &Board) -> Way {
        let start = self.places_on(board);
        let mut seen: HashSet<Places> = HashSet::new();
        let mut frontier = BinaryHeap::from([(Reverse(self.bound(start)), 0, start, start, None)]);
        while let Some((Reverse(estimate), moves, places, previous, first)) = frontier.pop() {
            if let Some(first) = first
                && estimate == moves
            {
                return Way { first, moves };
            }
            if !seen.insert(places) {
                continue;
            }
            for next in self.neighbours(places).filter(|&next| next != previous) {
                let first = first.or(Some(board.tiles()[usize::from(next[0])]));
                let estimate = moves + 1 + self.bound(next);
                frontier.push((Reverse(estimate), moves + 1, next, places, first));
            }
        }
        unreachable!("every board is solvable")
    }

    fn bound(&self, places: Places) -> usize {
        places[1..]
            .iter()
            .zip(self.homes)
            .map(|(&place, &home)| distance(place.into(), home, self.size))
            .sum()
    }

    fn neighbours(&self, places: Places) -> impl Iterator<Item = Places> {
        let steps = [(0, -1), (-1, 0), (1, 0), (0, 1)].into_iter();
        let near = steps.filter_map(move |step| beside(places[0].into(), step, self.size));
        near.filter(|to| !self.locked.contains(to)).map(move |to| {
            // The gap goes to that place, and any of our tiles that was there goes to the gap's.
            let (gap, to) = (places[0], to as u8);
            let mut next = places.map(|place| if place == to { gap } else { place });
            next[0] = to;
            next
        })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::{prop_assert, proptest};
    use rand::SeedableRng;

    use super::*;
    use crate::extras::chance::Rng;

    /// The moves that it takes to solve `board` by asking for a hint before each.
    fn follow_hints(mut board: Board) -> usize {
        (0..1_000)
            .take_while(|_| !board.is_solved() && board.slide(way_on(&board).first))
            .count()
    }

    #[test]
    fn hints_on_three_by_three_are_shortest() {
        for (board, fewest) in [
            ("6 4 7 8 5 _ 3 2 1", 31),
            ("8 6 7 2 5 4 3 _ 1", 31),
            ("1 2 3 4 5 6 _ 7 8", 2),
        ] {
            assert_eq!(follow_hints(board.parse().unwrap()), fewest);
        }
    }

    proptest! {
        #![proptest_config(crate::extras::testing::seeded(32))]

        #[test]
        fn every_start_is_unsolved_and_hints_finish_it(seed: u64, size in 2..=5_usize) {
            let moves = follow_hints(Board::shuffled(size, &mut Rng::seed_from_u64(seed)));
            prop_assert!((1..=[6, 31, 400, 999][size - 2]).contains(&moves), "{moves}");
        }
    }
}
