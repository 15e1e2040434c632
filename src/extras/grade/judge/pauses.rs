//! Making sure that no finding comes from the pauses that the grader has skipped.
//!
//! A program may divide by the time that a pause took, or draw a spinner until two seconds have
//! passed. So the answers of each finding are typed again, with and without the pauses.

use std::collections::BTreeSet;

use super::playthrough::Playthrough;
use super::profile::Profile;
use crate::extras::grade::finding::Finding;
use crate::extras::grade::program::Status;
use crate::extras::grade::text::tokens;

/// How a run stands after some answers.
#[derive(PartialEq, Eq)]
struct Glimpse {
    status: Status,
    words_on_screen: BTreeSet<String>,
}

/// Whether each of `findings` looks the same with real pauses. The program keeps them from now on.
pub fn change_nothing(profile: &Profile<'_>, findings: &[&Finding]) -> bool {
    let mut dialogues: Vec<&[String]> = findings.iter().map(|finding| &finding.typed[..]).collect();
    dialogues.sort();
    dialogues.dedup();
    let glimpses = || {
        profile
            .playbook
            .map(&dialogues, |typed| glimpse(profile, typed))
    };
    let without_pauses = glimpses();
    profile.playbook.program.keep_pauses();
    glimpses() == without_pauses
}

fn glimpse(profile: &Profile<'_>, typed: &[String]) -> Glimpse {
    let mut play = Playthrough::launch(&profile.playbook);
    play.say_the_rest_of(typed);
    let screen = play.run.screen().to_lowercase();
    let all_typed = typed.join(" ").to_lowercase();
    // A clock differs from run to run. If the words are random, only our own can be compared.
    let is_steady = |word: &&str| {
        if profile.wording.is_random {
            word.len() > 2 && tokens(&all_typed).any(|ours| ours == *word)
        } else {
            !word.contains(char::is_numeric)
        }
    };
    Glimpse {
        status: play.run.status().clone(),
        words_on_screen: tokens(&screen)
            .filter(is_steady)
            .map(str::to_owned)
            .collect(),
    }
}
