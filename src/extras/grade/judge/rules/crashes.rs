//! The probe of never-crashes: each question is given some odd answers. A crash in any other
//! game counts too, and `marking` adds that.
//!
//! This is the one place where the grader types on without knowing that a game is on.

use crate::extras::grade::finding::{Checked, weightiest};
use crate::extras::grade::judge::playbook::RouteStep;
use crate::extras::grade::judge::playthrough::Playthrough;
use crate::extras::grade::judge::profile::Profile;

/// Within what every terminal allows on a line.
const LONG: usize = 600;

pub fn never_crashes(profile: &Profile<'_>) -> Checked {
    // The place after the route's last is that of the first guess.
    let places: Vec<usize> = (0..=profile.playbook.route.len()).collect();
    weightiest([
        profile
            .playbook
            .check_all(&places, |&at| survives_at(profile, at)),
        survives_after_a_game(profile),
    ])
}

fn odd_answers() -> Vec<String> {
    vec![String::new(), "é".to_owned(), "b".repeat(LONG)]
}

fn survives_at(profile: &Profile<'_>, at: usize) -> Checked {
    let playbook = &profile.playbook;
    let mut odd = odd_answers();
    if playbook.route.get(at) == Some(&RouteStep::Count) {
        odd.push("9".repeat(LONG));
    }
    let reach = || {
        let mut play = Playthrough::launch(playbook);
        play.follow(&playbook.route[..at]);
        play
    };
    let rest_of_route = playbook.route.get(at + 1..).unwrap_or_default();
    survives(
        &odd,
        &reach,
        &[rest_of_route, &to_the_end(profile)].concat(),
    )
}

fn survives_after_a_game(profile: &Profile<'_>) -> Checked {
    match profile.endings.measured().first() {
        Some(ending) if ending.leads_on() => {
            survives(&odd_answers(), &|| ending.reach(&profile.playbook), &[])
        }
        _ => Ok(()),
    }
}

/// A hit, a loss, and the way out. An answer that is accepted may crash the program only once the
/// game begins. In C, one that overran its buffer may do so only when `main` returns.
fn to_the_end(profile: &Profile<'_>) -> Vec<RouteStep> {
    let mut steps = vec![RouteStep::Guess];
    if let Ok(loss) = &profile.endings.loss {
        for miss in &loss.guesses {
            steps.push(RouteStep::Say(
                profile.playbook.in_its_case(&miss.to_string()),
            ));
        }
        steps.extend(loss.stop.clone().unwrap_or_default());
    }
    steps
}

/// Gives each `odd` answer to the question that `reach` leads to. One run serves for as long as
/// that question comes again. An answer that changes it is given once more, as the new question
/// may be "Try again:" with no check behind it. Then come the steps that `follow`.
fn survives<'a>(
    odd: &[String],
    reach: &dyn Fn() -> Playthrough<'a>,
    follow: &[RouteStep],
) -> Checked {
    let mut answers = odd.iter().peekable();
    while answers.peek().is_some() {
        let mut play = reach();
        let question = play.question.clone();
        for answer in answers.by_ref() {
            play.say(answer);
            if !play.is_waiting() || question.is_empty() || !play.question.ends_with(&question) {
                play.say(answer);
                break;
            }
        }
        play.follow(follow);
        if play.has_died() || play.hangs() {
            return Err(play.breakdown());
        }
    }
    Ok(())
}
