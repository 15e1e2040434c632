//! How many misses a program really allows.
//!
//! What a guess costs is seen by how soon a game is lost. Comparing with the
//! program's own games lets one that counts wrongly lose only the mark for counting.

use crate::extras::grade::finding::Checked;
use crate::extras::grade::game::Game;
use crate::extras::grade::playbook::{FIRST_MISS, HITS, Playbook, misses};

/// A game of `count` guesses that opens with a hit is still on after `misses`, but no more.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub count: u32,
    pub misses: u32,
    pub hits_are_free: bool,
}

impl Allowance {
    /// For the first of `counts` that leaves room for a miss.
    pub fn measure(playbook: &Playbook<'_>, counts: &[u32]) -> Checked<Self> {
        let most = misses(playbook.word(), u32::MAX).len() as u32;
        let after = |count: u32, misses: u32| {
            let mut game = Game::start(playbook, playbook.word(), count);
            open_and_miss(&mut game, &[], misses);
            game.guess(HITS[1]);
            game
        };
        for &count in counts {
            let is_on = |&misses: &u32| after(count, misses).shows_state();
            let exact = Self {
                count,
                misses: count - 1,
                hits_are_free: true,
            };
            if exact.expect_free_hits(playbook).is_ok() && !is_on(&count) {
                return Ok(exact);
            }
            let misses = Vec::from_iter(1..=most).partition_point(is_on) as u32;
            if misses == most {
                let cause = format!(
                    "The game was still on after {most} misses, so what a guess costs could not be seen."
                );
                return Err(after(count, most).doubt(&cause));
            } else if misses > 0 {
                let mut allowance = Self { misses, ..exact };
                allowance.hits_are_free = allowance.expect_free_hits(playbook).is_ok();
                return Ok(allowance);
            }
        }
        let cause = "No game went on after a miss, so what a guess costs could not be seen.";
        Err(after(playbook.count, 1).doubt(cause))
    }

    pub fn is_exact(self) -> bool {
        self.misses + 1 == self.count
    }

    /// A new game must end on the usual miss, despite the `odd` guesses, which `subject` names.
    pub fn expect_despite(self, game: &mut Game<'_>, odd: &[&str], subject: &str) -> Checked {
        open_and_miss(game, odd, self.misses);
        if !game.reveals(HITS[1]) {
            return Err(game.fault(&format!(
                "{subject} used up a guess: the game ended sooner than it does otherwise."
            )));
        }
        game.guess_each(&misses(game.playbook.word(), self.misses + 1)[self.misses as usize..]);
        let goes_on = game.reveals(HITS[2]);
        game.expect(
            !goes_on,
            &format!(
                "{subject} upset the count: the game went on after the miss that ends it otherwise."
            ),
        )
    }

    /// With no miss to spare, one right guess must leave room for another.
    pub fn expect_free_hits(self, playbook: &Playbook<'_>) -> Checked {
        let mut game = Game::start(playbook, playbook.word(), self.count);
        open_and_miss(&mut game, &[], self.misses);
        let is_free = game.reveals(HITS[2]) && game.reveals(HITS[1]);
        let cause = format!(
            "A right guess used up a guess: the game never showed {}.",
            game.state()
        );
        game.expect(is_free, &cause)
    }
}

/// Guesses a hit, a miss, the `odd` guesses, and then more misses, to make `count` in all.
pub fn open_and_miss(game: &mut Game<'_>, odd: &[&str], count: u32) {
    game.guess(HITS[0]);
    game.guess(FIRST_MISS);
    odd.iter().for_each(|guess| game.guess_as_typed(guess));
    game.guess_each(&misses(game.playbook.word(), count)[1..]);
}
