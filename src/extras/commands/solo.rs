//! `hangman solo`: the plain game's rounds, with the computer as G-Masta.

mod hints;
mod host;

use std::cell::OnceCell;
use std::io::{self, BufRead, Write};

use anyhow::{Context, Result};
use clap::{Args, value_parser};

use super::dialogue::{replay, unless_help};
use super::source::Source;
use crate::console::Console;
use crate::extras::chance::{Bag, Rng, Seed};
use crate::extras::wordlist::{Entry, builtin};
use crate::hangman::{
    AGAIN_PROMPT, GUESS_PROMPT, announce_end, announce_start, answer_guess, parse_letter,
};
use crate::letter::{self, Accents};
use crate::round::{Outcome, Round};
use crate::stdio;
use hints::Hints;
use host::Host;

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
    /// Play a G-Masta who commits to no word, but never lies
    #[arg(long)]
    evil: bool,
    #[command(flatten)]
    seed: Seed,
}

pub fn run<R: BufRead, W: Write>(options: &Options, console: &mut Console<R, W>) -> Result<()> {
    let mut rng = options.seed.rng()?;
    let entries = options.entries()?;
    let playable = entries
        .iter()
        .filter(|entry| options.has_right_length(entry))
        .collect();
    let mut bag = Bag::new(playable, &mut rng).context("no entry of the list has that --length")?;
    let dictionary = OnceCell::new();
    let mut hints = Hints::new(&entries, &dictionary);
    let (mut won, mut lost) = (0_u64, 0_u64);
    if stdio::is_typed() {
        console.say("Type ? for a clue, and again for a hint.")?;
    }
    replay(console, AGAIN_PROMPT, |console| {
        let entry = *bag.draw(&mut rng);
        let round = options.round(entry);
        let host = Host::new(entry, if options.evil { &entries } else { &[] }, &round);
        match play(console, round, host, &mut hints, &mut rng)? {
            Outcome::Won => won += 1,
            Outcome::Lost => lost += 1,
        }
        Ok(())
    })?;
    console.say(&format!("You won {won} and lost {lost}."))?;
    Ok(console.say_goodbye()?)
}

/// One round, in which the first `?` gets the clue, and any other a hint.
fn play<R: BufRead, W: Write>(
    console: &mut Console<R, W>,
    mut round: Round,
    mut host: Host<'_>,
    hints: &mut Hints<'_>,
    rng: &mut Rng,
) -> io::Result<Outcome> {
    let mut clue_given = false;
    announce_start(console, &round)?;
    loop {
        let Some(letter) = console.ask(GUESS_PROMPT, |line| unless_help(line, parse_letter))?
        else {
            let clue = host.give_clue().filter(|_| !clue_given);
            clue_given = true;
            console.say(&clue.unwrap_or_else(|| hints.advise(&round)))?;
            continue;
        };
        host.dodge(&mut round, letter, rng);
        answer_guess(console, &mut round, letter)?;
        if let Some(outcome) = round.outcome() {
            announce_end(console, &round, outcome)?;
            return Ok(outcome);
        }
    }
}

impl Options {
    fn entries(&self) -> Result<Vec<Entry>> {
        if self.evil && self.source.is_default() {
            Ok(builtin::dictionary())
        } else {
            self.source.entries()
        }
    }

    fn has_right_length(&self, entry: &Entry) -> bool {
        self.length
            .is_none_or(|length| letter::letters(&entry.word).count() == length)
    }

    fn round(&self, entry: &Entry) -> Round {
        let accents = if self.ignore_accents {
            Accents::Ignored
        } else {
            Accents::Matter
        };
        Round::new(entry.word.to_string(), self.guesses).with_accents(accents)
    }
}
