//! The rule that no answer crashes the program.

use super::endings::ENDINGS;
use super::judge::Judge;
use crate::extras::grade::evidence::{self, quoted};
use crate::extras::grade::play::game::{Game, PUZZLE, Step};
use crate::extras::grade::run::program::Attempt;
use crate::extras::grade::run::session::{Session, Status};
use crate::extras::grade::verdict::{Checked, Stop, all, each};

/// Within what every terminal allows on a line.
const LONG: usize = 600;

pub fn never_crashes(judge: &Judge<'_>) -> Checked {
    let (letters, digits) = ("b".repeat(LONG), "9".repeat(LONG));
    let odd = [letters.as_str(), "é", ""];
    let route = &judge.manner.route;
    let at_step = |&at: &usize| match route[at] {
        // Other rules try what is left out here. An answer that may be accepted needs a run of its own.
        Step::Puzzle => all(&odd[..2], |answer| survives(judge, at, &[answer])),
        Step::Count => survives(judge, at, &[&letters, "é", "", &digits]),
        _ => all(&odd, |answer| survives(judge, at, &[answer])),
    };
    each(&[
        &|| all(&Vec::from_iter(0..route.len()), at_step),
        &|| survives(judge, route.len(), &["é", "", " ", "bb", &letters]),
        &|| all(&odd, |answer| survives_after_a_game(judge, answer)),
    ])
}

/// The program must outlast `odd` answers at step `at` of its route, and play on if it has accepted them.
fn survives(judge: &Judge<'_>, at: usize, odd: &[&str]) -> Checked {
    let route = &judge.manner.route;
    let after = |answers: &[&str]| -> Checked<Game<'_>> {
        let mut game = judge.launch()?;
        game.prepare(PUZZLE, "9");
        game.follow(&route[..at]);
        for answer in answers {
            if at < route.len() {
                game.say(answer)
            } else {
                game.guess(answer)
            }
        }
        Ok(game)
    };
    let mut game = after(odd)?;
    // To leave with an error is no crash, if it is how the program meets any bad answer.
    if matches!(game.session.status, Status::Ended(exit) if !exit.success())
        && after(&["%"])?.session.status != game.session.status
    {
        return Err(blame(&game.session));
    }
    game.follow(route.get(at + 1..).unwrap_or_default());
    game.guess("l");
    has_not_crashed(&game.session)
}

fn survives_after_a_game(judge: &Judge<'_>, odd: &str) -> Checked {
    let mut game = ENDINGS[0].reach(judge)?;
    if game.session.status == Status::TimedOut {
        // The rules about endings report that.
        return Ok(());
    }
    // Twice, as a pause may take the first. To take either for no is fair.
    game.say(odd);
    game.say(odd);
    has_not_crashed(&game.session)
}

/// Types again the answers that crashed the program in some other rule's game.
pub fn repeat(attempt: &Attempt<'_>, answers: &[String]) -> Checked {
    let mut session = Session::start(attempt)?;
    answers.iter().for_each(|answer| session.answer(answer));
    has_not_crashed(&session)?;
    Err(evidence::unsure(
        &session,
        "These answers crashed the program once, but not when they were tried again.",
    ))
}

fn has_not_crashed(session: &Session<'_>) -> Checked {
    match session.has_crashed() || session.status == Status::TimedOut {
        true => Err(blame(session)),
        false => Ok(()),
    }
}

fn blame(session: &Session<'_>) -> Stop {
    let last = session.typed.last().map_or("", String::as_str);
    evidence::failed(
        session,
        &format!("The program crashed after the answer {}.", quoted(last)),
    )
}
