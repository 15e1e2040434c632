//! The rule about what follows a game.

use crate::extras::grade::finding::{Checked, Finding};
use crate::extras::grade::game::Game;
use crate::extras::grade::playbook::Step;
use crate::extras::grade::profile::Profile;
use crate::extras::grade::profile::endings::Ending;

/// Where a game does not end as it should, some other rule charges for that.
pub fn plays_again(profile: &Profile<'_>) -> Checked {
    let endings: Vec<&Ending> = profile.endings.iter().flatten().collect();
    profile.playbook.check_all(&endings, |ending| match (&ending.again, &ending.stop) {
        (None, _) => Err(blame_yes(profile, ending)),
        (_, None) => Err(blame_no(profile, ending)),
        (Some(again), Some(stop)) if again[0] == Step::say("n") || stop[..] == [Step::say("y")] => {
            let cause = "Yes and no work the other way round. That is right only if the question is whether to stop.";
            Err(ending.reach(&profile.playbook).doubt(cause))
        }
        (Some(again), _) => starts_afresh(profile, ending, again),
    })
}

/// A second game must forget the letters found, and a third the misses made.
fn starts_afresh(profile: &Profile<'_>, ending: &Ending, again: &[Step]) -> Checked {
    let playbook = &profile.playbook;
    let mut game = ending.reach(playbook);
    game.prepare(playbook.other_word(), ending.count);
    game.follow(again);
    for letter in ending.guesses.chars() {
        game.guess(letter);
        game.expect(letter != 's' || game.shows_state(), &not_afresh(&game))?;
    }
    let allowance = profile
        .allowance
        .as_ref()
        .ok()
        .filter(|_| again.ends_with(playbook.setting()));
    game.prepare(
        playbook.word(),
        allowance.map_or(playbook.count, |it| it.count),
    );
    game.follow(again);
    game.expect(
        game.is_waiting(),
        "The program offered a second game, but no third.",
    )?;
    allowance.map_or(Ok(()), |it| {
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
    let mut game = ending.reach(&profile.playbook);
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
            game.follow(profile.playbook.setting());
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
    let playbook = &profile.playbook;
    for answers in [&[][..], &["n"], &["no"], &["", "n"], &["", "no"]] {
        let mut game = ending.reach(playbook);
        answers.iter().for_each(|answer| game.say(answer));
        let fault = game.fault(&match answers.last() {
            Some(no) => {
                format!("\"{no}\" began another game, and no other answer ended the program.")
            }
            None => "Another game began unasked, and no answer ended the program.".to_owned(),
        });
        if game.begins_by(playbook.setting()) {
            return fault;
        }
    }
    ending
        .reach(playbook)
        .doubt("The grader found no answer that ends the program.")
}
