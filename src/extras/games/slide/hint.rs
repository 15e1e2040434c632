//! Finding the way home.
//!
//! A large board is peeled, top row then left column, a tile or two at a time,
//! until three by three remain. Each stage takes a shortest path and leaves the
//! earlier stages alone. So every hint brings the end nearer, and it depends
//! on the board alone.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use super::grid::{GAP, Grid, Tile, beside, distance};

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
pub fn way_on(board: &Grid) -> Way {
    let stages = stages(board.size());
    let is_filled = |&home: &usize| usize::from(board.tiles()[home]) == home + 1;
    let done = stages
        .iter()
        .take_while(|homes| homes.iter().all(is_filled))
        .count();
    let search = StageSearch {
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
        for line in [row, column] {
            for pair in line.rchunks(2).rev() {
                stages.push(pair.to_vec());
            }
        }
    }
    let is_in_core = |place: &usize| place / size >= core && place % size >= core;
    stages.push((0..size * size - 1).filter(is_in_core).collect());
    stages
}

/// One way that the search may go on with. The heap gives the greatest first, and compares
/// the fields in this order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Lead {
    /// The fewest moves that the whole way could take.
    estimate: Reverse<usize>,
    moves: usize,
    places: Places,
    previous: Places,
    first: Option<Tile>,
}

/// The search for one stage.
struct StageSearch<'a> {
    size: usize,
    homes: &'a [usize],
    locked: &'a [usize],
}

impl StageSearch<'_> {
    fn places_on(&self, board: &Grid) -> Places {
        let mut tiles = vec![GAP];
        tiles.extend(self.homes.iter().map(|&home| home as Tile + 1));
        let mut places = [u8::MAX; SOLVED_WHOLE * SOLVED_WHOLE];
        for (slot, tile) in tiles.into_iter().enumerate() {
            if let Some(place) = board.place_of(tile) {
                places[slot] = place as u8;
            }
        }
        places
    }

    /// A*, with the tiles' distances from home as the bound.
    fn shortest_way(&self, board: &Grid) -> Way {
        let start = self.places_on(board);
        let mut seen: HashSet<Places> = HashSet::new();
        let mut frontier = BinaryHeap::from([Lead {
            estimate: Reverse(self.bound(start)),
            moves: 0,
            places: start,
            previous: start,
            first: None,
        }]);
        while let Some(lead) = frontier.pop() {
            let Lead { moves, places, .. } = lead;
            let is_home = lead.estimate == Reverse(moves);
            if is_home && let Some(first) = lead.first {
                return Way { first, moves };
            }
            if !seen.insert(places) {
                continue;
            }
            for next in self
                .neighbours(places)
                .filter(|&next| next != lead.previous)
            {
                let new_gap = usize::from(next[0]);
                frontier.push(Lead {
                    estimate: Reverse(moves + 1 + self.bound(next)),
                    moves: moves + 1,
                    places: next,
                    previous: places,
                    first: lead.first.or(Some(board.tiles()[new_gap])),
                });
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
        near.filter(|place| !self.locked.contains(place))
            .map(move |place| with_gap_at(places, place as u8))
    }
}

/// If one of the stage's tiles was at `new_gap`, it goes to where the gap was.
fn with_gap_at(places: Places, new_gap: u8) -> Places {
    let old_gap = places[0];
    let mut next = places.map(|place| if place == new_gap { old_gap } else { place });
    next[0] = new_gap;
    next
}

#[cfg(test)]
mod tests {
    use proptest::prelude::{prop_assert, proptest};
    use rand::SeedableRng;

    use super::*;
    use crate::extras::chance::Rng;

    /// The moves that it takes to solve `board` by asking for a hint before each.
    fn follow_hints(mut board: Grid) -> usize {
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
            let moves = follow_hints(Grid::shuffled(size, &mut Rng::seed_from_u64(seed)));
            prop_assert!((1..=[6, 31, 400, 999][size - 2]).contains(&moves), "{moves}");
        }
    }
}
