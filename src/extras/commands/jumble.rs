//! `hangman jumble`: put a word's letters back in order.

mod anagrams;

use std::io::{self, BufRead, Write};

use anyhow::{Context, Result};
use clap::Args;

use super::answer;
use super::dialogue::{AGAIN_PROMPT, replay, unless_help};
use super::source::Source;
use crate::console::Console;
use crate::console::answers::{Refusal, why_not_alpha};
use crate::extras::chance::{Bag, Seed};
use crate::extras::wordlist::Entry;
use crate::letter;
use anagrams::Anagrams;

#[derive(Args, Debug)]
pub struct Options {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    seed: Seed,
}

pub fn run<R: BufRead, W: Write>(options: &Options, console: &mut Console<R, W>) -> Result<()> {
    let mut rng = options.seed.rng()?;
    let entries = options.source.entries()?;
    let anagrams = Anagrams::new(&entries);
    let mut bag = Bag::new(anagrams.playable(), &mut rng)
        .context("no word of the list can be jumbled: every order of its letters is in the list")?;
    console.say("Welcome to Word Jumble! Put the letters in order to make a word.")?;
    console.say("Type ? for a clue, or an empty line to give up.")?;
    replay(console, AGAIN_PROMPT, |console| {
        let entry = bag.draw(&mut rng);
        console.say(&format!(
            "Jumbled word: {}",
            anagrams.jumble(entry.word(), &mut rng)
        ))?;
        take_guesses(console, entry, &anagrams)
    })?;
    Ok(console.say_goodbye()?)
}

fn take_guesses<R: BufRead, W: Write>(
    console: &mut Console<R, W>,
    entry: &Entry,
    anagrams: &Anagrams<'_>,
) -> io::Result<()> {
    loop {
        match console
            .ask("Your guess: ", |line| unless_help(line, parse_guess))?
            .as_deref()
        {
            None => console.say(
                answer::clue_line(entry, console.accents)
                    .as_deref()
                    .unwrap_or("This word has no clue."),
            )?,
            Some("") => return console.say(&format!("The word was {}.", entry.word())),
            Some(guess) if anagrams.answers(entry.word(), guess, console.accents) => {
                return console.say("You guessed it!");
            }
            Some(_) => console.say("Sorry, that's not it.")?,
        }
    }
}

fn parse_guess(line: &str) -> Result<String, Refusal> {
    let guess = letter::capitals(line.trim());
    if !guess.is_empty() && letter::letters(&guess).next().is_none() {
        return Err(format!("{}. Guess the word.", why_not_alpha(line)));
    }
    Ok(guess)
}
