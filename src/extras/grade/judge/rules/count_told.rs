//! The half of sample-game that asks whether the guesses that remain are told.

use std::collections::BTreeSet;

use super::guesses::cost_nothing;
use crate::extras::grade::finding::{Checked, Finding, excerpt};
use crate::extras::grade::judge::playbook::{Step, wrong_letters};
use crate::extras::grade::judge::profile::Profile;
use crate::extras::grade::judge::profile::losses::Loss;
use crate::extras::grade::text::{self, CHECKED_COUNTS};

/// The replies to this many misses are enough to show what changes in them.
const MISSES_COMPARED: usize = 3;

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
    fn all_for(loss: &Loss) -> impl Iterator<Item = Self> {
        let is_mark = |c: &char| !c.is_whitespace() && !c.is_numeric() && !c.is_lowercase();
        let characters = loss.replies.iter().take(1).flat_map(|it| it.chars());
        let rows = BTreeSet::from_iter(characters.filter(is_mark))
            .into_iter()
            .map(Self::Row);
        [Self::Number, Self::Difference].into_iter().chain(rows)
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
        let turns = loss.replies.iter().zip((0..start).rev());
        let readable = turns.filter(|(_, left)| CHECKED_COUNTS.contains(left));
        let told = readable.map(|(reply, left)| self.tells(reply, left));
        told.reduce(|all, this| all && this)
    }
}

pub fn count_is_told(profile: &Profile<'_>) -> Checked {
    let after_hits = |(gauge, start): (Gauge, u32)| {
        told_after_a_hit(profile, gauge, start, 1)?;
        told_after_a_hit(profile, gauge, start, 0)
    };
    // A clock may count down by chance, so each gauge that fits the misses gets a try.
    let mut last_finding = None;
    for gauge in gauges(profile, 0) {
        match after_hits(gauge) {
            Ok(()) => return Ok(()),
            Err(finding) => last_finding = Some(finding),
        }
    }
    Err(last_finding.unwrap_or_else(|| why_no_gauge(profile)))
}

/// Whether the number that was given is surely the count: it changes how many misses are
/// allowed, or at least how many the player is told of.
pub fn count_has_an_effect(profile: &Profile<'_>) -> bool {
    let losses = &profile.losses;
    let follows = |gauge: Gauge| {
        let told = losses
            .all
            .iter()
            .filter(|it| gauge.counts_down(it, it.count) == Some(true));
        told.count() > 1
    };
    losses.follow_the_count() || Gauge::all_for(&losses.usual).any(follows)
}

/// Each gauge that fits every loss, with the number that the usual game starts from.
/// With an `error` of 1, they are those that say "5 left" when 4 are.
fn gauges(profile: &Profile<'_>, error: i32) -> Vec<(Gauge, u32)> {
    let (usual, all) = (&profile.losses.usual, &profile.losses.all);
    let told_starts = |loss: &Loss| {
        let starts = starts(profile, loss).into_iter();
        starts.map(|start| start.saturating_add_signed(error))
    };
    let fits = |gauge: Gauge, loss: &Loss| {
        told_starts(loss).any(|start| gauge.counts_down(loss, start) != Some(false))
    };
    Gauge::all_for(usual)
        .filter(|&gauge| all.iter().all(|loss| fits(gauge, loss)))
        .flat_map(|gauge| told_starts(usual).map(move |start| (gauge, start)))
        .filter(|&(gauge, start)| gauge.counts_down(usual, start) == Some(true))
        .collect()
}

/// What a game may rightly count down from. One that allows 7 misses when it was given 6 may
/// count from either, since that is a fault of ends-on-loss.
fn starts(profile: &Profile<'_>, loss: &Loss) -> Vec<u32> {
    let given = profile.playbook.place_of(&Step::Count).map(|_| loss.count);
    match (given, loss.misses) {
        // It asks for no count and is never lost, so it may count down from any number. Below
        // 4, only a 2 would be checked, and the two colons of a clock would pass for hearts.
        (None, None) => (4..=loss.replies.len() as u32).collect(),
        _ => given.into_iter().chain(loss.misses).collect(),
    }
}

fn told_after_a_hit(profile: &Profile<'_>, gauge: Gauge, start: u32, misses: u32) -> Checked {
    let word = profile.playbook.word();
    let mut game = profile.start(word);
    let misses = misses.max(start.saturating_sub(*CHECKED_COUNTS.end()));
    while game.misses() < misses && game.miss() {}
    game.guess_each("o");
    let left = start - misses;
    let tells = |left: u32| gauge.tells(&game.reply, left);
    // If the hit has really cost a guess, a lower count is true, and right-guess-free fails.
    let tells_its_cost = || {
        let hit = [profile.playbook.in_its_case("o")];
        (left.saturating_sub(2)..left).any(tells) && cost_nothing(profile, word, "", &hit).is_err()
    };
    game.expect(
        !game.is_on || tells(left) || tells_its_cost(),
        &format!("After a right guess, the player was not told that {left} guesses remain."),
    )
}

/// A fault if the count is out by one, or if nothing in the replies changes from miss to miss.
/// If something does, such as a gallows or "83%", only a person can say what it tells.
fn why_no_gauge(profile: &Profile<'_>) -> Finding {
    let usual = &profile.losses.usual;
    let replies = &usual.replies[..usual.replies.len().min(MISSES_COMPARED)];
    let mut game = profile.start(profile.playbook.word());
    game.miss();
    let is_out_by_one = [1, -1].iter().any(|&it| !gauges(profile, it).is_empty());
    let changes =
        |pair: &[String]| steady_part(profile, &pair[0]) != steady_part(profile, &pair[1]);
    if is_out_by_one || !replies.windows(2).any(changes) {
        return game.fault(&match starts(profile, usual)[..] {
            [start] | [start, _] => format!(
                "After a wrong guess, the player was not told that {} guesses remain.",
                start - 1
            ),
            _ => "After a wrong guess, the player was not told how many guesses remain.".to_owned(),
        });
    }
    let shown = |(number, reply): (u32, &String)| {
        format!(
            "\nAfter miss {number}, it wrote:\n{}",
            excerpt(reply.trim_matches('\n'))
        )
    };
    while game.misses() < replies.len() as u32 && game.miss() {}
    Finding {
        question: Some("Do these replies tell the player how many guesses remain?"),
        evidence: game.answers() + &String::from_iter((1..).zip(replies).map(shown)),
        ..Finding::doubt("The grader could not make out the guesses that remain.")
    }
}

/// `reply` without what changes for other reasons: a list of wrong letters, and random words.
fn steady_part(profile: &Profile<'_>, reply: &str) -> String {
    let missed = wrong_letters(profile.playbook.word()).take(MISSES_COMPARED);
    let missed = String::from_iter(missed);
    let has_random_words = profile.wording.times_to_be_sure() > 1;
    reply.to_lowercase().replace(
        |c: char| match c.is_alphabetic() {
            true => has_random_words || missed.contains(c),
            false => c.is_whitespace() || ",'\".!?".contains(c),
        },
        "",
    )
}
