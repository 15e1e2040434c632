//! The solver's peak memory on the longest words that it does not know.

use anyhow::Result;

use crate::measure::{median_run, scratch_file};

/// About as many characters as a Chinese dictionary for adults uses.
const CHARACTERS: u32 = 5_000;

pub fn long_words() -> Result<()> {
    let english: String = ('a'..='z').cycle().take(4_000).collect();
    print_peak("4,000 letters, the dictionary", &["solve", &english])?;

    let word = |at: u32| format!("{}{}\n", character(at), character(at * 7 + at / CHARACTERS));
    let list = scratch_file((0..4 * CHARACTERS).map(word).collect::<String>())?;
    let chinese: String = (0..400).map(|at| character(at * 11 + 3)).collect();
    print_peak(
        "400 letters, 20,000 words in 5,000 Chinese characters",
        &["solve", &chinese, "--words", &list.path().to_string_lossy()],
    )
}

fn character(number: u32) -> char {
    char::from_u32(u32::from('一') + number % CHARACTERS).unwrap_or('一')
}

fn print_peak(case: &str, arguments: &[&str]) -> Result<()> {
    let run = median_run(1, arguments, None)?;
    println!("{case}: {:.0} MB, {:.1} s", run.megabytes, run.seconds);
    Ok(())
}
