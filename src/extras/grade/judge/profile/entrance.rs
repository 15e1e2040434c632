//! Finding the way into a game, or the reason that there is none.

use std::sync::Arc;

use super::search::{Search, is_in_game, without_detours};
use super::suggest;
use crate::extras::grade::finding::{Checked, Finding, clipped};
use crate::extras::grade::judge::game::Game;
use crate::extras::grade::judge::playbook::{Instructions, Playbook, Step};
use crate::extras::grade::program::{Program, Status};
use crate::extras::grade::text;

const MOST_RUNS: usize = 200;

pub fn find<'a>(program: &'a dyn Program, instructions: &'a Instructions) -> Checked<Playbook<'a>> {
    let playbooks = playbooks(program, instructions);
    let search = Search {
        playbooks: &playbooks,
        start: &Game::launch,
        answers: &suggest::towards_game,
        // A program that asks nothing leaves nothing to search.
        has_arrived: &|game, route| {
            is_in_game(game, route) || (route.is_empty() && !game.is_waiting())
        },
        most_runs: MOST_RUNS,
    };
    match search.find()? {
        None => Err(why_no_game(&playbooks[0])),
        Some(lead) if lead.route.is_empty() => Err(why_it_stopped(&Game::launch(&playbooks[0]))),
        Some(lead) => {
            let playbook = &playbooks[lead.playbook];
            Ok(Playbook {
                route: without_detours(lead.route, |it| Game::launch(playbook).begins_by(it)),
                // The search may have crashed some other mode, such as one that needs a word list.
                crashes: Arc::default(),
                ..playbook.clone()
            })
        }
    }
}

/// Six letters and six guesses suit most programs: a gallows has six parts.
fn playbooks<'a>(program: &'a dyn Program, instructions: &'a Instructions) -> [Playbook<'a>; 4] {
    [(false, 6), (true, 6), (false, 5), (false, 10)].map(|(capitals, length)| Playbook {
        program,
        instructions,
        capitals,
        length,
        count: 6,
        route: Vec::new(),
        questions: Arc::default(),
        crashes: Arc::default(),
    })
}

fn why_it_stopped(game: &Game<'_>) -> Finding {
    let reply = game.run.reply();
    let error = text::error_lines(reply).next_back();
    let (cause, is_fault) = match game.run.status() {
        _ if !game.typed.is_empty() => (
            "The program stopped during the answers given with --opening.",
            false,
        ),
        Status::Runaway(cause) | Status::Refused(cause) => (*cause, false),
        Status::Unknown(cause) => (cause.as_str(), false),
        // If it wrote anything, that may be "Cannot open C:\words.txt", which is no sure fault.
        Status::Exited(0) => (
            "The program ended before it asked for anything.",
            reply.trim().is_empty(),
        ),
        _ => (
            "The program died before its first question. It may need something that this machine lacks.",
            false,
        ),
    };
    let signal = match game.run.status() {
        Status::Crashed(signal) => *signal,
        _ => None,
    };
    let last_line = reply.trim_end().lines().next_back();
    Finding {
        is_fault,
        error: clipped(signal.or(error).or(last_line).unwrap_or_default()),
        evidence: game.evidence(),
        ..Finding::doubt(cause)
    }
}

/// Gives a puzzle and a count, as the assignment has it, and tells where that went wrong.
fn why_no_game(playbook: &Playbook<'_>) -> Finding {
    let mut game = Game::launch(playbook);
    game.follow(&[Step::Puzzle]);
    if !game.shows_state() {
        game.follow(&[Step::Count]);
    }
    let cause = if game.shows_state() {
        game.follow(&[Step::Guess]);
        format!(
            "The puzzle is shown as blanks, but a right guess reveals no letter in it, as in {}.",
            game.state()
        )
    } else {
        "The grader found no answers that lead to a puzzle which it can read. If the program has a menu, --opening gives the first answers.".to_owned()
    };
    game.doubt(&cause)
}
