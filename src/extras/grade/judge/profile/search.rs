//! Finding the answers that lead somewhere, by trying them.
//!
//! Each run takes the likeliest answer at every question, as far as that goes.
//! The answers that it passed over wait in a queue, the likeliest first, and each
//! gets a fresh run in its turn.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::extras::grade::finding::Checked;
use crate::extras::grade::judge::game::Game;
use crate::extras::grade::judge::playbook::{Playbook, Step};

const MOST_STEPS: usize = 20;
const MOST_AT_ONCE: usize = 8;
/// A question that comes again has had its other answers queued already.
const COST_OF_ASKING_AGAIN: usize = 2;

pub struct Search<'a> {
    /// The ways of playing that are worth a try, the likeliest first.
    pub playbooks: &'a [Playbook<'a>],
    /// A fresh run, at the question to start from.
    pub start: &'a (dyn Fn(&'a Playbook<'a>) -> Game<'a> + Sync),
    /// The answers worth trying after some steps, the likeliest first.
    pub answers: &'a (dyn Fn(&Game<'_>, &[Step]) -> Vec<Step> + Sync),
    pub has_arrived: &'a (dyn Fn(&Game<'_>, &[Step]) -> bool + Sync),
    pub most_runs: usize,
}

/// The fields stand in the order in which leads are compared.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Lead {
    /// How unlikely it is.
    cost: usize,
    /// A place in `playbooks`.
    pub playbook: usize,
    pub route: Vec<Step>,
}

impl Search<'_> {
    /// Fails if the program hangs, since every further run might too.
    pub fn find(&self) -> Checked<Option<Lead>> {
        let root = |playbook: usize| {
            Reverse(Lead {
                playbook,
                ..Lead::default()
            })
        };
        let mut queue: BinaryHeap<Reverse<Lead>> = (0..self.playbooks.len()).map(root).collect();
        let mut runs = 0;
        while runs < self.most_runs && !queue.is_empty() {
            let width = runs.clamp(1, MOST_AT_ONCE);
            let leads: Vec<Reverse<Lead>> = (0..width).map_while(|_| queue.pop()).collect();
            runs += leads.len();
            for dived in self.playbooks[0].map(&leads, |lead| self.dive(lead.0.clone())) {
                match dived? {
                    Ok(arrival) => return Ok(Some(arrival)),
                    Err(passed_over) => queue.extend(passed_over.into_iter().map(Reverse)),
                }
            }
        }
        Ok(None)
    }

    /// Follows `lead` and goes on from there. Gives where it arrived, or else the leads that it passed over.
    fn dive(&self, mut lead: Lead) -> Checked<Result<Lead, Vec<Lead>>> {
        let mut game = (self.start)(&self.playbooks[lead.playbook]);
        let (mut asked, mut passed_over) = (Vec::new(), Vec::new());
        while asked.len() < lead.route.len() || !(self.has_arrived)(&game, &lead.route) {
            if game.hangs() {
                return Err(game.crash_or_hang());
            }
            let turn = asked.len();
            asked.push(game.question.clone());
            if game.is_waiting() && turn == lead.route.len() && turn < MOST_STEPS {
                passed_over.extend(lead.extend((self.answers)(&game, &lead.route), &asked));
            }
            match lead.route.get(turn..=turn) {
                Some(step) if game.is_waiting() => game.follow(step),
                _ => return Ok(Err(passed_over)),
            }
        }
        Ok(Ok(lead))
    }
}

impl Lead {
    /// Takes the first of `answers` that this question has not had, and returns a lead for each other.
    fn extend(&mut self, answers: Vec<Step>, asked: &[String]) -> Vec<Self> {
        let (earlier, question) = (&asked[..self.route.len()], &asked[self.route.len()]);
        let given = earlier
            .iter()
            .zip(&self.route)
            .filter(|(it, _)| *it == question);
        let refused: Vec<&Step> = given.map(|(_, step)| step).collect();
        let Some(chosen) = answers.iter().find(|it| !refused.contains(it)).cloned() else {
            return Vec::new();
        };
        self.cost += COST_OF_ASKING_AGAIN * usize::from(earlier.contains(question));
        let branch = |(rank, answer): (usize, Step)| Self {
            cost: self.cost + self.playbook + rank,
            route: self.route.iter().cloned().chain([answer]).collect(),
            ..*self
        };
        let others = (1..).zip(answers.into_iter().filter(|it| *it != chosen));
        let branches = others.map(branch).collect();
        self.route.push(chosen);
        branches
    }
}

/// Whether a guess has shown its letter, which is the sign that a game is on.
pub fn is_in_game(game: &Game<'_>, route: &[Step]) -> bool {
    let latest = route
        .iter()
        .rfind(|it| it.is_setting() || **it == Step::Guess);
    latest == Some(&Step::Guess) && game.shows_state()
}

/// A route into a game, cut off before its guess, and rid of what the search typed by mistake.
///
/// Any run of answers that it works without is dropped, such as a refused "6" and the Enter after it.
/// A question that took the puzzle only because it takes anything, as "Name?" does, gets a name.
pub fn without_detours(mut route: Vec<Step>, works: impl Fn(&[Step]) -> bool) -> Vec<Step> {
    route.truncate(route.iter().rposition(|it| *it == Step::Guess).unwrap_or(0));
    // One change may make another possible.
    loop {
        let changed = with_fewer_detours(route.clone(), &works);
        if changed == route {
            return route;
        }
        route = changed;
    }
}

fn with_fewer_detours(mut route: Vec<Step>, works: impl Fn(&[Step]) -> bool) -> Vec<Step> {
    for length in 1..route.len() {
        for at in (0..route.len()).rev() {
            let stand_ins: &[&[Step]] = match route.get(at..at + length) {
                Some([Step::Puzzle | Step::Guess]) => &[&[], &[Step::Name], &[Step::ENTER]],
                Some(_) => &[&[]],
                None => &[],
            };
            let mut changes = stand_ins
                .iter()
                .map(|it| [&route[..at], it, &route[at + length..]].concat());
            if let Some(changed) = changes.find(|it| it.contains(&Step::Puzzle) && works(it)) {
                route = changed;
            }
        }
    }
    route
}
