//! The rules of the number game.

use std::cmp::Ordering;

pub struct Hunt {
    secret: u32,
    low: u32,
    high: u32,
    guesses: u32,
}

impl Hunt {
    pub fn new(secret: u32, max: u32) -> Self {
        Self {
            secret,
            low: 0,
            high: max,
            guesses: 0,
        }
    }

    /// The least and the greatest number that the replies still allow.
    pub fn possible(&self) -> (u32, u32) {
        (self.low, self.high)
    }

    pub fn guesses(&self) -> u32 {
        self.guesses
    }

    /// How a possible number compares with the secret.
    pub fn guess(&mut self, guess: u32) -> Ordering {
        self.guesses = self.guesses.saturating_add(1);
        let reply = guess.cmp(&self.secret);
        match reply {
            Ordering::Less => self.low = guess + 1,
            Ordering::Greater => self.high = guess - 1,
            Ordering::Equal => {}
        }
        reply
    }
}
