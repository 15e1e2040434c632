//! Finding the answers that lead somewhere, by trying them.
//!
//! Each run takes the likeliest answer at every question, as far as that goes.
//! The answers that it passed over wait in a queue, the likeliest first, and each
//! gets a fresh run in its turn.

use std::collections::BTreeSet;

use crate::extras::grade::finding::Checked;
use crate::extras::grade::judge::playbook::{Playbook, Step};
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
    pub answers: &'a (dyn Fn(&Playthrough<'_>, &[Step]) -> Vec<Step> + Sync),
    pub has_arrived: &'a (dyn Fn(&Playthrough<'_>, &[Step]) -> bool + Sync),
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

/// What came of one run.
enum Dive {
    Arrived(Lead),
    /// With the leads that it passed over on its way.
    CameToNothing(Vec<Lead>),
}

impl RouteSearch<'_> {
    /// Fails if the program hangs, since every further run might too.
    pub fn find(&self) -> Checked<Option<Lead>> {
        let mut queue = BTreeSet::new();
        for playbook in 0..self.playbooks.len() {
            queue.insert(Lead {
                playbook,
                ..Lead::default()
            });
        }
        let mut runs = 0;
        while runs < self.most_runs && !queue.is_empty() {
            // The first lead is most often right, so it goes alone.
            let at_once = runs.clamp(1, MOST_AT_ONCE);
            let leads: Vec<Lead> = (0..at_once).map_while(|_| queue.pop_first()).collect();
            runs += leads.len();
            for dive in self.playbooks[0].map(&leads, |lead| self.dive(lead.clone())) {
                match dive? {
                    Dive::Arrived(lead) => return Ok(Some(lead)),
                    Dive::CameToNothing(passed_over) => queue.extend(passed_over),
                }
            }
        }
        Ok(None)
    }

    /// Follows `lead`, and goes on from there.
    fn dive(&self, mut lead: Lead) -> Checked<Dive> {
        let mut play = (self.start)(&self.playbooks[lead.playbook]);
        let mut asked = Vec::new();
        let mut passed_over = Vec::new();
        loop {
            let turn = asked.len();
            let is_at_end_of_lead = turn == lead.route.len();
            if is_at_end_of_lead && (self.has_arrived)(&play, &lead.route) {
                return Ok(Dive::Arrived(lead));
            }
            if play.hangs() {
                return Err(play.breakdown());
            }
            asked.push(play.question.clone());
            if is_at_end_of_lead && play.is_waiting() && turn < MOST_STEPS {
                let answers = (self.answers)(&play, &lead.route);
                passed_over.extend(lead.go_on(answers, &asked));
            }
            match lead.route.get(turn) {
                Some(step) if play.is_waiting() => play.take(step),
                _ => return Ok(Dive::CameToNothing(passed_over)),
            }
        }
    }
}

impl Lead {
    /// Takes the first of `answers` that the last question `asked` has not had before, and
    /// returns a lead for each other answer.
    fn go_on(&mut self, mut answers: Vec<Step>, asked: &[String]) -> Vec<Self> {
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
pub fn is_in_game(play: &Playthrough<'_>, route: &[Step]) -> bool {
    let latest = route
        .iter()
        .rfind(|step| step.is_setting() || **step == Step::Guess);
    if latest != Some(&Step::Guess) {
        return false;
    }
    play.shows_state() || (play.shows_letters_found() && play.replay().reveals_two_more())
}

/// A route into a game, cut off before its guess, and rid of what the search typed by mistake.
///
/// Any run of answers that it works without is dropped, such as a refused "6" and the Enter after it.
/// A question that took the puzzle only because it takes anything, as "Name?" does, gets a name.
pub fn without_detours(mut route: Vec<Step>, works: impl Fn(&[Step]) -> bool) -> Vec<Step> {
    if let Some(guess) = route.iter().rposition(|step| *step == Step::Guess) {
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

fn with_fewer_detours(mut route: Vec<Step>, works: impl Fn(&[Step]) -> bool) -> Vec<Step> {
    for length in 1..route.len() {
        for at in (0..route.len()).rev() {
            let stand_ins: &[&[Step]] = match route.get(at..at + length) {
                Some([Step::Puzzle | Step::Guess]) => &[&[], &[Step::Name], &[Step::ENTER]],
                Some(_) => &[&[]],
                None => &[],
            };
            for stand_in in stand_ins {
                let changed = [&route[..at], stand_in, &route[at + length..]].concat();
                if changed.contains(&Step::Puzzle) && works(&changed) {
                    route = changed;
                    break;
                }
            }
        }
    }
    route
}
