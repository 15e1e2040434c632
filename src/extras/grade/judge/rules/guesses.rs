//! The rules about what a guess costs, and what the player is told of it.
//!
//! A guess is free if a game that has it is lost on the same miss as a game without it.
//! So a program that allows a miss too many fails ends-on-loss, and none of these.

use std::cell::LazyCell;

use super::display::ignores_case;
use crate::extras::grade::finding::{Checked, Finding, on_fewest, quoted};
use crate::extras::grade::judge::game::Game;
use crate::extras::grade::judge::playbook::digits_and_signs;
use crate::extras::grade::judge::profile::Profile;
use crate::extras::plural::counted;

/// "qr" is found in a string of the alphabet, where a careless test looks for a letter.
const NOT_ONE_CHARACTER: [&str; 4] = [" ", "", "xx", "qr"];

pub fn right_guess_free(profile: &Profile<'_>) -> Checked {
    let playbook = &profile.playbook;
    playbook.check_all(&profile.games_of_hits(), |(puzzle, hits)| {
        let hits = Vec::from_iter(playbook.in_its_case(hits).chars().map(String::from));
        cost_nothing(profile, puzzle, "", &hits)
    })
}

pub fn guess_is_letter(profile: &Profile<'_>) -> Checked {
    let mut game = profile.start(profile.playbook.word());
    game.guess_each("o");
    are_remarked_on(profile, &mut game, "7%", "that it was no letter")?;
    // A prompt such as "Letter, or ? for a hint:" has made a command of its sign.
    let prompt = game.run.reply().lines().next_back().unwrap_or_default();
    let is_command = |sign: &char| !sign.is_numeric() && prompt.contains(&format!(" {sign} "));
    let signs = digits_and_signs()
        .filter(|it| !is_command(it))
        .map(String::from);
    let guesses = Vec::from_iter(signs.chain(NOT_ONE_CHARACTER.map(String::from)));
    cost_nothing(profile, profile.playbook.word(), "o", &guesses)
}

pub fn repeat_free(profile: &Profile<'_>) -> Checked {
    let playbook = &profile.playbook;
    // A miss and a hit, unless some other fault ends the game on one of them.
    let outlasting = |letters: &'static str| {
        let mut game = profile.start(playbook.word());
        game.guess_each(letters);
        game.is_on.then_some((letters, game))
    };
    let found = ["zo", "z", "o"].into_iter().find_map(outlasting);
    let (first, mut game) = found.ok_or(Finding::doubt("No game outlasted its first guess."))?;
    let same_case = playbook.in_its_case(first);
    are_remarked_on(profile, &mut game, &same_case, "that it was a repeat")?;
    let are_free = |repeats: &str| {
        let repeats = Vec::from_iter(repeats.chars().map(String::from));
        cost_nothing(profile, playbook.word(), first, &repeats)
    };
    // Where case matters, the other case is another letter, and ignores-case fails.
    are_free(&format!("{first}{}", first.to_uppercase())).or_else(|finding| {
        ignores_case(profile).map_or_else(|_| are_free(&same_case), |()| Err(finding))
    })
}

/// The reply to each of `guesses` must say something that no reply to a hit or a miss does.
fn are_remarked_on(
    profile: &Profile<'_>,
    game: &mut Game<'_>,
    guesses: &str,
    remark: &str,
) -> Checked {
    for guess in guesses.repeat(profile.wording.times_to_be_sure()).chars() {
        if !game.is_on {
            break;
        }
        game.guess(&guess.to_string());
        // To quote a sign back is not to remark on it.
        game.reply = game.reply.replace('%', "");
        let outline = game.outline();
        let is_told = outline
            .lines()
            .any(|it| profile.wording.is_unusual(it, &outline));
        let cause = format!("After the guess \"{guess}\", the player was not told {remark}.");
        game.expect(is_told && !game.has_crashed(), &cause)?;
    }
    Ok(())
}

/// After the letters `first`, none of `guesses` may change the miss on which the game is lost.
pub fn cost_nothing(
    profile: &Profile<'_>,
    puzzle: &str,
    first: &str,
    guesses: &[String],
) -> Checked {
    let lose = |guesses: &[String]| lose_after(profile, puzzle, first, guesses);
    let usual = &profile.losses.usual;
    // This puzzle or the first letters may change the miss too, so a game with those decides.
    let plain = LazyCell::new(|| losing_miss(&lose(&[])));
    on_fewest(guesses, &|guesses| {
        let game = lose(guesses);
        let miss = losing_miss(&game);
        let is_usual = miss == usual.misses.filter(|_| !usual.status.is_hang());
        if !game.hangs() && (is_usual || miss == *plain) {
            return Ok(());
        }
        let guesses = Vec::from_iter(guesses.iter().map(|it| quoted(it))).join(", ");
        Err(game.fault(&format!(
            "With {guesses} among the guesses, the game {}. Otherwise it {}.",
            fate(miss),
            fate(*plain)
        )))
    })
}

/// Guesses `first`, then `guesses`, and then wrong letters until the game is lost.
fn lose_after<'a>(
    profile: &'a Profile<'_>,
    puzzle: &str,
    first: &str,
    guesses: &[String],
) -> Game<'a> {
    let mut game = profile.start(puzzle);
    game.guess_each(first);
    for (at, guess) in guesses.iter().enumerate() {
        let was_on = game.is_on;
        game.guess(guess);
        // That is a fault of never-crashes, and the other guesses can still be judged.
        if was_on && game.has_crashed() {
            let others = [&guesses[..at], &guesses[at + 1..]].concat();
            return lose_after(profile, puzzle, first, &others);
        }
    }
    // A program that hangs when it is lost is spared its last miss, as each hang takes seconds.
    let usual = &profile.losses.usual;
    while (!usual.status.is_hang() || usual.outlasts(game.misses() + 1)) && game.miss() {}
    game
}

/// How many misses had been made when `game` ended, if it has.
fn losing_miss(game: &Game<'_>) -> Option<u32> {
    (!game.is_on).then_some(game.misses())
}

fn fate(losing_miss: Option<u32>) -> String {
    match losing_miss {
        Some(misses) => format!("ended after {}", counted(misses, "miss", "misses")),
        None => "did not end".to_owned(),
    }
}
