//! The assignment's rules, each as a game or two that lean little on the others.

mod crashes;
mod endings;

use std::sync::OnceLock;

use super::Checked;
use super::player::{ALLOWANCE, Game, PUZZLE, Player};
use super::state::State;

pub struct Rule {
    pub name: &'static str,
    pub check: fn(&Judge<'_>) -> Checked,
}

pub const RULES: [Rule; 13] = [
    Rule {
        name: "sample-game",
        check: sample_game,
    },
    Rule {
        name: "clears-screen",
        check: clears_screen,
    },
    Rule {
        name: "letters-only",
        check: letters_only,
    },
    Rule {
        name: "culls-spaces",
        check: culls_spaces,
    },
    Rule {
        name: "positive-guesses",
        check: positive_guesses,
    },
    Rule {
        name: "ignores-case",
        check: ignores_case,
    },
    Rule {
        name: "guess-is-letter",
        check: guess_is_letter,
    },
    Rule {
        name: "right-guess-free",
        check: right_guess_free,
    },
    Rule {
        name: "repeat-free",
        check: repeat_free,
    },
    Rule {
        name: "ends-on-win",
        check: endings::ends_on_win,
    },
    Rule {
        name: "ends-on-loss",
        check: endings::ends_on_loss,
    },
    Rule {
        name: "plays-again",
        check: endings::plays_again,
    },
    Rule {
        name: "never-crashes",
        check: crashes::never_crashes,
    },
];

/// A player, and the findings that several rules build on.
pub struct Judge<'a> {
    player: Player<'a>,
    usual_misses: OnceLock<Checked<usize>>,
    ends_on_win: OnceLock<Checked>,
    ends_on_loss: OnceLock<Checked>,
}

impl<'a> Judge<'a> {
    pub fn new(player: Player<'a>) -> Self {
        Self {
            player,
            usual_misses: OnceLock::new(),
            ends_on_win: OnceLock::new(),
            ends_on_loss: OnceLock::new(),
        }
    }

    /// A game of `PUZZLE` with its first letter found.
    fn opened_game(&self) -> Checked<Game<'a>> {
        let mut game = self.player.start(PUZZLE, ALLOWANCE)?;
        game.find("b")?;
        Ok(game)
    }

    /// An opened game must last as long as one in which nothing odd happened.
    fn expect_usual_length(&self, game: &mut Game<'_>, condition: &str) -> Checked {
        let usual = self
            .usual_misses
            .get_or_init(|| Ok(self.opened_game()?.misses_survived()))
            .clone()?;
        expect_length(game, usual, condition)
    }
}

fn expect_length(game: &mut Game<'_>, usual: usize, condition: &str) -> Checked {
    let survived = game.misses_survived();
    let expected = format!(
        "{condition}: the game should then outlast {usual} of the misses, and it outlasted {survived}"
    );
    game.expect(survived == usual, &expected)
}

fn sample_game(judge: &Judge<'_>) -> Checked {
    let mut game = judge.player.launch()?;
    // Typed in the case that the program understands, as case has a rule of its own.
    game.set_up("spam and eggs", "5");
    let hidden = game.state();
    let is_shown = game
        .sightings(&hidden)
        .iter()
        .any(|gaps| hidden.has_word_gaps(gaps));
    game.expect(is_shown, &format!("the puzzle shown as {hidden}"))?;
    game.find("s")?;
    game.guess("t");
    game.find("ae")
}

fn clears_screen(judge: &Judge<'_>) -> Checked {
    let game = judge.player.start(PUZZLE, ALLOWANCE)?;
    game.expect(
        !game.session.screen().to_lowercase().contains(PUZZLE),
        "the puzzle gone from a screen of 80x24",
    )
}

fn letters_only(judge: &Judge<'_>) -> Checked {
    let mut game = judge.player.launch()?;
    for puzzle in ["r2d2", "hello!", "it's up", "42"] {
        game.say(puzzle);
    }
    game.set_up(PUZZLE, ALLOWANCE);
    let is_played = game.goes_on('b');
    game.expect(
        is_played,
        &format!(
            "four puzzles refused, and the fifth shown as {}",
            game.state()
        ),
    )
}

/// Compared with the same program's display of a tidy puzzle, since spacing is its own affair.
fn culls_spaces(judge: &Judge<'_>) -> Checked {
    let mut tidy = judge.player.start("big old hat", ALLOWANCE)?;
    let mut untidy = judge.player.start("   big    old  hat   ", ALLOWANCE)?;
    tidy.guess("b");
    untidy.guess("b");
    // The second is for a program that hides spaces too, a fault of sample-game.
    let states = [tidy.state(), State::new("bigxoldxhat", "b")];
    let Some(state) = states
        .iter()
        .find(|state| !tidy.sightings(state).is_empty())
    else {
        return tidy.expect_state();
    };
    let is_alike = untidy
        .sightings(state)
        .iter()
        .any(|gaps| tidy.sightings(state).contains(gaps));
    untidy.expect(
        is_alike,
        &format!("the puzzle shown as {state}, just as it is without the extra spaces"),
    )
}

fn positive_guesses(judge: &Judge<'_>) -> Checked {
    ["0", "-2", "many"].into_iter().try_for_each(|number| {
        let mut game = judge.player.launch()?;
        game.say(PUZZLE);
        game.expect_puzzle(PUZZLE);
        game.say(number);
        let has_begun = game.goes_on('b');
        game.expect(
            !has_begun,
            &format!("{number:?} refused as the number of guesses, and no game begun"),
        )?;
        game.allow(PUZZLE, ALLOWANCE);
        let is_played = game.goes_on('b');
        game.expect(
            is_played,
            &format!("{number:?} refused, and then a game of {ALLOWANCE} guesses"),
        )?;
        judge.expect_usual_length(&mut game, &format!("{number:?} refused"))
    })
}

fn ignores_case(judge: &Judge<'_>) -> Checked {
    let mut game = judge.player.launch()?;
    game.session.answer("BlAcKsmith");
    game.allow(PUZZLE, "9");
    "bLAc"
        .chars()
        .try_for_each(|letter| game.find_as_typed(letter))
}

fn guess_is_letter(judge: &Judge<'_>) -> Checked {
    let mut game = judge.opened_game()?;
    for guess in ["7", "3", "%", "@"] {
        game.say(guess);
    }
    judge.expect_usual_length(&mut game, "digits and signs to cost nothing")?;
    // Runs of a letter already found, which cost nothing even if read a character at a time.
    [["", "", ""], ["bb", "bbb", "bbbb"]]
        .into_iter()
        .try_for_each(|guesses| {
            let mut game = judge.opened_game()?;
            game.say(guesses[0]);
            if !game.session.is_waiting() {
                // That is a fault of never-crashes.
                return Ok(());
            }
            guesses[1..].iter().for_each(|guess| game.say(guess));
            judge.expect_usual_length(
                &mut game,
                &format!("guesses such as {:?} to cost nothing", guesses[0]),
            )
        })
}

fn right_guess_free(judge: &Judge<'_>) -> Checked {
    let mut game = judge.player.start(PUZZLE, "3")?;
    let is_free = "blacksmit".chars().all(|letter| game.goes_on(letter));
    game.expect(
        is_free,
        &format!(
            "right guesses to cost nothing, and the puzzle shown as {}",
            game.state()
        ),
    )
}

fn repeat_free(judge: &Judge<'_>) -> Checked {
    let (mut once, mut often) = (judge.opened_game()?, judge.opened_game()?);
    once.guess("z");
    often.guess("zzzz");
    expect_length(
        &mut often,
        once.misses_survived(),
        "the repeats to cost nothing",
    )
}
