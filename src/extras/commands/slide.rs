//! `hangman slide`: a sliding picture.
//!
//! `board`, `game` and `hint` are the rules. `lines` and `keys` each turn their own input
//! into the same `Move`. The `picture` is a `photo` or else the built-in `seaside`, and
//! `draw` puts it on the screen.

mod bitmap;
mod board;
mod draw;
mod game;
mod hint;
mod keys;
mod lines;
mod photo;
mod picture;
mod seaside;

use std::io::{BufRead, Write};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::{Args, value_parser};

use crate::console::Console;
use crate::extras::chance::Seed;
use crate::extras::terminal::streams;
use board::Board;
use game::Game;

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
}

pub fn run<R: BufRead, W: Write>(options: &Options, console: &mut Console<R, W>) -> Result<()> {
    let asked = options.size.map(usize::from);
    let size = options
        .start
        .as_ref()
        .map(Board::size)
        .or(asked)
        .unwrap_or(3);
    ensure!(
        asked.is_none_or(|asked| asked == size),
        "--start is a {size}x{size} board, and --size says otherwise"
    );
    let photo = options.image.as_deref().map(photo::open).transpose()?;
    let (mut rng, mut start) = (options.seed.rng()?, options.start.clone());
    let new_game = || {
        Game::new(
            start
                .take()
                .unwrap_or_else(|| Board::shuffled(size, &mut rng)),
        )
    };
    if options.lines || !streams::is_interactive() {
        lines::play(console, new_game)?;
    } else {
        keys::play(&photo.unwrap_or_else(seaside::paint), new_game)?;
    }
    Ok(console.say_goodbye()?)
}
