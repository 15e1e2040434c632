//! Finding the answers that lead somewhere, by trying them.
//!
//! Each run takes the likeliest answer at every question, as far as that goes.
//! The answers that it passed over wait in a queue, the likeliest first, and each
//! gets a fresh run in its turn.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::time::Instant;

use super::game::{Game, Step};
use crate::extras::grade::run::session::Status;
use crate::extras::grade::verdict::Checked;

const MOST_STEPS: usize = 20;
/// A search takes no longer than this many timeouts.
const MOST_TIMEOUTS: u32 = 4;
/// A question that comes again has had its other answers queued already.
const COST_OF_ASKING_AGAIN: usize = 2;

pub struct Search<'a, 'b> {
    /// A fresh run, at the question to start from.
    pub start: &'b dyn Fn() -> Checked<Game<'a>>,
    /// The answers worth trying after some steps, the likeliest first.
    pub answers: fn(&Game<'_>, &[Step]) -> Vec<Step>,
    pub has_arrived: fn(&Game<'_>, &[Step]) -> bool,
    pub most_runs: usize,
}

/// Routes still to try, each after how unlikely it is and its length.
type Queue = BinaryHeap<Reverse<(usize, usize, Vec<Step>)>>;

impl Search<'_, '_> {
    pub fn find(&self) -> Checked<Option<Vec<Step>>> {
        let (started, mut queue) = (Instant::now(), Queue::from([Reverse((0, 0, Vec::new()))]));
        for _ in 0..self.most_runs {
            let Some(Reverse((cost, _, route))) = queue.pop() else {
                break;
            };
            let mut game = (self.start)()?;
            if let Some(route) = self.dive(&mut game, route, cost, &mut queue) {
                return Ok(Some(route));
            }
            let attempt = game.session.attempt;
            if game.session.status == Status::TimedOut
                || started.elapsed() > attempt.program.timeout.saturating_mul(MOST_TIMEOUTS)
            {
                return Err(game.unsure(
                    "The grader ran out of time to find its way through the program's questions.",
                ));
            }
        }
        Ok(None)
    }

    fn dive(
        &self,
        game: &mut Game<'_>,
        mut route: Vec<Step>,
        mut cost: usize,
        queue: &mut Queue,
    ) -> Option<Vec<Step>> {
        let mut asked: Vec<String> = Vec::new();
        while asked.len() < route.len() || !(self.has_arrived)(game, &route) {
            if !game.session.is_waiting() || asked.len() == MOST_STEPS {
                return None;
            }
            let question = game.question();
            if asked.len() == route.len() {
                let answers = (self.answers)(game, &route);
                let refusals = asked
                    .iter()
                    .rev()
                    .take_while(|earlier| **earlier == question)
                    .count();
                let refused = &route[route.len() - refusals..];
                let chosen = answers.iter().find(|answer| !refused.contains(answer))?;
                if asked.contains(&question) {
                    cost += COST_OF_ASKING_AGAIN;
                }
                for (rank, other) in answers.iter().filter(|other| *other != chosen).enumerate() {
                    let branch = route.iter().chain([other]).cloned().collect();
                    queue.push(Reverse((cost + rank + 1, route.len(), branch)));
                }
                route.push(chosen.clone());
            }
            game.follow(&route[asked.len()..=asked.len()]);
            asked.push(question);
        }
        Some(route)
    }
}

/// Whether a guess has shown its letter, which is the sign that a game is on.
pub fn is_in_game(game: &Game<'_>, route: &[Step]) -> bool {
    let latest = route
        .iter()
        .rfind(|step| matches!(step, Step::Puzzle | Step::Count | Step::Guess));
    latest == Some(&Step::Guess) && game.shows_state()
}

/// A route into a game, cut off before its guess, and rid of what the search typed by mistake.
///
/// A refused answer is dropped, alone or with the one that led back from it. A question
/// that took the puzzle only because it takes anything, as one about a name does,
/// gets some other answer.
pub fn tidied(
    mut route: Vec<Step>,
    works: impl Fn(&[Step]) -> Checked<bool>,
) -> Checked<Vec<Step>> {
    route.truncate(
        route
            .iter()
            .rposition(|step| *step == Step::Guess)
            .unwrap_or(0),
    );
    for length in [1, 2] {
        for at in (0..route.len()).rev() {
            let Some(steps) = route.get(at..at + length) else {
                continue;
            };
            let stand_ins: &[&[Step]] = match steps {
                _ if count_of(steps, &Step::Puzzle) == count_of(&route, &Step::Puzzle) => &[],
                [Step::Puzzle | Step::Guess] => &[&[], &[Step::ENTER], &[Step::Name]],
                _ => &[&[]],
            };
            for stand_in in stand_ins {
                let changed = [&route[..at], stand_in, &route[at + length..]].concat();
                if works(&changed)? {
                    route = changed;
                    break;
                }
            }
        }
    }
    Ok(route)
}

/// Whether `route` takes `game` to its first guess.
pub fn leads_into_game(mut game: Game<'_>, route: &[Step]) -> bool {
    game.follow(route);
    game.follow(&[Step::Guess]);
    if !game.shows_state() {
        // It may draw the puzzle only after a pause.
        game.follow(&[Step::ENTER]);
    }
    game.shows_state()
}

pub fn count_of(route: &[Step], step: &Step) -> usize {
    route.iter().filter(|other| *other == step).count()
}
