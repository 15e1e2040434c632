//! `hangman solve --all`: every entry of a list, played side by side.
//!
//! The same sight always gets the same letter, so rounds that look alike so far
//! share one decision.

use std::collections::BTreeMap;
use std::io::{self, Write};

use anyhow::Result;
use indicatif::ProgressBar;

use crate::extras::solver::{Sight, Solver};
use crate::extras::terminal::progress;
use crate::extras::wordlist;
use crate::round::{Outcome, Round};
use crate::stdio::note;

/// A game in play takes some 300 bytes, and a list may have millions of entries.
const MOST_AT_ONCE: usize = 500_000;

struct Game {
    round: Round,
    letters: String,
}

impl Game {
    fn new(puzzle: &str, allowance: u32) -> Self {
        Self {
            round: Round::new(puzzle.to_owned(), allowance),
            letters: String::new(),
        }
    }

    fn is_won(&self) -> bool {
        self.round.outcome() == Some(Outcome::Won)
    }
}

pub fn play(
    solver: &mut Solver<'_>,
    puzzles: &[&str],
    allowance: u32,
    output: &mut impl Write,
) -> Result<()> {
    let progress = progress::bar(puzzles.len());
    let mut wins = 0;
    for batch in puzzles.chunks(MOST_AT_ONCE) {
        let mut games: Vec<Game> = batch
            .iter()
            .map(|puzzle| Game::new(puzzle, allowance))
            .collect();
        finish(solver, games.iter_mut().collect(), &progress);
        wins += games.iter().filter(|game| game.is_won()).count();
        progress.suspend(|| print(&games, output))?;
    }
    drop(progress);
    let played = puzzles.len();
    note(&format!(
        "The solver won {wins} of {played} ({:.2}%).",
        100.0 * wins as f64 / played as f64
    ));
    Ok(())
}

fn print(games: &[Game], output: &mut impl Write) -> io::Result<()> {
    for game in games {
        let puzzle = wordlist::cell(game.round.puzzle());
        let outcome = if game.is_won() { "won" } else { "lost" };
        let misses = game.round.misses().len();
        writeln!(output, "{puzzle}\t{outcome}\t{misses}\t{}", game.letters)?;
    }
    output.flush()
}

fn finish(solver: &mut Solver<'_>, games: Vec<&mut Game>, progress: &ProgressBar) {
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
