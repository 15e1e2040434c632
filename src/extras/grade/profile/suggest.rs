//! What to try typing at a question, the likeliest first.
//!
//! A question's words suggest answers and their order, and never decide a verdict.

use crate::extras::grade::game::Game;
use crate::extras::grade::playbook::Step;
use crate::extras::grade::text::tokens;

const YES: [&str; 13] = [
    "y", "yes", "", "1", "Yes", "Y", "YES", "s", "o", "j", "si", "oui", "ja",
];
const NO: [&str; 14] = [
    "n", "no", "", "q", "2", "No", "N", "NO", "quit", "exit", "0", "3", "non", "nein",
];
/// For a program that refuses the usual number of guesses.
const OTHER_COUNTS: [&str; 3] = ["5", "10", "4"];
/// A menu is no longer than this.
const MENU_LINES: usize = 10;

pub fn towards_game(game: &Game<'_>, route: &[Step]) -> Vec<Step> {
    let question = prompt(game).to_lowercase();
    let mentions = |phrases: &[&str]| phrases.iter().any(|phrase| question.contains(phrase));
    let lacks = |step: Step| !route.contains(&step);
    let has_board = !lacks(Step::Puzzle) && game.shows_state();
    let has_guessed = route.last() == Some(&Step::Guess);
    let latest = route.iter().rfind(|step| step.is_setting());
    let hints = [
        (mentions(&["how many", "number of"]) && !has_board, counts()),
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
        .chain(said(&YES[..2]))
        .chain(counts())
        .chain(said(&YES[2..4]))
        .chain(offered(game));
    distinct(first.chain(any).chain(said(&YES[4..])).chain([
        Step::say("2"),
        Step::say("n"),
        Step::Name,
    ]))
}

/// From the end of one game into the next. `known` is the answer that this question had before.
pub fn towards_another_game(game: &Game<'_>, route: &[Step], known: Option<Step>) -> Vec<Step> {
    if route.contains(&Step::Puzzle) {
        return distinct(known.into_iter().chain(towards_game(game, route)));
    }
    let hinted = either_or(game).map(|(yes, _)| yes);
    let menu = has_menu(game).then(|| Step::say("1"));
    let likely = said(&YES[..4]).chain([Step::Puzzle]).chain(offered(game));
    let unlikely = said(&YES[4..])
        .chain(words_of_prompt(game))
        .chain([Step::say("n"), Step::Name]);
    distinct(
        known
            .into_iter()
            .chain(hinted.or(menu))
            .chain(likely)
            .chain(unlikely),
    )
}

/// From the end of a game to the end of the program.
pub fn towards_exit(game: &Game<'_>) -> Vec<Step> {
    let hinted = either_or(game).map(|(_, no)| no);
    // A menu's last choice is the way out.
    let (choices, plain) = (
        offered(game).into_iter().rev(),
        if has_menu(game) { 0 } else { 4 },
    );
    let likely = said(&NO[..plain]).chain(choices);
    let unlikely = said(&NO)
        .chain(words_of_prompt(game))
        .chain([Step::say("y")]);
    distinct(hinted.into_iter().chain(likely).chain(unlikely))
}

fn counts() -> Vec<Step> {
    [Step::Count]
        .into_iter()
        .chain(said(&OTHER_COUNTS))
        .collect()
}

/// The last line with a letter in it, as there may be a bare "> " below a question.
fn prompt<'a>(game: &'a Game<'_>) -> &'a str {
    let mut lines = game.run.reply().lines();
    lines
        .rfind(|line| line.contains(char::is_alphabetic))
        .unwrap_or_default()
}

/// The two sides of "(y/n)" or of "(S ou N)", in any language.
fn either_or(game: &Game<'_>) -> Option<(Step, Step)> {
    let mut parted = ["/", " or ", " ou ", " oder ", " o "].into_iter();
    let (before, after) = parted.find_map(|it| prompt(game).rsplit_once(it))?;
    let (yes, no) = (tokens(before).next_back()?, tokens(after).next()?);
    let is_short_word =
        |word: &str| word.chars().count() <= 4 && word.chars().all(char::is_alphabetic);
    (is_short_word(yes) && is_short_word(no)).then(|| (Step::say(yes), Step::say(no)))
}

/// Whether there are several short choices, as in "1) Play" and "2) Quit", or "[p]" and "[q]".
fn has_menu(game: &Game<'_>) -> bool {
    let is_short = |step: &Step| matches!(step, Step::Say(it) if it.len() == 1);
    offered(game).into_iter().filter(is_short).count() > 1
}

/// What the last lines set apart as a choice: "1. Play", "[q]uit", "type 'go'".
fn offered(game: &Game<'_>) -> Vec<Step> {
    let lines = game.run.reply().lines().filter(|it| !it.trim().is_empty());
    let lines: Vec<&str> = lines.collect();
    let mut choices = Vec::new();
    for line in &lines[lines.len().saturating_sub(MENU_LINES)..] {
        let is_set_apart = |token: &&str| {
            let starts_item = token.len() == 1 && tokens(line).next() == Some(token);
            let mut rests = line.split(*token).skip(1);
            let is_marked = |rest: &str| {
                rest.starts_with([')', ']', '\'', '"', '/', '=', '-']) || rest.starts_with(" =")
            };
            starts_item || rests.any(is_marked)
        };
        choices.extend(tokens(line).filter(is_set_apart).map(Step::say));
    }
    distinct(choices.into_iter())
}

/// For "Type again or stop".
fn words_of_prompt(game: &Game<'_>) -> Vec<Step> {
    tokens(prompt(game)).map(Step::say).collect()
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
