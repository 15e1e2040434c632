//! `hangman solo`: the plain game's rounds, with the computer as G-Masta.

mod game;
mod heading;
mod host;
mod score;

use std::io::{self, BufRead, Write};

use anyhow::{Context, Result};
use clap::{Args, value_parser};

use super::dialogue::replay;
use super::list_options::{ListOptions, LoadedList};
use crate::console::Console;
use crate::extras::chance::{Bag, Seed};
use crate::extras::terminal::board::Alphabet;
use crate::extras::terminal::views::board_of;
use crate::extras::wordlist::{Entry, builtin};
use crate::hangman::AGAIN_PROMPT;
use crate::{letter, stdio};
use game::Game;
use heading::Heading;
use host::Host;
use score::Score;

/// More of a list's warnings than this would crowd out the first board.
const MOST_WARNINGS: usize = 3;

#[derive(Args, Debug)]
pub struct Options {
    #[command(flatten)]
    list: ListOptions,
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
    let words = options.words()?;
    let playable = words
        .entries
        .iter()
        .filter(|entry| options.has_right_length(entry))
        .collect();
    let mut bag = Bag::new(playable, &mut rng).context("no entry of the list has that --length")?;
    let (themes, score) = (themes()?, Score::default());
    let alternatives = if options.evil {
        &words.entries[..]
    } else {
        &[]
    };
    welcome(console, &words, &score)?;
    replay(console, AGAIN_PROMPT, |console| {
        let entry = *bag.draw(&mut rng);
        let round = console.new_round(entry.word().to_string(), options.guesses);
        let host = Host::new(entry, alternatives, &round);
        let theme = themes.iter().find(|(_, entries)| host.is_within(entries));
        let heading = Heading {
            theme: theme.map(|&(name, _)| name),
            place: options.counts_puzzles().then(|| bag.progress()),
        };
        heading.open(console, &score)?;
        let mut game = Game::new(round, host);
        score.add(game.play(console, &mut rng)?, game.puzzle());
        heading.close(console, &score)
    })?;
    console.say(&score.summary())?;
    Ok(console.say_goodbye()?)
}

/// Tests that pipe input compare the dialogue, so all of this is only for a person.
fn welcome<R: BufRead, W: Write>(
    console: &mut Console<R, W>,
    words: &LoadedList,
    score: &Score,
) -> io::Result<()> {
    if let Some(board) = board_of(console) {
        board.alphabet = Alphabet::of_list(words.entries.iter().map(Entry::word));
        // The board scrolls away what stderr was told.
        repeat_warnings(console, &words.warnings)?;
    }
    if stdio::is_typed() {
        score.show_on_ctrl_c()?;
        console.say("Type ? for a clue, and again for a hint. Press Ctrl-C to stop.")?;
    }
    Ok(())
}

fn repeat_warnings<R: BufRead, W: Write>(
    console: &mut Console<R, W>,
    warnings: &[String],
) -> io::Result<()> {
    for warning in warnings.iter().take(MOST_WARNINGS) {
        console.say(&format!("Word list: {}", letter::printable(warning)))?;
    }
    if warnings.len() > MOST_WARNINGS {
        console.say("There are more warnings. Scroll up to read them.")?;
    }
    Ok(())
}

/// Each built-in list by name. The default list mixes them, so a puzzle's theme is looked up.
fn themes() -> Result<Vec<(&'static str, Vec<Entry>)>> {
    let read = |&(name, _): &(&'static str, &str)| Ok((name, builtin::themed(Some(name))?));
    builtin::THEMES.iter().map(read).collect()
}

impl Options {
    fn words(&self) -> Result<LoadedList> {
        if self.evil && self.list.is_default() {
            return Ok(LoadedList {
                entries: builtin::dictionary(),
                warnings: Vec::new(),
            });
        }
        self.list.load()
    }

    /// Whether a person is going through a list of her choice. An evil host keeps to no order.
    fn counts_puzzles(&self) -> bool {
        stdio::is_typed() && !self.list.is_default() && !self.evil
    }

    fn has_right_length(&self, entry: &Entry) -> bool {
        self.length
            .is_none_or(|length| letter::letters(entry.word()).count() == length)
    }
}
