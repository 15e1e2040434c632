//! The form in which a program tells the guesses that remain, and whether it tells them rightly.

use std::collections::BTreeSet;

use super::allowance::Allowance;
use crate::extras::grade::finding::{Checked, Finding};
use crate::extras::grade::game::Game;
use crate::extras::grade::playbook::{FIRST_MISS, HITS, Playbook};
use crate::extras::grade::text;

/// Misses and hits, by turns.
const GUESSES: [char; 4] = [FIRST_MISS, HITS[0], 'f', HITS[1]];
/// So many pairs of games leave no random word looking as if it went with the count.
const PAIRS: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gauge {
    /// "4 left", or "four left".
    Number,
    /// "2 of 6" may be the misses made, which tells the rest just as well.
    MissesOfAll,
    /// One heart, or one of any other character, for each guess.
    Row(char),
}

/// One way in which a program may be counting.
#[derive(Clone, Copy)]
struct Reckoning {
    /// What each of the two games starts from.
    allowed: [u32; 2],
    hits_cost: bool,
}

impl Gauge {
    /// Plays two games that differ only in their `counts`.
    pub fn find(
        playbook: &Playbook<'_>,
        counts: [u32; 2],
        allowance: Option<Allowance>,
    ) -> Checked<Self> {
        let replies = playbook.map(&counts, |&count| replies(playbook, count));

        let gauges = Self::all_for(&replies[0][0]);
        let reckonings = reckonings(counts, allowance);
        let fitting = |turns: &[usize]| {
            let mut pairs = reckonings
                .iter()
                .flat_map(|it| gauges.iter().map(move |gauge| (*gauge, *it)));
            pairs.find(|(gauge, it)| turns.iter().all(|&turn| gauge.fits(&replies, *it, turn)))
        };
        if let Some((gauge, _)) = fitting(&[0, 1, 2, 3]) {
            return Ok(gauge);
        }
        let (gauge, reckoning) = match fitting(&[0, 2]) {
            Some(found) => found,
            None => (
                following_the_count(playbook, counts, allowance)?,
                reckonings[0],
            ),
        };
        let turn = (0..GUESSES.len()).find(|&turn| !gauge.fits(&replies, reckoning, turn));
        let turn = turn.unwrap_or(0);
        let finding = not_told(playbook, counts[0], turn);
        // Once a hit has been made, what remains is known only if hits are free.
        let is_sure = turn == 0 || allowance.is_some_and(|it| it.hits_are_free);
        Err(if is_sure {
            finding
        } else {
            finding.with_fault(false)
        })
    }

    /// Any character of `text` may be a mark, but a digit or a small letter would fit by chance.
    fn all_for(text: &str) -> BTreeSet<Self> {
        let is_mark = |c: &char| !c.is_whitespace() && !c.is_numeric() && !c.is_lowercase();
        let rows = text.chars().filter(is_mark).map(Self::Row);
        rows.chain([Self::Number, Self::MissesOfAll]).collect()
    }

    pub fn tells(self, reply: &str, left: u32, allowed: u32) -> bool {
        let readings = self.readings(reply);
        match self {
            Self::MissesOfAll => {
                readings.contains(&(allowed - left)) && readings.contains(&allowed)
            }
            _ => readings.contains(&left),
        }
    }

    fn readings(self, reply: &str) -> Vec<u32> {
        match self {
            Self::Row(mark) => reply
                .lines()
                .map(|it| it.matches(mark).count() as u32)
                .collect(),
            _ => text::numbers(reply),
        }
    }

    fn fits(self, replies: &[Vec<String>], reckoning: Reckoning, turn: usize) -> bool {
        let used = 1 + if reckoning.hits_cost { turn } else { turn / 2 } as u32;
        let mut games = replies.iter().zip(reckoning.allowed);
        // After the last guess there is nothing left to tell.
        games.all(|(replies, allowed)| {
            (turn > 0 && used >= allowed)
                || self.tells(&replies[turn], allowed.saturating_sub(used), allowed)
        })
    }
}

