//! `hangman slide`: a sliding picture.
//!
//! `grid`, `game` and `hint` are the rules. `lines` and `keys` each turn their own input
//! into the same `Move`. The picture is a `photo`, and `draw` puts it on the screen.

mod bitmap;
mod draw;
mod game;
mod grid;
mod hint;
mod keys;
mod lines;
mod photo;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::{Args, value_parser};

use super::shared::dialogue::EchoOption;
use crate::extras::chance::{Rng, Seed};
use crate::extras::terminal::streams;
use crate::hangman::say_goodbye;
use game::SlideGame;
use grid::Grid;
use photo::Photo;

const USUAL_SIZE: usize = 3;

#[derive(Args, Debug)]
pub struct SlideOptions {
    /// How many tiles a side has, from 2 to 5 [default: 3]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(2..=5))]
    size: Option<u8>,
    /// Start from this board, such as "6 4 7 8 5 _ 3 2 1"
    #[arg(long, value_name = "TILES")]
    start: Option<Grid>,
    /// Use this PNG, JPEG or GIF as the picture
    #[arg(long, value_name = "FILE")]
    image: Option<PathBuf>,
    /// Print numbered boards and read lines, as on a pipe
    #[arg(long)]
    lines: bool,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    echo: EchoOption,
}

pub fn run(options: &SlideOptions) -> Result<()> {
    let console = &mut options.echo.console();
    let mut rng = options.seed.rng()?;
    let start = first_board(options, &mut rng)?;
    let photo = match &options.image {
        Some(path) => Photo::open(path)?,
        None => Photo::seaside()?,
    };
    let game = SlideGame::new(start, rng);
    if options.lines || !streams::is_interactive() {
        lines::play(console, game)?;
    } else {
        keys::play(&photo, game)?;
    }
    Ok(say_goodbye(console)?)
}

fn first_board(options: &SlideOptions, rng: &mut Rng) -> Result<Grid> {
    let asked_size = options.size.map(usize::from);
    let Some(start) = &options.start else {
        return Ok(Grid::shuffled(asked_size.unwrap_or(USUAL_SIZE), rng));
    };
    let size = start.size();
    ensure!(
        asked_size.is_none() || asked_size == Some(size),
        "--start is a {size}x{size} board, and --size says otherwise"
    );
    Ok(start.clone())
}
