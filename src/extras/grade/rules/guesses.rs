//! The rules about what a guess costs, and what the player is told of it.

use super::judge::{FIRST_MISS, Judge};
use crate::extras::grade::evidence::quoted;
use crate::extras::grade::play::game::{COUNT, Game, MISSES, PUZZLE};
use crate::extras::grade::text;
use crate::extras::grade::verdict::{Checked, all, each};

pub fn right_guess_free(judge: &Judge<'_>) -> Checked {
    let mut game = with_no_guess_to_spare(judge)?;
    // Out of order, and short of the end, where a fault in winning would interfere.
    let is_free = "bkalsim".chars().all(|letter| game.goes_on(letter));
    game.expect(
        is_free,
        &format!(
            "Right guesses were counted as wrong: the game never showed {}.",
            game.state()
        ),
    )
}

/// A game after one hit, and after as many misses as it outlasts, up to one less than its count.
fn with_no_guess_to_spare<'a>(judge: &'a Judge<'_>) -> Checked<Game<'a>> {
    for misses in [5, 4, 3] {
        let mut game = judge.start(PUZZLE, COUNT)?;
        game.guess_each(&MISSES[..misses]);
        if game.goes_on('t') {
            return Ok(game);
        }
    }
    judge.start(PUZZLE, COUNT)
}

pub fn guess_is_letter(judge: &Judge<'_>) -> Checked {
    // "qr" is found in a string of the alphabet, where a careless test looks for a letter.
    let guesses = ["7", "%", " ", "`", "_", "", "zz", "qr"];
    each(&[&|| cost_nothing(judge, &guesses, "The guess"), &|| {
        are_remarked_on(judge, &guesses[..2], "that it was no letter")
    }])
}

pub fn repeat_free(judge: &Judge<'_>) -> Checked {
    let (hit, miss, other_case) = if judge.manner.capitals {
        ("B", "Z", "z")
    } else {
        ("b", "z", "Z")
    };
    // Where case matters, the other case is another letter, and that is charged for once.
    let mut cased = judge.start(PUZZLE, COUNT)?;
    cased.guess_as_typed(if judge.manner.capitals { "b" } else { "B" });
    let guesses = [miss, hit, other_case];
    let guesses = &guesses[..if cased.shows_state() { 3 } else { 2 }];
    each(&[
        &|| cost_nothing(judge, guesses, "The repeated guess"),
        &|| are_remarked_on(judge, &guesses[..2], "that it was a repeat"),
    ])
}

/// All in one game, and only if that goes wrong each in its own, to find which is to blame.
fn cost_nothing(judge: &Judge<'_>, guesses: &[&str], name: &str) -> Checked {
    let after = |guesses: &[&str]| -> Checked<Game<'_>> {
        let mut game = judge.opened(COUNT)?;
        guesses.iter().for_each(|guess| game.guess_as_typed(guess));
        Ok(game)
    };
    let mut game = after(guesses)?;
    let together = judge.expect_usual_length(&mut game, "A run of such guesses");
    if together.is_ok() {
        return Ok(());
    }
    all(guesses, |guess| match after(&[guess])? {
        // That is a fault of never-crashes.
        game if game.session.has_crashed() => Ok(()),
        mut game => judge.expect_usual_length(&mut game, &format!("{name} {}", quoted(guess))),
    })?;
    if game.session.has_crashed() {
        Ok(())
    } else {
        together
    }
}

/// The reply to each guess must say something that no reply to a hit or a miss does.
fn are_remarked_on(judge: &Judge<'_>, guesses: &[&str], remark: &str) -> Checked {
    let mut game = judge.start(PUZZLE, "9")?;
    let mut usual = vec![game.reply.clone()];
    for guess in ["b", FIRST_MISS, "l", "e"] {
        game.guess(guess);
        usual.push(game.reply.clone());
    }
    for guess in guesses {
        game.guess_as_typed(guess);
        let is_told =
            game.session.is_waiting() && has_news(&game.reply.replace(['%', '7'], ""), &usual);
        game.expect(
            is_told,
            &format!(
                "After the guess {}, the player was not told {remark}.",
                quoted(guess)
            ),
        )?;
    }
    Ok(())
}

/// Whether some line stands in `reply` more often than in any `usual` one.
fn has_news(reply: &str, usual: &[String]) -> bool {
    let is_of_guesses = |word: &str| word.chars().all(|c| "bzle".contains(c));
    let essence = |line: &str| match text::gist_without(line, is_of_guesses) {
        words if words.is_empty() => text::signs(line),
        words => words,
    };
    let times = |reply: &str, line: &str| -> usize {
        reply
            .lines()
            .map(|other| essence(other).matches(line).count())
            .sum()
    };
    let mut lines = reply.lines().map(essence).filter(|line| !line.is_empty());
    lines.any(|line| {
        usual
            .iter()
            .all(|other| times(reply, &line) > times(other, &line))
    })
}
