//! Finding the answers that lead somewhere, by trying them.
//!
//! Each run takes the likeliest answer at every question, as far as that goes.
//! The answers that it passed over wait in a queue, the likeliest first, and each
//! gets a fresh run in its turn.

use std::collections::BTreeSet;

use crate::extras::grade::finding::Checked;
use crate::extras::grade::judge::playbook::{Playbook, RouteStep};
use crate::extras::grade::judge::playthrough::Playthrough;

const MOST_STEPS: usize = 20;
const MOST_AT_ONCE: usize = 8;
/// A question that comes again has had its other answers queued already.
const COST_OF_ASKING_AGAIN: usize = 2;

pub struct RouteSearch<'a> {
    /// The ways of playing that are worth a try, the likeliest first.
    pub playbooks: &'a [Playbook<'a>],
    /// A fresh run, at the question to start from.
    pub start: &'a (dyn Fn(&'a Playbook<'a>) -> Playthrough<'a> + Sync),
    /// The answers worth trying after some steps, the likeliest first.
    pub answers: &'a (dyn Fn(&Playthrough<'_>, &[RouteStep]) -> Vec<RouteStep> + Sync),
    pub has_arrived: &'a (dyn Fn(&Playthrough<'_>, &[RouteStep]) -> bool + Sync),
    pub most_runs: usize,
}

/// The fields stand in the order in which trails are compared.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Trail {
    /// How unlikely it is.
    cost: usize,
    /// A place in `playbooks`.
    pub playbook: usize,
    pub route: Vec<RouteStep>,
}

/// What came of one run.
enum Dive {
    Arrived(Trail),
    /// With the trails that it passed over on its way.
    CameToNothing(Vec<Trail>),
}

impl RouteSearch<'_> {
    /// Fails if the program hangs, since every further run might too.
    pub fn find(&self) -> Checked<Option<Trail>> {
        let mut queue = BTreeSet::new();
        for playbook in 0..self.playbooks.len() {
            queue.insert(Trail {
                playbook,
                ..Trail::default()
            });
        }
        let mut runs = 0;
        while runs < self.most_runs && !queue.is_empty() {
            // The first trail is most often right, so it goes alone.
            let at_once = runs.clamp(1, MOST_AT_ONCE);
            let trails: Vec<Trail> = (0..at_once).map_while(|_| queue.pop_first()).collect();
            runs += trails.len();
            for dive in self.playbooks[0].map(&trails, |trail| self.dive(trail.clone())) {
                match dive? {
                    Dive::Arrived(trail) => return Ok(Some(trail)),
                    Dive::CameToNothing(passed_over) => queue.extend(passed_over),
                }
            }
        }
        Ok(None)
    }

    /// Follows `trail`, and goes on from there.
    fn dive(&self, mut trail: Trail) -> Checked<Dive> {
        let mut play = (self.start)(&self.playbooks[trail.playbook]);
        let mut asked = Vec::new();
        let mut passed_over = Vec::new();
        loop {
            let turn = asked.len();
            let is_at_end_of_trail = turn == trail.route.len();
            if is_at_end_of_trail && (self.has_arrived)(&play, &trail.route) {
                return Ok(Dive::Arrived(trail));
            }
            if play.hangs() {
                return Err(play.breakdown());
            }
            asked.push(play.question.clone());
            if is_at_end_of_trail && play.is_waiting() && turn < MOST_STEPS {
                let answers = (self.answers)(&play, &trail.route);
                passed_over.extend(trail.go_on(answers, &asked));
            }
            match trail.route.get(turn) {
                Some(step) if play.is_waiting() => play.take(step),
                _ => return Ok(Dive::CameToNothing(passed_over)),
            }
        }
    }
}

impl Trail {
    /// Takes the first of `answers` that the last question `asked` has not had before, and
    /// returns a trail for each other answer.
    fn go_on(&mut self, mut answers: Vec<RouteStep>, asked: &[String]) -> Vec<Self> {
        let question = &asked[self.route.len()];
        let mut given_before = Vec::new();
        for (earlier, step) in asked.iter().zip(&self.route) {
            if earlier == question {
                given_before.push(step);
            }
        }
        let Some(at) = answers
            .iter()
            .position(|step| !given_before.contains(&step))
        else {
            return Vec::new();
        };
        if !given_before.is_empty() {
            self.cost += COST_OF_ASKING_AGAIN;
        }
        let chosen = answers.remove(at);
        let mut branches = Vec::new();
        for (rank, answer) in (1..).zip(answers) {
            let mut branch = self.clone();
            branch.cost += self.playbook + rank;
            branch.route.push(answer);
            branches.push(branch);
        }
        self.route.push(chosen);
        branches
    }
}

/// Whether a guess has shown its letter, which is the sign that a game is on.
pub fn is_in_game(play: &Playthrough<'_>, route: &[RouteStep]) -> bool {
    let latest = route
        .iter()
        .rfind(|step| step.is_setting() || **step == RouteStep::Guess);
    if latest != Some(&RouteStep::Guess) {
        return false;
    }
    if play.shows_state() {
        return true;
    }
    if !play.shows_letters_found() {
        return false;
    }
    // A program that picks its own word may pick another for the new run, so all three
    // letters must show in that one run.
    let mut replay = play.replay();
    replay.shows_letters_found() && replay.reveals_two_more()
}

/// A route into a game, cut off before its guess, and rid of what the search typed by mistake.
///
/// Any run of answers that it works without is dropped, such as a refused "6" and the Enter after it.
/// A question that took the puzzle only because it takes anything, as "Name?" does, gets a name.
pub fn without_detours(
    mut route: Vec<RouteStep>,
    works: impl Fn(&[RouteStep]) -> bool,
) -> Vec<RouteStep> {
    if let Some(guess) = route.iter().rposition(|step| *step == RouteStep::Guess) {
        route.truncate(guess);
    }
    // One change may make another possible.
    loop {
        let changed = with_fewer_detours(route.clone(), &works);
        if changed == route {
            return route;
        }
        route = changed;
    }
}

fn with_fewer_detours(
    mut route: Vec<RouteStep>,
    works: impl Fn(&[RouteStep]) -> bool,
) -> Vec<RouteStep> {
    for length in 1..route.len() {
        for at in (0..route.len()).rev() {
            let stand_ins: &[&[RouteStep]] = match route.get(at..at + length) {
                Some([RouteStep::Puzzle | RouteStep::Guess]) => {
                    &[&[], &[RouteStep::Name], &[RouteStep::ENTER]]
                }
                Some(_) => &[&[]],
                None => &[],
            };
            for stand_in in stand_ins {
                let changed = [&route[..at], stand_in, &route[at + length..]].concat();
                if changed.contains(&RouteStep::Puzzle) && works(&changed) {
                    route = changed;
                    break;
                }
            }
        }
    }
    route
}
