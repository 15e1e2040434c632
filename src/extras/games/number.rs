//! `hangman number`: find the secret number.

use std::cmp::Ordering;
use std::io;

use anyhow::Result;
use clap::Args;
use rand::RngExt;

use super::shared::dialogue::{EchoOption, ask_to_play_again, replay};
use crate::console::answers::{Refusal, parse_number};
use crate::extras::chance::Seed;
use crate::extras::terminal::streams::StdConsole;
use crate::hangman::{guesses, say_goodbye};

#[derive(Args, Debug)]
pub struct NumberOptions {
    /// The largest number that the secret can be
    #[arg(long, value_name = "N", default_value_t = 1024)]
    max: u32,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    echo: EchoOption,
}

pub fn run(options: &NumberOptions) -> Result<()> {
    let console = &mut options.echo.console();
    let mut rng = options.seed.rng()?;
    replay(|| {
        play(console, rng.random_range(0..=options.max), options.max)?;
        ask_to_play_again(console)
    })?;
    Ok(say_goodbye(console)?)
}

fn play(console: &mut StdConsole, secret: u32, max: u32) -> io::Result<()> {
    console.say(&format!("I am thinking of a number from 0 to {max}."))?;
    // The least and the greatest number that the replies still allow.
    let mut low = 0;
    let mut high = max;
    let mut taken: u32 = 0;
    loop {
        let prompt = format!("Your guess ({low}-{high}): ");
        let guess = console.ask(&prompt, |line| parse_guess(line, low, high))?;
        taken = taken.saturating_add(1);
        match guess.cmp(&secret) {
            Ordering::Less => {
                low = guess + 1;
                console.say("Too small.")?;
            }
            Ordering::Greater => {
                high = guess - 1;
                console.say("Too big.")?;
            }
            Ordering::Equal => break,
        }
    }
    console.say(&format!("Right! You took {}.", guesses(taken)))?;
    console.say(verdict(taken))
}

fn parse_guess(line: &str, low: u32, high: u32) -> Result<u32, Refusal> {
    // Someone who types -5 should hear that it is out of range, not that '-' is no digit.
    let is_far_out = match line.trim().parse::<i64>() {
        Ok(number) => u32::try_from(number).is_err(),
        Err(_) => false,
    };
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
