//! `hangman slide`: a sliding picture.
//!
//! `board`, `game` and `hint` are the rules. `lines` and `keys` each turn their own input
//! into the same `Move`. The picture is a `photo`, and `draw` puts it on the screen.

mod bitmap;
mod board;
mod draw;
mod game;
mod hint;
mod keys;
mod lines;
mod photo;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::{Args, value_parser};

use super::shared::dialogue::EchoOption;
use crate::extras::chance::Seed;
use crate::extras::terminal::streams;
use crate::hangman::say_goodbye;
use board::Board;
use game::Game;
use photo::Photo;

#[derive(Args, Debug)]
pub struct Options {
    /// How many tiles a side has, from 2 to 5 [default: 3]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(2..=5))]
    size: Option<u8>,
    /// Start from this board, such as "6 4 7 8 5 _ 3 2 1"
    #[arg(long, value_name = "TILES")]
    start: Option<Board>,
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

pub fn run(options: &Options) -> Result<()> {
    let console = &mut options.echo.console();
    let (mut rng, asked) = (options.seed.rng()?, options.size.map(usize::from));
    let shuffled = || Board::shuffled(asked.unwrap_or(3), &mut rng);
    let start = options.start.clone().unwrap_or_else(shuffled);
    let size = start.size();
    ensure!(
        asked.is_none_or(|asked| asked == size),
        "--start is a {size}x{size} board, and --size says otherwise"
    );
    let photo = options.image.as_deref().map(Photo::open).transpose()?;
    let game = Game::new(start, rng);
    if options.lines || !streams::is_interactive() {
        lines::play(console, game)?;
    } else {
        keys::play(&photo.map_or_else(Photo::seaside, Ok)?, game)?;
    }
    Ok(say_goodbye(console)?)
}
