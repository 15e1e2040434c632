//! The rule that no odd answer kills the program. Each answer gets a run of its own.

use std::process::ExitStatus;

use super::{Judge, endings};
use crate::extras::commands::grade::player::{ALLOWANCE, Game, PUZZLE};
use crate::extras::commands::grade::{Checked, Stop};

/// Within what every terminal allows on a line.
const LONG: usize = 600;

pub fn never_crashes(judge: &Judge<'_>) -> Checked {
    let ending = endings::sound_endings(judge)?.first().copied();
    // A C program may return any number from `main`, and that is no crash.
    let usual_exit = match ending.map(|ending| ending.quit(judge)) {
        Some(Ok(game)) => game.session.exit().cloned(),
        Some(Err(Stop::Failed(_))) | None => None,
        Some(Err(stop)) => return Err(stop),
    };
    let check = Check { usual_exit };
    check.at_number(judge, &"9".repeat(LONG))?;
    for odd in ["", &"b".repeat(LONG), "é", "bb"] {
        check.survives(judge.player.launch()?, odd, "the puzzle", &[ALLOWANCE, "b"])?;
        check.at_number(judge, odd)?;
        check.survives(judge.player.start(PUZZLE, "20")?, odd, "a guess", &["l"])?;
        if let Some(mut game) = ending.map(|ending| ending.reach(judge)).transpose()? {
            // Twice, as a pause may take the first. To take either for no is fair.
            game.say(odd);
            game.say(odd);
            check.has_not_crashed(&game)?;
        }
    }
    Ok(())
}

struct Check {
    usual_exit: Option<ExitStatus>,
}

impl Check {
    fn at_number(&self, judge: &Judge<'_>, odd: &str) -> Checked {
        let mut game = judge.player.launch()?;
        game.say(PUZZLE);
        self.survives(game, odd, "the number of guesses", &[ALLOWANCE])
    }

    /// The program must ask on after `odd`, and not crash on what follows if it has accepted it.
    fn survives(&self, mut game: Game<'_>, odd: &str, role: &str, sequel: &[&str]) -> Checked {
        game.say(odd);
        game.expect(
            game.session.is_waiting(),
            &format!("another question after the last answer, given as {role}"),
        )?;
        sequel.iter().for_each(|answer| game.say(answer));
        self.has_not_crashed(&game)
    }

    fn has_not_crashed(&self, game: &Game<'_>) -> Checked {
        let is_usual = |exit: &ExitStatus| {
            self.usual_exit
                .as_ref()
                .is_some_and(|usual| usual.code() == exit.code())
        };
        let is_orderly =
            |exit: &ExitStatus| exit.success() || (exit.code().is_some() && is_usual(exit));
        game.expect(
            game.session.is_waiting() || game.session.exit().is_some_and(is_orderly),
            "no crash and no hang",
        )
    }
}
