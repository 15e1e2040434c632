//! The plain game: how soon it starts, and how it scales.

use std::env;
use std::path::Path;

use anyhow::{Result, ensure};

use crate::measure::{HANGMAN, median_milliseconds, median_run, scratch_file, time_until};

const STARTS: usize = 201;
const BSD_HANGMAN: &str = "/usr/games/hangman";

pub fn start() -> Result<()> {
    let earlier = env::var("HANGMAN_BASELINE").ok();
    let mut programs = vec![("ours", HANGMAN, "puzzle string: ")];
    programs.extend(
        earlier
            .as_deref()
            .map(|path| ("HANGMAN_BASELINE", path, "puzzle string: ")),
    );
    if Path::new(BSD_HANGMAN).exists() {
        programs.push(("bsdgames", BSD_HANGMAN, "Guess:"));
    } else {
        println!("bsdgames is not installed, so it is left out");
    }
    // By turns, so that a busy moment slows all alike.
    let mut times = vec![Vec::new(); programs.len()];
    for _ in 0..STARTS {
        for ((_, path, prompt), times) in programs.iter().zip(&mut times) {
            times.push(time_until(path, &[], prompt)?);
        }
    }
    for ((name, ..), times) in programs.iter().zip(times) {
        println!(
            "{name}: {:.2} ms to the first prompt",
            median_milliseconds(times)
        );
    }
    Ok(())
}

pub fn games() -> Result<()> {
    for games in [10_000, 100_000] {
        let script =
            scratch_file("SPAM AND EGGS\n5\nS\nT\nA\nE\nO\nP\nM\nN\nD\nG\ny\n".repeat(games))?;
        let run = median_run(5, &[], Some(script.path()))?;
        ensure!(run.stdout.matches("You win").count() == games);
        println!(
            "{games} games: {:.3} s, {:.1} MB",
            run.seconds, run.megabytes
        );
    }
    Ok(())
}
