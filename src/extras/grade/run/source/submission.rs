//! One student's files: our copy of them, and the program that is built from it.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Error, Result, ensure};
use tempfile::TempDir;

use super::build::{self, Build};
use super::choose::{self, Telltales};
use super::files::{self, Part};
use super::language::{Language, has_ending};
use super::neighbours::Neighbours;
use super::source_file::SourceFile;
use super::tool::{self, Tool};
use super::{c, java, rust, script};
use crate::extras::grade::finding::{Checked, Finding};
use crate::extras::grade::program::Status;
use crate::extras::grade::run::runner::{RealProgram, Runner, scratch_folder};

/// A copy of a student's files, which is deleted when this is dropped.
pub struct Submission {
    work: TempDir,
    built: TempDir,
    sources: Vec<SourceFile>,
    /// The one of the `sources` that is the program.
    pub main: SourceFile,
    /// There are none unless a single file was named.
    pub neighbours: Neighbours,
}

pub fn may_be_a_program(path: &Path) -> bool {
    path.is_dir() || Language::of(path).is_some() || has_ending(path, "zip")
}

impl Submission {
    /// A folder or a zip whole, or else one file and the source that it imports.
    pub fn of_path(path: &Path, telltales: &Telltales) -> Checked<Self> {
        let mut parts = vec![Part::named_as_it_is(path)];
        if Language::of(path).is_none() || path.is_dir() {
            return Self::of_parts(&parts, telltales);
        }
        let neighbours = Neighbours::of(path);
        parts.extend(neighbours.imported.clone());
        let submission = Self::copy(&parts, Some(&parts[0].name), telltales).map_err(as_doubt)?;
        Ok(Self {
            neighbours,
            ..submission
        })
    }

    pub fn of_parts(parts: &[Part], telltales: &Telltales) -> Checked<Self> {
        Self::copy(parts, None, telltales).map_err(as_doubt)
    }

    /// `main` names the program, if the teacher has.
    fn copy(parts: &[Part], main: Option<&Path>, telltales: &Telltales) -> Result<Self> {
        let work = scratch_folder()?;
        files::copy(parts, work.path()).context("The submission could not be copied")?;
        let sources = choose::sources(work.path())?;
        let main = match sources.iter().find(|source| Some(&*source.path) == main) {
            Some(named) => named.clone(),
            None => choose::main_file(&sources, telltales)?.clone(),
        };
        let name = main.path.display();
        ensure!(!main.text.is_empty(), "{name} is empty or damaged");
        Ok(Self {
            work,
            built: scratch_folder()?,
            sources,
            main,
            neighbours: Neighbours::default(),
        })
    }

    pub fn build<'a>(&self, runner: &'a Runner, timeout: Duration) -> Checked<RealProgram<'a>> {
        let build = Build {
            work: self.work.path(),
            built: self.built.path(),
            main: &self.main,
            sources: &self.sources,
            tool: self.tool()?,
            runner,
        };
        let command = match self.main.language {
            Language::Python => script::python(&build),
            Language::JavaScript => script::javascript(&build),
            Language::Java => java::build(&build),
            Language::C => c::build_c(&build),
            Language::Cpp => c::build_cpp(&build),
            Language::Rust => rust::build(&build),
        }?;
        let skips_sleeps = build.has_sleeps_to_skip(Path::new(&command[0]));
        let mut launch = tool::launch_with(&[build.tool], command, self.main.working_folder());
        launch.files = Some(build.work.into());
        launch.rights.readable.push(build.work.into());
        launch.rights.readable.push(build.built.into());
        launch.rights.skips_sleeps = skips_sleeps;
        launch.lacks_neighbours = !self.neighbours.left_out.is_empty();
        launch.encoding = self.main.encoding;
        RealProgram::new(runner, launch, timeout).map_err(build::failed)
    }

    /// A script is compiled only as it starts. Fails if the runs of `program` have shown
    /// that it cannot be.
    pub fn check_syntax(&self, program: &RealProgram<'_>) -> Checked {
        match program.first_start() {
            Some((Status::Crashed(_), reply))
                if self.main.language.is_script() && script::is_syntax_error(reply) =>
            {
                Err(build::does_not_build(self.tool()?, reply))
            }
            _ => Ok(()),
        }
    }

    /// If `program` is a script that defines this function, and has ended without asking
    /// anything, its later runs will call the function. Returns whether they will.
    pub fn call_if_idle(&self, program: &RealProgram<'_>, function: &str) -> Checked<bool> {
        let is_idle = matches!(program.first_start(), Some((Status::Exited(0), _)));
        if !is_idle || !script::defines(&self.main, function) {
            return Ok(false);
        }
        let path = self.work.path().join(&self.main.saved_as);
        script::add_call(&path, function).map_err(build::failed)?;
        Ok(true)
    }

    fn tool(&self) -> Checked<&'static Tool> {
        let language = self.main.language;
        Tool::of(language).ok_or_else(|| {
            let name = language.tool_names()[0];
            Finding::doubt(format!(
                "The program needs {name}, which is not on the PATH."
            ))
        })
    }
}

fn as_doubt(error: Error) -> Finding {
    Finding::doubt(format!("{error:#}."))
}
