//! The rules about G-Masta's two answers.

use std::slice;

use super::endings::is_asked_after_a_game;
use super::judge::Judge;
use crate::extras::grade::evidence::quoted;
use crate::extras::grade::play::game::{COUNT, MISSES, PUZZLE, Step};
use crate::extras::grade::verdict::{Checked, all, each};

/// The underscore and the backtick lie between Z and a, where a range of codes takes them in.
const BAD_PUZZLES: [&str; 8] = [
    "r2d2",
    "hello!",
    "it's up",
    "42",
    "",
    "   ",
    "snake_case",
    "back`tick",
];
const BAD_COUNTS: [&str; 4] = ["0", "-2", "1.5", "many"];

pub fn letters_only(judge: &Judge<'_>) -> Checked {
    let at = judge.manner.place_of(&Step::Puzzle).unwrap_or_default();
    refuses_all(judge, at, &BAD_PUZZLES, "the puzzle")
}

pub fn positive_guesses(judge: &Judge<'_>) -> Checked {
    let at = judge.expect_count()?;
    each(&[
        &|| all(&BAD_COUNTS, |bad| begins_no_game(judge, bad)),
        &|| refuses_all(judge, at, &BAD_COUNTS, "the number of guesses"),
        &|| reads_both_digits(judge),
    ])
}

fn begins_no_game(judge: &Judge<'_>, count: &str) -> Checked {
    let mut game = judge.start(PUZZLE, count)?;
    let finding = game.failed(&format!(
        "{} was accepted as the number of guesses.",
        quoted(count)
    ));
    if game.goes_on('b') {
        Err(finding)
    } else {
        Ok(())
    }
}

fn reads_both_digits(judge: &Judge<'_>) -> Checked {
    let mut game = judge.start(PUZZLE, "10")?;
    // A program may set a limit on the guesses.
    if !game.goes_on('b') {
        return Ok(());
    }
    game.guess_each(&MISSES[..2]);
    let lasts = game.goes_on('l') || judge.usual_length()? <= 2;
    game.expect(
        lasts,
        "\"10\" was taken for a smaller number: two misses ended the game.",
    )
}

/// Step `at` of the route must refuse each bad answer, and then take a good one.
fn refuses_all(judge: &Judge<'_>, at: usize, bad: &[&str], role: &str) -> Checked {
    if recovers(judge, at, bad, 1)? {
        return Ok(());
    }
    all(bad, |one| match recovers(judge, at, &[one], usize::MAX)? {
        true => Ok(()),
        false => blame(judge, at, &[one], role),
    })?;
    let twice = [bad[0]; 2];
    match recovers(judge, at, &twice, usize::MAX)? {
        true => Ok(()),
        false => blame(judge, at, &twice, role),
    }
}

/// Whether a game can still be had after `bad` answers at step `at`, by one of the first few `ways` back.
fn recovers(judge: &Judge<'_>, at: usize, bad: &[&str], ways: usize) -> Checked<bool> {
    let route = &judge.manner.route;
    for way in ways_back(route, at).iter().take(ways) {
        let mut game = judge.launch()?;
        game.follow(&route[..at]);
        for answer in bad {
            game.say(answer);
            for step in &way.unchecked {
                // A puzzle that is to be typed twice is just as bad the second time.
                match *step == route[at] {
                    true => game.say(answer),
                    false => game.follow(slice::from_ref(step)),
                }
            }
            game.follow(&way.back);
        }
        game.follow(&route[at..]);
        if game.goes_on('b') {
            return Ok(true);
        }
    }
    Ok(false)
}

/// What a program may want between a bad answer and asking for it again.
#[derive(PartialEq, Eq)]
struct WayBack {
    /// The steps that it takes before it looks at the answer.
    unchecked: Vec<Step>,
    /// Those that lead from its refusal to the question.
    back: Vec<Step>,
}

fn ways_back(route: &[Step], at: usize) -> Vec<WayBack> {
    let first = route.iter().position(Step::is_setting).unwrap_or(at);
    let last = route.iter().rposition(Step::is_setting).unwrap_or(at);
    let mut ways = Vec::new();
    for refused_at in at..=last {
        for back_to in [at, first, 0] {
            for pause in [&[][..], &[Step::ENTER]] {
                let way = WayBack {
                    unchecked: route[at + 1..=refused_at].to_vec(),
                    back: [pause, &route[back_to..at]].concat(),
                };
                if !ways.contains(&way) {
                    ways.push(way);
                }
            }
        }
    }
    ways
}

/// Says what became of `bad` answers, from which no game could be had.
fn blame(judge: &Judge<'_>, at: usize, bad: &[&str], role: &str) -> Checked {
    let route = &judge.manner.route;
    let mut usual = judge.launch()?;
    usual.follow(&route[..=at]);
    let mut game = judge.launch()?;
    game.follow(&route[..at]);
    bad.iter().for_each(|answer| game.say(answer));
    let answer = format!(
        "{} as {role}{}",
        quoted(bad[0]),
        if bad.len() > 1 { ", given twice," } else { "" }
    );
    if !game.session.is_waiting() {
        let fate = if game.session.has_crashed() {
            "crashed"
        } else {
            "ended"
        };
        return Err(game.failed(&format!("{answer} {fate} the program.")));
    }
    if game.question_gist() == usual.question_gist() {
        return Err(game.failed(&format!("{answer} was accepted.")));
    }
    let asks_again = game.question_gist() == judge.manner.questions[at];
    let has_played = is_asked_after_a_game(judge, &game.question_gist());
    if has_played {
        return Err(game.failed(&format!(
            "{answer} was accepted, and the game was over at once."
        )));
    }
    game.prepare(PUZZLE, COUNT);
    game.follow(&route[at..]);
    game.guess("b");
    let finding = format!("After {answer}, a good answer did not begin the game.");
    Err(if asks_again || !game.session.is_waiting() {
        game.failed(&finding)
    } else {
        game.unsure(&finding)
    })
}
