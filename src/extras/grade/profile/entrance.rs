//! Finding the way into a game, or the reason that there is none.

use super::search::{Search, is_in_game, tidied};
use super::{pauses, suggest};
use crate::extras::grade::finding::{Checked, Finding, clipped};
use crate::extras::grade::game::Game;
use crate::extras::grade::playbook::{Instructions, Playbook, Step, misses};
use crate::extras::grade::program::{Program, Status};
use crate::extras::grade::text;

const MOST_RUNS: usize = 200;
/// How Python and JavaScript say that a program does not compile.
const SYNTAX_ERRORS: [&str; 3] = ["SyntaxError", "IndentationError", "TabError"];

pub fn find<'a>(program: &'a dyn Program, instructions: &'a Instructions) -> Checked<Playbook<'a>> {
    let playbooks = playbooks(program, instructions);
    let search = Search {
        playbooks: &playbooks,
        start: &Game::launch,
        answers: &suggest::towards_game,
        // A program that asks nothing leaves nothing to search.
        has_arrived: |game, route| {
            (is_in_game(game, route) && plays_our_puzzle(game.playbook, route))
                || (route.is_empty() && !game.is_waiting())
        },
        most_runs: MOST_RUNS,
    };
    let lead = match search.find()? {
        Some(lead) if lead.route.is_empty() => {
            return Err(why_it_stopped(&Game::launch(&playbooks[0])));
        }
        Some(lead) => lead,
        None => return Err(why_no_game(search)?),
    };
    let mut playbook = playbooks[lead.playbook].clone();
    playbook.route = lead.route;
    tidy(&mut playbook);
    let route = playbook.route.clone();
    find_the_count(&mut playbook);
    pauses::learn(&mut playbook)?;
    drop_false_counts(&mut playbook);
    if playbook.route != route {
        playbook.route.push(Step::Guess);
        tidy(&mut playbook);
    }
    Ok(playbook)
}

/// A program that picks a word of its own may show the expected state once, by chance.
fn plays_our_puzzle(playbook: &Playbook<'_>, route: &[Step]) -> bool {
    let mut game = Game::launch(playbook);
    game.prepare(playbook.other_word(), playbook.count);
    game.follow(route);
    game.shows_state()
}

fn tidy(playbook: &mut Playbook<'_>) {
    playbook.route = tidied(playbook.route.clone(), |route| {
        Game::launch(playbook).begins_by(route)
    });
}

/// Six letters and six guesses suit most programs: a gallows has six parts.
fn playbooks<'a>(program: &'a dyn Program, instructions: &'a Instructions) -> [Playbook<'a>; 5] {
    let usual = Playbook {
        program,
        instructions,
        capitals: false,
        draws_in_place: false,
        length: 6,
        count: 6,
        route: Vec::new(),
        pauses: Vec::new(),
    };
    [
        usual.clone(),
        Playbook {
            capitals: true,
            ..usual.clone()
        },
        Playbook {
            length: 5,
            ..usual.clone()
        },
        Playbook {
            length: 10,
            ..usual.clone()
        },
        Playbook {
            draws_in_place: true,
            ..usual
        },
    ]
}

fn why_it_stopped(game: &Game<'_>) -> Finding {
    let reply = game.run.reply();
    let error = text::error_lines(reply).next_back();
    let (cause, is_fault) = match (game.run.status(), error) {
        _ if !game.typed.is_empty() => (
            "The program stopped during the answers given with --opening.",
            false,
        ),
        (Status::Runaway(cause), _) => (*cause, false),
        (Status::Unknown(cause), _) => (cause.as_str(), false),
        (_, Some(error)) if SYNTAX_ERRORS.iter().any(|it| error.starts_with(it)) => {
            ("The program has a syntax error.", true)
        }
        (Status::Exited(0), None) => ("The program ended before it asked for anything.", true),
        _ => (
            "The program died before its first question. It may need something that this machine lacks.",
            false,
        ),
    };
    let last_line = reply.trim_end().lines().next_back();
    Finding {
        is_fault,
        error: clipped(error.or(last_line).unwrap_or_default()),
        evidence: game.doubt("").evidence,
        ..Finding::doubt(cause)
    }
}

/// Looks at what became of the likeliest answers.
fn why_no_game(search: Search<'_>) -> Checked<Finding> {
    let search = Search {
        has_arrived: |game, route| {
            let has_begun = game.shows_state() || route.contains(&Step::Guess);
            route.contains(&Step::Puzzle) && (has_begun || !game.is_waiting())
        },
        most_runs: 1,
        ..search
    };
    let usual = vec![Step::Puzzle, Step::Count];
    let mut game = Game::launch(&search.playbooks[0]);
    game.follow(&search.find()?.map_or(usual, |lead| lead.route));
    if !game.shows_state() {
        return Ok(game.doubt(
            "The grader found no answers that lead to a puzzle which it can read. If the program has a menu, --opening gives the first answers.",
        ));
    }
    game.follow(&[Step::Guess]);
    Ok(game.doubt(&format!(
        "The puzzle is shown as blanks, but a right guess reveals no letter in it, as in {}.",
        game.state()
    )))
}

/// Of the questions that took any answer or a number, the count is the one at which 1 shortens the game.
fn find_the_count(playbook: &mut Playbook<'_>) {
    for at in (0..playbook.route.len())
        .filter(|&at| !playbook.route[at].is_setting())
        .collect::<Vec<_>>()
    {
        let number = playbook.route[at].number();
        // A number above 3 was tried because the usual count was refused.
        let count = number.filter(|&it| it > 3).unwrap_or(playbook.count);
        if let Some(changed) = lasting(playbook, at, Step::Count, count)
            && (number.is_some() || lasting(playbook, at, Step::say("1"), count).is_none())
        {
            *playbook = changed;
        }
    }
}

/// A question that takes anything is no count: it is a pause, or asks for a name.
/// Of those that take any number, one may be a count that the program then ignores.
fn drop_false_counts(playbook: &mut Playbook<'_>) {
    for (answers, fewest_counts) in [(&["", "1"][..], 0), (&["1"], 1)] {
        for at in 0..playbook.route.len() {
            let counts = playbook
                .route
                .iter()
                .filter(|it| **it == Step::Count)
                .count();
            let takes =
                |answer: &&str| lasting(playbook, at, Step::say(answer), playbook.count).is_some();
            if counts > fewest_counts
                && playbook.route[at] == Step::Count
                && answers.iter().all(takes)
            {
                playbook.route[at] = Step::say("1");
            }
        }
    }
}

/// `playbook` with this `step` and `count`, if its game then outlasts two misses.
fn lasting<'a>(playbook: &Playbook<'a>, at: usize, step: Step, count: u32) -> Option<Playbook<'a>> {
    let mut changed = Playbook {
        count,
        ..playbook.clone()
    };
    changed.route[at] = step;
    let mut game = Game::start(&changed, changed.word(), count);
    game.guess_each(&misses(changed.word(), 2));
    // The misses may have served as answers that the route lacks, so it is also tried without them.
    let lasts = game.begins_by(&[]) && Game::launch(&changed).begins_by(&changed.route);
    drop(game);
    lasts.then_some(changed)
}
