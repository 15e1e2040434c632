//! The rules about when a game ends.

use super::count_told::count_has_an_effect;
use super::guesses::{repeat_free, right_guess_free};
use crate::extras::grade::finding::{Checked, Finding};
use crate::extras::grade::judge::game::Game;
use crate::extras::grade::judge::playbook::Step;
use crate::extras::grade::judge::profile::Profile;
use crate::extras::grade::judge::profile::endings::then_setup;
use crate::extras::plural::counted;

/// For a program that counts a repeated hit towards the win.
const WITH_A_REPEAT: &str = "eeds";

/// The order of the letters and the number of turns differ from game to game, so that one
/// which ends on the puzzle's last letter, or after so many guesses, is found out.
pub fn ends_on_win(profile: &Profile<'_>) -> Checked {
    let playbook = &profile.playbook;
    // With the most guesses, so that a guess which wrongly costs one does not lose the game.
    let longest = profile.losses.all.iter().max_by_key(|it| it.replies.len());
    let longest = longest.unwrap_or(&profile.losses.usual);
    let word = playbook.other_word();
    let last_letter_first = if longest.outlasts(1) { "dzes" } else { "des" };
    let mut games = vec![(word, last_letter_first), (word, WITH_A_REPEAT)];
    games.extend(profile.phrase().map(|_| (playbook.short_phrase(), "uop")));
    playbook.check_all(&games, |(puzzle, guesses)| {
        wins_on_time(
            profile,
            Game::start(playbook, puzzle, longest.count),
            guesses,
        )
    })
}

fn wins_on_time(profile: &Profile<'_>, mut game: Game<'_>, guesses: &str) -> Checked {
    for letter in guesses.chars() {
        if !game.is_on {
            return judge_early_end(profile, &game, guesses);
        }
        game.guess_each(&letter.to_string());
    }
    let cause = format!(
        "Every letter of {} was found, and the game asked for another guess.",
        game.state()
    );
    game.expect(!game.is_on, &cause)
}

fn judge_early_end(profile: &Profile<'_>, game: &Game<'_>, guesses: &str) -> Checked {
    let state = game.state().to_string();
    let was_refused = !state.contains(char::is_alphabetic);
    let dies_on_a_repeat = || repeat_free(profile).is_err_and(|it| it.is_crash);
    if was_refused || (guesses == WITH_A_REPEAT && game.has_crashed() && dies_on_a_repeat()) {
        return Ok(());
    }
    let cause = format!("The game ended at {state}, with letters still to find.");
    // If right guesses cost something, the game may have been lost.
    Err(ended_too_soon(profile, game, &cause).with_fault_only_if(right_guess_free(profile).is_ok()))
}

pub fn ends_on_loss(profile: &Profile<'_>) -> Checked {
    let losses = &profile.losses;
    if profile.playbook.place_of(&Step::Count).is_none() {
        // Not to ask for the count is a fault of positive-guesses. Any loss will do.
        return can_be_lost(profile);
    }
    let mut wrong = losses.all.iter().filter(|it| it.misses != Some(it.count));
    // To read "10" as 1 is a fault of positive-guesses too.
    let Some(loss) = wrong.find(|it| !losses.is_misread(it)) else {
        return Ok(());
    };
    let is_proved = count_has_an_effect(profile) || loss.misses.is_none();
    let finding = why_not_on_time(profile, loss.count);
    Err(if is_proved {
        finding
    } else {
        as_doubt_about_count(finding)
    })
}

fn can_be_lost(profile: &Profile<'_>) -> Checked {
    let usual = &profile.losses.usual;
    if usual.misses.is_some() && !usual.status.is_crash() {
        return Ok(());
    }
    let mut game = profile.start(profile.playbook.word());
    while game.miss() {}
    let cause = format!("The game was still on after {} misses.", game.misses());
    // A crash may have come with the loss, or have cut the game short.
    Err(game.doubt(&cause).with_fault(game.is_on))
}

fn why_not_on_time(profile: &Profile<'_>, count: u32) -> Finding {
    let mut game = Game::start(&profile.playbook, profile.playbook.word(), count);
    while game.misses() < count && game.miss() {}
    let misses = counted(game.misses(), "miss", "misses");
    if game.is_on {
        game.fault(&format!(
            "With {count} guesses allowed, the game asked for another after {misses}."
        ))
    } else {
        let cause = format!("With {count} guesses allowed, the game ended after {misses}.");
        ended_too_soon(profile, &game, &cause).with_fault_only_if(game.misses() < count)
    }
}

/// For a number that changes nothing. It may be a count that is ignored, or be something else,
/// such as a number of rounds.
fn as_doubt_about_count(finding: Finding) -> Finding {
    Finding {
        cause: "The game allows as many misses, whatever number it is given.".to_owned(),
        question: Some("Was that number asked for as something other than the guesses allowed?"),
        ..finding.with_fault(false)
    }
}

/// A question that the grader cannot get past looks like the end of a game. So it is a fault
/// only if the program has stopped, is back at its start, or says what it says at a true end.
fn ended_too_soon(profile: &Profile<'_>, game: &Game<'_>, cause: &str) -> Finding {
    let mut endings = profile.endings().measured().into_iter();
    let has_ended = !game.is_waiting()
        || !profile.wording.places_of(game).is_empty()
        || endings.any(|it| it.is_heard_in(game) && (it.again.is_some() || it.stop.is_some()));
    game.fault(cause).with_fault_only_if(has_ended)
}

/// A program may say "Your choice?" both for a guess and for another game. The grader then
/// takes its games for endless, and no verdict can be trusted. The sign is that after a win
/// a yes begins a new game, although a mere letter does not.
pub fn end_can_be_seen(profile: &Profile<'_>) -> Checked {
    let playbook = &profile.playbook;
    if profile.endings().win.is_ok() || profile.losses.usual.status.is_hang() {
        return Ok(());
    }
    let mut won = profile.start(playbook.other_word());
    won.guess_each("sed");
    let restarts = |answer: &str| {
        let mut copy = won.replay();
        copy.set_puzzle(playbook.word());
        copy.begins_by(&then_setup(answer, playbook))
    };
    match won.is_on && ["y", "yes", "1"].into_iter().any(restarts) && !restarts("x") {
        true => {
            Err(won.doubt("The program asks for a guess and for another game in the same words."))
        }
        false => Ok(()),
    }
}
