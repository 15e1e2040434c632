//! The rules about G-Masta's two answers.

use std::slice;

use super::count_told::count_has_an_effect;
use crate::extras::grade::finding::{Checked, Finding, on_fewest, quoted};
use crate::extras::grade::judge::game::Game;
use crate::extras::grade::judge::playbook::{Step, digits_and_signs};
use crate::extras::grade::judge::profile::Profile;

/// Each bad puzzle has a length that the program takes, so that it has no other reason to refuse.
pub fn letters_only(profile: &Profile<'_>) -> Checked {
    let word = profile.playbook.in_its_case(profile.playbook.other_word());
    let with_stray = |stray: char| {
        [3, 0, word.len() - 1].map(|at| format!("{}{stray}{}", &word[..at], &word[at + 1..]))
    };
    let mut bad = Vec::from_iter(digits_and_signs().flat_map(with_stray));
    bad.extend(["4", " ", ""].map(|it| it.repeat(word.len())));
    on_fewest(&bad, &|bad| refuses(profile, &Step::Puzzle, bad))
}

pub fn positive_guesses(profile: &Profile<'_>) -> Checked {
    let playbook = &profile.playbook;
    if playbook.place_of(&Step::Count).is_none() {
        let game = profile.start(playbook.word());
        return Err(game.fault("The game began without asking for the number of guesses."));
    }
    let count = playbook.count;
    let bad = [
        "0",
        "-2",
        &format!("{count}.5"),
        "many",
        &format!("{count}x"),
        "00",
    ];
    on_fewest(&bad.map(String::from), &|bad| {
        refuses(profile, &Step::Count, bad)
    })?;
    reads_both_digits(profile)?;
    takes_one(profile)?;
    if count_has_an_effect(profile) {
        return Ok(());
    }
    let game = profile.start(playbook.word());
    Err(Finding {
        question: Some("Was that number asked for as the guesses allowed?"),
        ..game.doubt("The program checks a number, but that number does not change the game.")
    })
}

fn reads_both_digits(profile: &Profile<'_>) -> Checked {
    let losses = &profile.losses;
    let Some(loss) = losses.all.iter().find(|it| losses.is_misread(it)) else {
        // If 10 began no game, the program must have refused it, as it may if it has a limit.
        let takes_ten = losses.all.iter().any(|it| it.count == 10);
        return match takes_ten {
            true => Ok(()),
            false => refuses(profile, &Step::Count, &["10".to_owned()]),
        };
    };
    let mut game = Game::start(&profile.playbook, profile.playbook.word(), loss.count);
    while game.miss() {}
    Err(game.fault(&format!(
        "\"{}\" was taken for a smaller number.",
        loss.count
    )))
}

/// A program may have a lowest count, but one that takes 2 and not 1 has `<=` in place of `<`.
fn takes_one(profile: &Profile<'_>) -> Checked {
    let takes_two = profile.losses.all.iter().any(|it| it.count == 2);
    let game = Game::start(&profile.playbook, profile.playbook.word(), 1);
    let is_refused = !game.is_on && !has_gone_past_setup(profile, &game);
    game.expect(
        !(takes_two && is_refused),
        "\"1\" as the number of guesses was refused.",
    )
}

/// The program must refuse each `bad` answer to `step`, and then play a good one.
fn refuses(profile: &Profile<'_>, step: &Step, bad: &[String]) -> Checked {
    let playbook = &profile.playbook;
    let at = playbook.place_of(step).unwrap_or_default();
    let mut game = Game::launch(playbook);
    game.follow(&playbook.route[..at]);
    let good = (game.puzzle.clone(), game.count.clone());
    let mut checks_late = false;
    for (given, answer) in (1..).zip(bad) {
        let went_on = give_bad_answer(profile, &mut game, at, answer)?;
        checks_late |= went_on && given == 1;
        // It refused "see0ed" at once, but after "" it asked "Guesses?". So it may have taken
        // the empty puzzle, declared it won, and started again, which looks like a refusal.
        if went_on && !checks_late {
            let cause = format!(
                "Unlike other bad answers, {} led on to the next question.",
                quoted(answer)
            );
            return Err(game.doubt(&cause));
        }
    }
    (game.puzzle, game.count) = good;
    game.follow(&playbook.route[at..]);
    // A function that calls itself to ask again may drop the good answer, and return the bad one.
    let fault = game.fault("The good answer that followed a bad one did not begin its game.");
    let has_gone_on = has_gone_past_setup(profile, &game);
    match game.begins_by(&[]) {
        true => Ok(()),
        false => Err(fault.with_fault_only_if(has_gone_on)),
    }
}

/// Gives a bad answer at the place `at` of the route, and goes on until the program asks for that
/// answer again. The way there differs from program to program:
///
/// - "Puzzle?" comes again at once.
/// - "Guesses?" comes first, since both answers are checked together. It gets its usual answer.
/// - A question comes that the grader has not met. If it is "Press Enter", any answer gets past
///   it, and if it is "Try again:", the bad answer brings it back. So that is given once more.
///
/// Returns whether the program went on to the next question of the route, as in the second case.
fn give_bad_answer(
    profile: &Profile<'_>,
    game: &mut Game<'_>,
    at: usize,
    answer: &str,
) -> Checked<bool> {
    let route = &profile.playbook.route;
    let (held, role) = match route[at] {
        Step::Puzzle => (&mut game.puzzle, "the puzzle"),
        _ => (&mut game.count, "the number of guesses"),
    };
    answer.clone_into(held);
    let (mut place, mut has_passed_any_pause, mut went_on) = (at, false, false);
    for _ in 0..=2 * route.len() {
        let asked = game.question.clone();
        game.follow(slice::from_ref(&route[place]));
        if has_gone_past_setup(profile, game) {
            let fate = if game.is_waiting() {
                "accepted"
            } else {
                "not asked for again"
            };
            return Err(game.fault(&format!("{} as {role} was {fate}.", quoted(answer))));
        }
        let places = profile.wording.places_of(game);
        let next = places
            .iter()
            .find(|&&it| it == place + 1 && it < route.len());
        went_on |= place == at && next.is_some();
        place = match next.or(places.first()) {
            Some(&known) if known != at => known,
            None if game.question != asked && !has_passed_any_pause => at,
            _ => break,
        };
        has_passed_any_pause = places.is_empty() || route[place] == Step::ENTER;
    }
    Ok(went_on)
}

/// Whether the program has stopped, asks for a guess, or has ended a game, as it does at once
/// with no letters to find or no guesses to spend.
fn has_gone_past_setup(profile: &Profile<'_>, game: &Game<'_>) -> bool {
    !game.is_waiting()
        || profile.wording.places_of(game) == [profile.playbook.route.len()]
        || profile
            .endings()
            .measured()
            .iter()
            .any(|it| it.is_heard_in(game))
}
