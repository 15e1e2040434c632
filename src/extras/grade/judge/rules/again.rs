//! The rule about what follows a game.

use std::slice;

use crate::extras::grade::finding::{Checked, Finding, weightiest};
use crate::extras::grade::judge::playbook::{Step, wrong_letters};
use crate::extras::grade::judge::profile::Profile;
use crate::extras::grade::judge::profile::endings::Ending;

/// Enough for a pause, a yes, a menu, two names and G-Masta's answers.
const MOST_ANSWERS: usize = 12;

/// If only a win or only a loss can be reached, another rule fails, and this is judged on that one.
pub fn plays_again(profile: &Profile<'_>) -> Checked {
    let (endings, measured) = (profile.endings(), profile.endings().measured());
    if measured.is_empty() {
        return weightiest(
            [&endings.win, &endings.loss].map(|it| it.as_ref().map(drop).map_err(Finding::clone)),
        );
    }
    profile
        .playbook
        .check_all(&measured, |ending| offers_a_choice(profile, ending))?;
    starts_afresh(profile, &measured)
}

fn offers_a_choice(profile: &Profile<'_>, ending: &Ending) -> Checked {
    match (&ending.again, &ending.stop) {
        (None, _) => Err(why_no_second_game(profile, ending)),
        (_, None) => Err(why_no_way_out(profile, ending)),
        (Some(again), Some(stop)) if again[0] == Step::say("n") || *stop == [Step::say("y")] => {
            let cause = "A no begins another game, or a yes ends the program.";
            Err(Finding {
                question: Some("Is the program's last question whether to stop?"),
                ..ending.reach(&profile.playbook).doubt(cause)
            })
        }
        _ => Ok(()),
    }
}

/// One run plays the same puzzle four times: a loss, that loss again, a win, and the loss once
/// more. Each has hits and misses, so a letter that is carried over shows too soon or costs
/// nothing, and the loss then goes otherwise than it first did.
fn starts_afresh(profile: &Profile<'_>, endings: &[&Ending]) -> Checked {
    let (first, last) = (endings[0], endings[endings.len() - 1]);
    let (mut game, mut first_turns) = (profile.start(first.puzzle), Vec::new());
    for (number, ending) in (1..).zip([last, last, first, last]) {
        game.expect(game.is_on, &format!("Game {number} did not begin."))?;
        let cause = format!(
            "Game {number} did not start afresh: the same guesses went otherwise in game 1."
        );
        for (at, letter) in mixed_guesses(profile, ending, first.puzzle)
            .chars()
            .enumerate()
        {
            game.guess_each(&letter.to_string());
            let turn = (game.is_on, game.is_on && game.shows_state());
            first_turns.extend((number == 1).then_some(turn));
            game.expect(number == 3 || first_turns.get(at) == Some(&turn), &cause)?;
        }
        if game.is_on || game.has_crashed() {
            return Err(game.doubt("A game with both hits and misses did not end."));
        }
        game.enter_by(ending.again.as_deref().unwrap_or_default());
    }
    Ok(())
}

/// A miss before the guesses of a win, or two hits before those of a loss.
fn mixed_guesses(profile: &Profile<'_>, ending: &Ending, puzzle: &str) -> String {
    let is_win = ending.guesses.chars().all(|it| ending.puzzle.contains(it));
    match is_win {
        true if profile.losses.usual.outlasts(1) => format!("z{}", ending.guesses),
        true => ending.guesses.clone(),
        false => puzzle
            .chars()
            .take(2)
            .chain(wrong_letters(puzzle))
            .collect(),
    }
}

/// The search has found no way into a second game. This says yes to each new question, and gives
/// each known one its answer, to show where that leads.
fn why_no_second_game(profile: &Profile<'_>, ending: &Ending) -> Finding {
    let mut game = ending.reach(&profile.playbook);
    for yes in ["y", "yes", "1"].into_iter().cycle().take(MOST_ANSWERS) {
        if !game.is_waiting() {
            return game.fault("The program ended, and no answer began a second game.");
        }
        let step = profile
            .wording
            .known_answer(&game)
            .unwrap_or(Step::say(yes));
        game.follow(slice::from_ref(&step));
        if step == Step::Guess {
            let cause = format!(
                "The second game did not start afresh: with a new puzzle, it should have shown {}.",
                game.state()
            );
            return game.fault(&cause).with_fault_only_if(!game.shows_state());
        }
    }
    game.doubt("The grader found no answer that begins a second game.")
}

fn why_no_way_out(profile: &Profile<'_>, ending: &Ending) -> Finding {
    let playbook = &profile.playbook;
    // No answer at all, a no, or a no after a pause.
    for answers in [&[][..], &["n"], &["no"], &["", "n"], &["", "no"]] {
        let mut game = ending.reach(playbook);
        answers.iter().for_each(|answer| game.say(answer));
        let fault = game.fault("Another game began here, and no answer ended the program.");
        if game.begins_by(playbook.setup()) {
            return fault;
        }
    }
    let game = ending.reach(playbook);
    game.doubt("The grader found no answer that ends the program.")
}
