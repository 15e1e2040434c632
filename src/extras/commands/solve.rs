//! `hangman solve`: the solver plays one puzzle aloud, or a whole list.

mod all;

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, value_parser};

use super::list_options::ReadingOptions;
use crate::console::counted;
use crate::console::lines::LONGEST_ANSWER;
use crate::extras::solver::{Position, Sight, Solver};
use crate::extras::wordlist::{builtin, words_of};
use crate::hangman::{show_puzzle, space_cull};
use crate::letter;
use crate::round::{Outcome, Reply, Round};
use crate::stdio::note;

/// So few words are worth naming.
const NAMED_WORDS: usize = 3;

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
    reading: ReadingOptions,
}

pub fn run(options: &Options, output: &mut impl Write) -> Result<()> {
    let known = match &options.words {
        Some(path) => options.reading.entries(path)?,
        None => builtin::dictionary(),
    };
    // A list that is both known and played is read once, as it may be a pipe.
    let other = options
        .all
        .as_ref()
        .filter(|_| options.all != options.words);
    let other = other
        .map(|path| options.reading.entries(path))
        .transpose()?;
    let mut solver = Solver::new(words_of(&known));
    let puzzles = options.puzzle.as_deref().map_or_else(
        || words_of(other.as_ref().unwrap_or(&known)),
        |puzzle| vec![puzzle],
    );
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
        Some(puzzle) => play_aloud(
            &mut solver,
            Round::new(puzzle.clone(), options.guesses),
            output,
        ),
        None => all::play(&mut solver, &puzzles, options.guesses, output),
    }
}

fn play_aloud(solver: &mut Solver<'_>, mut round: Round, output: &mut impl Write) -> Result<()> {
    let mut position = solver.position(Sight::of(&round));
    writeln!(
        output,
        "The solver has {}: {}",
        guess_count(&round),
        state(&round, &position)
    )?;
    while round.outcome().is_none()
        && let Some(letter) = solver.best_letter(&position)
    {
        let verdict = match round.guess(letter) {
            Reply::Miss => format!("wrong, {} left", guess_count(&round)),
            _ => "right".to_owned(),
        };
        position = position.narrowed(Sight::of(&round));
        writeln!(
            output,
            "{letter} is {verdict}: {}",
            state(&round, &position)
        )?;
    }
    let ending = match round.outcome() {
        Some(Outcome::Won) => format!("won, with {} left", guess_count(&round)),
        Some(Outcome::Lost) => "lost".to_owned(),
        None => "lost, as it knows no other letter".to_owned(),
    };
    Ok(writeln!(
        output,
        "The solver {ending}. The puzzle was {}.",
        round.puzzle()
    )?)
}

fn guess_count(round: &Round) -> String {
    counted(round.left(), "guess", "guesses")
}

fn state(round: &Round, position: &Position<'_>) -> String {
    let named = match position.slots() {
        [slot] if (1..=NAMED_WORDS).contains(&slot.fitting.len()) => {
            format!(": {}", slot.fitting.join(", "))
        }
        _ => String::new(),
    };
    format!(
        "{} ({position}{named})",
        show_puzzle(round.puzzle(), round.found())
    )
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
