//! The rule about what follows a game.

use super::endings::{ENDINGS, Ending, ends};
use super::judge::{FIRST_MISS, Judge};
use crate::extras::grade::play::game::{Game, Step};
use crate::extras::grade::play::search::{Search, is_in_game, leads_into_game, tidied};
use crate::extras::grade::play::suggest;
use crate::extras::grade::verdict::{Checked, all, each, side_by_side};

const MOST_RUNS: usize = 40;
/// A win that finds letters of the second game's puzzle, which that game must forget.
const OVERLAPPING_WIN: Ending = Ending::Win("climb", "eclimb");
const BACKWARDS: &str =
    "Yes and no work the other way round. That is right only if the question is\nwhether to stop.";

pub fn plays_again(judge: &Judge<'_>) -> Checked {
    let sound = side_by_side(&[0, 1], |&which| is_sound(judge, which).then_some(which));
    let sound: Vec<usize> = sound.into_iter().flatten().collect();
    if sound.is_empty() {
        let game = ENDINGS[0].reach(judge)?;
        return Err(match game.session.has_ended() {
            true => game.failed("The program ended with its game, and offered no other."),
            false => {
                game.unsure("No game ended as it should, so what follows one could not be tried.")
            }
        });
    }
    all(&sound, |&which| {
        each(&[&|| starts_afresh(judge, which), &|| {
            stops(judge, ENDINGS[which])
        }])
    })
}

/// Whether the game ends well at `ENDINGS[which]`. If not, some other rule charges for that.
fn is_sound(judge: &Judge<'_>, which: usize) -> bool {
    let has_not_crashed = || {
        ENDINGS[which]
            .reach(judge)
            .is_ok_and(|game| !game.session.has_crashed())
    };
    ends(judge, which).is_ok() && (judge.attempt.crash().is_none() || has_not_crashed())
}

/// A run at the first guess of its second game, if there is a way to one.
pub fn second_game<'a>(judge: &'a Judge<'_>) -> Option<Game<'a>> {
    let which = (0..ENDINGS.len()).find(|&which| is_sound(judge, which))?;
    let route = restart(judge, which).ok()??;
    let mut game = ENDINGS[which].reach(judge).ok()?;
    game.follow(&route);
    Some(game)
}

/// The answers that lead from `ENDINGS[which]` to the first guess of another game.
fn restart(judge: &Judge<'_>, which: usize) -> Checked<Option<Vec<Step>>> {
    let start = || ENDINGS[which].reach(judge);
    let find = || {
        let search = Search {
            start: &start,
            answers: suggest::towards_another_game,
            has_arrived: is_in_game,
            most_runs: MOST_RUNS,
        };
        match search.find()? {
            // One answer and then the usual route leaves nothing to tidy, which would be slow.
            Some(route) if route[1..route.len() - 1] == judge.manner.route => {
                Ok(Some(route[..route.len() - 1].to_vec()))
            }
            Some(route) => tidied(route, |route| Ok(leads_into_game(start()?, route))).map(Some),
            None => Ok(None),
        }
    };
    judge.restarts[which].get_or_init(find).clone()
}

fn starts_afresh(judge: &Judge<'_>, which: usize) -> Checked {
    let Some(route) = restart(judge, which)? else {
        return blame_yes(judge, ENDINGS[which]);
    };
    let mut game = [OVERLAPPING_WIN, ENDINGS[1]][which].reach(judge)?;
    game.follow(&route);
    if route.first() == Some(&Step::say("n")) {
        return Err(game.unsure(BACKWARDS));
    }
    let is_fresh = game.goes_on('b');
    game.expect(
        is_fresh,
        &format!(
            "The second game kept letters of the first: it should have shown {}.",
            game.state()
        ),
    )?;
    game.guess(FIRST_MISS);
    judge.expect_usual_length(&mut game, "Something left from the first game")
}

fn blame_yes(judge: &Judge<'_>, ending: Ending) -> Checked {
    let mut game = ending.reach(judge)?;
    if game.session.has_ended() {
        return Err(game.failed("The program ended with its game, and offered no other."));
    }
    // Twice over, as a pause may take one.
    for yes in ["y", "yes", "y", "yes"] {
        game.say(yes);
        if game.session.has_ended() {
            return Err(game.failed(&format!(
                "\"{yes}\" ended the program, and no other answer began a second game."
            )));
        }
        if suggest::is_at_puzzle(&game) {
            game.follow(judge.manner.route_from_puzzle());
            game.guess("b");
            return Err(game.failed(&format!(
                "The second game did not start afresh: it should have shown {}.",
                game.state()
            )));
        }
    }
    Err(game.unsure("The grader found no answer that begins a second game."))
}

fn stops(judge: &Judge<'_>, ending: Ending) -> Checked {
    // A crash on the way out is never-crashes's to charge for. A later one is no way out.
    let has_arrived = |game: &Game<'_>, route: &[Step]| {
        game.session.has_ended() && (route.len() <= 1 || !game.session.has_crashed())
    };
    let search = Search {
        start: &|| ending.reach(judge),
        answers: suggest::towards_exit,
        has_arrived,
        most_runs: MOST_RUNS,
    };
    match search.find()? {
        Some(route) if route == [Step::say("y")] => Err(ending.reach(judge)?.unsure(BACKWARDS)),
        Some(_) => Ok(()),
        None => blame_no(judge, ending),
    }
}

fn blame_no(judge: &Judge<'_>, ending: Ending) -> Checked {
    let setting = judge.manner.route_from_puzzle();
    for answers in [&[][..], &["n"], &["no"], &["", "n"], &["", "no"]] {
        let mut game = ending.reach(judge)?;
        answers.iter().for_each(|answer| game.say(answer));
        let finding = game.failed(&match answers.last() {
            Some(no) => {
                format!("\"{no}\" began another game, and no other answer ended the program.")
            }
            None => "Another game began unasked, and no answer ended the program.".to_owned(),
        });
        if suggest::is_at_puzzle(&game) || leads_into_game(game, setting) {
            return Err(finding);
        }
    }
    Err(ending
        .reach(judge)?
        .unsure("The grader found no answer that ends the program."))
}
