//! A few seeded games in a row that mix hits, misses and repeats, with every step
//! compared with a `Round`. They find faults that no rule's own script looks for.

use std::collections::BTreeSet;

use rand::SeedableRng;
use rand::seq::{IndexedRandom, SliceRandom};

use super::endings::play_to_the_end;
use crate::extras::chance::Rng;
use crate::extras::grade::finding::{Checked, Finding};
use crate::extras::grade::game::Game;
use crate::extras::grade::playbook::misses;
use crate::extras::grade::profile::Profile;
use crate::extras::grade::text::SPELT_NUMBERS;
use crate::round::Outcome;

/// A game that breaks one of these ends at the wrong time, and so shows nothing more.
const FOUNDATIONS: [&str; 3] = ["right-guess-free", "ends-on-win", "ends-on-loss"];
const REPEATS: usize = 3;

/// A rule's name, and what broke it.
type Blame = (&'static str, Finding);
type Comparison = fn(&Profile<'_>, &mut Game<'_>, &str) -> Checked;

struct Script {
    puzzle: &'static str,
    guesses: String,
}

/// Leaves out whatever a rule that does not hold would spoil.
pub fn find_fault(profile: &Profile<'_>, holds: impl Fn(&str) -> bool) -> Result<(), Blame> {
    if !FOUNDATIONS.into_iter().all(&holds) {
        return Ok(());
    }
    let scripts = scripts(profile, if holds("repeat-free") { REPEATS } else { 0 });
    let in_a_row = if holds("plays-again") {
        scripts.len()
    } else {
        1
    };
    let compare = if holds("sample-game") {
        compare_display
    } else {
        play_to_the_end
    };
    for row in scripts.chunks(in_a_row) {
        if let Err(fault) = play_in_a_row(profile, row, compare) {
            // A wrong ending comes first, since a guess that costs too much also makes the count look wrong.
            return Err(match play_in_a_row(profile, row, play_to_the_end) {
                Err((script, finding)) => blame(profile, script, finding, None, play_to_the_end),
                Ok(()) => blame(profile, fault.0, fault.1, Some("sample-game"), compare),
            });
        }
    }
    Ok(())
}

/// Each has no miss to spare, so that any cost ends it too soon.
fn scripts(profile: &Profile<'_>, repeats: usize) -> Vec<Script> {
    let (playbook, mut rng) = (&profile.playbook, Rng::seed_from_u64(1));
    let phrase = if profile.phrase.is_ok() {
        playbook.phrase()
    } else {
        playbook.word()
    };
    let games = [
        (playbook.word(), Outcome::Won),
        (playbook.other_word(), Outcome::Lost),
        (phrase, Outcome::Won),
    ];
    let script = |(puzzle, outcome): (&'static str, Outcome)| {
        let mut hits = Vec::from_iter(puzzle.replace(' ', "").chars().collect::<BTreeSet<_>>());
        let mut wrong: Vec<char> = misses(puzzle, count(profile)).chars().collect();
        hits.shuffle(&mut rng);
        // The rarest letter is the winning guess, as the puzzle may not be shown after that.
        hits.sort_by_key(|&it| puzzle.matches(it).count());
        wrong.shuffle(&mut rng);
        let decisive = if outcome == Outcome::Won {
            hits[0]
        } else {
            wrong[0]
        };
        let mut guesses = [&hits[1..], &wrong[1..]].concat();
        let again: Vec<char> = guesses.sample(&mut rng, repeats).copied().collect();
        guesses.extend(again);
        guesses.shuffle(&mut rng);
        Script {
            puzzle,
            guesses: guesses.into_iter().chain([decisive]).collect(),
        }
    };
    // A program that sets its own count may do so by the puzzle, and only the first was measured.
    let known = if playbook.asks_for_count() {
        games.len()
    } else {
        1
    };
    games.into_iter().take(known).map(script).collect()
}

/// The misses that lose a game: as many as the program is given, or else as it was seen to allow.
fn count(profile: &Profile<'_>) -> u32 {
    match &profile.allowance {
        Ok(allowance) if !profile.playbook.asks_for_count() => allowance.misses + 1,
        _ => profile.playbook.count,
    }
}

fn play_in_a_row<'a>(
    profile: &Profile<'_>,
    row: &'a [Script],
    compare: Comparison,
) -> Result<(), (&'a Script, Finding)> {
    let mut game = profile.start(row[0].puzzle, count(profile));
    for (at, script) in row.iter().enumerate() {
        if at > 0 {
            let ending = &profile.endings[usize::from(game.round.outcome() == Some(Outcome::Lost))];
            let again = ending.as_ref().ok().and_then(|it| it.again.as_ref());
            let Some(again) = again.filter(|it| it.ends_with(profile.playbook.setting())) else {
                return play_in_a_row(profile, &row[at..], compare);
            };
            game.prepare(script.puzzle, count(profile));
            game.follow(again);
        }
        compare(profile, &mut game, &script.guesses).map_err(|finding| (script, finding))?;
    }
    Ok(())
}

/// As well as ending on time, the game must show the puzzle after each hit, and the count
/// after each hit and miss.
fn compare_display(profile: &Profile<'_>, game: &mut Game<'_>, guesses: &str) -> Checked {
    let gauge = profile.gauge.clone()?;
    for letter in guesses.chars() {
        let (tried, found) = (game.round.tried().len(), game.round.found().len());
        play_to_the_end(profile, game, &letter.to_string())?;
        if game.round.outcome().is_some() || game.round.tried().len() == tried {
            continue;
        }
        let (state, left) = (game.state(), game.round.left());
        let is_shown = game.round.found().len() == found || game.shows_state();
        game.expect(
            is_shown,
            &format!("After the guess \"{letter}\", the puzzle was not shown as {state}."),
        )?;
        // "Last chance!" tells a count of 1 without any number.
        let is_told =
            !SPELT_NUMBERS.contains(&left) || gauge.tells(&game.reply, left, count(profile));
        game.expect(
            is_told,
            &format!(
                "After the guess \"{letter}\", the player was not told that {left} guesses remain."
            ),
        )?;
    }
    Ok(())
}

/// Drops every guess that the fault can do without. What is left tells which rule it breaks.
fn blame(
    profile: &Profile<'_>,
    script: &Script,
    in_its_row: Finding,
    rule: Option<&'static str>,
    compare: Comparison,
) -> Blame {
    let play = |guesses: &str| {
        compare(
            profile,
            &mut profile.start(script.puzzle, count(profile)),
            guesses,
        )
    };
    let mut guesses = script.guesses.clone();
    let Err(mut finding) = play(&guesses) else {
        return ("plays-again", in_its_row);
    };
    for at in (0..guesses.len()).rev() {
        let fewer = [&guesses[..at], &guesses[at + 1..]].concat();
        if let Err(shorter) = play(&fewer) {
            (guesses, finding) = (fewer, shorter);
        }
    }
    let letters: BTreeSet<char> = guesses.chars().collect();
    let hits = letters
        .iter()
        .filter(|&&it| script.puzzle.contains(it))
        .count();
    let is_whole = script
        .puzzle
        .chars()
        .all(|it| it == ' ' || letters.contains(&it));
    let misses = letters.len() - hits;
    let rule = match rule {
        _ if letters.len() < guesses.len() => "repeat-free",
        Some(rule) => rule,
        None if is_whole || misses == 0 => "ends-on-win",
        None if hits == 0 || misses == count(profile) as usize => "ends-on-loss",
        None => "right-guess-free",
    };
    (rule, finding)
}
