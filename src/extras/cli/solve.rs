//! `hangman solve`: the solver plays one puzzle aloud, or a whole list.

mod all;

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::{Args, value_parser};

use crate::console::lines::LONGEST_ANSWER;
use crate::extras::accents::Accents;
use crate::extras::games::shared::list_options::LoadedList;
use crate::extras::round::ExtrasRound;
use crate::extras::solver::{Sight, Solver};
use crate::extras::wordlist::{Overrides, builtin, words_of};
use crate::hangman::{guesses, space_cull};
use crate::letter;
use crate::round::{Outcome, Reply};
use crate::stdio::note;

#[derive(Args, Debug)]
pub struct Options {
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

pub fn run(options: &Options, output: &mut impl Write) -> Result<()> {
    let read = |path: &Path| LoadedList::read(path, &options.reading, false).map(|it| it.entries);
    let known = options
        .words
        .as_deref()
        .map_or_else(|| Ok(builtin::dictionary()), read)?;
    // A list that is both known and played is read once, as it may be a pipe.
    let played = match &options.all {
        Some(path) if options.all != options.words => &read(path)?,
        _ => &known,
    };
    let mut solver = Solver::new(words_of(&known));
    let puzzles = match &options.puzzle {
        Some(puzzle) => vec![puzzle.as_str()],
        None => words_of(played),
    };
    if let Some(letter) = puzzles
        .iter()
        .flat_map(|puzzle| letter::letters(puzzle))
        .find(|&letter| !solver.knows_letter(letter))
    {
        note(&format!(
            "No word that the solver knows has {letter}, so it will not guess that; see --words."
        ));
    }
    match &options.puzzle {
        Some(puzzle) => play_aloud(&mut solver, puzzle, options.guesses, output),
        None => all::play(&mut solver, &puzzles, options.guesses, output),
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
    let puzzle = letter::capitals(&space_cull(text));
    let signs = letter::cells(&puzzle).filter(|cell| cell.letter.is_none());
    let stray = signs
        .flat_map(|cell| cell.text.chars())
        .find(|&c| letter::is_invisible(c));
    match stray {
        Some(stray) => Err(format!("{} cannot be in a puzzle", letter::describe(stray))),
        None if letter::letters(&puzzle).next().is_none() => {
            Err("a puzzle needs a letter".to_owned())
        }
        None if puzzle.len() > LONGEST_ANSWER => Err("the limit is 4,000 bytes".to_owned()),
        None => Ok(puzzle),
    }
}
