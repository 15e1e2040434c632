//! `hangman jumble`: put a word's letters back in order.

mod anagrams;
mod unfit;

use std::io;

use anyhow::{Context, Result, ensure};
use clap::Args;

use super::shared::answer;
use super::shared::dialogue::{EchoOption, ask_to_play_again, replay};
use super::shared::list_options::ListOptions;
use crate::console::answers::{Refusal, why_not_alpha};
use crate::extras::accents::{Accents, AccentsOption};
use crate::extras::chance::{Bag, Seed};
use crate::extras::terminal::streams::StdConsole;
use crate::extras::wordlist::Entry;
use crate::hangman::say_goodbye;
use crate::letter;
use anagrams::Anagrams;

#[derive(Args, Debug)]
pub struct Options {
    #[command(flatten)]
    list: ListOptions,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    echo: EchoOption,
    #[command(flatten)]
    accents: AccentsOption,
}

pub fn run(options: &Options) -> Result<()> {
    let console = &mut options.echo.console();
    let mut rng = options.seed.rng()?;
    let entries = options.list.load()?.entries;
    let anagrams = Anagrams::new(&entries);
    let playable = anagrams.playable();
    // Tried on a copy of the generator, so that the check has no effect on a seed's games.
    let mut trial = rng.clone();
    let has_fit_jumble = |entry: &&Entry| anagrams.jumble(entry.puzzle(), &mut trial).is_some();
    ensure!(
        playable.is_empty() || playable.iter().any(has_fit_jumble),
        "no word of the list can be jumbled: every jumble would be unfit for a class"
    );
    let mut bag = Bag::new(playable, &mut rng)
        .context("no word of the list can be jumbled: every order of its letters is in the list")?;
    console.say("Welcome to Word Jumble! Put the letters in order to make a word.")?;
    console.say("Type ? for a clue, or an empty line to give up.")?;
    replay(|| {
        // An entry with no fit jumble stays in the bag, where it decides the order of the rest.
        let (entry, jumble) = loop {
            let entry = *bag.draw(&mut rng);
            if let Some(jumble) = anagrams.jumble(entry.puzzle(), &mut rng) {
                break (entry, jumble);
            }
        };
        console.say(&format!("Jumbled word: {jumble}"))?;
        take_guesses(console, entry, &anagrams, options.accents.chosen())?;
        ask_to_play_again(console)
    })?;
    Ok(say_goodbye(console)?)
}

fn take_guesses(
    console: &mut StdConsole,
    entry: &Entry,
    anagrams: &Anagrams<'_>,
    accents: Accents,
) -> io::Result<()> {
    let clue = answer::shown_clue(entry, accents).map(|clue| format!("Clue: {clue}"));
    loop {
        match console.ask("Your guess: ", parse_guess)?.as_str() {
            "?" => console.say(clue.as_deref().unwrap_or("This word has no clue."))?,
            "" => return console.say(&format!("The word was {}.", entry.puzzle())),
            guess if anagrams.answers(entry.puzzle(), guess, accents) => {
                return console.say("You guessed it!");
            }
            _ => console.say("Sorry, that's not it.")?,
        }
    }
}

fn parse_guess(line: &str) -> Result<String, Refusal> {
    let guess = letter::capitals(line.trim());
    if !matches!(guess.as_str(), "" | "?") && letter::letters(&guess).next().is_none() {
        return Err(format!("{}. Guess the word.", why_not_alpha(line)));
    }
    Ok(guess)
}
