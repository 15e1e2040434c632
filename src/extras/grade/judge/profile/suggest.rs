//! What to try typing at a question, the likeliest first.
//!
//! The choices that a question offers only suggest answers. What the program then does decides.

use super::prompt;
use crate::extras::grade::judge::playbook::RouteStep;
use crate::extras::grade::judge::playthrough::Playthrough;
use crate::extras::grade::text::tokens;

const YESES: [&str; 4] = ["y", "yes", "", "1"];
const NOES: [&str; 4] = ["n", "no", "", "q"];
const RARER_YESES: [&str; 9] = ["Y", "Yes", "YES", "s", "o", "j", "si", "oui", "ja"];
const RARER_NOES: [&str; 10] = [
    "2", "N", "No", "NO", "quit", "exit", "0", "3", "non", "nein",
];
/// For a program that refuses the usual number of guesses.
const OTHER_COUNTS: [&str; 3] = ["5", "10", "4"];
const MOST_ANSWERS: usize = 40;

/// Answers in the order in which they were added, each once, and no more than could be tried.
#[derive(Default)]
struct Suggestions(Vec<RouteStep>);

impl Suggestions {
    fn add(&mut self, step: RouteStep) {
        if self.0.len() < MOST_ANSWERS && !self.0.contains(&step) {
            self.0.push(step);
        }
    }

    fn say_each<'a>(&mut self, answers: impl IntoIterator<Item = &'a str>) {
        for answer in answers {
            self.add(RouteStep::say(answer));
        }
    }
}

pub fn towards_game(play: &Playthrough<'_>, route: &[RouteStep]) -> Vec<RouteStep> {
    let reply = play.run.reply();
    let has_puzzle = route.contains(&RouteStep::Puzzle);
    let has_guessed = route.last() == Some(&RouteStep::Guess);
    let mut answers = Suggestions::default();
    if let Some(offer) = prompt::likely_offer(reply) {
        // "Shall I pick the word?" takes a no.
        answers.say_each([offer.first.as_str(), offer.second.as_str()]);
    }
    if has_puzzle && !has_guessed && play.shows_state() {
        answers.add(RouteStep::Guess);
    }
    answers.say_each(prompt::menu(reply));
    if has_guessed {
        answers.add(RouteStep::ENTER);
    }
    // "Name?" takes a puzzle or a count, so they take turns until a board shows.
    if route.iter().rfind(|step| step.is_setting()) == Some(&RouteStep::Puzzle) {
        answers.add(RouteStep::Count);
    }
    // A board that is off by a letter is likelier than a second puzzle.
    if has_puzzle && !has_guessed && !play.states_shown().is_empty() {
        answers.add(RouteStep::Guess);
    }
    answers.add(RouteStep::Puzzle);
    if has_puzzle {
        answers.add(RouteStep::Guess);
    }
    answers.add(RouteStep::Count);
    answers.say_each(OTHER_COUNTS);
    answers.say_each(YESES);
    answers.say_each(prompt::choices(reply));
    answers.say_each(RARER_YESES);
    answers.say_each(["2", "n"]);
    answers.add(RouteStep::Name);
    answers.0
}

/// From the end of one game into the next. `known` are the answers that this question has had.
pub fn towards_another_game(
    play: &Playthrough<'_>,
    route: &[RouteStep],
    known: Vec<RouteStep>,
) -> Vec<RouteStep> {
    let reply = play.run.reply();
    let mut answers = Suggestions(known);
    if route.contains(&RouteStep::Puzzle) {
        for step in towards_game(play, route) {
            answers.add(step);
        }
        return answers.0;
    }
    if let Some(offer) = prompt::likely_offer(reply) {
        answers.say_each([offer.first.as_str(), offer.second.as_str()]);
    }
    answers.say_each(YESES);
    answers.say_each(prompt::choices(reply));
    answers.add(RouteStep::Puzzle);
    answers.say_each(RARER_YESES);
    // For "Type again or stop".
    answers.say_each(tokens(prompt::last_line(reply)));
    answers.say_each(["n"]);
    answers.0
}

/// From the end of a game to the end of the program.
pub fn towards_exit(play: &Playthrough<'_>) -> Vec<RouteStep> {
    let reply = play.run.reply();
    let mut answers = Suggestions::default();
    if let Some(offer) = prompt::likely_offer(reply) {
        answers.say_each([offer.second.as_str(), offer.first.as_str()]);
    }
    // A menu's last choice is the way out.
    answers.say_each(prompt::menu(reply).into_iter().rev());
    answers.say_each(NOES);
    answers.say_each(RARER_NOES);
    answers.say_each(tokens(prompt::last_line(reply)));
    answers.say_each(["y"]);
    answers.0
}
