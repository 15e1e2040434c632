//! What to try typing at a question, the likeliest first.
//!
//! The choices that a question offers suggest answers, and never decide a verdict.

use crate::extras::grade::judge::game::Game;
use crate::extras::grade::judge::playbook::Step;
use crate::extras::grade::text::tokens;

const YESES: [&str; 4] = ["y", "yes", "", "1"];
const NOES: [&str; 4] = ["n", "no", "", "q"];
const RARER_YESES: [&str; 9] = ["Y", "Yes", "YES", "s", "o", "j", "si", "oui", "ja"];
const RARER_NOES: [&str; 10] = [
    "2", "N", "No", "NO", "quit", "exit", "0", "3", "non", "nein",
];
/// For a program that refuses the usual number of guesses.
const OTHER_COUNTS: [&str; 3] = ["5", "10", "4"];
/// A menu is no longer than this.
const MENU_LINES: usize = 10;
const MOST_ANSWERS: usize = 40;

pub fn towards_game(game: &Game<'_>, route: &[Step]) -> Vec<Step> {
    let has_puzzle = route.contains(&Step::Puzzle);
    let has_board = has_puzzle && game.shows_state();
    let has_guessed = route.last() == Some(&Step::Guess);
    let latest = route.iter().rfind(|step| step.is_setting());
    let when = |applies: bool, steps: Vec<Step>| if applies { steps } else { Vec::new() };
    distinct([
        Vec::from_iter(either_or(game).map(|(yes, _)| yes)),
        when(has_board && !has_guessed, vec![Step::Guess]),
        menu(game),
        when(has_guessed, vec![Step::ENTER]),
        // "Name?" takes either of these, so they take turns until a board shows.
        when(latest == Some(&Step::Puzzle), vec![Step::Count]),
        vec![Step::Puzzle],
        when(has_puzzle, vec![Step::Guess]),
        vec![Step::Count],
        steps(&OTHER_COUNTS),
        steps(&YESES),
        offered(game),
        steps(&RARER_YESES),
        vec![Step::say("2"), Step::say("n"), Step::Name],
    ])
}

/// From the end of one game into the next. `known` is the answer that this question had before.
pub fn towards_another_game(game: &Game<'_>, route: &[Step], known: Option<Step>) -> Vec<Step> {
    if route.contains(&Step::Puzzle) {
        return distinct([Vec::from_iter(known), towards_game(game, route)]);
    }
    distinct([
        Vec::from_iter(known.or(either_or(game).map(|(yes, _)| yes))),
        steps(&YESES),
        offered(game),
        vec![Step::Puzzle],
        steps(&RARER_YESES),
        words_of_prompt(game),
        vec![Step::say("n")],
    ])
}

/// From the end of a game to the end of the program.
pub fn towards_exit(game: &Game<'_>) -> Vec<Step> {
    distinct([
        Vec::from_iter(either_or(game).map(|(_, no)| no)),
        // A menu's last choice is the way out.
        menu(game).into_iter().rev().collect(),
        steps(&NOES),
        steps(&RARER_NOES),
        words_of_prompt(game),
        vec![Step::say("y")],
    ])
}

/// The last line with a letter in it, as there may be a bare "> " below a question.
fn prompt<'a>(game: &'a Game<'_>) -> &'a str {
    let has_letter = |line: &&str| line.contains(char::is_alphabetic);
    game.run
        .reply()
        .lines()
        .rfind(has_letter)
        .unwrap_or_default()
}

/// The two sides of "(y/n)" or of "(S ou N)", in any language.
fn either_or(game: &Game<'_>) -> Option<(Step, Step)> {
    let mut parted = ["/", " or ", " ou ", " oder ", " o "].into_iter();
    let (before, after) = parted.find_map(|it| prompt(game).rsplit_once(it))?;
    let (yes, no) = (tokens(before).next_back()?, tokens(after).next()?);
    let is_short_word = |word: &str| word.len() <= 4 && word.chars().all(char::is_alphabetic);
    (is_short_word(yes) && is_short_word(no)).then(|| (Step::say(yes), Step::say(no)))
}

/// What is offered, if there are several choices of one key each.
fn menu(game: &Game<'_>) -> Vec<Step> {
    let mut keys = offered(game);
    keys.retain(|step| matches!(step, Step::Say(it) if it.len() == 1));
    if keys.len() > 1 { keys } else { Vec::new() }
}

/// What the last lines set apart as a choice: "a. Play", "[q]uit", "type 'go'", "1 or 2 players".
fn offered(game: &Game<'_>) -> Vec<Step> {
    let lines = game.run.reply().lines().filter(|it| !it.trim().is_empty());
    let lines: Vec<&str> = lines.collect();
    let mut choices = Vec::new();
    for line in &lines[lines.len().saturating_sub(MENU_LINES)..] {
        let is_set_apart = |token: &&str| {
            let starts_item = token.len() == 1 && tokens(line).next() == Some(token);
            let is_marked = |rest: &str| {
                rest.starts_with([')', ']', '\'', '"', '/', '=', '-']) || rest.starts_with(" =")
            };
            let is_digit = token.len() == 1 && token.contains(char::is_numeric);
            starts_item || is_digit || line.split(*token).skip(1).any(is_marked)
        };
        choices.extend(tokens(line).filter(is_set_apart).map(Step::say));
    }
    distinct([choices])
}

/// For "Type again or stop".
fn words_of_prompt(game: &Game<'_>) -> Vec<Step> {
    tokens(prompt(game)).map(Step::say).collect()
}

fn steps(answers: &[&str]) -> Vec<Step> {
    answers.iter().map(|answer| Step::say(answer)).collect()
}

/// The first of each in `lists`, and no more than could ever be tried.
fn distinct<const N: usize>(lists: [Vec<Step>; N]) -> Vec<Step> {
    let mut kept = Vec::new();
    for step in lists.into_iter().flatten() {
        if kept.len() < MOST_ANSWERS && !kept.contains(&step) {
            kept.push(step);
        }
    }
    kept
}
