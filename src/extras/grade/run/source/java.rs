//! What the grader must know of Java's source and class files.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use super::files;

/// The name that the file must have, whatever a download has made of it.
pub fn public_class(java: &str) -> Option<&str> {
    java.lines().find_map(|line| {
        let is_in_name = |c: char| c.is_alphanumeric() || c == '_';
        let mut words = line
            .trim_start()
            .strip_prefix("public ")?
            .split(|c| !is_in_name(c))
            .filter(|word| !["", "final", "abstract"].contains(word));
        let is_type = ["class", "interface", "enum", "record"].contains(&words.next()?);
        words.next().filter(|_| is_type)
    })
}

/// `Thread.sleep(500)` and `SECONDS.sleep(1)` get a factor, which is 0 while pauses are skipped.
pub fn without_pauses(java: &str) -> String {
    java.replace(".sleep(", ".sleep(hangman_grade.Pauses.factor() * ")
}

/// The class in `built` that came from the file `source` and has the method `main`.
pub fn main_class(built: &Path, source: &Path) -> Result<String> {
    let file_name = source.file_name().unwrap_or_default().as_encoded_bytes();
    let mut classes = files::all_in(built)?;
    classes.retain(|class| {
        let bytes = fs::read(built.join(class)).unwrap_or_default();
        // A class file has its methods' and its source's names, each after a tag and a length.
        let has = |name: &[u8]| files::holds(&bytes, &[&[1, 0, name.len() as u8], name].concat());
        has(b"main") && has(file_name)
    });
    // A class that only calls `main` has the name too, but the file is not named after it.
    let class = classes
        .iter()
        .min_by_key(|it| it.file_stem() != source.file_stem());
    let class = class.context("no class has a main method")?;
    Ok(class.with_extension("").to_string_lossy().replace('/', "."))
}
