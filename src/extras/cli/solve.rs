//! `hangman solve`: the solver plays one puzzle aloud, or a whole list.

mod all;

use std::collections::HashSet;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::{ArgGroup, Args, value_parser};

use crate::console::lines::LONGEST_ANSWER;
use crate::extras::accents::Accents;
use crate::extras::games::shared::list_options::LoadedList;
use crate::extras::puzzle;
use crate::extras::round::ExtrasRound;
use crate::extras::solver::{Sight, Solver};
use crate::extras::wordlist::{Entry, Overrides, builtin};
use crate::hangman::{guesses, space_cull};
use crate::letter;
use crate::round::{Outcome, Reply};
use crate::stdio::note;

#[derive(Args, Debug)]
#[command(group = ArgGroup::new("list_file").args(["all", "words"]).multiple(true))]
pub struct SolveOptions {
    /// The word or phrase to find
    #[arg(value_parser = parse_puzzle, required_unless_present = "all")]
    puzzle: Option<String>,
    /// Play every entry of this list, and print a line for each
    #[arg(long, value_name = "FILE", conflicts_with = "puzzle")]
    all: Option<PathBuf>,
    /// The words that the solver knows [default: the built-in dictionary]
    #[arg(long, value_name = "FILE")]
    words: Option<PathBuf>,
    /// How many misses lose a game
    #[arg(long, value_name = "N", default_value_t = 6, value_parser = value_parser!(u32).range(1..))]
    guesses: u32,
    #[command(flatten)]
    reading: Overrides,
}

pub fn run(options: &SolveOptions, output: &mut impl Write) -> Result<()> {
    let known = match &options.words {
        Some(path) => read(path, &options.reading)?,
        None => builtin::dictionary(),
    };
    let mut solver = Solver::new(distinct_words(&known));
    if let Some(puzzle) = &options.puzzle {
        warn_of_unknown_letter(&solver, &[puzzle]);
        return play_aloud(&mut solver, puzzle, options.guesses, output);
    }
    // A list that is both known and played is read once, as it may be a pipe.
    let played = match &options.all {
        Some(path) if options.all != options.words => &read(path, &options.reading)?,
        _ => &known,
    };
    let puzzles: Vec<&str> = played.iter().map(Entry::puzzle).collect();
    warn_of_unknown_letter(&solver, &puzzles);
    all::play(&mut solver, &puzzles, options.guesses, output)
}

fn read(path: &Path, reading: &Overrides) -> Result<Vec<Entry>> {
    Ok(LoadedList::read(path, reading, false)?.entries)
}

/// "SEAL (animal)" and "SEAL (stamp)" are two entries, but one word to the solver.
fn distinct_words(entries: &[Entry]) -> Vec<&str> {
    let mut words: Vec<&str> = entries.iter().map(Entry::word).collect();
    if entries.iter().any(Entry::has_notes) {
        let mut seen = HashSet::new();
        words.retain(|word| seen.insert(*word));
    }
    words
}

fn warn_of_unknown_letter(solver: &Solver<'_>, puzzles: &[&str]) {
    let unknown = puzzles.iter().find_map(|puzzle| {
        letter::letters(&puzzle::word(puzzle)).find(|&letter| !solver.knows_letter(letter))
    });
    if let Some(letter) = unknown {
        note(&format!(
            "No word that the solver knows has {letter}, so it will not guess that; see --words."
        ));
    }
}

fn play_aloud(
    solver: &mut Solver<'_>,
    puzzle: &str,
    allowance: u32,
    output: &mut impl Write,
) -> Result<()> {
    let mut round = ExtrasRound::new(puzzle, allowance, Accents::Matter);
    let mut position = solver.position(Sight::of(&round));
    let mut news = format!("The solver has {}", guesses(allowance));
    let ending = loop {
        writeln!(output, "{news}: {} ({position})", round.dashes())?;
        match round.outcome() {
            Some(Outcome::Won) => break format!("won, with {}", round.guesses_left()),
            Some(Outcome::Lost) => break "lost".to_owned(),
            None => {}
        }
        let Some(letter) = solver.best_letter(&position) else {
            break "lost, as it knows no other letter".to_owned();
        };
        news = match round.guess(letter) {
            Reply::Miss => format!("{letter} is wrong, {}", round.guesses_left()),
            _ => format!("{letter} is right"),
        };
        position = position.narrowed(Sight::of(&round));
    };
    writeln!(output, "The solver {ending}. The puzzle was {puzzle}.")?;
    Ok(())
}

fn parse_puzzle(text: &str) -> Result<String, String> {
    let puzzle = puzzle::capitals(&space_cull(text));
    let invisible = letter::cells(&puzzle)
        .filter(|cell| cell.letter.is_none())
        .flat_map(|cell| cell.text.chars())
        .find(|&c| letter::is_invisible(c));
    if let Some(c) = invisible {
        return Err(format!("{} cannot be in a puzzle", letter::describe(c)));
    }
    if !puzzle.contains(letter::is_letter) {
        return Err("a puzzle needs a letter".to_owned());
    }
    if puzzle.len() > LONGEST_ANSWER {
        return Err("the limit is 4,000 bytes".to_owned());
    }
    Ok(puzzle)
}
