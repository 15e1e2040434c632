//! How many misses lose a game, and which answer of the route sets that number.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::extras::grade::finding::Checked;
use crate::extras::grade::judge::game::Game;
use crate::extras::grade::judge::playbook::{Playbook, Step};
use crate::extras::grade::program::Status;

/// A number up to this may be a menu's choice, as in "3) Hard". A higher one is a count.
const HIGHEST_CHOICE: u32 = 3;

/// A game of the usual puzzle, in which only wrong letters were guessed.
#[derive(Clone)]
pub struct Loss {
    /// The number of guesses that was given, if the program asks for one.
    pub count: u32,
    /// How many misses ended the game. It is `None` if the wrong letters ran out first.
    pub misses: Option<u32>,
    /// The reply to each miss that the game outlasted.
    pub replies: Vec<String>,
    /// How the program stood after the last miss.
    pub status: Status,
}

pub struct Losses {
    /// With the playbook's own count.
    pub usual: Loss,
    /// One for each count that the program takes, from the lowest up.
    pub all: Vec<Loss>,
}

impl Loss {
    /// `None` if the program does not take this `count`.
    fn play(playbook: &Playbook<'_>, count: u32) -> Option<Self> {
        let mut game = Game::start(playbook, playbook.word(), count);
        let mut replies = Vec::new();
        while game.miss() && game.is_on {
            replies.push(game.reply.clone());
        }
        let loss = Self {
            count,
            misses: (!game.is_on).then_some(game.misses()),
            replies,
            status: game.run.status().clone(),
        };
        // "Try again:" may follow a refused count as well as a guess, and take letters for ever.
        let was_played = game.misses() > 0 && (!game.is_on || game.begins_by(&[]));
        was_played.then_some(loss)
    }

    pub fn outlasts(&self, misses: u32) -> bool {
        self.replies.len() >= misses as usize
    }
}

impl Losses {
    /// Whether a higher count allowed more misses, which is what proves it to be the count.
    pub fn follow_the_count(&self) -> bool {
        // A 2 that allows many misses may be a menu's "2) Medium".
        let is_no_choice = |it: &&Loss| it.count > HIGHEST_CHOICE || !it.outlasts(it.count);
        let counted = self.all.iter().filter(is_no_choice);
        let lengths: Vec<usize> = counted.map(|it| it.replies.len()).collect();
        lengths.windows(2).any(|pair| pair[0] < pair[1])
    }

    /// Whether `loss` was given two digits and yet ended at once, as when "10" is read as 1.
    pub fn is_misread(&self, loss: &Loss) -> bool {
        let is_longer = |other: &Loss| other.replies.len() > loss.replies.len();
        loss.count >= 10 && !loss.outlasts(2) && self.all.iter().any(is_longer)
    }
}

/// The search has typed numbers wherever they were taken, even at "Your name?". The playbook
/// that is returned has `Step::Count` only at the question about the count, if there is one.
pub fn measure(mut playbook: Playbook<'_>) -> Checked<(Playbook<'_>, Losses)> {
    let mut places: Vec<usize> = (0..playbook.route.len()).collect();
    places.retain(|&at| playbook.route[at] != Step::Puzzle);
    places.sort_by_key(|&at| playbook.route[at] != Step::Count);
    for step in playbook.route.iter_mut().filter(|it| **it == Step::Count) {
        *step = Step::Say(playbook.count.to_string());
    }
    let mut unproved = None;
    for at in places {
        match with_count_at(&playbook, at) {
            Some(found) if found.1.follow_the_count() => return Ok(found),
            Some(found) if unproved.is_none() && takes_only_numbers(&found.0, at, &found.1) => {
                unproved = Some(found);
            }
            _ => {}
        }
    }
    let without_count = || with_counts(playbook.clone(), &[playbook.count]);
    unproved.or_else(without_count).ok_or_else(|| {
        let game = Game::start(&playbook, playbook.word(), playbook.count);
        game.doubt("The same answers began a game only once.")
    })
}

fn with_count_at<'a>(playbook: &Playbook<'a>, at: usize) -> Option<(Playbook<'a>, Losses)> {
    // If the search gave another number here, it was because the usual count was refused.
    let given = match &playbook.route[at] {
        Step::Say(answer) => answer.parse().ok().filter(|&it| it > HIGHEST_CHOICE),
        _ => None,
    };
    let mut changed = Playbook {
        count: given.unwrap_or(playbook.count),
        // A crash at a question that proves to be a menu may only be another mode's.
        crashes: Arc::default(),
        ..playbook.clone()
    };
    changed.route[at] = Step::Count;
    let counts = BTreeSet::from([2, 4, changed.count, changed.count + 2, 10]);
    with_counts(changed, &Vec::from_iter(counts))
}

fn with_counts<'a>(mut playbook: Playbook<'a>, counts: &[u32]) -> Option<(Playbook<'a>, Losses)> {
    let played = playbook.map(counts, |&count| Loss::play(&playbook, count));
    let all: Vec<Loss> = played.into_iter().flatten().collect();
    // If one miss ends the usual game, a higher count may leave room to repeat a miss.
    let high_enough = all.iter().filter(|it| it.count >= playbook.count);
    let usual = high_enough.min_by_key(|it| !it.outlasts(1))?.clone();
    playbook.count = usual.count;
    Some((playbook, Losses { usual, all }))
}

/// Whether a question whose number changes nothing may be a count that the program ignores.
/// It is not, if "Ann" does as well, as at "Name?", or if only one of 1 and 2 leads to our game,
/// as at "1 = alone, 2 = with a friend".
fn takes_only_numbers(playbook: &Playbook<'_>, at: usize, losses: &Losses) -> bool {
    let taken = playbook.map(&["Ann", "1", "2"], |answer| {
        let mut route = playbook.route.clone();
        route[at] = Step::say(answer);
        Game::launch(playbook).begins_by(&route)
    });
    let are_alike = losses.all.iter().all(|it| it.misses == losses.usual.misses);
    are_alike && !taken[0] && taken[1] == taken[2]
}
