//! How to tell that a game is over, and the ways on from there.

use std::collections::BTreeSet;
use std::slice;

use super::search::{Search, is_in_game, tidied};
use super::suggest;
use super::wording::Wording;
use crate::extras::grade::finding::Checked;
use crate::extras::grade::game::Game;
use crate::extras::grade::playbook::{Playbook, Step};
use crate::extras::grade::program::Status;

const MOST_RUNS: usize = 40;
/// "Press Enter", "No", and "Press Enter" again.
const LONGEST_WAY_OUT: usize = 3;

const YESES: [&str; 3] = ["y", "yes", "1"];

/// A game of `Playbook::other_word` that ended when it should, and without a crash.
pub struct Ending {
    pub count: u32,
    pub guesses: String,
    /// The lines of its last reply that ordinary play does not have.
    pub last_words: BTreeSet<String>,
    /// The answers that lead to the first guess of another game, if any do.
    pub again: Option<Vec<Step>>,
    /// The answers that end the program, if any do.
    pub stop: Option<Vec<Step>>,
}

impl Ending {
    pub fn measure(
        playbook: &Playbook<'_>,
        wording: &Wording,
        count: u32,
        guesses: String,
    ) -> Checked<Self> {
        const UNSOUND: &str =
            "The game did not end when it should, so what follows it could not be tried.";
        let mut game = Game::start(playbook, playbook.other_word(), count);
        for letter in guesses.chars() {
            if is_over_by_its_question(wording, &game) {
                return Err(game.doubt(UNSOUND));
            }
            game.guess(letter);
        }
        game.expect_no_crash_or_hang()?;
        if !is_over(wording, &game) {
            return Err(game.doubt(UNSOUND));
        }

        let mut ending = Self {
            count,
            guesses,
            last_words: wording.news(&game.outline()),
            again: None,
            stop: None,
        };
        for _ in 1..wording.games_to_be_sure() {
            let outline = ending.play(playbook).outline();
            ending.last_words.extend(wording.news(&outline));
        }
        // Most often a plain yes begins another game, and this run can still show that.
        let plain_yes = after(YESES[0], playbook);
        game.prepare(playbook.word(), playbook.count);
        ending.again = match game.begins_by(&plain_yes) {
            true => Some(plain_yes),
            false => ending.find_again(playbook, wording)?,
        };
        ending.stop = ending.find_stop(playbook, wording)?;
        Ok(ending)
    }

    /// A fresh run just after the last guess, and ready to set another puzzle.
    pub fn reach<'a>(&self, playbook: &'a Playbook<'a>) -> Game<'a> {
        let mut game = self.play(playbook);
        game.prepare(playbook.word(), playbook.count);
        game
    }

    fn play<'a>(&self, playbook: &'a Playbook<'a>) -> Game<'a> {
        let mut game = Game::start(playbook, playbook.other_word(), self.count);
        game.guess_each(&self.guesses);
        game
    }

    fn find_again(&self, playbook: &Playbook<'_>, wording: &Wording) -> Checked<Option<Vec<Step>>> {
        let search = Search {
            playbooks: slice::from_ref(playbook),
            start: &|playbook| self.reach(playbook),
            answers: &|game, route| {
                let known = wording
                    .place_of_question(game)
                    .map(|at| playbook.route[at].clone());
                suggest::towards_another_game(game, route, known)
            },
            has_arrived: is_in_game,
            most_runs: MOST_RUNS,
        };
        let works = |route: &[Step]| self.reach(playbook).begins_by(route);
        let mut other_yeses = YESES[1..].iter().map(|yes| after(yes, playbook));
        if let Some(route) = other_yeses.find(|it| works(it)) {
            return Ok(Some(route));
        }
        let route = search.find()?.map(|lead| tidied(lead.route, works));
        // One that wandered through a whole game would lead elsewhere with another puzzle.
        Ok(route.filter(|route| !route.contains(&Step::Guess)))
    }

    fn find_stop(&self, playbook: &Playbook<'_>, wording: &Wording) -> Checked<Option<Vec<Step>>> {
        let answers = |game: &Game<'_>, route: &[Step]| {
            let is_in_next_game = !route.is_empty()
                && (wording.asks_for_setting(game) || wording.surely_asks_for_guess(game));
            let goes_on = route.len() < LONGEST_WAY_OUT && !is_in_next_game;
            if goes_on {
                suggest::towards_exit(game)
            } else {
                Vec::new()
            }
        };
        let search = Search {
            playbooks: slice::from_ref(playbook),
            start: &|playbook| self.reach(playbook),
            answers: &answers,
            // A crash on the way out is never-crashes's to charge for.
            has_arrived: |game, _| {
                matches!(game.run.status(), Status::Exited(_) | Status::Crashed(_))
            },
            most_runs: MOST_RUNS,
        };
        Ok(search.find()?.map(|lead| lead.route))
    }
}

/// The quick test, for where a game should be on. It goes by the question, if that tells anything.
pub fn is_over_by_its_question(wording: &Wording, game: &Game<'_>) -> bool {
    match wording.has_prompts_alike() {
        true => !game.is_waiting() || takes_yes(game),
        false => !wording.asks_for_guess(game),
    }
}

/// The full test, for where a game should be over. "Your choice?" may ask for a guess, and for a yes.
pub fn is_over(wording: &Wording, game: &Game<'_>) -> bool {
    is_over_by_its_question(wording, game) || takes_yes(game)
}

/// Whether a yes begins a new game. If any letter does, it was taken for one more guess.
fn takes_yes(game: &Game<'_>) -> bool {
    let restarts = |answer: &str| game.leads_to_new_game(&after(answer, game.playbook));
    game.leads_to_new_game(game.playbook.setting())
        || (YESES.into_iter().any(restarts) && !restarts("x"))
}

/// `answer`, and then the steps that set up a game.
fn after(answer: &str, playbook: &Playbook<'_>) -> Vec<Step> {
    [&[Step::say(answer)], playbook.setting()].concat()
}
