//! Whole games, played beside the assignment's own `Round`.
//!
//! 1. `scripts` plans a few runs of several games each. Between them they mix hits, misses,
//!    repeats, both cases, answers that must be refused, and extra spaces.
//! 2. `series` plays one of them, and `comparison` looks at the program after every answer,
//!    with the help of `refusals` and `replies`.
//! 3. At the first difference, `shorten` takes out all that the difference does not need.
//! 4. What is left says which rule is broken, and `charge` tells it so.
//! 5. That kind of move is then left out of every game, and the run is played again. So one
//!    fault costs one rule, and does not hide the next.

mod charge;
mod comparison;
mod departure;
mod plan;
mod refusals;
mod replies;
mod scripts;
mod series;
mod shorten;

use super::profile::Profile;
use crate::extras::grade::finding::Finding;
use plan::{Feature, GamePlan};
use series::{Difference, Referee};

#[derive(Default)]
pub struct Charges {
    /// Each after the name of its rule.
    pub findings: Vec<(&'static str, Finding)>,
    /// The rules that no game went far enough to try, because other faults were in the way.
    pub untried: Vec<&'static str>,
}

pub fn play(profile: &Profile<'_>) -> Charges {
    let mut referee = Referee::new(profile);
    let mut charges = Charges::default();
    let scripts = scripts::all(profile);
    // Most programs are mostly right, so all the scripts are first played at once.
    let first_differences = profile
        .playbook
        .map(&scripts, |script| referee.first_difference(script));
    let left_out_at_first = referee.left_out.clone();
    for (script, mut difference) in scripts.into_iter().zip(first_differences) {
        if difference.is_some() && referee.left_out != left_out_at_first {
            difference = referee.first_difference(&script);
        }
        settle(&mut referee, script, difference, &mut charges);
    }
    for feature in Feature::ALL {
        if !referee.has_seen_working(feature) {
            charges.untried.push(feature.rule());
        }
    }
    charges
}

/// Charges `difference` and each that follows it, until what is left of `script` has none.
fn settle(
    referee: &mut Referee<'_>,
    mut script: Vec<GamePlan>,
    mut difference: Option<Difference>,
    charges: &mut Charges,
) {
    while let Some(found) = difference {
        let place = found.place;
        let shortest = shorten::shortest(referee, found);
        let left_out_before = referee.left_out.clone();
        let charged = charge::charge(referee.profile, &shortest, &mut referee.left_out);
        charges.findings.extend(charged);
        // If nothing new is left out, this game would only show the same again.
        if referee.left_out == left_out_before {
            script.remove(place);
        }
        difference = referee.first_difference(&script);
    }
}
