//! The rules about what a guess costs, and what the player is told of it.

use super::display::matches_either_case;
use crate::extras::grade::finding::{Checked, quoted};
use crate::extras::grade::playbook::{FIRST_MISS, HITS};
use crate::extras::grade::profile::Profile;
use crate::extras::grade::profile::allowance::open_and_miss;

/// The underscore and the backtick lie between Z and a, where a range of codes takes them in.
/// "qr" is found in a string of the alphabet, where a careless test looks for a letter.
pub const NOT_LETTERS: [&str; 8] = ["7", "%", " ", "`", "_", "", "xx", "qr"];
/// A random reply may be new to the grader once, but not so many times in a row.
const TELLINGS: usize = 8;

pub fn right_guess_free(profile: &Profile<'_>) -> Checked {
    match profile.allowance.clone()? {
        allowance if allowance.hits_are_free => Ok(()),
        allowance => allowance.expect_free_hits(&profile.playbook),
    }
}

pub fn guess_is_letter(profile: &Profile<'_>) -> Checked {
    profile.playbook.check_each(&[
        &|| cost_nothing(profile, &NOT_LETTERS, "The guess"),
        &|| are_remarked_on(profile, &NOT_LETTERS[..2], "that it was no letter"),
    ])
}

pub fn repeat_free(profile: &Profile<'_>) -> Checked {
    let [hit, miss] = [HITS[0], FIRST_MISS].map(|it| profile.playbook.in_its_case(&it.to_string()));
    let other_case = match profile.playbook.capitals {
        true => FIRST_MISS.to_string(),
        false => miss.to_uppercase(),
    };
    let guesses: [&str; 3] = [&hit, &miss, &other_case];
    // Where case matters, the other case is another letter, and ignores-case charges for that.
    let cost = || match cost_nothing(profile, &guesses, "The repeated guess") {
        Err(_) if matches_either_case(profile).is_err() => {
            cost_nothing(profile, &guesses[..2], "The repeated guess")
        }
        checked => checked,
    };
    profile.playbook.check_each(&[&cost, &|| {
        are_remarked_on(profile, &guesses[..2], "that it was a repeat")
    }])
}

/// All in one game, and only if that goes wrong each in its own, to find which is to blame.
fn cost_nothing(profile: &Profile<'_>, guesses: &[&str], name: &str) -> Checked {
    let allowance = profile.allowance.clone()?;
    let check = |guesses: &[&str], subject: &str| {
        let mut game = profile.start(profile.playbook.word(), allowance.count);
        allowance.expect_despite(&mut game, guesses, subject)
    };
    let is_survived = |guess: &&str| {
        let mut game = profile.start_usual();
        open_and_miss(&mut game, &[guess], 1);
        !game.has_crashed()
    };
    check(guesses, "").or_else(|together| {
        // A crash is a fault of never-crashes, which tries these guesses too.
        let is_fair = |guess: &&str| !together.is_crash || is_survived(guess);
        let guesses: Vec<&str> = guesses.iter().copied().filter(is_fair).collect();
        profile.playbook.check_all(&guesses, |guess| {
            check(&[guess], &format!("{name} {}", quoted(guess)))
        })?;
        check(&guesses, "A run of such guesses")
    })
}

/// The reply to each guess must say something that no reply to a hit or a miss does.
fn are_remarked_on(profile: &Profile<'_>, guesses: &[&str], remark: &str) -> Checked {
    let mut game = profile.start_usual();
    open_and_miss(&mut game, &[], 1);
    for guess in guesses.iter().cycle().take(guesses.len() * TELLINGS) {
        game.guess_as_typed(guess);
        // To quote a sign back is not to remark on it.
        game.reply = game.reply.replace('%', "");
        if !game.is_waiting() || profile.wording.news(&game.outline()).is_empty() {
            let cause = format!(
                "After the guess {}, the player was not told {remark}.",
                quoted(guess)
            );
            return Err(game.fault_even_in_a_crash(&cause));
        }
    }
    Ok(())
}
