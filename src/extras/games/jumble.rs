//! `hangman jumble`: put a word's letters back in order.

mod anagrams;
mod jumbled;
mod session;
mod unfit;

use std::io;

use anyhow::{Context, Result, ensure};
use clap::Args;

use super::shared::dialogue::{EchoOption, replay};
use super::shared::list_options::{ListOptions, LoadedList};
use super::shared::stage::Stage;
use super::shared::view_options::ViewOption;
use crate::extras::accents::AccentsOption;
use crate::extras::chance::{Bag, Rng, Seed};
use crate::extras::wordlist::Entry;
use crate::hangman::say_goodbye;
use anagrams::Anagrams;
use session::JumbleSession;

#[derive(Args, Debug)]
pub struct JumbleOptions {
    #[command(flatten)]
    list: ListOptions,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    view: ViewOption,
    #[command(flatten)]
    echo: EchoOption,
    #[command(flatten)]
    accents: AccentsOption,
}

pub fn run(options: &JumbleOptions) -> Result<()> {
    let mut rng = options.seed.rng()?;
    let list = options.list.load()?;
    let anagrams = Anagrams::new(&list.entries);
    let mut bag = fill_bag(&anagrams, &mut rng)?;
    let mut session = JumbleSession {
        stage: Stage::new(options.echo.console(), options.view.open()),
        anagrams: &anagrams,
        accents: options.accents.chosen(),
        is_spoken: options.view.is_spoken(),
        score: 0,
        progress: String::new(),
    };
    welcome(&mut session.stage, &list)?;
    replay(|| {
        let (entry, shown) = draw_jumble(&mut bag, &anagrams, &mut rng);
        let (place, all) = bag.progress();
        session.progress = format!("{place} of {all}");
        session.play(entry, shown)
    })?;
    Ok(say_goodbye(&mut session.stage.console)?)
}

fn fill_bag<'a>(anagrams: &Anagrams<'a>, rng: &mut Rng) -> Result<Bag<&'a Entry>> {
    let playable = anagrams.playable();
    // Tried on a copy of the generator, so that the check has no effect on a seed's games.
    let mut trial = rng.clone();
    let has_fit_jumble = |entry: &&Entry| anagrams.jumble(entry.puzzle(), &mut trial).is_some();
    ensure!(
        playable.is_empty() || playable.iter().any(has_fit_jumble),
        "no word of the list can be jumbled: every jumble would be unfit for a class"
    );
    Bag::new(playable, rng)
        .context("no word of the list can be jumbled: every order of its letters is in the list")
}

/// An entry that has no fit jumble is passed over. It is not taken out of the bag, because
/// that would change the order in which a seed gives the rest.
fn draw_jumble<'a>(
    bag: &mut Bag<&'a Entry>,
    anagrams: &Anagrams<'_>,
    rng: &mut Rng,
) -> (&'a Entry, String) {
    loop {
        let entry = *bag.draw(rng);
        if let Some(jumble) = anagrams.jumble(entry.puzzle(), rng) {
            return (entry, jumble);
        }
    }
}

fn welcome(stage: &mut Stage, list: &LoadedList) -> io::Result<()> {
    stage.introduce(list);
    stage.say("Welcome to Word Jumble! Put the letters in order to make a word.")?;
    if stage.console.is_terminal {
        stage.say("Type ? for a clue, and again for a letter. An empty line gives up.")
    } else {
        stage.say("Type ? for a clue, or an empty line to give up.")
    }
}
