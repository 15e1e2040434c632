//! What the grader learns of a program before any rule is tried. Each thing is measured once.

pub mod allowance;
pub mod endings;
mod entrance;
pub mod gauge;
mod pauses;
mod search;
mod suggest;
pub mod wording;

use std::collections::BTreeSet;

use super::finding::Checked;
use super::game::Game;
use super::playbook::{FIRST_MISS, Instructions, Playbook, Step, misses};
use super::program::Program;
use allowance::Allowance;
use endings::Ending;
use gauge::Gauge;
use wording::Wording;

pub const SAMPLE_PUZZLE: &str = "spam and eggs";
pub const SAMPLE_COUNT: u32 = 5;
/// It makes games short, and so evidence too.
const LOW_COUNT: u32 = 2;
/// Far from the usual count if possible, so that no number is told in games of both.
const SECOND_COUNTS: [u32; 6] = [9, 4, 8, 12, 5, 3];

pub struct Profile<'a> {
    /// How to get into a game and play it.
    pub playbook: Playbook<'a>,
    pub wording: Wording,
    /// Up to three counts that it takes. A low one is first, if it takes that.
    pub counts: Vec<u32>,
    /// A phrase and a count that it plays: the sample's, unless it has limits.
    pub phrase: Checked<(&'static str, u32)>,
    pub allowance: Checked<Allowance>,
    pub gauge: Checked<Gauge>,
    /// A win, and then a loss.
    pub endings: Vec<Checked<Ending>>,
}

/// What must have worked before a rule can be tried.
#[derive(Clone, Copy)]
pub enum Need {
    /// A puzzle with a space in it can be played.
    Phrase,
    /// Enough misses end a game, so that the cost of a guess can be seen.
    Allowance,
    /// A win or a loss comes when it should.
    Ending,
    /// The end of a game can be told from its middle.
    VisibleEnd,
}

impl<'a> Profile<'a> {
    /// Fails if no game can be played, and then no rule can be tried.
    pub fn measure(program: &'a dyn Program, instructions: &'a Instructions) -> Checked<Self> {
        let playbook = entrance::find(program, instructions)?;
        let wording = Wording::gather(&playbook);
        let (low, second) = other_counts(&playbook, &wording);
        // The usual count comes last, since it is also the one that a program may have fixed.
        let counts: Vec<u32> = low
            .into_iter()
            .chain(second)
            .chain([playbook.count])
            .collect();
        let allowance = Allowance::measure(&playbook, &counts);
        let pair = [playbook.count, second.unwrap_or(playbook.count)];
        Ok(Self {
            phrase: find_phrase(&playbook, &wording),
            gauge: Gauge::find(&playbook, pair, allowance.clone().ok()),
            endings: find_endings(&playbook, &wording, counts[0], allowance.clone().ok()),
            allowance,
            counts,
            wording,
            playbook,
        })
    }

    /// Fails with the reason that the need is not met.
    pub fn meets(&self, need: Need) -> Checked {
        let unmet = match need {
            Need::Phrase => self.phrase.as_ref().err(),
            Need::Allowance => self.allowance.as_ref().err(),
            Need::VisibleEnd if !self.wording.has_prompts_alike() => None,
            Need::Ending | Need::VisibleEnd => self.endings[1]
                .as_ref()
                .err()
                .filter(|_| self.endings[0].is_err()),
        };
        unmet.cloned().map_or(Ok(()), Err)
    }

    pub fn start(&self, puzzle: &str, count: u32) -> Game<'_> {
        Game::start(&self.playbook, puzzle, count)
    }

    /// A fresh run at the first guess of the usual game.
    pub fn start_usual(&self) -> Game<'_> {
        self.start(self.playbook.word(), self.playbook.count)
    }

    /// The routes from the end of a game into another.
    pub fn ways_again(&self) -> impl Iterator<Item = &[Step]> {
        self.endings
            .iter()
            .flatten()
            .filter_map(|ending| ending.again.as_deref())
    }

    /// The lines that follow only a win or only a loss, if both were seen.
    pub fn outcome_lines(&self) -> Option<BTreeSet<String>> {
        let [Ok(win), Ok(loss)] = &self.endings[..] else {
            return None;
        };
        Some(&win.last_words ^ &loss.last_words)
    }
}

/// The low count, and one of the second counts, if the program takes them.
fn other_counts(playbook: &Playbook<'_>, wording: &Wording) -> (Option<u32>, Option<u32>) {
    let begins = |mut game: Game<'_>| wording.surely_asks_for_guess(&game) || game.begins_by(&[]);
    let takes = |&count: &u32| {
        playbook.asks_for_count()
            && count != playbook.count
            && begins(Game::start(playbook, playbook.word(), count))
    };
    let choices = [&[LOW_COUNT][..], &SECOND_COUNTS];
    let taken = playbook.map(&choices, |counts| counts.iter().copied().find(takes));
    (taken[0], taken[1])
}

/// The loss has as many misses as the program really wants, or `count` if that is unknown.
fn find_endings(
    playbook: &Playbook<'_>,
    wording: &Wording,
    count: u32,
    allowance: Option<Allowance>,
) -> Vec<Checked<Ending>> {
    let (count, wanted) = allowance.map_or((count, count), |it| (it.count, it.misses + 1));
    let loss = misses(playbook.other_word(), wanted);
    let games = [(playbook.count, format!("{FIRST_MISS}sed")), (count, loss)];
    playbook.map(&games, |(count, guesses)| {
        Ending::measure(playbook, wording, *count, guesses.clone())
    })
}

fn find_phrase(playbook: &Playbook<'_>, wording: &Wording) -> Checked<(&'static str, u32)> {
    let sample = (SAMPLE_PUZZLE, SAMPLE_COUNT);
    // The third is for a program that wants a guess for every letter.
    let choices = [
        sample,
        (SAMPLE_PUZZLE, playbook.count),
        (SAMPLE_PUZZLE, 20),
        (playbook.phrase(), playbook.count),
    ];
    let start = |(puzzle, count): (&str, u32)| Game::start(playbook, puzzle, count);
    let mut first_taken = None;
    for choice in choices {
        let mut game = start(choice);
        let is_taken = wording.surely_asks_for_guess(&game);
        if game.begins_by(&[]) {
            return Ok(choice);
        } else if is_taken {
            first_taken = Some(choice);
            break;
        }
    }
    let mut game = start(first_taken.unwrap_or(sample));
    game.follow(&[Step::Guess]);
    let cause = format!(
        "A puzzle with spaces could not be played: it was never shown as {}.",
        game.state()
    );
    Err(game.fault_even_in_a_crash(&cause))
}
