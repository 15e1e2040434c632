//! The rules about when a game ends.

use super::setup::no_count_asked;
use crate::console::counted;
use crate::extras::grade::finding::Checked;
use crate::extras::grade::game::Game;
use crate::extras::grade::playbook::misses;
use crate::extras::grade::profile::Profile;
use crate::extras::grade::profile::endings::{is_over, is_over_by_its_question};
use crate::round::Outcome;

/// The puzzle's first letter is found first and then last, and the number of turns
/// differs, so that a game which ends for some other reason is found out.
pub fn ends_on_win(profile: &Profile<'_>) -> Checked {
    let playbook = &profile.playbook;
    let mut games = vec![
        (playbook.other_word(), "sed"),
        (playbook.other_word(), "dzes"),
    ];
    // Where no phrase can be played, that is a fault of sample-game.
    games.extend(profile.phrase.is_ok().then_some((playbook.phrase(), "uop")));
    playbook.check_all(&games, |(puzzle, guesses)| {
        play_to_the_end(profile, &mut profile.start(puzzle, playbook.count), guesses)
    })
}

/// With two counts, so that no fixed number of guesses passes.
pub fn ends_on_loss(profile: &Profile<'_>) -> Checked {
    let (playbook, puzzle) = (&profile.playbook, profile.playbook.other_word());
    if !playbook.asks_for_count() {
        // Not to ask for the count is a fault of positive-guesses. Any loss will do.
        let finding = no_count_asked(profile);
        return if finding.is_fault {
            profile.allowance.clone().map(drop)
        } else {
            Err(finding)
        };
    }
    playbook.check_all(&profile.counts[..profile.counts.len().min(2)], |&count| {
        let mut game = profile.start(puzzle, count);
        play_to_the_end(profile, &mut game, &misses(puzzle, count))?;
        // A game that goes on may have changed its prompt, so look at a right letter too.
        let late = game.fault(&too_late(&game));
        if game.reveals('s') { Err(late) } else { Ok(()) }
    })
}

/// The game must be on for as long as its `Round` is, and no longer.
pub fn play_to_the_end(profile: &Profile<'_>, game: &mut Game<'_>, guesses: &str) -> Checked {
    for letter in guesses.chars() {
        game.guess(letter);
        if game.round.outcome().is_some() {
            return expect_over(profile, game);
        }
        expect_on(profile, game)?;
    }
    Ok(())
}

fn expect_over(profile: &Profile<'_>, game: &Game<'_>) -> Checked {
    // A crash has ended the game too, and never-crashes charges for it.
    match game.expect_no_crash_or_hang() {
        Err(stuck) if !game.has_crashed() => Err(stuck),
        _ => game.expect(is_over(&profile.wording, game), &too_late(game)),
    }
}

fn too_late(game: &Game<'_>) -> String {
    let round = &game.round;
    match round.outcome() {
        Some(Outcome::Won) => format!(
            "Every letter of {} was found, and the game asked for another guess.",
            round.puzzle
        ),
        _ => format!(
            "With {0} guesses allowed, the game asked for another after {0} misses.",
            round.misses().len()
        ),
    }
}

/// A question that the grader has not met may be a rare prompt, so an end must be proved.
fn expect_on(profile: &Profile<'_>, game: &Game<'_>) -> Checked {
    if !is_over_by_its_question(&profile.wording, game) {
        return Ok(());
    }
    let cause = format!(
        "The game ended at {}, with {} left.",
        game.state(),
        counted(game.round.left(), "guess", "guesses")
    );
    let mut ways_again = profile.ways_again().peekable();
    if game.is_waiting() && ways_again.peek().is_none() {
        return Err(game.doubt(&cause.replace("ended", "seemed to end")));
    }
    let has_ended = !game.is_waiting() || ways_again.any(|way| game.leads_to_new_game(way));
    game.expect(!has_ended, &cause)
}
