//! `hangman number`: find the secret number.

mod hunt;

use std::cmp::Ordering;
use std::io::{self, BufRead, Write};

use anyhow::Result;
use clap::Args;
use rand::RngExt;

use super::dialogue::{PLAIN_AGAIN_PROMPT, replay};
use crate::console::answers::{Refusal, parse_number};
use crate::console::{Console, counted};
use crate::extras::chance::Seed;
use hunt::Hunt;

#[derive(Args, Debug)]
pub struct Options {
    /// The largest number that the secret can be
    #[arg(long, value_name = "N", default_value_t = 1024)]
    max: u32,
    #[command(flatten)]
    seed: Seed,
}

pub fn run<R: BufRead, W: Write>(options: &Options, console: &mut Console<R, W>) -> Result<()> {
    let mut rng = options.seed.rng()?;
    replay(console, PLAIN_AGAIN_PROMPT, |console| {
        console.say(&format!(
            "I am thinking of a number from 0 to {}.",
            options.max
        ))?;
        play(
            console,
            Hunt::new(rng.random_range(0..=options.max), options.max),
        )
    })?;
    Ok(console.say_goodbye()?)
}

fn play<R: BufRead, W: Write>(console: &mut Console<R, W>, mut hunt: Hunt) -> io::Result<()> {
    loop {
        let (low, high) = hunt.possible();
        let guess = console.ask(&format!("Your guess ({low}-{high}): "), |line| {
            parse_guess(line, low, high)
        })?;
        match hunt.guess(guess) {
            Ordering::Less => console.say("Too small.")?,
            Ordering::Greater => console.say("Too big.")?,
            Ordering::Equal => break,
        }
    }
    console.say(&format!(
        "Right! You took {}.",
        counted(hunt.guesses(), "guess", "guesses")
    ))?;
    console.say(verdict(hunt.guesses()))
}

fn parse_guess(line: &str, low: u32, high: u32) -> Result<u32, Refusal> {
    // Such as -5, whose fault is its size and not its sign. But +5 may be in range.
    let is_far_out =
        (line.trim().parse::<i64>()).is_ok_and(|number| u32::try_from(number).is_err());
    let cause = match parse_number(line) {
        Ok(guess) if (low..=high).contains(&guess) => return Ok(guess),
        Err(cause) if !is_far_out => cause,
        _ => format!("{} is out of range", line.trim()),
    };
    Err(format!(
        "{cause}. Type a whole number from {low} to {high}."
    ))
}

fn verdict(guesses: u32) -> &'static str {
    match guesses {
        ..=1 => "First try. Can you read minds?",
        2..=9 => "That was sharp work.",
        10..=49 => "Well done. Halving the range each time is the surest way.",
        50.. => "You got there in the end. Next time, aim for the middle.",
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_verdict_changes_at_2_10_and_50() {
        let changes =
            (2..200).filter(|&guesses| super::verdict(guesses) != super::verdict(guesses - 1));
        assert_eq!(changes.collect::<Vec<u32>>(), [2, 10, 50]);
    }
}
