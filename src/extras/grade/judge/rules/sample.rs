//! The probe of sample-game: every letter and a phrase must be playable, and the guesses that
//! remain must be told in some way. The referee then checks each state and each count.

use crate::extras::grade::finding::{Checked, Finding, excerpt, weightiest};
use crate::extras::grade::judge::evidence::named;
use crate::extras::grade::judge::playthrough::Playthrough;
use crate::extras::grade::judge::profile::{Profile, gauge};

/// The replies to this many misses are enough to show what changes in them.
const MISSES_COMPARED: usize = 3;

pub fn sample_game(profile: &Profile<'_>) -> Checked {
    weightiest([
        profile.letters.check.clone(),
        profile.phrase.clone().map(drop),
        count_is_told(profile),
    ])
}

/// It is a fault if the count is out by one, or if nothing in the replies changes from miss to
/// miss. If something does, such as a gallows or "83%", only a person can say what it tells.
fn count_is_told(profile: &Profile<'_>) -> Checked {
    if profile.gauges.are_found() {
        return Ok(());
    }
    let all_replies = &profile.losses.usual.replies;
    let replies = &all_replies[..all_replies.len().min(MISSES_COMPARED)];
    let differ = |pair: &[String]| steady_part(profile, &pair[0]) != steady_part(profile, &pair[1]);
    if profile.gauges.are_out_by_one || !replies.windows(2).any(differ) {
        return Err(count_is_not_told(profile));
    }
    Err(count_is_unreadable(profile, replies))
}

fn count_is_not_told(profile: &Profile<'_>) -> Finding {
    let mut play = Playthrough::start_usual(&profile.playbook);
    play.miss();
    let miss = named(&play.dialogue.typed[play.turn_start]);
    let untold = match gauge::starts(&profile.playbook, &profile.losses.usual)[..] {
        [start] | [start, _] => format!("that {} guesses remain", start - 1),
        _ => "how many guesses remain".to_owned(),
    };
    play.fault(&format!(
        "After the wrong guess {miss}, your program did not say {untold}."
    ))
}

fn count_is_unreadable(profile: &Profile<'_>, replies: &[String]) -> Finding {
    let mut play = Playthrough::start_usual(&profile.playbook);
    for _ in replies {
        play.miss();
    }
    let mut evidence = play.dialogue.answers();
    for (number, reply) in (1..).zip(replies) {
        let reply = excerpt(reply.trim_matches('\n'));
        evidence += &format!("\nAfter miss {number}, it wrote:\n{reply}");
    }
    Finding {
        question: Some("Do these replies tell the player how many guesses remain?"),
        evidence,
        typed: play.dialogue.typed,
        ..Finding::doubt("The grader could not make out the guesses that remain.")
    }
}

/// `reply` without what changes for other reasons: a list of wrong letters, and random words.
fn steady_part(profile: &Profile<'_>, reply: &str) -> String {
    let playbook = &profile.playbook;
    let missed = &playbook.wrong_letters(&playbook.word())[..MISSES_COMPARED];
    let may_change = |character: char| {
        if character.is_alphabetic() {
            profile.wording.is_random || missed.contains(&character)
        } else {
            character.is_whitespace() || ",'\".!?".contains(character)
        }
    };
    reply.to_lowercase().replace(may_change, "")
}
