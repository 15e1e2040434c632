//! The rules about how a game ends, and what follows it.

use std::process::ExitStatus;

use super::{Judge, right_guess_free};
use crate::extras::commands::grade::player::{ALLOWANCE, Game, MISSES, PUZZLE};
use crate::extras::commands::grade::{Checked, first_success, holds};

/// Many programs know only the short form or only the long, and some only one case.
const YES: [&str; 4] = ["y", "yes", "Y", "YES"];
const NO: [&str; 4] = ["n", "no", "N", "NO"];
/// In a game that goes on too long, Y and N are then right guesses, and cannot end it.
const LOST_PUZZLE: &str = "dynamics";

#[derive(Clone, Copy)]
pub enum Ending {
    Win(&'static str),
    /// With this many guesses.
    Loss(usize),
}

/// One way to answer whether to play again.
#[derive(Clone, Copy)]
struct Answer {
    /// For a program that first waits for a bare Enter. A game that is still on refuses one.
    after_enter: bool,
    word: &'static str,
}

fn answers(words: [&'static str; 4]) -> impl Iterator<Item = Answer> {
    [false, true]
        .into_iter()
        .flat_map(move |after_enter| words.map(|word| Answer { after_enter, word }))
}

const WIN: Ending = Ending::Win("climb");
const LOSS: Ending = Ending::Loss(2);

impl Ending {
    /// A fresh run, just after what should be its game's last guess.
    pub fn reach<'a>(self, judge: &Judge<'a>) -> Checked<Game<'a>> {
        let (puzzle, allowance, guesses) = match self {
            // With a miss, which a fresh game must forget.
            Self::Win(puzzle) => (
                puzzle,
                20,
                format!("{}{}", &MISSES[..1], puzzle.replace(' ', "")),
            ),
            Self::Loss(allowance) => (LOST_PUZZLE, allowance, MISSES[..allowance].to_owned()),
        };
        let mut game = judge.player.start(puzzle, &allowance.to_string())?;
        game.guess(&guesses);
        Ok(game)
    }

    /// Any sign of a finished game will do, so that a fault in playing again is not counted here.
    fn expect_over(self, judge: &Judge<'_>, expected: &str) -> Checked {
        let mut game = self.reach(judge)?;
        let verdict = game.expect(game.session.exit().is_some(), expected);
        if verdict.is_ok() || holds(self.quit(judge))? || holds(self.restart(judge))? {
            return Ok(());
        }
        // It may have begun another game without asking.
        game.set_up(PUZZLE, ALLOWANCE);
        if game.goes_on('b') { Ok(()) } else { verdict }
    }

    /// The run in which a form of no has ended the program, or else the first failure.
    pub fn quit<'a>(self, judge: &Judge<'a>) -> Checked<Game<'a>> {
        first_success(answers(NO).map(|no| {
            let mut game = self.answer(judge, no)?;
            let verdict = game.expect(
                game.session.exit().is_some(),
                "the program to end after n or no",
            );
            if verdict.is_err() && self.only_lingers(judge, no)? {
                game.say("");
                return Ok(game);
            }
            verdict.map(|()| game)
        }))
    }

    /// Whether all that follows `no` is a "Press Enter to exit". Enter itself would not
    /// tell, as a late "Play again?" may take it for no; but that would heed some yes.
    fn only_lingers(self, judge: &Judge<'_>, no: Answer) -> Checked<bool> {
        for yes in YES {
            let mut game = self.answer(judge, no)?;
            game.session.answer(yes);
            if !game.session.exit().is_some_and(ExitStatus::success) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The run in which a form of yes has led to a second game, now opened.
    fn restart<'a>(self, judge: &Judge<'a>) -> Checked<Game<'a>> {
        first_success(answers(YES).map(|yes| {
            let mut game = self.answer(judge, yes)?;
            game.set_up(PUZZLE, ALLOWANCE);
            let is_played = game.goes_on('b');
            let expected = format!("a fresh game after y or yes, shown as {}", game.state());
            game.expect(is_played, &expected).map(|()| game)
        }))
    }

    /// A fresh run, just after `answer` was given at the end of its game.
    fn answer<'a>(self, judge: &Judge<'a>, answer: Answer) -> Checked<Game<'a>> {
        let mut game = self.reach(judge)?;
        if answer.after_enter {
            game.say("");
            game.expect(game.session.is_waiting(), "a question after Enter")?;
        }
        game.session.answer(answer.word);
        Ok(game)
    }
}

pub fn ends_on_win(judge: &Judge<'_>) -> Checked {
    let check = || {
        let expected = "the game to be over, as the puzzle is whole";
        WIN.expect_over(judge, expected)?;
        judge.player.start("climb", "20")?.find("clim")?;
        // Programs often wait for the space to be guessed. One that refuses phrases fails sample-game.
        let mut phrase = judge.player.start("milk cat", "20")?;
        if phrase.goes_on('m') {
            Ending::Win("milk cat").expect_over(judge, expected)
        } else {
            Ok(())
        }
    };
    judge.ends_on_win.get_or_init(check).clone()
}

pub fn ends_on_loss(judge: &Judge<'_>) -> Checked {
    // Two allowances, so that no fixed number of guesses passes.
    let check = || {
        [2, 7]
            .into_iter()
            .try_for_each(|allowance| ends_on_miss(judge, allowance))
    };
    judge.ends_on_loss.get_or_init(check).clone()
}

fn ends_on_miss(judge: &Judge<'_>, allowance: usize) -> Checked {
    let after = |misses: usize| -> Checked<(Game<'_>, bool)> {
        let mut game = judge.player.start(LOST_PUZZLE, &allowance.to_string())?;
        game.guess(&MISSES[..misses]);
        let goes_on = game.goes_on('d');
        Ok((game, goes_on))
    };
    let (game, goes_on) = after(allowance - 1)?;
    // Where right guesses cost, the one that we look with needs a guess to spare.
    let lasts = goes_on || (!holds(right_guess_free(judge))? && after(allowance - 2)?.1);
    game.expect(
        lasts,
        &format!(
            "the game to go on with one guess left, and show {}",
            game.state()
        ),
    )?;
    let expected = format!("the game to be over after {allowance} misses");
    let (game, goes_on) = after(allowance)?;
    game.expect(!goes_on, &expected)?;
    Ending::Loss(allowance).expect_over(judge, &expected)
}

/// The ways in which this program's games end as they should.
pub fn sound_endings(judge: &Judge<'_>) -> Checked<Vec<Ending>> {
    let endings = [
        (WIN, holds(ends_on_win(judge))?),
        (LOSS, holds(ends_on_loss(judge))?),
    ];
    Ok(endings
        .into_iter()
        .filter_map(|(ending, is_sound)| is_sound.then_some(ending))
        .collect())
}

pub fn plays_again(judge: &Judge<'_>) -> Checked {
    let check = |ending: Ending| {
        ending.quit(judge)?;
        judge.expect_usual_length(
            &mut ending.restart(judge)?,
            "the second game to keep nothing of the first",
        )
    };
    match sound_endings(judge)? {
        endings if endings.is_empty() => first_success([WIN, LOSS].into_iter().map(check)),
        endings => endings.into_iter().try_for_each(check),
    }
}
