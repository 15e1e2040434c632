//! The rules about what the player sees of the puzzle.

use crate::extras::grade::finding::Checked;
use crate::extras::grade::game::Game;
use crate::extras::grade::playbook::{FIRST_MISS, HITS};
use crate::extras::grade::profile::endings::is_over_by_its_question;
use crate::extras::grade::profile::{Need, Profile, SAMPLE_PUZZLE};

pub fn sample_game(profile: &Profile<'_>) -> Checked {
    let count_is_told = || profile.gauge.clone().map(drop);
    profile
        .playbook
        .check_each(&[&|| sample_states(profile), &count_is_told])
}

fn sample_states(profile: &Profile<'_>) -> Checked {
    let (puzzle, count) = profile.phrase.clone()?;
    let mut game = profile.start(puzzle, count);
    let hidden = game.state();
    game.expect(
        game.sightings()
            .iter()
            .any(|seen| hidden.has_word_gaps(seen)),
        &format!("The new puzzle was not shown as {hidden}, with gaps between its words."),
    )?;
    // A game that ends too soon shows nothing, and other rules charge for that. Other letters may last longer.
    let orders = if puzzle == SAMPLE_PUZZLE {
        ["stae", "atm"]
    } else {
        ["top", "tu"]
    };
    for order in orders {
        let is_hidden = |&letter: &char| !game.reveals(letter) && puzzle.contains(letter);
        let Some(letter) = order.chars().find(is_hidden) else {
            break;
        };
        game.expect_no_crash_or_hang()?;
        profile.meets(Need::VisibleEnd)?;
        let cause = format!(
            "After the guess \"{letter}\", the puzzle was not shown as {}.",
            game.state()
        );
        game.expect(is_over_by_its_question(&profile.wording, &game), &cause)?;
        game = profile.start(puzzle, count);
    }
    Ok(())
}

pub fn clears_screen(profile: &Profile<'_>) -> Checked {
    let playbook = &profile.playbook;
    let second_game = || {
        // Where there is none, that is a fault of plays-again.
        let mut endings = profile.endings.iter().flatten();
        let Some((ending, again)) = endings.find_map(|it| Some((it, it.again.as_ref()?))) else {
            return Ok(());
        };
        let mut game = ending.reach(playbook);
        game.follow(again);
        let cause = "The second game began with its puzzle on the screen.";
        game.expect(!has_secret(&game, &game.run.screen()), cause)
    };
    playbook.check_each(&[&|| keeps_the_secret(profile), &second_game])
}

fn keeps_the_secret(profile: &Profile<'_>) -> Checked {
    let mut game = profile.start_usual();
    let cause = "The puzzle was still on a screen of 80x24 at the first guess.";
    game.expect(!has_secret(&game, &game.run.screen()), cause)?;
    for guess in [HITS[0], FIRST_MISS, '7', FIRST_MISS, HITS[0]] {
        game.guess(guess);
        if has_secret(&game, &game.reply) {
            let leak = game.fault(&format!(
                "The reply to the guess \"{guess}\" gave the puzzle away."
            ));
            // A game that is over may name its puzzle.
            return if game.reveals(HITS[1]) {
                Err(leak)
            } else {
                Ok(())
            };
        }
    }
    Ok(())
}

fn has_secret(game: &Game<'_>, text: &str) -> bool {
    let letters = |line: &str| {
        line.to_lowercase()
            .replace(|c: char| !c.is_alphabetic(), "")
    };
    text.lines()
        .any(|line| letters(line).contains(game.playbook.word()))
}

/// Compared with the same program's display of a tidy puzzle, since spacing is its own affair.
pub fn culls_spaces(profile: &Profile<'_>) -> Checked {
    let (phrase, count) = profile.phrase.clone()?;
    let play = |puzzle: &str| {
        let mut game = profile.start(puzzle, count);
        game.guess('o');
        game.guess('p');
        let states = [game.state(), game.state().with_hidden_spaces()];
        let sightings = states.iter().flat_map(|it| it.sightings(&game.reply));
        (sightings.map(|seen| seen.gaps).collect::<Vec<_>>(), game)
    };
    // The second is no longer than the sample's puzzle, as a program may have a limit.
    let long = format!("   {}   ", phrase.replace(' ', "    "));
    let untidy = [(phrase, long.as_str()), ("pop up", "  pop   up  ")];
    for (tidy, untidy) in untidy {
        let ((usual, _), (gaps, game)) = (play(tidy), play(untidy));
        if !gaps.is_empty() || untidy != long {
            let cause = format!(
                "The puzzle was not shown as {}, as it is when typed without the extra spaces.",
                game.state()
            );
            return match gaps.is_empty() && phrase != SAMPLE_PUZZLE {
                true => Err(game.doubt(
                    "The program refuses long puzzles, and so perhaps any with extra spaces.",
                )),
                false => game.expect(gaps.iter().any(|it| usual.contains(it)), &cause),
            };
        }
    }
    Ok(())
}

pub fn ignores_case(profile: &Profile<'_>) -> Checked {
    let game = matches_either_case(profile)?;
    let is_even = |letters: &str| letters == "WOM" || letters[1..] == *"om";
    let cause = "The letters were shown in mixed case, as they were typed.";
    game.expect(
        game.sightings().iter().any(|seen| is_even(&seen.letters)),
        cause,
    )
}

pub fn matches_either_case<'a>(profile: &'a Profile<'_>) -> Checked<Game<'a>> {
    let playbook = &profile.playbook;
    let puzzle = playbook.word().replace("om", "Om").replace('a', "A");
    let mut game = Game::launch(playbook);
    game.prepare_as_typed(&puzzle, playbook.count);
    game.follow(&playbook.route);
    for guess in ["o", "M", "w"] {
        game.guess_as_typed(guess);
        let cause = format!("The guess \"{guess}\" did not reveal its letter in \"{puzzle}\".");
        game.expect(game.shows_state(), &cause)?;
    }
    Ok(game)
}
