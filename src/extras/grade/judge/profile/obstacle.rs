//! Why a program's games cannot be followed, and the rule that this breaks, if we can be sure.

use super::prompt;
use crate::extras::grade::finding::{Checked, Finding, clipped};
use crate::extras::grade::judge::evidence::named;
use crate::extras::grade::judge::playbook::{Playbook, RouteStep, distinct_letters};
use crate::extras::grade::judge::playthrough::Playthrough;
use crate::extras::grade::judge::rule_names::{
    ENDS_ON_LOSS, ENDS_ON_WIN, NEVER_CRASHES, POSITIVE_GUESSES, SAMPLE_GAME,
};
use crate::extras::grade::program::Status;
use crate::extras::grade::text;

/// The ways into a game that has no menu.
const PLAIN_ROUTES: [&[RouteStep]; 3] = [
    &[RouteStep::Puzzle, RouteStep::Count],
    &[RouteStep::Puzzle],
    &[RouteStep::Count, RouteStep::Puzzle],
];

pub struct Obstacle {
    pub finding: Box<Finding>,
    /// The one rule that fails for it, while the others cannot be tried. With none, the
    /// finding is that of every rule.
    pub broken_rule: Option<&'static str>,
    /// Whether the program wrote something and ended, without ever asking. Its pauses would
    /// not make a game of it.
    pub is_no_game: bool,
}

impl From<Finding> for Obstacle {
    fn from(finding: Finding) -> Self {
        let mut broken_rule = None;
        if finding.is_crash {
            broken_rule = Some(NEVER_CRASHES);
        }
        Self {
            finding: Box::new(finding),
            broken_rule,
            is_no_game: false,
        }
    }
}

impl Obstacle {
    /// `finding` breaks `rule`, unless it is a doubt, or a crash that has a rule of its own.
    pub fn breaking(rule: &'static str, finding: Finding) -> Self {
        let mut obstacle = Self::from(finding);
        if obstacle.finding.is_fault && obstacle.broken_rule.is_none() {
            obstacle.broken_rule = Some(rule);
        }
        obstacle
    }

    /// For a program that stops before the grader has typed anything of its own.
    pub fn before_any_question(playbook: &Playbook<'_>) -> Self {
        let play = Playthrough::launch(playbook);
        let reply = play.run.reply();
        let status = play.run.status();
        let has_typed = !play.dialogue.typed.is_empty();
        let cause = match status {
            _ if has_typed => "The program stopped during the answers given with --opening.",
            Status::Runaway(cause) | Status::Refused(cause) => cause,
            Status::Unknown(cause) => cause,
            Status::Exited(0) => "The program ended before it asked for anything.",
            _ => {
                "The program died before its first question. It may need something that this machine lacks."
            }
        };
        let error = match status {
            Status::Crashed(Some(signal)) => Some(*signal),
            _ => text::error_lines(reply).next_back(),
        };
        let last_line = reply.trim_end().lines().next_back();
        let has_simply_ended = !has_typed && *status == Status::Exited(0);
        let finding = Finding {
            // If it wrote anything, that may be "Cannot open C:\words.txt", which is no sure fault.
            is_fault: has_simply_ended && last_line.is_none(),
            is_crash: false,
            cause: cause.to_owned(),
            error: clipped(error.or(last_line).unwrap_or_default()),
            ..play.doubt("")
        };
        Self {
            is_no_game: has_simply_ended && last_line.is_some(),
            ..Self::from(finding)
        }
    }

