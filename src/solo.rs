//! `hangman solo`: the plain game's rounds, with the computer as G-Masta.

use std::io::{self, BufRead, Write};

use anyhow::{Context, Result};
use clap::{Args, value_parser};

use crate::chance::{Bag, Seed};
use crate::console::{Console, unless_help};
use crate::hangman::{AGAIN_PROMPT, GUESS_PROMPT, parse_letter, play_round};
use crate::letter::{self, Accents};
use crate::round::{Outcome, Round};
use crate::words::{Entry, Source};

#[derive(Args, Debug)]
pub struct Options {
    #[command(flatten)]
    source: Source,
    /// How many misses lose a game
    #[arg(long, value_name = "N", default_value_t = 6, value_parser = value_parser!(u32).range(1..))]
    guesses: u32,
    /// Only puzzles with this many letters
    #[arg(long, value_name = "N")]
    length: Option<usize>,
    /// Let E reveal É and È
    #[arg(long)]
    ignore_accents: bool,
    #[command(flatten)]
    seed: Seed,
}

pub fn run<R: BufRead, W: Write>(options: &Options, console: &mut Console<R, W>) -> Result<()> {
    let mut rng = options.seed.rng()?;
    let mut entries = options.source.entries()?;
    entries.retain(|entry| {
        options
            .length
            .is_none_or(|length| letter::letters(&entry.word).count() == length)
    });
    let mut bag = Bag::new(entries, &mut rng).context("no entry of the list has that --length")?;
    let accents = if options.ignore_accents {
        Accents::Ignored
    } else {
        Accents::Matter
    };
    let (mut won, mut lost) = (0_u64, 0_u64);
    console.replay(AGAIN_PROMPT, |console| {
        let entry = bag.draw(&mut rng);
        let round = Round::new(entry.word.clone(), options.guesses).with_accents(accents);
        match play_round(console, round, |console, _| letter_or_help(console, entry))? {
            Outcome::Won => won += 1,
            Outcome::Lost => lost += 1,
        }
        Ok(())
    })?;
    console.say(&format!("You won {won} and lost {lost}."))?;
    Ok(console.say_goodbye()?)
}

/// Asks for a letter, and answers any `?` on the way.
fn letter_or_help<R: BufRead, W: Write>(
    console: &mut Console<R, W>,
    entry: &Entry,
) -> io::Result<char> {
    loop {
        match console.ask(GUESS_PROMPT, |line| unless_help(line, parse_letter))? {
            Some(letter) => return Ok(letter),
            None => console.say(&entry.tell_clue())?,
        }
    }
}
