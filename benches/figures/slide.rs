//! Slide: how soon a photo opens, and how soon and how well hints come.

use std::time::Instant;

use anyhow::{Context, Result};
use image::{Rgb, RgbImage};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::measure::{Dialogue, HANGMAN, median_milliseconds, time_until};

const BOARDS: u32 = 100;

pub fn photo_and_hints() -> Result<()> {
    photo()?;
    (3..=5).try_for_each(hints)
}

fn photo() -> Result<()> {
    // Grain makes it as hard to compress as a camera's picture.
    let mut rng = Pcg64::seed_from_u64(1);
    let photo = RgbImage::from_fn(4_000, 3_000, |x, y| {
        Rgb([x / 20, y / 15, (x + y) / 35].map(|level| level as u8 + rng.random_range(0..40)))
    });
    let file = tempfile::Builder::new().suffix(".jpg").tempfile()?;
    photo.save(&file)?;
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
