//! How long a right submission takes to grade.

use anyhow::{Result, ensure};

use crate::measure::median_run;

pub fn own_game() -> Result<()> {
    let run = median_run(5, &["grade", "--exact"], None)?;
    ensure!(run.stdout.contains("14 of 14"));
    println!("our own game, by all 14 rules: {:.2} s", run.seconds);
    Ok(())
}
