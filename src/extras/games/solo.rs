//! `hangman solo`: the plain game's rounds, with the computer as G-Masta.

mod game;
mod host;
mod score;

use std::io;

use anyhow::{Context, Result};
use clap::{Args, value_parser};

use super::shared::dialogue::{EchoOption, replay};
use super::shared::list_options::{ListOptions, LoadedList};
use super::shared::stage::Stage;
use super::shared::view_options::ViewAndPictureOptions;
use crate::console::answers::parse_yes_or_no;
use crate::extras::accents::AccentsOption;
use crate::extras::chance::{Bag, Seed};
use crate::extras::puzzle;
use crate::extras::round::ExtrasRound;
use crate::extras::wordlist::{Entry, builtin};
use crate::hangman::{AGAIN_PROMPT, say_goodbye};
use crate::{letter, stdio};
use host::Host;
use score::Score;

#[derive(Args, Debug)]
pub struct SoloOptions {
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
    #[command(flatten)]
    view: ViewAndPictureOptions,
    #[command(flatten)]
    accents: AccentsOption,
    #[command(flatten)]
    echo: EchoOption,
}

pub fn run(options: &SoloOptions) -> Result<()> {
    let stage = &mut Stage::new(options.echo.console(), options.view.open());
    let mut rng = options.seed.rng()?;
    let words = options.words()?;
    let playable = words
        .entries
        .iter()
        .filter(|entry| options.has_right_length(entry))
        .collect();
    let mut bag = Bag::new(playable, &mut rng).context("no entry of the list has that --length")?;
    // The default list mixes the built-in ones, so a puzzle's theme is looked up.
    let themes = builtin::THEMES.map(|(name, _)| (name, builtin::themed(Some(name))));
    let score = Score::default();
    let alternatives: &[Entry] = if options.evil { &words.entries } else { &[] };
    welcome(stage, &words, &score)?;
    replay(|| {
        let entry = *bag.draw(&mut rng);
        let mut round = ExtrasRound::new(entry.puzzle(), options.guesses, options.accents.chosen());
        let host = Host::new(entry, alternatives, &round);
        let theme = themes.iter().find(|(_, entries)| host.is_within(entries));
        let place = if options.counts_puzzles() {
            Some(bag.progress())
        } else {
            None
        };
        let heading = Heading {
            theme: theme.map(|&(name, _)| name),
            place,
        };
        heading.before_game(stage, &score)?;
        let outcome = game::play(stage, &mut round, host, &mut rng)?;
        score.add(outcome, &round.puzzle);
        heading.after_game(stage, &score)?;
        stage.ask(&round, AGAIN_PROMPT, parse_yes_or_no)
    })?;
    stage.console.say(&score.summary())?;
    Ok(say_goodbye(&mut stage.console)?)
}

/// A script that pipes its answers gets none of this, as it may compare the dialogue line by line.
fn welcome(stage: &mut Stage, words: &LoadedList, score: &Score) -> io::Result<()> {
    stage.introduce(words);
    if stdio::is_typed() {
        score.show_on_ctrl_c()?;
        stage.say("Type ? for a clue, and again for a hint. Press Ctrl-C to stop.")?;
    }
    Ok(())
}

impl SoloOptions {
    fn words(&self) -> Result<LoadedList> {
        if self.evil && self.list.is_default() {
            return Ok(LoadedList::built_in(builtin::dictionary()));
        }
        self.list.load()
    }

    /// Whether a person is going through a list of her choice. An evil host keeps to no order.
    fn counts_puzzles(&self) -> bool {
        stdio::is_typed() && !self.list.is_default() && !self.evil
    }

    fn has_right_length(&self, entry: &Entry) -> bool {
        let Some(length) = self.length else {
            return true;
        };
        puzzle::answers(entry.word()).any(|answer| letter::letters(answer).count() == length)
    }
}

/// Where a game stands among the others.
struct Heading {
    theme: Option<&'static str>,
    /// Which puzzle this is, and how many the list has.
    place: Option<(usize, usize)>,
}

impl Heading {
    fn before_game(&self, stage: &mut Stage, score: &Score) -> io::Result<()> {
        match (stage.board(), self.place) {
            (Some(board), _) => board.scene.heading = self.line(score),
            (None, Some((place, all))) => stage.say(&format!("Puzzle {place} of {all}."))?,
            (None, None) => {}
        }
        Ok(())
    }

    fn after_game(&self, stage: &mut Stage, score: &Score) -> io::Result<()> {
        if let Some(board) = stage.board() {
            board.scene.heading = self.line(score);
        }
        if self.place.is_some_and(|(place, all)| place == all) {
            stage.say("You have been through the whole list.")?;
        }
        Ok(())
    }

    fn line(&self, score: &Score) -> String {
        let mut parts = Vec::new();
        if let Some(theme) = self.theme {
            parts.push(format!("Theme: {theme}"));
        }
        if let Some((place, all)) = self.place {
            parts.push(format!("{place} of {all}"));
        }
        parts.push(score.in_short());
        parts.join(" | ")
    }
}
