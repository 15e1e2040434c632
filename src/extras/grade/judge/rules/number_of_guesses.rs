//! The probe of positive-guesses: the number must be asked for, and good numbers must be taken
//! as they are. The referee gives the bad ones.

use crate::extras::grade::finding::{Checked, Finding};
use crate::extras::grade::judge::playthrough::Playthrough;
use crate::extras::grade::judge::profile::Profile;
use crate::extras::plural::counted;

pub fn positive_guesses(profile: &Profile<'_>) -> Checked {
    let playbook = &profile.playbook;
    if !playbook.asks_for_count() {
        let cause = "The game began without asking for the number of guesses.";
        return Err(Playthrough::start_usual(playbook).fault_since(0, cause));
    }
    reads_both_digits(profile)?;
    takes_one(profile)?;
    if profile.count_has_an_effect() {
        return Ok(());
    }
    let cause = "The program checks a number, but that number does not change the game.";
    Err(Finding {
        question: Some("Was that number asked for as the guesses allowed?"),
        ..Playthrough::start_usual(playbook).doubt(cause)
    })
}

fn reads_both_digits(profile: &Profile<'_>) -> Checked {
    let losses = &profile.losses;
    let Some(loss) = losses.all.iter().find(|loss| losses.is_misread(loss)) else {
        return Ok(());
    };
    let mut play = Playthrough::start(&profile.playbook, &profile.playbook.word(), loss.count);
    let since = play.turn_start;
    while play.miss() {}
    let cause = format!(
        "You typed `{}` as the number of guesses, and the game ended after {}.",
        loss.count,
        counted(play.misses(), "miss", "misses")
    );
    Err(play.fault_since(since, &cause))
}

/// A program may have a lowest count, but one that takes 2 and not 1 has `<=` in place of `<`.
fn takes_one(profile: &Profile<'_>) -> Checked {
    if !profile.losses.take(2) {
        return Ok(());
    }
    let play = Playthrough::start(&profile.playbook, &profile.playbook.word(), 1);
    if play.is_on || profile.has_gone_past_setup(&play) {
        return Ok(());
    }
    let cause = "You typed `1` as the number of guesses, and your program refused it.";
    Err(play.fault_since(0, cause))
}
