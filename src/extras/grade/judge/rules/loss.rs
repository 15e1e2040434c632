//! The probe of ends-on-loss: a game of nothing but misses must end on time.

use crate::extras::grade::finding::{Checked, Finding};
use crate::extras::grade::judge::playthrough::Playthrough;
use crate::extras::grade::judge::profile::Profile;
use crate::extras::grade::judge::profile::losses::Loss;
use crate::extras::plural::counted;

pub fn ends_on_loss(profile: &Profile<'_>) -> Checked {
    if !profile.playbook.asks_for_count() {
        // Not to ask for the count is a fault of positive-guesses. Any loss will do.
        return can_be_lost(profile);
    }
    let losses = &profile.losses;
    // To read "10" as 1 is a fault of positive-guesses too.
    let is_wrong = |loss: &&Loss| !loss.is_on_time() && !losses.is_misread(loss);
    let Some(loss) = losses.all.iter().find(is_wrong) else {
        return Ok(());
    };
    let finding = why_not_on_time(profile, loss.count);
    if profile.count_has_an_effect() || loss.misses.is_none() {
        return Err(finding);
    }
    // The number may be a count that is ignored, or something else, such as a number of rounds.
    Err(Finding {
        cause: "Whatever number the game is given, it ends after the same number of misses."
            .to_owned(),
        question: Some("Was that number asked for as something other than the guesses allowed?"),
        ..finding.with_fault(false)
    })
}

fn can_be_lost(profile: &Profile<'_>) -> Checked {
    let usual = &profile.losses.usual;
    if usual.misses.is_some() && !usual.status.is_crash() {
        return Ok(());
    }
    let mut play = Playthrough::start_usual(&profile.playbook);
    while play.miss() {}
    let cause = format!("The game was still on after {} misses.", play.misses());
    // A crash may have come with the loss, or have cut the game short.
    Err(play.doubt(&cause).with_fault(play.is_on))
}

fn why_not_on_time(profile: &Profile<'_>, count: u32) -> Finding {
    let mut play = Playthrough::start(&profile.playbook, &profile.playbook.word(), count);
    let since = play.turn_start;
    while play.misses() < count && play.miss() {}
    let misses = counted(play.misses(), "miss", "misses");
    if play.is_on {
        let cause =
            format!("With {count} guesses allowed, the game asked for another after {misses}.");
        return play.fault_since(since, &cause);
    }
    let cause = format!("With {count} guesses allowed, the game ended after {misses}.");
    let is_sure = play.misses() < count && profile.has_surely_ended(&play);
    play.fault_since(since, &cause).with_fault_only_if(is_sure)
}