    /// For a program in which no answers made a right letter show. This gives a puzzle and a
    /// count, as the assignment has it, and tells where that went wrong.
    pub fn before_any_game(playbook: &Playbook<'_>) -> Self {
        if let Some(obstacle) = Self::in_unseen_game(playbook) {
            return obstacle;
        }
        let mut play = Playthrough::launch(playbook);
        let first_question = play.question.clone();
        play.take(&RouteStep::Puzzle);
        let is_refused = play.is_waiting() && play.question == first_question;
        if !play.shows_state() {
            play.take(&RouteStep::Count);
        }
        if offers_another_game(&play) {
            let cause = "The game ended before its first guess, with every letter still to find.";
            return Self::breaking(ENDS_ON_WIN, play.fault(cause));
        }
        if !play.shows_state() {
            let mut cause =
                "The grader found no answers that lead to a puzzle which it can read.".to_owned();
            if is_refused {
                let puzzle = named(&play.puzzle);
                cause += &format!(" After you typed {puzzle}, the program asked the same again.");
            }
            cause += " If the program has a menu, --opening gives the first answers.";
            return Self::from(play.dialogue.doubt(&*play.run, 0, &cause));
        }
        play.take(&RouteStep::Guess);
        if offers_another_game(&play) {
            return Self::ended_on_first_hit(&play);
        }
        if play.shows_state() {
            return Self::from(
                play.doubt("The program shows this puzzle rightly, but not others."),
            );
        }
        Self::from(play.doubt(&wrong_state(&play)))
    }

    /// For a game that can be played, but shows no state that we can read. It may be drawn in a
    /// way that only a person can. So it is a fault only if it shows a state with the wrong
    /// letters, or if two different hits get the same reply.
    fn in_unseen_game(playbook: &Playbook<'_>) -> Option<Self> {
        let route = PLAIN_ROUTES
            .into_iter()
            .find(|route| is_played_unseen(playbook, route))?;
        let after_hit = |letter: char| {
            let mut play = Playthrough::launch(playbook);
            play.follow(route);
            play.type_guess(&letter.to_string());
            play
        };
        let [first, second, _] = playbook.hits();
        let play = after_hit(first);
        if play.shows_state() {
            return None;
        }
        if !play.is_waiting() || offers_another_game(&play) {
            return Some(Self::ended_on_first_hit(&play));
        }
        let other = after_hit(second);
        let shown = play.state().likest(&play.reply);
        let shows_wrong_letters = shown.is_some_and(|seen| !seen.letters().is_empty());
        let replies_are_alike = without(&play.reply, first) == without(&other.reply, second);
        if shows_wrong_letters || replies_are_alike {
            return Some(Self::breaking(SAMPLE_GAME, play.fault(&wrong_state(&play))));
        }
        let cause = "The game can be played, but the grader cannot read how it shows the puzzle.";
        Some(Self::from(play.doubt(cause)))
    }

    /// For a game that is no longer on after its first right guess.
    pub fn at_first_hit(play: &Playthrough<'_>) -> Self {
        if !play.is_waiting() || offers_another_game(play) {
            return Self::ended_on_first_hit(play);
        }
        let cause = "The grader found no way to go on after a right guess.";
        Self::in_unseen_game(play.playbook).unwrap_or_else(|| Self::from(play.doubt(cause)))
    }

    fn ended_on_first_hit(play: &Playthrough<'_>) -> Self {
        let cause = format!(
            "After you typed {}, the game ended, with letters still to find.",
            named(last_guess(play))
        );
        Self::breaking(ENDS_ON_WIN, play.fault(&cause))
    }

    /// For a game that does not show its second right letter along with its first.
    pub fn at_second_hit(play: &Playthrough<'_>) -> Self {
        Self::breaking(SAMPLE_GAME, play.fault(&wrong_state(play)))
    }

    /// For a program in which no game is on after its first wrong guess.
    pub fn at_first_miss(playbook: &Playbook<'_>) -> Self {
        let mut play = Playthrough::start_usual(playbook);
        play.miss();
        if !offers_another_game(&play) {
            return Self::from(play.doubt("The grader found no way to go on after a wrong guess."));
        }
        if playbook.asks_for_count() {
            return Self::breaking(
                ENDS_ON_LOSS,
                play.fault("The game ended on its first miss."),
            );
        }
        let cause = "The game did not ask for the number of guesses, and ended on its first miss.";
        Self::breaking(POSITIVE_GUESSES, play.fault_since(0, cause))
    }
}

