//! Giving G-Masta's questions the answers that they must refuse.

use crate::extras::grade::finding::Checked;
use crate::extras::grade::judge::evidence::named;
use crate::extras::grade::judge::playbook::RouteStep;
use crate::extras::grade::judge::playthrough::Playthrough;
use crate::extras::grade::judge::profile::Profile;

/// Gives each `bad` answer to the question at the place `at` of the route, where `play` stands.
/// Unless this fails, the program is at that question again.
pub fn give(
    profile: &Profile<'_>,
    play: &mut Playthrough<'_>,
    at: usize,
    bad: &[String],
) -> Checked {
    let good_puzzle = play.puzzle.clone();
    let good_count = play.count.clone();
    let mut checks_late = None;
    for answer in bad {
        let answer = profile.playbook.in_its_case(answer);
        let went_on = give_one(profile, play, at, &answer)?;
        // It refused "see0ed" at once, but after "" it asked "Guesses?". So it may have taken
        // the empty puzzle, declared it won, and started again, which looks like a refusal.
        if went_on && checks_late == Some(false) {
            return Err(play.doubt(&format!(
                "Other bad answers were refused at once, but {} led on to the next question.",
                named(&answer)
            )));
        }
        checks_late.get_or_insert(went_on);
    }
    play.puzzle = good_puzzle;
    play.count = good_count;
    Ok(())
}

/// Gives one bad answer, and goes on until the program asks for that answer again. The way there
/// differs from program to program:
///
/// - "Puzzle?" comes again at once.
/// - "Guesses?" comes first, since both answers are checked together. It gets its usual answer.
/// - A question comes that the grader has not met. If it is "Press Enter", any answer gets past
///   it, and if it is "Try again:", the bad answer brings it back. So that is given once more.
///
/// Returns whether the program went on to the next question of the route, as in the second case.
fn give_one(
    profile: &Profile<'_>,
    play: &mut Playthrough<'_>,
    at: usize,
    answer: &str,
) -> Checked<bool> {
    let route = &profile.playbook.route;
    if route[at] == RouteStep::Puzzle {
        answer.clone_into(&mut play.puzzle);
    } else {
        answer.clone_into(&mut play.count);
    }
    let since = play.dialogue.typed.len();
    let mut place = at;
    let mut has_passed_any_pause = false;
    let mut went_on = false;
    for _ in 0..=2 * route.len() {
        let asked = play.question.clone();
        play.take(&route[place]);
        if profile.has_gone_past_setup(play) {
            return Err(play.fault_since(since, &not_refused(play, &route[at], answer)));
        }
        let places = profile.wording.places_of(play);
        let next = place + 1;
        let asks_next = next < route.len() && places.contains(&next);
        went_on |= place == at && asks_next;
        let known = if asks_next {
            Some(&next)
        } else {
            places.first()
        };
        place = match known {
            Some(&known) if known != at => known,
            None if play.question != asked && !has_passed_any_pause => at,
            _ => break,
        };
        has_passed_any_pause =
            places.is_empty() || [RouteStep::ENTER, RouteStep::Name].contains(&route[place]);
    }
    Ok(went_on)
}

fn not_refused(play: &Playthrough<'_>, step: &RouteStep, answer: &str) -> String {
    let role = if *step == RouteStep::Puzzle {
        "the puzzle"
    } else {
        "the number of guesses"
    };
    let fate = if play.is_waiting() {
        "took it"
    } else {
        "ended instead of asking again"
    };
    format!(
        "You typed {} as {role}, and your program {fate}.",
        named(answer)
    )
}
