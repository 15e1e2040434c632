//! Slide: how soon a photo opens, and how soon and how well hints come.

use std::time::Instant;

use anyhow::{Context, Result};
use jpeg_encoder::{ColorType, Encoder};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::measure::{Dialogue, HANGMAN, median_milliseconds, time_until};

const PHOTO_WIDTH: u16 = 4_000;
const PHOTO_HEIGHT: u16 = 3_000;
const JPEG_QUALITY: u8 = 75;
const BOARDS: u32 = 100;

pub fn photo_and_hints() -> Result<()> {
    photo()?;
    (3..=5).try_for_each(hints)
}

fn photo() -> Result<()> {
    let file = tempfile::Builder::new().suffix(".jpg").tempfile()?;
    let encoder = Encoder::new_file(file.path(), JPEG_QUALITY)?;
    encoder.encode(
        &grainy_gradient(),
        PHOTO_WIDTH,
        PHOTO_HEIGHT,
        ColorType::Rgb,
    )?;
    let arguments = ["slide", "--image", &file.path().to_string_lossy()];
    let times = (0..9)
        .map(|_| time_until(HANGMAN, &arguments, "q: quit"))
        .collect::<Result<_>>()?;
    let megabytes = file.as_file().metadata()?.len() as f64 / 1e6;
    println!(
        "12-megapixel JPEG of {megabytes:.1} MB: {:.0} ms to the first frame",
        median_milliseconds(times)
    );
    Ok(())
}

/// Grain makes it as hard to compress as a camera's picture.
fn grainy_gradient() -> Vec<u8> {
    let mut rng = Pcg64::seed_from_u64(1);
    let mut samples = Vec::new();
    for y in 0..PHOTO_HEIGHT {
        for x in 0..PHOTO_WIDTH {
            for level in [x / 20, y / 15, (x + y) / 35] {
                samples.push(level as u8 + rng.random_range(0..40));
            }
        }
    }
    samples
}

fn hints(size: u32) -> Result<()> {
    let mut most_moves = 0;
    let mut slowest: f64 = 0.0;
    for seed in 0..BOARDS {
        let mut game = Dialogue::start(&[
            "slide",
            "--size",
            &size.to_string(),
            "--seed",
            &seed.to_string(),
        ])?;
        let mut moves = 0;
        while !game.said.contains("Solved") {
            let asked = Instant::now();
            game.answer("?")?;
            slowest = slowest.max(asked.elapsed().as_secs_f64() * 1e3);
            let tile = game
                .word_after("Hint: move ")
                .context("no hint")?
                .to_owned();
            game.answer(&tile)?;
            moves += 1;
        }
        most_moves = most_moves.max(moves);
    }
    println!(
        "{size}x{size}, {BOARDS} boards: at most {most_moves} moves by hints, slowest hint {slowest:.0} ms"
    );
    Ok(())
}
