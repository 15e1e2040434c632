//! The rules about what the player sees of the puzzle.

use super::judge::{FIRST_MISS, Judge};
use super::{again, count};
use crate::extras::grade::play::game::{COUNT, Game, PUZZLE};
use crate::extras::grade::verdict::{Checked, each};

pub fn sample_game(judge: &Judge<'_>) -> Checked {
    each(&[&|| sample_states(judge), &|| count::is_told(judge)])
}

fn sample_states(judge: &Judge<'_>) -> Checked {
    // Typed in the case that the program understands, as case has a rule of its own.
    let mut game = judge.start("spam and eggs", "5")?;
    let hidden = game.state();
    if !game
        .sightings(&hidden)
        .iter()
        .any(|seen| hidden.has_word_gaps(seen))
    {
        return Err(game.failed(&format!(
            "The new puzzle was not shown as {hidden}, with gaps between its words."
        )));
    }
    for guess in ["s", "t", "a", "e"] {
        game.guess(guess);
        if guess != "t" && !game.shows_state() {
            return Err(game.failed(&format!(
                "After the guess \"{guess}\", the puzzle was not shown as {}.",
                game.state()
            )));
        }
    }
    Ok(())
}

pub fn clears_screen(judge: &Judge<'_>) -> Checked {
    let second_game = || match again::second_game(judge) {
        Some(game) => game.expect(
            !has_secret(&game.session.screen()),
            "The second game began with its puzzle on the screen.",
        ),
        // That is a fault of plays-again.
        None => Ok(()),
    };
    each(&[&|| keeps_the_secret(judge), &second_game])
}

fn keeps_the_secret(judge: &Judge<'_>) -> Checked {
    let mut game = judge.start(PUZZLE, "9")?;
    game.expect(
        !has_secret(&game.session.screen()),
        "The puzzle was still on a screen of 80x24 at the first guess.",
    )?;
    for guess in ["b", FIRST_MISS, "7", FIRST_MISS, "b"] {
        game.guess(guess);
        if has_secret(&game.reply) && game.session.is_waiting() {
            let leak = game.failed(&format!(
                "The reply to the guess \"{guess}\" gave the puzzle away."
            ));
            // A game that is over may name its puzzle.
            return if game.goes_on('l') { Err(leak) } else { Ok(()) };
        }
    }
    Ok(())
}

fn has_secret(text: &str) -> bool {
    let letters = |line: &str| {
        line.to_lowercase()
            .replace(|c: char| !c.is_alphabetic(), "")
    };
    text.lines().any(|line| letters(line).contains(PUZZLE))
}

/// Compared with the same program's display of a tidy puzzle, since spacing is its own affair.
pub fn culls_spaces(judge: &Judge<'_>) -> Checked {
    let play = |puzzle: &str| -> Checked<Game<'_>> {
        let mut game = judge.start(puzzle, COUNT)?;
        game.guess("b");
        Ok(game)
    };
    let tidy = play("big old hat")?;
    // The second is for a program that hides spaces too, a fault of sample-game.
    let states = [tidy.state(), tidy.state().with_hidden_spaces()];
    let Some(state) = states
        .iter()
        .find(|state| !tidy.sightings(state).is_empty())
    else {
        return tidy.expect(false, "A puzzle with spaces could not be played at all.");
    };
    let untidy = play("   big    old  hat   ")?;
    let is_alike = untidy
        .sightings(state)
        .iter()
        .any(|seen| tidy.sightings(state).contains(seen));
    untidy.expect(
        is_alike,
        &format!(
            "The puzzle was not shown as {state}, as it is when typed without the extra spaces."
        ),
    )
}

pub fn ignores_case(judge: &Judge<'_>) -> Checked {
    let game = matches_either_case(judge)?;
    let is_even = |letters: &str| letters == "BLAC" || letters[1..] == *"lac";
    let sightings = game.sightings(&game.state());
    game.expect(
        sightings.iter().any(|seen| is_even(&seen.letters)),
        "The letters were shown in mixed case, as they were typed.",
    )
}

pub fn matches_either_case<'a>(judge: &'a Judge<'_>) -> Checked<Game<'a>> {
    let mut game = judge.launch()?;
    game.prepare_as_typed("BlAcKsmith", COUNT);
    game.follow(&judge.manner.route);
    for guess in ["b", "L", "A", "c"] {
        game.guess_as_typed(guess);
        game.expect(
            game.shows_state(),
            &format!("The guess \"{guess}\" did not reveal its letter in \"BlAcKsmith\"."),
        )?;
    }
    Ok(game)
}
