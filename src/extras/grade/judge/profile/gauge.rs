//! How a program tells the guesses that remain, as its lost games show it.
//!
//! The grader cannot read a count that is told only by a gallows, or as a percentage.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::losses::{Loss, Losses};
use crate::extras::grade::judge::playbook::Playbook;
use crate::extras::grade::text;

/// The counts that must be told as numbers. A 1 may be "Last chance!", and above 9 the grader
/// knows no words.
pub const CHECKED_COUNTS: RangeInclusive<u32> = 2..=9;

/// A way of telling that 4 guesses remain.
#[derive(Clone, Copy)]
enum Gauge {
    /// "4 left", or "four left".
    Number,
    /// "Misses: 2 of 6".
    Difference,
    /// "♥ ♥ ♥ ♥", with this character for the heart.
    Row(char),
}

impl Gauge {
    /// Any character of a reply may be the heart, but a digit or a small letter would fit by chance.
    fn all_for(loss: &Loss) -> Vec<Self> {
        let first_reply = loss.replies.first().map_or("", String::as_str);
        let is_mark =
            |mark: &char| !mark.is_whitespace() && !mark.is_numeric() && !mark.is_lowercase();
        let marks: BTreeSet<char> = first_reply.chars().filter(is_mark).collect();
        let mut gauges = vec![Self::Number, Self::Difference];
        gauges.extend(marks.into_iter().map(Self::Row));
        gauges
    }

    fn tells(self, reply: &str, left: u32) -> bool {
        reply.lines().any(|line| match self {
            Self::Number => text::numbers(line).contains(&left),
            Self::Difference => {
                let is_left = |pair: &[u32]| pair[0].abs_diff(pair[1]) == left;
                text::numbers(line).windows(2).any(is_left)
            }
            Self::Row(mark) => line.matches(mark).count() == left as usize,
        })
    }

    /// Whether the replies in `loss` count down from `start`. It is `None` if none of
    /// them has a count to check.
    fn counts_down(self, loss: &Loss, start: u32) -> Option<bool> {
        let mut verdict = None;
        for (reply, left) in loss.replies.iter().zip((0..start).rev()) {
            if !CHECKED_COUNTS.contains(&left) {
                continue;
            }
            if !self.tells(reply, left) {
                return Some(false);
            }
            verdict = Some(true);
        }
        verdict
    }
}

pub struct Gauges {
    /// Each gauge that fits every loss, with the number that the usual game starts from.
    /// There may be several, since a clock may count down by chance.
    fitting: Vec<(Gauge, u32)>,
    /// Whether there is one that would fit, if it did not say "5 left" or "3 left" when 4 are.
    pub are_out_by_one: bool,
    /// Whether what the player is told changes with the number of guesses that was given.
    pub follow_the_count: bool,
}

impl Gauges {
    pub fn measure(playbook: &Playbook<'_>, losses: &Losses) -> Self {
        let fit_with = |error: i32| fitting(playbook, losses, error);
        let follows_the_count = |gauge: Gauge| {
            let is_told = |loss: &&Loss| gauge.counts_down(loss, loss.count) == Some(true);
            losses.all.iter().filter(is_told).count() > 1
        };
        let fitting = fit_with(0);
        Self {
            are_out_by_one: fitting.is_empty()
                && !(fit_with(1).is_empty() && fit_with(-1).is_empty()),
            fitting,
            follow_the_count: Gauge::all_for(&losses.usual)
                .into_iter()
                .any(follows_the_count),
        }
    }

    pub fn are_found(&self) -> bool {
        !self.fitting.is_empty()
    }

    pub fn tell(&self, reply: &str, left: u32) -> bool {
        self.fitting
            .iter()
            .any(|(gauge, _)| gauge.tells(reply, left))
    }

    /// What the usual game counts down from.
    pub fn usual_starts(&self) -> Vec<u32> {
        self.fitting.iter().map(|&(_, start)| start).collect()
    }
}

/// The gauges that fit every loss, if each number that they tell is too high by `error`.
fn fitting(playbook: &Playbook<'_>, losses: &Losses, error: i32) -> Vec<(Gauge, u32)> {
    let told_starts = |loss: &Loss| {
        let starts = starts(playbook, loss).into_iter();
        starts.map(|start| start.saturating_add_signed(error))
    };
    let mut fitting = Vec::new();
    for gauge in Gauge::all_for(&losses.usual) {
        let fits = |loss: &Loss| {
            told_starts(loss).any(|start| gauge.counts_down(loss, start) != Some(false))
        };
        for start in told_starts(&losses.usual) {
            if gauge.counts_down(&losses.usual, start) == Some(true) && losses.all.iter().all(fits)
            {
                fitting.push((gauge, start));
            }
        }
    }
    fitting
}

/// What a game may rightly count down from. One that allows 7 misses when it was given 6 may
/// count from either, since that is a fault of ends-on-loss.
pub fn starts(playbook: &Playbook<'_>, loss: &Loss) -> Vec<u32> {
    let mut starts = Vec::new();
    if playbook.asks_for_count() {
        starts.push(loss.count);
    }
    starts.extend(loss.misses);
    if starts.is_empty() {
        // The program asks for no count and is never lost, so it may start from any number. From
        // 3, we would only look for a row of two marks, and "12:30:05" has two colons in it.
        starts.extend(4..=loss.replies.len() as u32);
    }
    starts
}
