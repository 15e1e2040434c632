//! A command that the teacher has given, such as `ruby hangman.rb`, and the files that it gets.
//!
//! It runs in a copy, so it can change nothing of hers. If it names a file, the copy holds
//! only what it names and the source that this imports. Otherwise we cannot tell what it
//! needs, and the copy is of the whole current folder.

use std::env;
use std::ffi::OsString;
use std::path::{self, Component, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use super::files::{self, Part};
use super::language::Language;
use super::neighbours::Neighbours;
use super::script;
use super::tool::{self, Tool};
use crate::extras::grade::parallel::side_by_side;
use crate::extras::grade::run::runner::{Launch, Runner, scratch_folder};

/// A command may be a script that calls one of these, whose tools may lie outside the system.
const USUAL_LANGUAGES: [Language; 4] = [
    Language::Python,
    Language::JavaScript,
    Language::Java,
    Language::Rust,
];

pub struct GivenCommand {
    pub launch: Launch,
    pub neighbours: Neighbours,
    /// The launch needs this for as long as it runs.
    pub copy: Option<TempDir>,
}

impl GivenCommand {
    /// `words` is not empty. An unconfined command runs in the current folder itself.
    pub fn prepare(words: &[OsString], runner: &Runner) -> Result<Self> {
        let mut launch = launch_with_tools(words, runner);
        if !runner.is_confined {
            launch.folder = env::current_dir()?;
            return Ok(Self {
                launch,
                neighbours: Neighbours::default(),
                copy: None,
            });
        }
        let needs = Needs::of(words)?;
        let copy = scratch_folder()?;
        files::copy_unopened(&needs.parts, copy.path())
            .context("the command's files could not be copied; run it from the student's folder")?;
        launch.command = needs.words;
        launch.files = Some(copy.path().into());
        launch.rights.readable.push(copy.path().into());
        launch.rights.readable.extend(needs.read_in_place);
        launch.lacks_neighbours = needs.names_its_program;
        Ok(Self {
            launch,
            neighbours: needs.neighbours,
            copy: Some(copy),
        })
    }
}

fn launch_with_tools(words: &[OsString], runner: &Runner) -> Launch {
    let usual = side_by_side(&USUAL_LANGUAGES, |&language| Tool::of(language));
    if let Some(python) = Tool::of(Language::Python) {
        script::speed_up_python(python, runner);
    }
    let first = Tool::named(Path::new(&words[0]));
    let tools: Vec<&Tool> = usual.into_iter().flatten().chain(&first).collect();
    tool::launch_with(&tools, words.to_vec(), PathBuf::new())
}

/// What a command's words name.
#[derive(Default)]
struct Needs {
    /// The words, with each path as it must be written from within the copy.
    words: Vec<OsString>,
    parts: Vec<Part>,
    read_in_place: Vec<PathBuf>,
    neighbours: Neighbours,
    names_its_program: bool,
}

impl Needs {
    fn of(words: &[OsString]) -> Result<Self> {
        let mut needs = Self::default();
        needs.add_first_word(Path::new(&words[0]), words.len() > 1)?;
        for word in &words[1..] {
            needs.add_word(Path::new(word))?;
        }
        if !needs.names_its_program {
            let current = Path::new(".");
            ensure!(
                !files::holds_home(current),
                "a command that names no file may read all of the current folder, and this one \
                 holds your home; run it from the student's folder, or name the source file"
            );
            needs.parts = vec![Part::named_as_it_is(current)];
        }
        Ok(needs)
    }

    /// An interpreter or a compiled program runs where it is. Only a script is copied.
    fn add_first_word(&mut self, word: &Path, has_arguments: bool) -> Result<()> {
        let is_a_path = word.iter().count() > 1;
        if !is_a_path || !word.is_file() {
            self.words.push(word.into());
            return Ok(());
        }
        let is_in_bin = word.parent().is_some_and(|folder| folder.ends_with("bin"));
        let is_interpreter = is_in_bin && has_arguments;
        if is_interpreter || files::is_compiled(word) {
            self.names_its_program = !is_interpreter;
            self.add_in_place(word)
        } else {
            self.add_word(word)
        }
    }

    fn add_word(&mut self, word: &Path) -> Result<()> {
        if word.is_file() {
            self.add_file(word);
        } else if !word.is_dir() || files::holds_home(word) {
            self.words.push(word.into());
        } else if is_below_current_folder(word) {
            self.words.push(word.into());
            self.parts.push(Part {
                path: word.into(),
                name: word.into(),
            });
        } else {
            self.add_in_place(word)?;
        }
        Ok(())
    }

    fn add_in_place(&mut self, word: &Path) -> Result<()> {
        let absolute = path::absolute(word)?;
        self.words.push(absolute.clone().into());
        self.read_in_place.push(absolute);
        Ok(())
    }

    /// A file from outside the current folder goes to the top of the copy.
    fn add_file(&mut self, file: &Path) {
        let name = if is_below_current_folder(file) {
            file.to_owned()
        } else {
            Path::new(".").join(file.file_name().unwrap_or_default())
        };
        let neighbours = Neighbours::of(file);
        for part in &neighbours.imported {
            self.parts.push(Part {
                path: part.path.clone(),
                name: name.with_file_name(&part.name),
            });
        }
        self.neighbours.imported.extend(neighbours.imported);
        self.neighbours.left_out.extend(neighbours.left_out);
        self.words.push(name.clone().into());
        self.parts.push(Part {
            path: file.into(),
            name,
        });
        self.names_its_program = true;
    }
}

fn is_below_current_folder(path: &Path) -> bool {
    let mut components = path.components();
    components.all(|part| matches!(part, Component::CurDir | Component::Normal(_)))
}
