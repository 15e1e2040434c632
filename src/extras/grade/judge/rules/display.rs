//! The rules about what the player sees of the puzzle.

use super::count_told::count_is_told;
use crate::extras::grade::finding::Checked;
use crate::extras::grade::judge::game::Game;
use crate::extras::grade::judge::profile::Profile;
use crate::extras::grade::judge::puzzle_state::Sighting;

/// The runs of spaces that a puzzle is tried with.
const UNTIDY_GAPS: [usize; 8] = [2, 3, 4, 5, 6, 7, 8, 9];

pub fn sample_game(profile: &Profile<'_>) -> Checked {
    let (phrase, count) = profile.phrase()?;
    let playbook = &profile.playbook;
    let sample = || {
        let game = Game::start(playbook, phrase, count);
        let hidden = game.state();
        let has_gaps = hidden
            .sightings(&game.reply)
            .iter()
            .any(|it| hidden.has_word_gaps(it));
        let cause =
            format!("The new puzzle was not shown as {hidden}, with gaps between its words.");
        game.expect(has_gaps, &cause)?;
        // The sample's guesses, and then a P, which the short phrase has too.
        shows_each_hit(game, "staeop")
    };
    let every_letter =
        |(puzzle, hits): &(String, String)| shows_each_hit(profile.start(puzzle), hits);
    playbook.check_each(&[
        &sample,
        &|| playbook.check_all(&profile.games_of_hits(), every_letter),
        &|| count_is_told(profile),
    ])
}

/// If the game ends too soon, that is another rule's fault.
fn shows_each_hit(mut game: Game<'_>, guesses: &str) -> Checked {
    for letter in guesses.chars() {
        let before = game.state().to_string();
        game.guess_each(&letter.to_string());
        let state = game.state().to_string();
        let cause = format!("After the guess \"{letter}\", the puzzle was not shown as {state}.");
        game.expect(!game.is_on || state == before || game.shows_state(), &cause)?;
    }
    Ok(())
}

pub fn clears_screen(profile: &Profile<'_>) -> Checked {
    let mut game = profile.start(profile.playbook.word());
    let cause = "The puzzle was still on a screen of 80x24 at the first guess.";
    game.expect(!has_secret(&game, &game.run.screen()), cause)?;
    // A miss, a hit, no letter, and both repeats. A game that is over may name its puzzle.
    for guess in ["z", "o", "7", "z", "o"] {
        game.guess_each(guess);
        let cause = format!("The reply to the guess \"{guess}\" gave the puzzle away.");
        game.expect(!game.is_on || !has_secret(&game, &game.reply), &cause)?;
    }
    clears_for_a_second_game(profile)
}

/// Where there is no second game, that is a fault of plays-again.
fn clears_for_a_second_game(profile: &Profile<'_>) -> Checked {
    let endings = profile.endings().measured();
    let Some((ending, again)) = endings.iter().find_map(|it| Some((it, it.again.as_ref()?))) else {
        return Ok(());
    };
    let mut game = ending.reach(&profile.playbook);
    game.follow(again);
    let cause = "The second game began with its puzzle on the screen.";
    game.expect(!has_secret(&game, &game.run.screen()), cause)
}

/// Also if it is written as "W O M B A T", or as a list.
fn has_secret(game: &Game<'_>, text: &str) -> bool {
    let letters = |line: &str| {
        line.to_lowercase()
            .replace(|c: char| !c.is_alphabetic(), "")
    };
    text.lines()
        .any(|line| letters(line).contains(&letters(&game.puzzle)))
}

/// An untidy puzzle must look as the same program shows a tidy one, since spacing is its own affair.
pub fn culls_spaces(profile: &Profile<'_>) -> Checked {
    let (phrase, count) = profile.phrase()?;
    let play = |puzzle: &str| {
        let mut game = Game::launch(&profile.playbook);
        game.set_puzzle(puzzle);
        game.count = count.to_string();
        game.begins_by(&profile.playbook.route);
        let gaps = Vec::from_iter(game.letters_shown().into_iter().map(|it| it.gaps));
        (gaps, game)
    };
    let (tidy, _) = play(phrase);
    let runs = Vec::from_iter(UNTIDY_GAPS.chunks(phrase.matches(' ').count()));
    profile.playbook.check_all(&runs, |runs| {
        let untidy = with_runs_of_spaces(phrase, runs);
        let (gaps, game) = play(&untidy);
        if gaps.is_empty() && play(&untidy.replace(' ', "t")).0.is_empty() {
            return Err(
                game.doubt("The program refuses a puzzle of this length, even with no spaces.")
            );
        }
        let cause = format!(
            "The puzzle was not shown as {}, as it is when typed without the extra spaces.",
            game.state()
        );
        game.expect(gaps.iter().any(|it| tidy.contains(it)), &cause)
    })
}

/// `phrase` with a run of each length between its words, and some spaces at each end.
fn with_runs_of_spaces(phrase: &str, runs: &[usize]) -> String {
    let margin = runs[0] - 1;
    let before_each_word = [margin].into_iter().chain(runs.iter().copied().cycle());
    let spaced = before_each_word
        .zip(phrase.split(' '))
        .map(|(run, word)| " ".repeat(run) + word);
    String::from_iter(spaced) + &" ".repeat(margin)
}

/// Each case is guessed in each case. A and Z are there because a range of codes may miss its ends.
pub fn ignores_case(profile: &Profile<'_>) -> Checked {
    let playbook = &profile.playbook;
    let games = [
        ("blAzErwick", ["a", "Z", "E"]),
        ("blaZerwick", ["A", "z", "e"]),
    ];
    playbook.check_all(&games, |(puzzle, guesses)| {
        let mut game = Game::launch(playbook);
        puzzle[..playbook.length].clone_into(&mut game.puzzle);
        game.enter_by(&playbook.route);
        game.expect(game.is_on, "A puzzle in mixed case did not begin a game.")?;
        for guess in guesses {
            game.guess(guess);
            // If right guesses have used up the game, that is a fault of right-guess-free.
            if !game.is_on && guess != &guesses[0] {
                return Ok(());
            }
            let cause = format!(
                "The guess \"{guess}\" did not reveal its letter in \"{}\".",
                game.puzzle
            );
            game.expect(game.shows_state(), &cause)?;
            let is_even = |it: &Sighting| {
                ["aze", "AZE"]
                    .iter()
                    .any(|all| all.starts_with(&it.letters))
            };
            let cause = "The letters were shown in mixed case, as they were typed.";
            game.expect(game.letters_shown().iter().any(is_even), cause)?;
        }
        Ok(())
    })
}
