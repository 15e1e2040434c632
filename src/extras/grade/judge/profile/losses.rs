//! How many misses lose a game, and which answer of the route sets that number.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::extras::grade::finding::Checked;
use crate::extras::grade::judge::playbook::{Playbook, RouteStep};
use crate::extras::grade::judge::playthrough::Playthrough;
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

/// A playbook with `RouteStep::Count` in one place or in none, and the games that were lost by it.
type Measured<'a> = (Playbook<'a>, Losses);

impl Loss {
    /// `None` if the program does not take this `count`.
    fn play(playbook: &Playbook<'_>, count: u32) -> Option<Self> {
        let mut play = Playthrough::start(playbook, &playbook.word(), count);
        let mut loss = Self {
            count,
            misses: None,
            replies: Vec::new(),
            status: Status::Waiting,
        };
        while play.miss() && play.is_on {
            loss.replies.push(play.reply.clone());
        }
        loss.status = play.run.status().clone();
        if play.misses() == 0 {
            return None;
        }
        if !play.is_on {
            loss.misses = Some(play.misses());
        } else if !play.begins_by(&[]) {
            // "Try again:" may follow a refused count as well as a guess, and take letters for ever.
            return None;
        }
        Some(loss)
    }

    pub fn outlasts(&self, misses: u32) -> bool {
        self.replies.len() >= misses as usize
    }

    pub fn is_on_time(&self) -> bool {
        self.misses == Some(self.count)
    }
}

impl Losses {
    /// Whether a higher count allowed more misses, which is what proves it to be the count.
    pub fn follow_the_count(&self) -> bool {
        // A 2 that allows many misses may be a menu's "2) Medium".
        let is_no_choice = |loss: &&Loss| loss.count > HIGHEST_CHOICE || !loss.outlasts(loss.count);
        let counted: Vec<&Loss> = self.all.iter().filter(is_no_choice).collect();
        counted
            .windows(2)
            .any(|pair| pair[0].replies.len() < pair[1].replies.len())
    }

    /// Whether `loss` was given two digits and yet ended at once, as when "10" is read as 1.
    pub fn is_misread(&self, loss: &Loss) -> bool {
        let is_longer = |other: &Loss| other.replies.len() > loss.replies.len();
        loss.count >= 10 && !loss.outlasts(2) && self.all.iter().any(is_longer)
    }

    pub fn take(&self, count: u32) -> bool {
        self.all.iter().any(|loss| loss.count == count)
    }

    /// The lowest count that allows four misses. With fewer, one hit that costs two guesses
    /// would end the game, and look like a game that is won too soon.
    pub fn low_count(&self) -> Option<u32> {
        let lowest = self.all.iter().find(|loss| loss.outlasts(3))?;
        Some(lowest.count)
    }

    /// The one that lasted longest.
    pub fn longest(&self) -> &Loss {
        let longest = self.all.iter().max_by_key(|loss| loss.replies.len());
        longest.unwrap_or(&self.usual)
    }
}

/// The search has typed numbers wherever they were taken, even at "Your name?". The playbook
/// that is returned has `RouteStep::Count` only at the question about the count, if there is one.
pub fn measure(mut playbook: Playbook<'_>) -> Checked<Measured<'_>> {
    let mut places: Vec<usize> = (0..playbook.route.len()).collect();
    places.retain(|&at| playbook.route[at] != RouteStep::Puzzle);
    places.sort_by_key(|&at| playbook.route[at] != RouteStep::Count);
    for step in &mut playbook.route {
        if *step == RouteStep::Count {
            *step = RouteStep::Say(playbook.count.to_string());
        }
    }
    let mut unproved = None;
    for at in places {
        let Some((changed, losses)) = with_count_at(&playbook, at) else {
            continue;
        };
        if losses.follow_the_count() {
            return Ok((changed, losses));
        }
        if unproved.is_none() && takes_only_numbers(&changed, at, &losses) {
            unproved = Some((changed, losses));
        }
    }
    let without_count = || with_counts(playbook.clone(), &[playbook.count]);
    unproved.or_else(without_count).ok_or_else(|| {
        Playthrough::start_usual(&playbook).doubt("The same answers began a game only once.")
    })
}

fn with_count_at<'a>(playbook: &Playbook<'a>, at: usize) -> Option<Measured<'a>> {
    let mut changed = Playbook {
        // A crash at a question that proves to be a menu may only be another mode's.
        crashes: Arc::default(),
        ..playbook.clone()
    };
    // If the search gave another number here, it was because the usual count was refused.
    if let RouteStep::Say(answer) = &playbook.route[at]
        && let Ok(given) = answer.parse()
        && given > HIGHEST_CHOICE
    {
        changed.count = given;
    }
    changed.route[at] = RouteStep::Count;
    let counts = BTreeSet::from([2, 4, 10, changed.count, changed.count + 2]);
    let counts: Vec<u32> = counts.into_iter().collect();
    with_counts(changed, &counts)
}

fn with_counts<'a>(mut playbook: Playbook<'a>, counts: &[u32]) -> Option<Measured<'a>> {
    let played = playbook.map(counts, |&count| Loss::play(&playbook, count));
    let all: Vec<Loss> = played.into_iter().flatten().collect();
    // If one miss ends the usual game, a higher count may leave room to repeat a miss.
    let high_enough = all.iter().filter(|loss| loss.count >= playbook.count);
    let usual = high_enough.min_by_key(|loss| !loss.outlasts(1))?.clone();
    playbook.count = usual.count;
    Some((playbook, Losses { usual, all }))
}

/// Whether a question whose number changes nothing may be a count that the program ignores.
/// It is not, if "Ann" does as well, as at "Name?", or if only one of 1 and 2 leads to our game,
/// as at "1 = alone, 2 = with a friend".
fn takes_only_numbers(playbook: &Playbook<'_>, at: usize, losses: &Losses) -> bool {
    let route_with = |answer: &str| {
        let mut route = playbook.route.clone();
        route[at] = RouteStep::say(answer);
        route
    };
    let takes = |answer: &str| Playthrough::launch(playbook).begins_by(&route_with(answer));
    // If hits cost a guess, a game of one guess ends before it shows a letter. But the way to it
    // is then the usual one.
    let questions_with = |answer: &str| {
        let mut play = Playthrough::launch(playbook);
        let mut questions = Vec::new();
        for step in route_with(answer) {
            play.take(&step);
            questions.push(play.question.clone());
        }
        questions
    };
    let is_as_usual = |loss: &Loss| loss.misses == losses.usual.misses;
    losses.all.iter().all(is_as_usual)
        && !takes("Ann")
        && (takes("1") == takes("2") || questions_with("1") == questions_with("2"))
}
