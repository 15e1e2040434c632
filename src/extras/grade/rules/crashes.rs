//! The rule that no answer crashes the program.

use super::guesses::NOT_LETTERS;
use crate::extras::grade::finding::Checked;
use crate::extras::grade::game::Game;
use crate::extras::grade::playbook::{FIRST_MISS, HITS, Step, misses};
use crate::extras::grade::profile::{Need, Profile};

/// Within what every terminal allows on a line.
const LONG: usize = 600;

pub fn never_crashes(profile: &Profile<'_>) -> Checked {
    let playbook = &profile.playbook;
    let (letters, digits) = ("b".repeat(LONG), "9".repeat(LONG));
    let odd = ["", "é", letters.as_str()];
    let at_step = |&at: &usize| {
        let more: &[&str] = match playbook.route.get(at) {
            Some(Step::Count) => &[&digits],
            Some(_) => &[],
            None => &NOT_LETTERS,
        };
        survives_at_step(profile, at, &[&odd, more].concat())
    };
    playbook.check_each(&[
        &|| playbook.check_all(&Vec::from_iter(0..=playbook.route.len()), at_step),
        &|| survives_endings(profile, &odd),
        &|| survives_whole_games(profile),
    ])
}

/// Gives each `odd` answer to the question that `reach` leads to. One run serves until the
/// question changes. It is then given that answer again, since a pause may have taken the
/// first, or the program may check only once. Last, it has to take the steps that `follow`.
fn survives<'a>(
    profile: &Profile<'_>,
    odd: &[&str],
    reach: &dyn Fn() -> Game<'a>,
    follow: &[Step],
) -> Checked {
    let mut rest = odd.iter().copied().peekable();
    while rest.peek().is_some() {
        let mut game = reach();
        let (question, mut given) = (game.question(), Vec::new());
        for answer in rest.by_ref() {
            game.guess_as_typed(answer);
            given.push(answer);
            let is_asked_again = game.is_waiting() && game.question().ends_with(&question);
            if !is_asked_again || question.is_empty() || profile.wording.has_prompts_alike() {
                break;
            }
        }
        game.say(given[given.len() - 1]);
        game.follow(follow);
        if let Err(together) = game.expect_no_crash_or_hang() {
            // One answer alone makes shorter evidence.
            for answer in given.iter().filter(|_| given.len() > 1) {
                survives(profile, &[answer], reach, follow)?;
            }
            return Err(together);
        }
    }
    Ok(())
}

/// The step after the last is the first guess.
fn survives_at_step(profile: &Profile<'_>, at: usize, odd: &[&str]) -> Checked {
    let route = &profile.playbook.route;
    let reach = || {
        let mut game = Game::launch(&profile.playbook);
        game.follow(&route[..at]);
        game
    };
    let rest = route.get(at + 1..).unwrap_or_default();
    survives(profile, odd, &reach, &[rest, &[Step::Guess]].concat())
}

fn survives_endings(profile: &Profile<'_>, odd: &[&str]) -> Checked {
    let mut crashes = profile.endings.iter().filter_map(|it| it.as_ref().err());
    if let Some(crash) = crashes.find(|it| it.is_crash) {
        return Err(crash.clone());
    }
    let Some(ending) = profile.endings.iter().flatten().next() else {
        return profile.meets(Need::Ending);
    };
    let reach = || ending.reach(&profile.playbook);
    let mut game = reach();
    game.follow(ending.stop.as_deref().unwrap_or_default());
    game.expect_no_crash_or_hang()?;
    // To take an odd answer for no is fair.
    survives(profile, odd, &reach, &[])
}

/// A loss with more misses than a gallows may have pictures for, and a win if the profile
/// has none. Each has a guess too many, for a game that ends late.
fn survives_whole_games(profile: &Profile<'_>) -> Checked {
    let word = profile.playbook.word();
    let win = format!("{word}{FIRST_MISS}");
    let loss = format!("{FIRST_MISS}{0}{0}{1}", HITS[0], misses(word, 10));
    let mut games = vec![(9, loss)];
    games.extend(
        profile.endings[0]
            .is_err()
            .then_some((profile.playbook.count, win)),
    );
    profile.playbook.check_all(&games, |(count, guesses)| {
        let mut game = profile.start(word, *count);
        game.guess_each(guesses);
        game.expect_no_crash_or_hang()
    })
}