fn replies(playbook: &Playbook<'_>, count: u32) -> Vec<String> {
    let mut game = Game::start(playbook, playbook.word(), count);
    let reply = |letter: char| {
        game.guess(letter);
        game.reply.clone()
    };
    GUESSES.map(reply).into()
}

/// The correct way to count, and those explained by a fault that another rule charges for.
fn reckonings(counts: [u32; 2], allowance: Option<Allowance>) -> Vec<Reckoning> {
    let mut starts = vec![counts];
    if let Some(allowance) = allowance.filter(|it| !it.is_exact()) {
        let real = allowance.misses + 1;
        starts.extend([
            counts.map(|count| (count + real).saturating_sub(allowance.count)),
            [real; 2],
        ]);
    }
    let costs: &[bool] = if allowance.is_some_and(|it| it.hits_are_free) {
        &[false]
    } else {
        &[false, true]
    };
    let with_cost = |&hits_cost: &bool| {
        starts
            .iter()
            .map(move |&allowed| Reckoning { allowed, hits_cost })
    };
    costs.iter().flat_map(with_cost).collect()
}

/// The gauge that is out by as much in both games. Fails if the count is not there, or cannot be read.
fn following_the_count(
    playbook: &Playbook<'_>,
    counts: [u32; 2],
    allowance: Option<Allowance>,
) -> Checked<Gauge> {
    let [first, second] = words_of_each_count(playbook, counts);
    let follows = |gauge: &Gauge| {
        let others = gauge.readings(&second);
        gauge.readings(&first).iter().any(|told| {
            others
                .iter()
                .any(|other| told + counts[1] == other + counts[0])
        })
    };
    let mut gauges = Gauge::all_for(&format!("{first}{second}")).into_iter();
    let is_absent = first.is_empty() && second.is_empty();
    let obeys_count = allowance.is_none_or(Allowance::is_exact);
    match gauges.find(follows).or(is_absent.then_some(Gauge::Number)) {
        Some(gauge) if obeys_count && counts[0] != counts[1] => Ok(gauge),
        _ => {
            let mut game = Game::start(playbook, playbook.word(), counts[0]);
            game.guess(FIRST_MISS);
            let left = game.round.left();
            Err(game.doubt(&format!(
                "The grader could not make out the guesses that remain. There should be {left}."
            )))
        }
    }
}

/// For each count, what always follows a first miss with it and never with the other.
/// The games take turns, so that a clock cannot seem to go with the count.
fn words_of_each_count(playbook: &Playbook<'_>, counts: [u32; 2]) -> [String; 2] {
    let words = |count: u32| -> Vec<String> {
        let mut game = Game::start(playbook, playbook.word(), count);
        game.guess(FIRST_MISS);
        game.reply.split_whitespace().map(str::to_owned).collect()
    };
    let times = |words: &[String], word: &String| words.iter().filter(|it| *it == word).count();
    let mut own = counts.map(words);
    let first = own.clone();
    for pair in 0..PAIRS {
        let now = if pair == 0 {
            first.clone()
        } else {
            counts.map(words)
        };
        for (side, own) in own.iter_mut().enumerate() {
            own.retain(|word| {
                times(&now[side], word) == times(&first[side], word)
                    && times(&now[0], word) != times(&now[1], word)
            });
        }
        if own.iter().all(Vec::is_empty) {
            break;
        }
    }
    own.map(|words| words.join(" "))
}

fn not_told(playbook: &Playbook<'_>, count: u32, turn: usize) -> Finding {
    let mut game = Game::start(playbook, playbook.word(), count);
    GUESSES[..=turn]
        .iter()
        .for_each(|&letter| game.guess(letter));
    let kind = ["wrong", "right"][turn % 2];
    let left = game.round.left();
    game.fault(&format!(
        "After a {kind} guess, the player was not told that {left} guesses remain."
    ))
}
