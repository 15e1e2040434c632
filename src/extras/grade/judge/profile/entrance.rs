//! Finding the way into a game.

use std::sync::Arc;

use super::obstacle::Obstacle;
use super::search::{RouteSearch, is_in_game, without_detours};
use super::suggest;
use crate::extras::grade::judge::playbook::{Instructions, Playbook, RouteStep};
use crate::extras::grade::judge::playthrough::Playthrough;
use crate::extras::grade::program::Program;

const MOST_RUNS: usize = 200;

pub fn find<'a>(
    program: &'a dyn Program,
    instructions: &'a Instructions,
) -> Result<Playbook<'a>, Obstacle> {
    let playbooks = playbooks(program, instructions);
    let search = RouteSearch {
        playbooks: &playbooks,
        start: &Playthrough::launch,
        answers: &suggest::towards_game,
        has_arrived: &|play, route| {
            // A program that asks nothing leaves nothing to search.
            let asks_nothing = route.is_empty() && !play.is_waiting();
            asks_nothing || (is_in_game(play, route) && plays_our_puzzle(play, route))
        },
        most_runs: MOST_RUNS,
    };
    let Some(trail) = search.find()? else {
        return Err(Obstacle::before_any_game(&playbooks[0]));
    };
    let playbook = &playbooks[trail.playbook];
    if trail.route.is_empty() {
        return Err(Obstacle::before_any_question(playbook));
    }
    let works = |route: &[RouteStep]| Playthrough::launch(playbook).begins_by(route);
    Ok(Playbook {
        route: without_detours(trail.route, works),
        // The search may have crashed some other mode, such as one that needs a word list.
        crashes: Arc::default(),
        ..playbook.clone()
    })
}

/// A program that picks its own word may by chance have our letter in our place, but will hardly
/// do so when that place is another. `route` has just led `play` to a guess that showed.
fn plays_our_puzzle(play: &Playthrough<'_>, route: &[RouteStep]) -> bool {
    // A state that is only near has had its own test.
    if !play.shows_state() {
        return true;
    }
    let playbook = play.playbook;
    let mut other = Playthrough::launch(playbook);
    let puzzle = playbook.playable(&"tttrtttttt"[..playbook.length]);
    other.set_game(&puzzle, playbook.count);
    other.follow(route);
    other.shows_state()
}

/// Six letters and six guesses suit most programs: a gallows has six parts.
fn playbooks<'a>(program: &'a dyn Program, instructions: &'a Instructions) -> [Playbook<'a>; 5] {
    let playbook = |capitals: bool, length: usize| Playbook {
        program,
        instructions,
        capitals,
        length,
        count: 6,
        untaken_letters: String::new(),
        route: Vec::new(),
        questions: Arc::default(),
        crashes: Arc::default(),
    };
    [
        playbook(false, 6),
        playbook(true, 6),
        playbook(false, 5),
        playbook(false, 10),
        // The others all guess R first, and that may be the one letter that the program refuses.
        Playbook {
            untaken_letters: "r".to_owned(),
            ..playbook(false, 6)
        },
    ]
}
