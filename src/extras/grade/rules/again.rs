//! The rule about what follows a game.

use std::slice;

use super::setup::has_gone_past_setup;
use crate::extras::grade::finding::{Checked, Finding, weightiest};
use crate::extras::grade::game::Game;
use crate::extras::grade::playbook::Step;
use crate::extras::grade::profile::Profile;
use crate::extras::grade::profile::endings::Ending;

/// If only a win or only a loss can be reached, another rule fails, and this is judged on that one.
pub fn plays_again(profile: &Profile<'_>) -> Checked {
    let (endings, sound) = (profile.endings(), profile.endings().sound());
    if sound.is_empty() {
        return weightiest(
            [&endings.win, &endings.loss].map(|it| it.as_ref().map(drop).map_err(Finding::clone)),
        );
    }
    profile
        .playbook
        .check_all(&sound, |ending| offers_a_choice(profile, ending))?;
    starts_afresh(profile, &sound)
}

fn offers_a_choice(profile: &Profile<'_>, ending: &Ending) -> Checked {
    match (&ending.again, &ending.stop) {
        (None, _) => Err(why_no_second_game(profile, ending)),
        (_, None) => Err(why_no_way_out(profile, ending)),
        (Some(again), Some(stop)) if again[0] == Step::say("n") || *stop == [Step::say("y")] => {
            let cause = "A no begins another game, or a yes ends the program.";
            Err(Finding {
                question: Some("Is the program's last question whether to stop?"),
                ..ending.reach(&profile.playbook).doubt(cause)
            })
        }
        _ => Ok(()),
    }
}

/// In one run, a win, a loss and a win must each go as they do in a first game.
fn starts_afresh(profile: &Profile<'_>, endings: &[&Ending]) -> Checked {
    let mut game = Game::launch(&profile.playbook);
    let mut route = &profile.playbook.route[..];
    for (name, ending) in ["first", "second", "third"]
        .iter()
        .zip(endings.iter().cycle())
    {
        game.set_puzzle(ending.puzzle);
        game.enter_by(route);
        game.expect(game.is_on, &format!("The {name} game did not begin."))?;
        for (turn, letter) in (1..).zip(ending.guesses.chars()) {
            game.guess_each(&letter.to_string());
            let goes_as_before = game.is_on == (turn < ending.guesses.len());
            // With the letters of an earlier game, more than this first hit would show.
            let has_old_letters =
                game.is_on && turn == 1 && ending.puzzle.contains(letter) && !game.shows_state();
            let cause = format!(
                "The {name} game did not start afresh: it went otherwise than a first game does."
            );
            game.expect(goes_as_before && !has_old_letters, &cause)?;
        }
        route = ending.again.as_deref().unwrap_or_default();
    }
    Ok(())
}

fn why_no_second_game(profile: &Profile<'_>, ending: &Ending) -> Finding {
    let playbook = &profile.playbook;
    let mut game = ending.reach(playbook);
    if !game.is_waiting() {
        return game.fault("The program ended with its game, and offered no other.");
    }
    // Twice over, as a pause may take one. A menu gets the answer that began the first game.
    for yes in ["y", "yes", "1", "y", "yes"].map(Step::say) {
        let places = profile.wording.places_of(&game);
        let known = places.first().and_then(|&at| playbook.route.get(at));
        game.follow(slice::from_ref(known.unwrap_or(&yes)));
        if !game.is_waiting() {
            return game
                .fault("The last answer ended the program, and no other began a second game.");
        }
        match profile.wording.places_of(&game)[..] {
            [at] if at == playbook.route.len() => {
                return game.fault("The second game began without asking for a new puzzle.");
            }
            [at] if playbook.route[at].is_setting() => {
                game.follow(&playbook.route[at..]);
                let has_gone_on = has_gone_past_setup(profile, &game);
                game.follow(&[Step::Guess]);
                let cause = format!(
                    "The second game did not start afresh: it should have shown {}.",
                    game.state()
                );
                return game.fault(&cause).with_fault_only_if(has_gone_on);
            }
            _ => {}
        }
    }
    game.doubt("The grader found no answer that begins a second game.")
}

fn why_no_way_out(profile: &Profile<'_>, ending: &Ending) -> Finding {
    let playbook = &profile.playbook;
    let fault = |answers: &[Step], cause: &str| {
        let mut game = ending.reach(playbook);
        game.follow(answers);
        let fault = game.fault(&format!("{cause}, and no answer ended the program."));
        game.begins_by(playbook.setup()).then_some(fault)
    };
    let after_a_no = |no: &str| {
        let cause = format!("\"{no}\" began another game");
        fault(&[Step::say(no)], &cause).or_else(|| fault(&[Step::ENTER, Step::say(no)], &cause))
    };
    let unasked = fault(&[], "Another game began unasked");
    let found = unasked
        .or_else(|| after_a_no("n"))
        .or_else(|| after_a_no("no"));
    found.unwrap_or_else(|| {
        let game = ending.reach(playbook);
        game.doubt("The grader found no answer that ends the program.")
    })
}
