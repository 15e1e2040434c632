//! Prints every figure in docs/benchmarks.md, by running the release program.
//!
//! `cargo bench` runs all the sections, and `cargo bench -- NAME` runs one.

mod grade;
mod lists;
mod measure;
mod memory;
mod ngrams;
mod plain;
mod slide;
mod solver;

use std::env;

use anyhow::Result;

type Section = (&'static str, fn() -> Result<()>);

const SECTIONS: &[Section] = &[
    ("start", plain::start),
    ("games", plain::games),
    ("lists", lists::scaling),
    ("slide", slide::photo_and_hints),
    ("solver", solver::wins),
    ("memory", memory::long_words),
    ("evil", solver::evil),
    ("waits", solver::waits),
    ("grade", grade::one_program),
    ("class", grade::class),
];

fn main() -> Result<()> {
    // `cargo test --all-targets` runs this too, unoptimised and without the flag.
    if !env::args().any(|argument| argument == "--bench") {
        return Ok(());
    }
    let wanted = env::args()
        .skip(1)
        .find(|argument| !argument.starts_with('-'));
    for (name, section) in SECTIONS {
        if wanted.as_ref().is_none_or(|wanted| wanted == name) {
            println!("\n## {name}");
            section()?;
        }
    }
    Ok(())
}
