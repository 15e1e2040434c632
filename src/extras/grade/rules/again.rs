//! The rule about what follows a game.

use crate::extras::grade::driver::Step;
use crate::extras::grade::finding::{Checked, Finding};
use crate::extras::grade::game::Game;
use crate::extras::grade::profile::Profile;
use crate::extras::grade::profile::endings::Ending;

/// Where a game does not end as it should, some other rule charges for that.
pub fn plays_again(profile: &Profile<'_>) -> Checked {
    let endings: Vec<&Ending> = profile.endings.iter().flatten().collect();
    profile.driver.check_all(&endings, |ending| match (&ending.again, &ending.stop) {
        (None, _) => Err(blame_yes(profile, ending)),
        (_, None) => Err(blame_no(profile, ending)),
        (Some(again), Some(stop)) if again[0] == Step::say("n") || stop[..] == [Step::say("y")] => {
            let cause = "Yes and no work the other way round. That is right only if the question is whether to stop.";
            Err(ending.reach(&profile.driver).doubt(cause))
        }
        (Some(again), _) => starts_afresh(profile, ending, again),
    })
}

/// A second game must forget the letters found, and a third the misses made.
fn starts_afresh(profile: &Profile<'_>, ending: &Ending, again: &[Step]) -> Checked {
    let driver = &profile.driver;
    let mut game = ending.reach(driver);
    game.prepare(driver.other_word(), ending.count);
    game.follow(again);
    for letter in ending.guesses.chars() {
        game.guess(letter);
        game.expect(letter != 's' || game.shows_state(), &not_afresh(&game))?;
    }
    let margin = profile
        .margin
        .as_ref()
        .ok()
        .filter(|_| again.ends_with(driver.setting()));
    game.prepare(driver.word(), margin.map_or(driver.count, |it| it.count));
    game.follow(again);
    game.expect(
        game.is_waiting(),
        "The program offered a second game, but no third.",
    )?;
    margin.map_or(Ok(()), |it| {
        it.expect_despite(&mut game, &[], "Something left from an earlier game")
    })
}

fn not_afresh(game: &Game<'_>) -> String {
    format!(
        "The second game did not start afresh: it should have shown {}.",
        game.state()
    )
}

fn blame_yes(profile: &Profile<'_>, ending: &Ending) -> Finding {
    let mut game = ending.reach(&profile.driver);
    if !game.is_waiting() {
        return game.fault("The program ended with its game, and offered no other.");
    }
    // Twice over, as a pause may take one.
    for yes in ["y", "yes", "y", "yes"] {
        game.say(yes);
        if !game.is_waiting() {
            return game.fault(&format!(
                "\"{yes}\" ended the program, and no other answer began a second game."
            ));
        }
        if profile.wording.asks_for_setting(&game) {
            game.follow(profile.driver.setting());
            game.follow(&[Step::Guess]);
            return game.fault(&not_afresh(&game));
        }
        if profile.wording.surely_asks_for_guess(&game) {
            return game.fault("The second game began without asking for a new puzzle.");
        }
    }
    game.doubt("The grader found no answer that begins a second game.")
}

fn blame_no(profile: &Profile<'_>, ending: &Ending) -> Finding {
    let driver = &profile.driver;
    for answers in [&[][..], &["n"], &["no"], &["", "n"], &["", "no"]] {
        let mut game = ending.reach(driver);
        answers.iter().for_each(|answer| game.say(answer));
        let fault = game.fault(&match answers.last() {
            Some(no) => {
                format!("\"{no}\" began another game, and no other answer ended the program.")
            }
            None => "Another game began unasked, and no answer ended the program.".to_owned(),
        });
        if game.begins_by(driver.setting()) {
            return fault;
        }
    }
    ending
        .reach(driver)
        .doubt("The grader found no answer that ends the program.")
}
