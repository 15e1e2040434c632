//! What to try typing at a question, the likeliest first.
//!
//! This is the only place that reads a program's words. They settle the order of
//! the answers, and never a verdict.

use super::game::{Game, Step};
use crate::extras::grade::text::tokens;

pub const YES: [&str; 13] = [
    "y", "yes", "", "1", "Yes", "Y", "YES", "s", "o", "j", "si", "oui", "ja",
];
pub const NO: [&str; 14] = [
    "n", "no", "", "q", "2", "No", "N", "NO", "quit", "exit", "0", "3", "non", "nein",
];
/// A menu is no longer than this.
const MENU_LINES: usize = 10;

pub fn towards_game(game: &Game<'_>, route: &[Step]) -> Vec<Step> {
    let question = game.question().to_lowercase();
    let mentions = |phrases: &[&str]| phrases.iter().any(|phrase| question.contains(phrase));
    let lacks = |step: Step| !route.contains(&step);
    let has_board = !lacks(Step::Puzzle) && game.shows_state();
    let has_guessed = route.last() == Some(&Step::Guess);
    let latest = route.iter().rfind(|step| step.is_setting());
    let hints = [
        (
            mentions(&["how many", "number of"]) && lacks(Step::Count),
            vec![Step::Count],
        ),
        (
            mentions(&["enter to", "enter when", "any key"]),
            vec![Step::ENTER],
        ),
        (has_board && !has_guessed, vec![Step::Guess]),
        (mentions(&["name"]), vec![Step::Name]),
        (
            has_menu(game) && !mentions(&["puzzle", "word", "phrase"]),
            offered(game),
        ),
        (has_guessed, vec![Step::ENTER]),
        // A question about a name takes either of these, so they take turns until a board shows.
        (latest == Some(&Step::Puzzle), vec![Step::Count]),
        (true, vec![Step::Puzzle]),
        (!lacks(Step::Puzzle), vec![Step::Guess]),
    ];
    let hinted = hints
        .into_iter()
        .filter(|(applies, _)| *applies)
        .flat_map(|(_, steps)| steps);
    let first = either_or(game)
        .map(|(yes, _)| yes)
        .into_iter()
        .chain(hinted);
    let any = [Step::Count]
        .into_iter()
        .chain(said(&YES[..4]))
        .chain(offered(game));
    distinct(first.chain(any).chain(said(&YES[4..])).chain([
        Step::say("2"),
        Step::say("n"),
        Step::Name,
    ]))
}

/// From the end of one game into the next.
pub fn towards_another_game(game: &Game<'_>, route: &[Step]) -> Vec<Step> {
    let known = match game.manner.steps_at(&game.question_gist())[..] {
        [step] => Some(step.clone()),
        // Its prompts are all alike. After one answer, the puzzle is the best bet.
        [_, _, ..] if route.len() == 1 => Some(Step::Puzzle),
        _ => None,
    };
    if route.contains(&Step::Puzzle) {
        return distinct(known.into_iter().chain(towards_game(game, route)));
    }
    let hinted = either_or(game)
        .map(|(yes, _)| yes)
        .or(has_menu(game).then(|| Step::say("1")));
    let likely = said(&YES[..4])
        .chain([Step::Puzzle])
        .chain(offered(game))
        .chain(said(&YES[4..]));
    let unlikely = words_of_question(game)
        .into_iter()
        .chain([Step::say("n"), Step::Name]);
    distinct(
        known
            .into_iter()
            .chain(hinted)
            .chain(likely)
            .chain(unlikely),
    )
}

/// From the end of a game to the end of the program.
pub fn towards_exit(game: &Game<'_>, route: &[Step]) -> Vec<Step> {
    if !route.is_empty() && is_at_puzzle(game) {
        return Vec::new();
    }
    let hinted = either_or(game).map(|(_, no)| no);
    // A menu's last choice is the way out.
    let likely = said(&NO[..4])
        .chain(offered(game).into_iter().rev())
        .chain(said(&NO[4..]));
    distinct(
        hinted
            .into_iter()
            .chain(likely)
            .chain(words_of_question(game))
            .chain([Step::say("y")]),
    )
}

/// Whether it asks just what it asked when it wanted the first puzzle, and nowhere else.
pub fn is_at_puzzle(game: &Game<'_>) -> bool {
    game.manner.steps_at(&game.question_gist()) == [&Step::Puzzle]
}

/// The two sides of "(y/n)", in any language.
fn either_or(game: &Game<'_>) -> Option<(Step, Step)> {
    let question = game.question();
    let (before, after) = question.rsplit_once('/')?;
    let (yes, no) = (tokens(before).last()?, tokens(after).next()?);
    let is_short_word =
        |word: &str| word.chars().count() <= 4 && word.chars().all(char::is_alphabetic);
    (is_short_word(yes) && is_short_word(no)).then(|| (Step::say(yes), Step::say(no)))
}

fn has_menu(game: &Game<'_>) -> bool {
    let offered = offered(game);
    said(&["1", "2"]).all(|choice| offered.contains(&choice))
}

/// What the last lines set apart as a choice: "1. Play", "[q]uit", "type 'go'".
fn offered(game: &Game<'_>) -> Vec<Step> {
    let reply = game.session.reply();
    let lines: Vec<&str> = reply
        .lines()
        .filter(|line| !line.trim().is_empty())
        .collect();
    let mut choices = Vec::new();
    for line in &lines[lines.len().saturating_sub(MENU_LINES)..] {
        let is_set_apart = |token: &&str| {
            let starts_item = token.len() == 1 && tokens(line).next() == Some(token);
            starts_item
                || [")", "]", "'", "\"", "/", "=", " ="]
                    .iter()
                    .any(|sign| line.contains(&format!("{token}{sign}")))
        };
        choices.extend(tokens(line).filter(is_set_apart).map(Step::say));
    }
    distinct(choices.into_iter())
}

/// For "Type again or stop".
fn words_of_question(game: &Game<'_>) -> Vec<Step> {
    tokens(&game.question()).map(Step::say).collect()
}

fn said(answers: &[&str]) -> impl Iterator<Item = Step> {
    answers.iter().map(|answer| Step::say(answer))
}

/// The first of each, and no more than could ever be tried.
fn distinct(steps: impl Iterator<Item = Step>) -> Vec<Step> {
    const MOST: usize = 40;
    let mut kept = Vec::new();
    for step in steps {
        if kept.len() < MOST && !kept.contains(&step) {
            kept.push(step);
        }
    }
    kept
}