fn last_guess<'a>(play: &'a Playthrough<'_>) -> &'a str {
    play.dialogue
        .typed
        .get(play.turn_start)
        .map_or("", String::as_str)
}

fn wrong_state(play: &Playthrough<'_>) -> String {
    play.state_against_expected(Some(last_guess(play)))
}

/// Whether the program asks "(y/n)", and goes back to its first question for one answer, and
/// ends for the other. "Is that right? (y/n)" does not end it.
fn offers_another_game(play: &Playthrough<'_>) -> bool {
    let Some(offer) = prompt::plain_offer(play.run.reply()) else {
        return false;
    };
    let first_question = Playthrough::launch(play.playbook).question;
    let mut after_yes = play.replay();
    after_yes.say(&offer.first);
    let mut after_no = play.replay();
    after_no.say(&offer.second);
    after_yes.is_waiting()
        && after_yes.question == first_question
        && *after_no.run.status() == Status::Exited(0)
}

/// Whether `route` leads to a game that keeps time although it shows nothing that we can read:
/// two puzzles each end on their last letter, or two counts each end on their last guess.
fn is_played_unseen(playbook: &Playbook<'_>, route: &[RouteStep]) -> bool {
    let ends_on_last = |puzzle: &str, count: u32, guesses: &[char]| {
        let mut play = Playthrough::launch(playbook);
        play.set_game(puzzle, count);
        play.follow(route);
        let question = play.question.clone();
        let mut typed = 0;
        while play.is_waiting() && play.question == question && typed < guesses.len() {
            play.say(&guesses[typed].to_string());
            typed += 1;
        }
        typed == guesses.len() && (!play.is_waiting() || play.question != question)
    };
    let word = playbook.word();
    let misses = playbook.wrong_letters(&word);
    let is_won = |puzzle: &str| ends_on_last(puzzle, playbook.count, &distinct_letters(puzzle));
    let is_lost_by = |letters: &[char]| {
        ends_on_last(&word, 3, &letters[..3]) && ends_on_last(&word, 5, &letters[..5])
    };
    let can_be_won = is_won(&word) && is_won(&playbook.quick_word());
    // A program that has its test the wrong way round is lost by hits.
    can_be_won || is_lost_by(&misses) || is_lost_by(&distinct_letters(&word))
}

/// `reply` with a mark wherever `letter` stands alone, as it does in "There is one R".
fn without(reply: &str, letter: char) -> String {
    let is_gap = |character: char| !character.is_alphanumeric();
    let mut masked = String::new();
    for piece in reply.to_lowercase().split_inclusive(is_gap) {
        if piece.trim_end_matches(is_gap) == letter.to_string() {
            masked += &piece.replace(letter, "?");
        } else {
            masked += piece;
        }
    }
    masked
}

/// A program may say "Your choice?" both for a guess and for another game. The grader then
/// takes its games for endless, and no verdict can be trusted. The sign is that after a win
/// a yes begins a new game, although a mere letter does not.
pub fn end_can_be_seen(playbook: &Playbook<'_>) -> Checked {
    let puzzle = playbook.quick_word();
    let mut won = Playthrough::start(playbook, &puzzle, playbook.count);
    won.guess_each(&distinct_letters(&puzzle));
    let restarts = |answer: &str| {
        let mut copy = won.replay();
        copy.set_game(&playbook.word(), playbook.count);
        copy.begins_by(&playbook.setup_after(answer))
    };
    if won.is_on && ["y", "yes", "1"].into_iter().any(restarts) && !restarts("x") {
        let cause = "The program asks for a guess and for another game in the same words.";
        return Err(won.doubt(cause));
    }
    Ok(())
}
