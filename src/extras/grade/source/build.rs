//! The command that runs a student's program, once it is compiled.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::choose::SourceFile;
use super::files;
use super::language::Language;
use crate::extras::grade::evidence;
use crate::extras::grade::run::program::{Attempt, Program};
use crate::extras::grade::run::session::{Session, Status};
use crate::extras::grade::verdict::{Checked, Stop};
use crate::extras::terminal::signals::Interrupt;

const LONGEST_BUILD: Duration = Duration::from_secs(300);
const MESSAGE_LINES: usize = 40;

type Command = Vec<OsString>;

pub struct Job<'a> {
    /// The student's files.
    pub work: PathBuf,
    /// Where the compiler's output goes.
    pub built: PathBuf,
    pub main: &'a SourceFile,
    pub sources: &'a [SourceFile],
    pub interrupt: &'a Interrupt,
}

impl Job<'_> {
    pub fn command(&self) -> Checked<Command> {
        let tool = self.main.language.tool()?;
        match self.main.language {
            Language::Python | Language::JavaScript => {
                Ok(command(tool, &[&self.work.join(&self.main.path)]))
            }
            Language::Java => self.java(tool),
            Language::C | Language::Cpp => self.c(tool),
            Language::Rust => {
                let has_manifest =
                    |folder: &&Path| self.work.join(folder).join("Cargo.toml").is_file();
                match self.main.path.ancestors().find(has_manifest) {
                    Some(package) => self.cargo(package),
                    None => self.rustc(tool),
                }
            }
        }
    }

    fn c(&self, compiler: &str) -> Checked<Command> {
        let mut build = command(&format!("{compiler} -w -o"), &[&self.built]);
        build.extend(self.rewritten(|source| source.path.clone())?);
        build.push("-lm".into());
        self.compile(build)?;
        Ok(command("", &[&self.built]))
    }

    fn rustc(&self, rustc: &str) -> Checked<Command> {
        let words = format!("{rustc} --edition=2021 --crate-name=hangman -Awarnings -o");
        let main = Path::new(".").join(&self.main.path);
        self.compile(command(&words, &[&self.built, &main]))?;
        Ok(command("", &[&self.built]))
    }

    fn java(&self, javac: &str) -> Checked<Command> {
        let mut build = command(
            &format!("{javac} -nowarn -encoding UTF-8 -d"),
            &[&self.built],
        );
        // A download renames files, and a public class must be in a file of its own name.
        build.extend(self.rewritten(|source| match public_class(&source.text) {
            Some(class) => source.path.with_file_name(format!("{class}.java")),
            None => source.path.clone(),
        })?);
        fs::create_dir(&self.built).map_err(unsure)?;
        self.compile(build)?;
        // It is started dozens of times, and the -XX flags make a start quicker.
        let java = "java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Dfile.encoding=UTF-8 -cp";
        Ok(command(java, &[&self.built, &self.main_class()?]))
    }

    fn main_class(&self) -> Checked<String> {
        let has_main = |class: &&PathBuf| {
            let bytes = fs::read(self.built.join(class)).unwrap_or_default();
            // A class file lists each method's name as a tag, a length and the letters.
            bytes.windows(7).any(|window| window == b"\x01\0\x04main")
        };
        let classes = files::all_in(&self.built).map_err(unsure)?;
        let class = classes.iter().find(has_main);
        let class = class.ok_or_else(|| unsure("no class has a main method"))?;
        Ok(class.with_extension("").to_string_lossy().replace('/', "."))
    }

    fn cargo(&self, package: &Path) -> Checked<Command> {
        let (package, target) = (Path::new(".").join(package), self.work.join("target"));
        let cargo = command(
            "cargo install --quiet --debug --path",
            &[&package, &"--root", &self.built, &"--target-dir", &target],
        );
        match self.compile(cargo) {
            // Cargo also fails when it cannot download a crate.
            Err(Stop::Failed(story)) if !story.contains("could not compile") => {
                Err(Stop::Unsure(story))
            }
            compiled => compiled,
        }?;
        match &files::entries(&self.built.join("bin")).map_err(unsure)?[..] {
            [program] => Ok(command("", &[program])),
            _ => Err(unsure(
                "it is unclear which of the package's binaries is the program",
            )),
        }
    }

    /// Saves the main file and those that go with it as UTF-8, each at the path that `place` gives it.
    fn rewritten(&self, place: impl Fn(&SourceFile) -> PathBuf) -> Checked<Command> {
        let is_included = |source: &SourceFile| {
            source.language != Language::Java && self.sources.iter().any(|other| other.uses(source))
        };
        let goes_with_main = |source: &&SourceFile| {
            source.language == self.main.language
                && !source.has_main()
                && !source.is_named_like_a_test()
                && !is_included(source)
        };
        let others = self
            .sources
            .iter()
            .filter(|source| source.path != self.main.path)
            .filter(goes_with_main);
        let mut paths = Vec::new();
        for source in others.chain([self.main]) {
            // The dot keeps a name that starts with a dash from being an option.
            let path = Path::new(".").join(place(source));
            fs::write(self.work.join(&path), &source.text).map_err(unsure)?;
            if !paths.contains(&path) {
                paths.push(path);
            }
        }
        Ok(paths.into_iter().map(OsString::from).collect())
    }

    /// On a terminal like any other run, so that it too is ended on Ctrl-C or at its limit.
    fn compile(&self, compiler: Command) -> Checked {
        let name = compiler[0].display().to_string();
        let program = Program::new(compiler, self.work.clone(), LONGEST_BUILD, self.interrupt)
            .map_err(unsure)?;
        let attempt = Attempt::quick(&program);
        let mut session =
            Session::start(&attempt).map_err(|_| unsure(format!("{name} could not be started")))?;
        session.wait_for_end();
        let message = session
            .reply()
            .replace(&format!("{}/", self.work.display()), "");
        let mut lines: Vec<&str> = message.lines().collect();
        // The first error is the cause, and the last line is the compiler's summary.
        if lines.len() > MESSAGE_LINES {
            lines.drain(MESSAGE_LINES..lines.len() - 1);
        }
        match session.status {
            Status::Ended(exit) if exit.success() => Ok(()),
            Status::Ended(exit) if exit.code().is_some() => Err(Stop::Failed(format!(
                "The program does not compile.\n{name} said:\n{}",
                evidence::excerpt(&lines.join("\n"))
            ))),
            _ => Err(unsure(format!("{name} did not finish"))),
        }
    }
}

/// Our own `words`, and then `arguments` that may hold spaces.
fn command(words: &str, arguments: &[&dyn AsRef<OsStr>]) -> Command {
    let arguments = arguments
        .iter()
        .map(|argument| argument.as_ref().to_owned());
    words
        .split_whitespace()
        .map(OsString::from)
        .chain(arguments)
        .collect()
}

fn unsure(cause: impl std::fmt::Display) -> Stop {
    Stop::Unsure(format!("The program could not be built: {cause:#}."))
}

fn public_class(java: &str) -> Option<&str> {
    java.lines().find_map(|line| {
        let mut words = line
            .split([' ', '\t', '{', '<', '('])
            .filter(|word| !["", "final", "abstract"].contains(word));
        let is_declared = words.next()? == "public"
            && ["class", "interface", "enum", "record"].contains(&words.next()?);
        words.next().filter(|name| {
            is_declared
                && name
                    .chars()
                    .all(|c| c.is_alphanumeric() || "_$".contains(c))
        })
    })
}
