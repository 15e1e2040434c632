//! Learning how a program wants to be played.

use super::game::{Game, MISSES, Manner, PUZZLE, Step};
use super::search::{Search, count_of, is_in_game, leads_into_game, tidied};
use super::suggest;
use crate::extras::grade::run::program::Attempt;
use crate::extras::grade::verdict::{Checked, Stop};

/// Whether to type in capitals, and how many runs to spend on that.
const SEARCHES: [(bool, usize); 4] = [(false, 1), (true, 1), (false, 100), (true, 25)];
/// Each kind of reply that a pause may follow: a hit, a miss, no letter, and both repeats.
const TRIAL_GUESSES: [&str; 6] = ["b", "e", "7", "b", "e", "zz"];
const PAUSE_ANSWERS: [&str; 4] = ["", "1", "y", "n"];

/// Fails if the program ends before it asks anything.
pub fn meet(attempt: &Attempt<'_>, opening: &[String]) -> Checked<Manner> {
    let mut manner = find_route(attempt, opening)?;
    let route = tidied(manner.route.clone(), |route| {
        Ok(leads_into_game(Game::launch(attempt, &manner)?, route))
    });
    manner.route = route?;
    learn_pauses(attempt, &mut manner)?;
    settle_the_count(attempt, &mut manner)?;
    manner.questions = questions(Game::launch(attempt, &manner)?);
    Ok(manner)
}

fn find_route(attempt: &Attempt<'_>, opening: &[String]) -> Checked<Manner> {
    let plain = Manner {
        opening: opening.to_vec(),
        ..Manner::default()
    };
    for (capitals, most_runs) in SEARCHES {
        let manner = Manner {
            capitals,
            ..plain.clone()
        };
        let search = Search {
            start: &|| launch_alive(attempt, &manner),
            answers: suggest::towards_game,
            has_arrived: is_in_game,
            most_runs,
        };
        if let Some(route) = search.find()? {
            return Ok(Manner { route, ..manner });
        }
    }
    let mut game = Game::launch(attempt, &plain)?;
    game.follow(&[Step::Puzzle, Step::Count, Step::Guess]);
    Err(game.unsure(
        "The grader found no answers that lead to a puzzle which it can read.\n\
         If the program has a menu, --opening gives the first answers. This was one try.",
    ))
}

fn launch_alive<'a>(attempt: &'a Attempt<'a>, manner: &'a Manner) -> Checked<Game<'a>> {
    let game = Game::launch(attempt, manner)?;
    match game.session.typed[..] {
        _ if game.session.is_waiting() => Ok(game),
        [] if game.session.has_ended() => {
            Err(game.failed("The program ended before it asked for anything."))
        }
        [] => Err(game.unsure("The program never asked for anything.")),
        _ => Err(game.unsure("The program stopped during the answers given with --opening.")),
    }
}

/// A question that swallows a right letter is a pause, if some answer gets past it.
fn learn_pauses(attempt: &Attempt<'_>, manner: &mut Manner) -> Checked {
    let mut swallowed = first_swallowed(attempt, manner)?;
    'pauses: while let Some((turn, question)) = swallowed.clone() {
        for answer in PAUSE_ANSWERS {
            manner.pauses.push((question.clone(), answer.to_owned()));
            swallowed = first_swallowed(attempt, manner)?;
            if swallowed.as_ref().is_none_or(|&(later, _)| later > turn) {
                continue 'pauses;
            }
            manner.pauses.pop();
        }
        return if turn == 0 {
            Err(cannot_play_on(attempt, manner)?)
        } else {
            Ok(())
        };
    }
    Ok(())
}

/// One letter may show by luck, and every rule needs two in a row.
fn cannot_play_on(attempt: &Attempt<'_>, manner: &Manner) -> Checked<Stop> {
    let mut game = Game::launch(attempt, manner)?;
    game.follow(&manner.route);
    game.guess_each(&PUZZLE[..2]);
    Ok(game.unsure(&format!(
        "The grader saw one right letter, but found no way to see two, as in {}.",
        game.state()
    )))
}

/// The first trial guess after which a right letter does not show, and the question that took the letter.
fn first_swallowed(attempt: &Attempt<'_>, manner: &Manner) -> Checked<Option<(usize, String)>> {
    let mut game = Game::launch(attempt, manner)?;
    game.prepare(PUZZLE, "9");
    game.follow(&manner.route);
    for (turn, (guess, right_letter)) in TRIAL_GUESSES.iter().zip(PUZZLE[1..].chars()).enumerate() {
        game.guess(guess);
        let question = game.question_gist();
        if !game.goes_on(right_letter) {
            return Ok(Some((turn, question)));
        }
    }
    Ok(None)
}

/// Of the questions that take a number, the count is the one at which 1 shortens the game.
fn settle_the_count(attempt: &Attempt<'_>, manner: &mut Manner) -> Checked {
    for at in 0..manner.route.len() {
        if manner.route[at].says_a_number() {
            change_if_game_lasts(attempt, manner, at, Step::Count)?;
        }
    }
    for at in (0..manner.route.len()).rev() {
        if manner.route[at] == Step::Count && count_of(&manner.route, &Step::Count) > 1 {
            change_if_game_lasts(attempt, manner, at, Step::say("1"))?;
        }
    }
    Ok(())
}

fn change_if_game_lasts(
    attempt: &Attempt<'_>,
    manner: &mut Manner,
    at: usize,
    step: Step,
) -> Checked {
    let mut route = manner.route.clone();
    route[at] = step;
    let mut game = Game::launch(attempt, manner)?;
    game.follow(&route);
    game.guess_each(&MISSES[..2]);
    if game.goes_on('b') {
        manner.route = route;
    }
    Ok(())
}

fn questions(mut game: Game<'_>) -> Vec<String> {
    let route = &game.manner.route;
    let mut questions = vec![game.question_gist()];
    // The last step leads to no question of the route, and may be slow.
    for step in route[..route.len().saturating_sub(1)].chunks(1) {
        game.follow(step);
        questions.push(game.question_gist());
    }
    questions
}
