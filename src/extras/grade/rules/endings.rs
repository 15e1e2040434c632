//! The rules about when a game ends.

use super::guesses::right_guess_free;
use super::judge::Judge;
use crate::extras::grade::play::game::{COUNT, Game, MISSES, PUZZLE, Step};
use crate::extras::grade::play::search::leads_into_game;
use crate::extras::grade::play::suggest::{NO, YES};
use crate::extras::grade::run::session::Status;
use crate::extras::grade::verdict::{Checked, Stop, each, side_by_side};

/// In a game that goes on too long, Y and N are then right guesses, and cannot end it.
const LOST_PUZZLE: &str = "dynamics";

#[derive(Clone, Copy)]
pub enum Ending {
    /// With this puzzle, and these guesses.
    Win(&'static str, &'static str),
    /// With this many guesses.
    Loss(usize),
}

/// The quickest win and loss. Neither guesses a letter of `PUZZLE`.
pub const ENDINGS: [Ending; 2] = [Ending::Win("group", "egroup"), Ending::Loss(2)];

impl Ending {
    /// A fresh run just after its game's last guess, and whether it asks what it
    /// asked for one of the guesses.
    fn play<'a>(self, judge: &'a Judge<'_>) -> Checked<(Game<'a>, bool)> {
        let (mut game, guesses) = match self {
            Self::Win(puzzle, guesses) => (judge.start(puzzle, COUNT)?, guesses),
            Self::Loss(count) => (
                judge.start(LOST_PUZZLE, &count.to_string())?,
                &MISSES[..count],
            ),
        };
        // A loss shows no letter, so the rule about losing looks for its game in its own way.
        let (mut questions, mut has_begun) = (Vec::new(), matches!(self, Self::Loss(_)));
        for guess in guesses.chars() {
            questions.push(game.question_gist());
            game.guess(&guess.to_string());
            has_begun = has_begun || game.shows_letters();
        }
        if !has_begun {
            return Err(game.unsure("This game did not begin as the others had."));
        }
        let asks_as_before = questions.contains(&game.question_gist());
        Ok((game, asks_as_before))
    }

    /// A fresh run just after its game's last guess, and ready to set a second puzzle.
    pub fn reach<'a>(self, judge: &'a Judge<'_>) -> Checked<Game<'a>> {
        let (mut game, _) = self.play(judge)?;
        game.prepare(PUZZLE, COUNT);
        Ok(game)
    }

    /// Any sign of a finished game will do, so that a fault in playing again is not counted here.
    fn expect_over(self, judge: &Judge<'_>, finding: &str) -> Checked {
        let (game, asks_as_before) = self.play(judge)?;
        let is_over = match game.session.is_waiting() {
            true => !asks_as_before || self.takes_yes_or_no(judge),
            false => game.session.has_ended(),
        };
        game.expect(is_over, finding)
    }

    /// For a program whose prompts are all alike: whether one answer, perhaps after
    /// Enter, ends it or begins another game. A game that is still on refuses Enter.
    fn takes_yes_or_no(self, judge: &Judge<'_>) -> bool {
        let route = &judge.manner.route;
        let setting = &route[route.iter().position(Step::is_setting).unwrap_or(0)..];
        let after = |steps: &[Step]| {
            self.reach(judge).ok().map(|mut game| {
                game.follow(steps);
                game
            })
        };
        let restarts =
            |steps: &[Step]| after(steps).is_some_and(|game| leads_into_game(game, setting));
        let quits = |steps: &[Step]| {
            after(steps).is_some_and(|game| game.session.has_ended() && !game.session.has_crashed())
        };
        let pauses: [&[Step]; 2] = [&[], &[Step::ENTER]];
        let signs = side_by_side(&pauses, |pause| {
            let with = |answer: &str| [pause, &[Step::say(answer)][..]].concat();
            // One guess too many also ends a program, but then any letter does.
            let is_no = |no: &&str| quits(&with(no)) && (no.len() != 1 || !quits(&with("z")));
            YES[..5].iter().any(|yes| restarts(&with(yes)))
                || NO[..6].iter().any(is_no)
                || restarts(pause)
        });
        signs.contains(&true)
    }
}

