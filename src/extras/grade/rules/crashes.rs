//! The rule that no answer crashes the program.

use super::guesses::NOT_LETTERS;
use crate::extras::grade::driver::{FIRST_MISS, HITS, Step, misses};
use crate::extras::grade::finding::Checked;
use crate::extras::grade::game::Game;
use crate::extras::grade::profile::{Need, Profile};

/// Within what every terminal allows on a line.
const LONG: usize = 600;

pub fn never_crashes(profile: &Profile<'_>) -> Checked {
    let driver = &profile.driver;
    let (letters, digits) = ("b".repeat(LONG), "9".repeat(LONG));
    let odd = ["", "é", letters.as_str()];
    let at_step = |&at: &usize| match driver.route[at] {
        Step::Count => survives_all(profile, at, &[&odd[..], &[&digits]].concat()),
        // An answer that may be accepted needs a run of its own.
        _ => driver.check_all(&odd, |answer| survives(profile, at, &[answer])),
    };
    driver.check_each(&[
        &|| driver.check_all(&Vec::from_iter(0..driver.route.len()), at_step),
        &|| {
            survives_all(
                profile,
                driver.route.len(),
                &[&odd[1..], &NOT_LETTERS].concat(),
            )
        },
        &|| survives_endings(profile, &odd),
        &|| survives_whole_games(profile),
    ])
}

/// All in one run, and only if that goes wrong each in its own, to find which is to blame.
fn survives_all(profile: &Profile<'_>, at: usize, odd: &[&str]) -> Checked {
    survives(profile, at, odd).or_else(|together| {
        profile
            .driver
            .check_all(odd, |answer| survives(profile, at, &[answer]))?;
        Err(together)
    })
}

/// The program must outlast `odd` answers at step `at` of its route, and play on if it has accepted them.
fn survives(profile: &Profile<'_>, at: usize, odd: &[&str]) -> Checked {
    let route = &profile.driver.route;
    let mut game = Game::launch(&profile.driver);
    game.follow(&route[..at]);
    odd.iter().for_each(|answer| game.guess_as_typed(answer));
    game.follow(route.get(at + 1..).unwrap_or_default());
    game.guess(HITS[0]);
    game.expect_no_crash_or_hang()
}

fn survives_endings(profile: &Profile<'_>, odd: &[&str]) -> Checked {
    let mut crashes = profile.endings.iter().filter_map(|it| it.as_ref().err());
    if let Some(crash) = crashes.find(|it| it.is_crash) {
        return Err(crash.clone());
    }
    let Some(ending) = profile.endings.iter().flatten().next() else {
        return profile.meets(Need::Ending);
    };
    // Twice, as a pause may take the first. To take either for no is fair.
    let twice = odd.iter().map(|answer| vec![Step::say(answer); 2]);
    let ways: Vec<Vec<Step>> = twice.chain(ending.stop.clone()).collect();
    profile.driver.check_all(&ways, |way| {
        let mut game = ending.reach(&profile.driver);
        game.follow(way);
        game.expect_no_crash_or_hang()
    })
}

/// A win, and a loss with more misses than a gallows may have pictures for.
/// Each has a guess too many, for a game that ends late.
fn survives_whole_games(profile: &Profile<'_>) -> Checked {
    let word = profile.driver.word();
    let win = format!("{word}{FIRST_MISS}");
    let loss = format!("{FIRST_MISS}{0}{0}{1}", HITS[0], misses(word, 10));
    let games = [(profile.driver.count, win), (9, loss)];
    profile.driver.check_all(&games, |(count, guesses)| {
        let mut game = profile.start(word, *count);
        game.guess_each(guesses);
        game.expect_no_crash_or_hang()
    })
}
