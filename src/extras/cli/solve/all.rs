//! `hangman solve --all`: every entry of a list, played side by side.
//!
//! The same sight always gets the same letter, so rounds that look alike so far
//! share one decision.

use std::collections::BTreeMap;
use std::io::{self, Write};

use anyhow::Result;
use indicatif::ProgressBar;

use crate::extras::accents::Accents;
use crate::extras::round::ExtrasRound;
use crate::extras::solver::{Sight, Solver};
use crate::extras::terminal::progress;
use crate::extras::wordlist;
use crate::round::Outcome;
use crate::stdio::note;

/// A game in play takes over 200 bytes, and a list may have millions of entries.
const MOST_AT_ONCE: usize = 500_000;

pub fn play(
    solver: &mut Solver<'_>,
    puzzles: &[&str],
    allowance: u32,
    output: &mut impl Write,
) -> Result<()> {
    let progress = progress::bar(puzzles.len());
    let mut wins = 0;
    for batch in puzzles.chunks(MOST_AT_ONCE) {
        let start = |puzzle: &&str| ExtrasRound::new(puzzle, allowance, Accents::Matter);
        let mut rounds: Vec<ExtrasRound> = batch.iter().map(start).collect();
        finish(solver, rounds.iter_mut().collect(), &progress);
        wins += rounds.iter().filter(|round| is_won(round)).count();
        progress.suspend(|| print(&rounds, output))?;
    }
    drop(progress);
    let played = puzzles.len();
    note(&format!(
        "The solver won {wins} of {played} ({:.2}%).",
        100.0 * wins as f64 / played as f64
    ));
    Ok(())
}

fn is_won(round: &ExtrasRound) -> bool {
    round.outcome() == Some(Outcome::Won)
}

fn print(rounds: &[ExtrasRound], output: &mut impl Write) -> io::Result<()> {
    for round in rounds {
        let puzzle = wordlist::cell(&round.puzzle);
        let outcome = if is_won(round) { "won" } else { "lost" };
        let misses = round.misses().len();
        let letters: String = round.tried().iter().collect();
        writeln!(output, "{puzzle}\t{outcome}\t{misses}\t{letters}")?;
    }
    output.flush()
}

/// Plays each of the `rounds` until it ends, or until the solver has no letter left for it.
fn finish(solver: &mut Solver<'_>, rounds: Vec<&mut ExtrasRound>, progress: &ProgressBar) {
    for (sight, rounds) in by_sight(rounds) {
        let mut waiting = vec![(solver.position(sight), rounds)];
        while let Some((position, mut rounds)) = waiting.pop() {
            // Rounds that look alike end together, so the first speaks for all.
            let next_letter = match rounds[0].outcome() {
                Some(_) => None,
                None => solver.best_letter(&position),
            };
            let Some(letter) = next_letter else {
                progress.inc(rounds.len() as u64);
                continue;
            };
            for round in &mut rounds {
                round.guess(letter);
            }
            for (sight, alike) in by_sight(rounds) {
                waiting.push((position.narrowed(sight), alike));
            }
        }
    }
}

fn by_sight(rounds: Vec<&mut ExtrasRound>) -> BTreeMap<Sight, Vec<&mut ExtrasRound>> {
    let mut groups: BTreeMap<Sight, Vec<&mut ExtrasRound>> = BTreeMap::new();
    for round in rounds {
        groups.entry(Sight::of(round)).or_default().push(round);
    }
    groups
}
