//! `hangman solo`: the plain game's rounds, with the computer as G-Masta.

mod game;
mod host;
mod score;

use std::io::{BufRead, Write};
use std::sync::Arc;

use anyhow::{Context, Result};
use clap::{Args, value_parser};

use super::dialogue::replay;
use super::source::Source;
use crate::console::Console;
use crate::extras::chance::{Bag, Seed};
use crate::extras::wordlist::{Entry, builtin};
use crate::hangman::AGAIN_PROMPT;
use crate::round::Round;
use crate::{letter, stdio};
use game::Game;
use host::Host;
use score::Score;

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
    let (themes, score) = (themes()?, Arc::new(Score::default()));
    if stdio::is_typed() {
        score.show_on_ctrl_c()?;
        console.say("Type ? for a clue, and again for a hint. Press Ctrl-C to stop.")?;
    }
    replay(console, AGAIN_PROMPT, |console| {
        let entry = *bag.draw(&mut rng);
        let round = Round::new(entry.word().to_string(), options.guesses, console.accents);
        let host = Host::new(entry, if options.evil { &entries } else { &[] }, &round);
        let theme = themes.iter().find(|(_, entries)| host.is_within(entries));
        let heading = || score.heading(theme.map(|&(name, _)| name));
        let mut game = Game::new(round, host);
        game.set_heading(console, heading());
        score.add(game.play(console, &mut rng)?);
        game.set_heading(console, heading());
        Ok(())
    })?;
    console.say(&score.total())?;
    Ok(console.say_goodbye()?)
}

/// Each built-in list by name. The default list mixes them, so a puzzle's theme is looked up.
fn themes() -> Result<Vec<(&'static str, Vec<Entry>)>> {
    let read = |&(name, _): &(&'static str, &str)| Ok((name, builtin::themed(Some(name))?));
    builtin::THEMES.iter().map(read).collect()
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
            .is_none_or(|length| letter::letters(entry.word()).count() == length)
    }
}
