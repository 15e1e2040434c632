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

use super::finding::{Checked, Finding};
use super::runner::{Folder, RealProgram};
use crate::extras::terminal::signals::Interrupt;
use choose::SourceFile;
use files::Part;
use language::Language;

/// A copy of a student's files, which is deleted when this is dropped.
pub struct Submission {
    folder: TempDir,
    sources: Vec<SourceFile>,
    /// The place in `sources` of the file that is the program.
    main: usize,
    /// Where else a compiler is to look for headers.
    header_folders: Vec<PathBuf>,
    /// What a runnable script asks to be run by.
    interpreter: Option<String>,
}

pub fn may_be_a_program(path: &Path) -> bool {
    path.is_dir() || Language::of(path).is_some() || archive::is_zip(path)
}

impl Submission {
    /// A folder or a zip whole, or else one file and those beside it that it names.
    pub(super) fn of_path(path: &Path) -> Checked<Self> {
        if Language::of(path).is_none() || path.is_dir() {
            return Self::of_parts(&[Part::named_as_it_is(path)], None);
        }
        let name = path.file_name().map(Path::new);
        Ok(Self {
            header_folders: neighbours::header_folders(path),
            interpreter: files::interpreter_of(path),
            ..Self::of_parts(&neighbours::with_files_it_mentions(path), name)?
        })
    }

    /// `main` names the program, if the teacher has.
    pub(super) fn of_parts(parts: &[Part], main: Option<&Path>) -> Checked<Self> {
        let copy = || -> Result<Self> {
            // By its real name, which is the one that a crash will cite.
            let folder = TempDir::new_in(std::env::temp_dir().canonicalize()?)?;
            let work = folder.path().join("work");
            files::copy(parts, &work).context("The submission could not be copied")?;
            let sources = choose::sources(&work)?;
            let named = sources
                .iter()
                .position(|it| Some(it.path.as_path()) == main);
            let main = named.map_or_else(|| choose::main_file(&sources), Ok)?;
            let headers = files::all_in(&work)?
                .into_iter()
                .filter(|it| language::is_header(it));
            let header_folders = headers
                .map(|it| Path::new(".").join(it).with_file_name(""))
                .collect();
            Ok(Self {
                folder,
                sources,
                main,
                header_folders,
                interpreter: None,
            })
        };
        copy().map_err(|error| Finding::doubt(format!("{error:#}.")))
    }

    /// From the top of the submission.
    pub fn main_file(&self) -> &Path {
        &self.sources[self.main].path
    }

    /// Compiles the program, if its language needs that.
    pub(super) fn build(&self, timeout: Duration, interrupt: &Interrupt) -> Checked<RealProgram> {
        let job = build::Job {
            work: self.folder.path().join("work"),
            built: self.folder.path().join("built"),
            home: home(self.main_file()),
            main: &self.sources[self.main],
            sources: &self.sources,
            header_folders: &self.header_folders,
            interrupt,
        };
        let command = job.command(self.interpreter.as_deref())?;
        let folder = Folder::Copied {
            top: job.work,
            home: job.home,
        };
        RealProgram::new(command, folder, timeout, interrupt).map_err(build::failed)
    }
}

/// The folder that a student would run `main` from: its own, or the one above `src`.
fn home(main: &Path) -> PathBuf {
    let folder = main.parent().unwrap_or(Path::new(""));
    folder.iter().take_while(|name| *name != "src").collect()
}
