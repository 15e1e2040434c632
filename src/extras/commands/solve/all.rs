//! `hangman solve --all`: every entry of a list, played side by side.
//!
//! The same sight always gets the same letter, so rounds that look alike so far
//! share one decision.

use std::collections::BTreeMap;
use std::io::Write;

use anyhow::Result;

use crate::extras::solver::{Sight, Solver};
use crate::extras::terminal::progress;
use crate::extras::wordlist;
use crate::round::{Outcome, Round};
use crate::stdio::note;

struct Game {
    round: Round,
    letters: String,
}

pub fn play(
    solver: &mut Solver<'_>,
    puzzles: &[&str],
    allowance: u32,
    output: &mut impl Write,
) -> Result<()> {
    let new_game = |&puzzle: &&str| Game {
        round: Round::new(puzzle.to_owned(), allowance),
        letters: String::new(),
    };
    let mut games: Vec<Game> = puzzles.iter().map(new_game).collect();
    finish(solver, games.iter_mut().collect());
    let is_won = |game: &&Game| game.round.outcome() == Some(Outcome::Won);
    for game in &games {
        let outcome = if is_won(&game) { "won" } else { "lost" };
        writeln!(
            output,
            "{}\t{outcome}\t{}\t{}",
            wordlist::cell(game.round.puzzle()),
            game.round.misses().len(),
            game.letters
        )?;
    }
    output.flush()?;
    let (wins, played) = (games.iter().filter(is_won).count(), games.len());
    note(&format!(
        "The solver won {wins} of {played} ({:.2}%).",
        100.0 * wins as f64 / played as f64
    ));
    Ok(())
}

fn finish(solver: &mut Solver<'_>, games: Vec<&mut Game>) {
    let progress = progress::bar(games.len());
    for (sight, games) in by_sight(games) {
        let mut waiting = vec![(solver.position(sight), games)];
        while let Some((position, mut games)) = waiting.pop() {
            let is_open = games[0].round.outcome().is_none();
            let Some(letter) = is_open.then(|| solver.best_letter(&position)).flatten() else {
                progress.inc(games.len() as u64);
                continue;
            };
            for game in &mut games {
                game.round.guess(letter);
                game.letters.push(letter);
            }
            waiting.extend(
                by_sight(games)
                    .into_iter()
                    .map(|(sight, games)| (position.narrowed(sight), games)),
            );
        }
    }
}

fn by_sight(games: Vec<&mut Game>) -> BTreeMap<Sight, Vec<&mut Game>> {
    let mut groups: BTreeMap<Sight, Vec<&mut Game>> = BTreeMap::new();
    for game in games {
        groups.entry(Sight::of(&game.round)).or_default().push(game);
    }
    groups
}
