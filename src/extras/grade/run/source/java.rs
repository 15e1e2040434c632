//! Building a program in Java.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::build::{self, Build, CommandLine, command, failed};
use super::files;
use super::source_file::SourceFile;
use crate::extras::grade::finding::Checked;
use crate::extras::grade::run::runner::supplied::JAVA_PAUSES;

const JAVAC_FLAGS: &str = "-J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -nowarn -encoding UTF-8 -d";
/// The -XX flags make each of its many starts quicker. Java ignores `HOME` and `TMPDIR`.
const JAVA_FLAGS: &str = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData \
    -Dfile.encoding=UTF-8 -Duser.home=. -Djava.io.tmpdir=. -cp";
/// What `.sleep(` follows in a pause. A student's own `dog.sleep(8)` is none.
const SLEEPERS: [&str; 4] = ["Thread", "currentThread()", "SECONDS", "MINUTES"];

pub fn build(build: &Build<'_>) -> Checked<CommandLine> {
    let pauses = build.supply("Pauses.java", JAVA_PAUSES)?;
    let javac = command(&build.tool.real, JAVAC_FLAGS, &[&build.built, &pauses]);
    let edited = build.save(|file| Ok(with_skippable_pauses(file).into_bytes()))?;
    // The edit does not suit every `sleep`, and an error must quote the student's own line.
    if build.compile([javac.clone(), edited].concat()).is_err() {
        build.compile([javac, build.save(build::as_utf8)?].concat())?;
    }
    let class = main_class(build.built, &build.main.saved_as).map_err(failed)?;
    let java = build.tool.real.with_file_name("java");
    Ok(command(&java, JAVA_FLAGS, &[&build.built, &class]))
}

/// `Thread.sleep(500)` and `SECONDS.sleep(1)` get a factor, which is 0 while pauses are skipped.
fn with_skippable_pauses(file: &SourceFile) -> String {
    let mut text = file.text.clone();
    // From the end, so that an insertion moves none of the places that are still to come.
    for (at, call) in file.code.rmatch_indices(".sleep(") {
        let before = &file.code[..at];
        if SLEEPERS.iter().any(|sleeper| before.ends_with(sleeper)) {
            text.insert_str(at + call.len(), "hangman_grade.Pauses.factor() * ");
        }
    }
    text
}

/// The class in `built` that came from the file `source` and has the method `main`.
fn main_class(built: &Path, source: &Path) -> Result<String> {
    let file_name = source.file_name().unwrap_or_default().as_encoded_bytes();
    let mut classes = files::all_in(built)?;
    classes.retain(|class| {
        let bytes = fs::read(built.join(class)).unwrap_or_default();
        has_name(&bytes, b"main") && has_name(&bytes, file_name)
    });
    // A class that only calls `main` has the name too, but the file is not named after it.
    let is_namesake = |class: &&PathBuf| class.file_stem() == source.file_stem();
    let class = classes.iter().find(is_namesake).or(classes.first());
    let class = class.context("no class has a main method")?;
    Ok(class.with_extension("").to_string_lossy().replace('/', "."))
}

/// A class file has the names of its methods and of its source, each after a tag and a length.
fn has_name(class_file: &[u8], name: &[u8]) -> bool {
    let entry = [&[1, 0, name.len() as u8], name].concat();
    class_file.windows(entry.len()).any(|bytes| bytes == entry)
}
