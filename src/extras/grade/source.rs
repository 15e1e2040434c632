//! From a student's files to a program that runs, in a copy of its own.

pub mod archive;
mod build;
mod choose;
pub mod files;
mod language;
mod neighbours;

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use tempfile::TempDir;

use super::run::program::Program;
use super::verdict::{Checked, Stop};
use crate::extras::terminal::signals::Interrupt;
use choose::SourceFile;
use files::Part;
use language::Language;

/// A submission's copy, which is deleted when this is dropped.
pub struct Copy {
    folder: TempDir,
    sources: Vec<SourceFile>,
    /// The place in `sources` of the file that is the program.
    main: usize,
}

/// Whether `path` is work to build and run, as opposed to a command.
pub fn is_submission(path: &Path) -> bool {
    path.exists() && may_be_a_program(path) && !files::is_runnable_script(path)
}

pub fn may_be_a_program(path: &Path) -> bool {
    path.is_dir() || Language::of(path).is_some() || archive::is_zip(path)
}

impl Copy {
    /// A folder or a zip whole, or else one file and those beside it that it names.
    pub fn of_path(path: &Path) -> Checked<Self> {
        if Language::of(path).is_none() || path.is_dir() {
            return Self::of_parts(&[Part::named_as_it_is(path)], None);
        }
        let name = path.file_name().map(Path::new);
        Self::of_parts(&neighbours::with_those_it_names(path), name)
    }

    /// `main` names the program, if the teacher has.
    pub fn of_parts(parts: &[Part], main: Option<&Path>) -> Checked<Self> {
        let copy = || -> Result<Self> {
            let folder = TempDir::new()?;
            let work = folder.path().join("work");
            files::copy(parts, &work).context("The submission could not be copied")?;
            let sources = choose::sources(&work)?;
            let named = sources
                .iter()
                .position(|source| Some(source.path.as_path()) == main);
            let main = named.map_or_else(|| choose::main_file(&sources), Ok)?;
            Ok(Self {
                folder,
                sources,
                main,
            })
        };
        copy().map_err(|error| Stop::Unsure(format!("{error:#}.")))
    }

    /// From the top of the submission.
    pub fn main_file(&self) -> &Path {
        &self.sources[self.main].path
    }

    /// Compiles the program, if its language needs that.
    pub fn build(&self, timeout: Duration, interrupt: &Interrupt) -> Checked<Program> {
        let job = build::Job {
            work: self.folder.path().join("work"),
            built: self.folder.path().join("built"),
            main: &self.sources[self.main],
            sources: &self.sources,
            interrupt,
        };
        let command = job.command()?;
        Program::new(
            command,
            job.work.join(home(self.main_file())),
            timeout,
            interrupt,
        )
        .map_err(|error| Stop::Unsure(format!("The grader could not start the program: {error}.")))
    }
}

/// The folder that a student would run `main` from: its own, or the one above `src`.
fn home(main: &Path) -> PathBuf {
    let folder = main.parent().unwrap_or(Path::new(""));
    folder.iter().take_while(|name| *name != "src").collect()
}

/// A package or a header that this machine lacks, such as conio.h, may be no fault of
/// the student's. Nor may a file that only Windows would find, as it ignores case.
pub fn excuse_missing_package(stop: Stop) -> Stop {
    const SIGNS: [&str; 6] = [
        "ModuleNotFoundError",
        "Cannot find module",
        "Cannot find package",
        "No such file or directory",
        "' file not found",
        "unlinked crate",
    ];
    match stop {
        Stop::Failed(story) if SIGNS.iter().any(|sign| story.contains(sign)) => Stop::Unsure(
            format!("The program needs a package or file that is not on this machine.\n{story}"),
        ),
        stop => stop,
    }
}
