//! The probe of clears-screen: the player must not be able to read the puzzle.

use crate::extras::grade::finding::Checked;
use crate::extras::grade::judge::evidence::named;
use crate::extras::grade::judge::playthrough::Playthrough;
use crate::extras::grade::judge::profile::Profile;

pub fn clears_screen(profile: &Profile<'_>) -> Checked {
    let playbook = &profile.playbook;
    let mut play = Playthrough::start_usual(playbook);
    is_off_the_screen(&play, "At the first guess")?;
    let hit = playbook.hits()[0];
    let miss = playbook.wrong_letters(&play.puzzle)[0];
    for guess in [miss, hit, '7', miss, hit] {
        play.guess_each(&[guess]);
        // A game that is over may name its puzzle.
        if play.is_on && has_puzzle(&play, &play.reply) {
            let guess = named(&playbook.in_its_case(&guess.to_string()));
            let cause = format!("After you typed {guess}, your program gave the puzzle away.");
            return Err(play.fault(&cause));
        }
    }
    clears_for_a_second_game(profile)
}

/// Where there is no second game, that is a fault of plays-again.
fn clears_for_a_second_game(profile: &Profile<'_>) -> Checked {
    for ending in profile.endings.measured() {
        if let Some(again) = &ending.again {
            let mut play = ending.reach(&profile.playbook);
            play.enter_by(again);
            if play.is_on {
                return is_off_the_screen(&play, "When the second game began");
            }
        }
    }
    Ok(())
}

fn is_off_the_screen(play: &Playthrough<'_>, moment: &str) -> Checked {
    if !has_puzzle(play, &play.run.screen()) {
        return Ok(());
    }
    let puzzle = named(&play.puzzle);
    let cause = format!("{moment}, the puzzle {puzzle} could still be read on a screen of 80x24.");
    // With no answer to quote from, the evidence is the screen itself.
    Err(play.fault_since(play.dialogue.typed.len(), &cause))
}

/// Also if it is written as "T R O P I C", or as a list.
fn has_puzzle(play: &Playthrough<'_>, text: &str) -> bool {
    let puzzle = letters_of(&play.puzzle);
    text.lines().any(|line| letters_of(line).contains(&puzzle))
}

fn letters_of(line: &str) -> String {
    let mut letters = line.to_lowercase();
    letters.retain(char::is_alphabetic);
    letters
}
