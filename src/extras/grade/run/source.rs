//! From a student's files to a program that runs, in a copy of its own.
//!
//! The `files` are copied, out of an `archive` or with their `neighbours`. We `choose`
//! the one that is the program, find the `tool` for its `language`, and `build` it.

pub mod archive;
mod build;
mod cargo;
mod choose;
pub mod files;
mod java;
mod language;
mod neighbours;
mod notebook;
mod tool;

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use super::runner::{Launch, RealProgram, Runner, scratch_folder};
use crate::extras::grade::finding::{Checked, Finding};
use crate::extras::grade::parallel::side_by_side;
use crate::extras::grade::program::{Program, Status};
use build::Build;
use choose::SourceFile;
use files::Part;
use language::{Language, has_ending};
use tool::Tool;

/// A script is compiled only as it starts, and these tell that it could not be.
const SYNTAX_ERRORS: [&str; 3] = ["\nSyntaxError", "\nIndentationError", "\nTabError"];

/// A copy of a student's files, which is deleted when this is dropped.
pub struct Submission {
    work: TempDir,
    built: TempDir,
    sources: Vec<SourceFile>,
    /// The one of the `sources` that is the program.
    pub main: SourceFile,
}

pub fn may_be_a_program(path: &Path) -> bool {
    path.is_dir() || Language::of(path).is_some() || has_ending(path, "zip")
}

impl Submission {
    /// A folder or a zip whole, or else one file and those beside it that it names.
    pub fn of_path(path: &Path) -> Checked<Self> {
        if Language::of(path).is_none() || path.is_dir() {
            return Self::of_parts(&[Part::named_as_it_is(path)], None);
        }
        let name = path.file_name().map(Path::new);
        Self::of_parts(&neighbours::with_files_it_mentions(path), name)
    }

    /// `main` names the program, if the teacher has.
    pub fn of_parts(parts: &[Part], main: Option<&Path>) -> Checked<Self> {
        let copy = || -> Result<Self> {
            let (work, built) = (scratch_folder()?, scratch_folder()?);
            files::copy(parts, work.path()).context("The submission could not be copied")?;
            let sources = choose::sources(work.path())?;
            let named = sources.iter().find(|it| Some(&*it.path) == main);
            let main = named
                .map_or_else(|| choose::main_file(&sources), Ok)?
                .clone();
            let name = main.path.display();
            ensure!(!main.text.is_empty(), "{name} is empty or damaged");
            Ok(Self {
                work,
                built,
                sources,
                main,
            })
        };
        copy().map_err(|error| Finding::doubt(format!("{error:#}.")))
    }

    /// Also returns a remark, if the program had to be helped to start.
    pub fn build<'a>(
        &self,
        runner: &'a Runner,
        timeout: Duration,
    ) -> Checked<(RealProgram<'a>, Option<&'static str>)> {
        let main = &self.main;
        let tool = Tool::of(main.language).ok_or_else(|| {
            let name = main.language.tool_names()[0];
            Finding::doubt(format!(
                "The program needs {name}, which is not on the PATH."
            ))
        })?;
        let build = Build {
            work: self.work.path(),
            built: self.built.path(),
            main,
            sources: &self.sources,
            tool,
            runner,
        };
        let program = RealProgram::new(runner, build.launch()?, timeout).map_err(build::failed)?;
        let mut remark = None;
        if main.language.is_script() {
            let run = program.start();
            match run.status() {
                Status::Crashed(_) if SYNTAX_ERRORS.iter().any(|it| run.reply().contains(it)) => {
                    return Err(build::does_not_build(tool, run.reply()));
                }
                Status::Exited(0) => remark = self.add_call_to_game_loop()?,
                _ => {}
            }
        }
        Ok((program, remark))
    }

    /// For a script that ended without asking anything. The assignment's own skeleton does
    /// that, since it defines `game_loop` and never calls it.
    fn add_call_to_game_loop(&self) -> Checked<Option<&'static str>> {
        let SourceFile { text, saved_as, .. } = &self.main;
        let defines_it = |line: &str| {
            line.starts_with("def game_loop(") || line.starts_with("function game_loop(")
        };
        if !text.lines().any(defines_it) {
            return Ok(None);
        }
        let path = self.work.path().join(saved_as);
        fs::write(path, format!("{text}\ngame_loop()\n")).map_err(build::failed)?;
        Ok(Some(
            "The program defines game_loop and never calls it, so the grader called it.",
        ))
    }
}

/// A command runs in the current folder. It may read what its words name, and the tools
/// of any language, since it may be a script that calls one.
pub fn launch_of_command(words: &[OsString], current: PathBuf) -> Launch {
    let languages = [
        Language::Python,
        Language::JavaScript,
        Language::Java,
        Language::Rust,
    ];
    let usual = side_by_side(&languages, |&language| Tool::of(language));
    let first = Tool::named(Path::new(&words[0]));
    let tools = Vec::from_iter(usual.into_iter().flatten().chain(&first));
    let mut launch = tool::launch_with(&tools, words.to_vec(), current);
    let named = words.iter().map(PathBuf::from);
    launch
        .rights
        .readable
        .extend(named.filter(|it| !files::holds_home(it)));
    launch
}