/// Whether the game ends as it should at `ENDINGS[which]`.
pub fn ends(judge: &Judge<'_>, which: usize) -> Checked {
    let check = || match ENDINGS[which] {
        Ending::Loss(count) => ends_on_miss(judge, count),
        win => {
            let late = "Every letter of \"group\" was found, and the game asked for another guess.";
            each(&[&|| win.expect_over(judge, late), &|| {
                is_not_won_early(judge)
            }])
        }
    };
    judge.ends[which].get_or_init(check).clone()
}

/// Whether this is the question that follows a game.
pub fn is_asked_after_a_game(judge: &Judge<'_>, gist: &str) -> bool {
    ENDINGS.iter().any(|ending| {
        ending
            .reach(judge)
            .is_ok_and(|game| game.question_gist() == gist)
    })
}

pub fn ends_on_win(judge: &Judge<'_>) -> Checked {
    let double = || {
        Ending::Win("proof", "prof").expect_over(
            judge,
            "Every letter of \"proof\" was found, and the game asked for another guess.",
        )
    };
    each(&[&|| ends(judge, 0), &double, &|| phrase_is_won(judge)])
}

fn phrase_is_won(judge: &Judge<'_>) -> Checked {
    let mut game = judge.start("drop few", COUNT)?;
    game.guess("d");
    // A program that refuses phrases fails sample-game.
    if !game.shows_letters() {
        return Ok(());
    }
    let finding = "Every letter of \"drop few\" was found, and the game asked for another guess.\nIt may be waiting for the space.";
    Ending::Win("drop few", "dropfew").expect_over(judge, finding)
}

fn is_not_won_early(judge: &Judge<'_>) -> Checked {
    let early = Ending::Win("group", "grou");
    let (game, asks_as_before) = early.play(judge)?;
    let is_over = game.session.has_ended() || (!asks_as_before && early.takes_yes_or_no(judge));
    game.expect(
        !is_over,
        "The game ended with a letter of \"group\" still hidden.",
    )
}

/// Two counts, so that no fixed number of guesses passes.
pub fn ends_on_loss(judge: &Judge<'_>) -> Checked {
    if let Err(Stop::Failed(_)) = judge.expect_count() {
        return ends_on_some_miss(judge);
    }
    each(&[&|| ends(judge, 1), &|| ends_on_miss(judge, 7)])
}

/// Not to ask for the count is a fault of positive-guesses, and to tell it wrongly one of sample-game.
fn ends_on_some_miss(judge: &Judge<'_>) -> Checked {
    let mut game = judge.opened(COUNT)?;
    game.guess_each(MISSES);
    match game.goes_on('l') {
        true => {
            Err(game.unsure("The game asks for no number of guesses, and outlasted 13 misses."))
        }
        false => Ok(()),
    }
}

fn ends_on_miss(judge: &Judge<'_>, count: usize) -> Checked {
    judge.expect_count()?;
    let after = |misses: usize| -> Checked<(Game<'_>, bool)> {
        let mut game = judge.start(LOST_PUZZLE, &count.to_string())?;
        game.guess_each(&MISSES[..misses]);
        let goes_on = game.goes_on('d');
        Ok((game, goes_on))
    };
    let no_sooner = || match after(count - 1)? {
        (_, true) => Ok(()),
        (game, false) if !after(0)?.1 => {
            Err(game.unsure(&format!("No game began with {count} guesses.")))
        }
        // Where right guesses cost, the one that we look with needs a guess to spare.
        _ if right_guess_free(judge).is_err() && after(count - 2)?.1 => Ok(()),
        (game, false) => game.expect(
            false,
            &format!("With {count} guesses allowed, the game was over before miss number {count}."),
        ),
    };
    let late =
        format!("With {count} guesses allowed, the game asked for another after {count} misses.");
    let no_later = || {
        after(count).and_then(|(game, goes_on)| {
            game.expect(!goes_on && game.session.status != Status::TimedOut, &late)
        })
    };
    each(&[&no_sooner, &no_later])?;
    Ending::Loss(count).expect_over(judge, &late)
}
