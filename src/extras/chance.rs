//! Random choices that a seed repeats.

use anyhow::{Context, Result};
use clap::Args;
use rand::SeedableRng;
use rand::rngs::SysRng;
use rand::seq::SliceRandom;

/// PCG gives the same numbers on every platform and in every release, which
/// `StdRng` does not promise. The transcripts pin what `rand` makes of them.
pub type Rng = rand_pcg::Pcg64;

#[derive(Args, Debug)]
pub struct Seed {
    /// Play the same games as any other run with this number
    #[arg(long, value_name = "N", display_order = 80)]
    seed: Option<u64>,
}

impl Seed {
    pub fn rng(&self) -> Result<Rng> {
        match self.seed {
            Some(seed) => Ok(Rng::seed_from_u64(seed)),
            None => Rng::try_from_rng(&mut SysRng)
                .context("the system gave no random numbers; use --seed"),
        }
    }
}

/// Gives out every item once before any comes twice.
pub struct Bag<T> {
    items: Vec<T>,
    drawn: usize,
}

impl<T> Bag<T> {
    /// `None` if there is nothing to draw.
    pub fn new(mut items: Vec<T>, rng: &mut Rng) -> Option<Self> {
        if items.is_empty() {
            return None;
        }
        items.shuffle(rng);
        Some(Self { items, drawn: 0 })
    }

    pub fn draw(&mut self, rng: &mut Rng) -> &T {
        if self.drawn == self.items.len() {
            self.refill(rng);
        }
        self.drawn += 1;
        &self.items[self.drawn - 1]
    }

    /// How many items have been drawn since the bag was last full, and how many it held then.
    pub fn progress(&self) -> (usize, usize) {
        (self.drawn, self.items.len())
    }

    /// Shuffles again, but the item just drawn does not come first.
    fn refill(&mut self, rng: &mut Rng) {
        let last = self.items.len() - 1;
        // The first shuffle picks the first item from all but the last. The second
        // leaves that one alone, and mixes the last in with the rest.
        self.items[..last].shuffle(rng);
        self.items[last.min(1)..].shuffle(rng);
        self.drawn = 0;
    }
}
