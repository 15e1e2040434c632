//! The command that runs a student's program, once it is compiled.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::choose::SourceFile;
use super::files;
use super::language::Language;
use crate::extras::grade::finding::{Checked, Finding, clipped, excerpt};
use crate::extras::grade::program::Status;
use crate::extras::grade::runner::{Folder, RealProgram};
use crate::extras::grade::text;
use crate::extras::terminal::signals::Interrupt;

/// A terminal waits three times this.
const BUILD_TIMEOUT: Duration = Duration::from_secs(100);
const MESSAGE_LINES: usize = 40;
/// A package or a header that this machine lacks, such as conio.h, may be no fault of
/// the student's. Nor may a file that only Windows would find, as it ignores case.
const SIGNS_OF_A_LACK: [&str; 4] = [
    "No such file or directory",
    "' file not found",
    "unlinked crate",
    " does not exist",
];

type Command = Vec<OsString>;

pub struct Job<'a> {
    /// The student's files.
    pub work: PathBuf,
    /// Where the compiler's output goes.
    pub built: PathBuf,
    /// The folder of `work` that the program is run from.
    pub home: PathBuf,
    pub main: &'a SourceFile,
    pub sources: &'a [SourceFile],
    pub header_folders: &'a [PathBuf],
    pub interrupt: &'a Interrupt,
}

impl Job<'_> {
    /// `interpreter` takes the place of the language's usual tool.
    pub fn command(&self, interpreter: Option<&str>) -> Checked<Command> {
        let interpreter = interpreter.filter(|_| self.main.language.is_script());
        let tool = interpreter.map_or_else(|| self.main.language.tool(), Ok)?;
        match self.main.language {
            Language::Python | Language::JavaScript => {
                let script = self.main.path.strip_prefix(&self.home).map_err(failed)?;
                Ok(command(tool, &[&Path::new(".").join(script)]))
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
        build.extend(
            self.header_folders
                .iter()
                .flat_map(|it| command("-idirafter", &[it])),
        );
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
        build.extend(self.rewritten(java_path)?);
        fs::create_dir(&self.built).map_err(failed)?;
        self.compile(build)?;
        // It is started dozens of times, and the -XX flags make a start quicker.
        let java = "java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Dfile.encoding=UTF-8 -cp";
        Ok(command(java, &[&self.built, &self.main_class()?]))
    }

    /// The class that came from the main file and has the method `main`.
    fn main_class(&self) -> Checked<String> {
        let source = java_path(self.main);
        let source = source.file_name().unwrap_or_default().as_encoded_bytes();
        let is_main = |class: &&PathBuf| {
            let bytes = fs::read(self.built.join(class)).unwrap_or_default();
            // A class file has its methods' and its source's names, each after a tag and a length.
            [b"main", source].iter().all(|name| {
                let constant = [&[1, 0, name.len() as u8], *name].concat();
                bytes.windows(constant.len()).any(|it| it == constant)
            })
        };
        let classes = files::all_in(&self.built).map_err(failed)?;
        // A class that only calls `main` has the name too, but the file is not named after it.
        let is_namesake = |class: &&PathBuf| class.file_stem() == java_path(self.main).file_stem();
        let class = classes
            .iter()
            .filter(is_main)
            .min_by_key(|it| !is_namesake(it));
        let class = class.ok_or_else(|| failed("no class has a main method"))?;
        Ok(class.with_extension("").to_string_lossy().replace('/', "."))
    }

    fn cargo(&self, package: &Path) -> Checked<Command> {
        let (package, target) = (Path::new(".").join(package), self.built.join("target"));
        let cargo = command(
            "cargo install --quiet --debug --jobs 2 --path",
            &[&package, &"--root", &self.built, &"--target-dir", &target],
        );
        // Cargo also fails when it cannot download a crate.
        self.compile(cargo).map_err(|it| Finding {
            is_fault: it.is_fault && it.evidence.contains("could not compile"),
            ..it
        })?;
        match &files::entries(&self.built.join("bin")).map_err(failed)?[..] {
            [program] => Ok(command("", &[program])),
            _ => Err(failed(
                "it is unclear which of the package's binaries is the program",
            )),
        }
    }

    /// Saves the main file and those that go with it as UTF-8, each at the path that `place` gives it.
    fn rewritten(&self, place: impl Fn(&SourceFile) -> PathBuf) -> Checked<Command> {
        let goes_with_main = |source: &&SourceFile| {
            let is_used = self.sources.iter().any(|other| other.uses(source));
            let is_apart = source.has_main() || source.is_named_like_a_test();
            // A Java class that is used must be compiled, and a C file that is included must not be.
            source.language == self.main.language
                && if is_used {
                    source.language == Language::Java
                } else {
                    !is_apart
                }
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
            fs::write(self.work.join(&path), &source.text).map_err(failed)?;
            if !paths.contains(&path) {
                paths.push(path);
            }
        }
        Ok(paths.into_iter().map(OsString::from).collect())
    }

    /// On a terminal like any other run, so that it too is ended on Ctrl-C or at its limit.
    fn compile(&self, compiler: Command) -> Checked {
        let name = compiler[0].display().to_string();
        let folder = Folder::Shared(self.work.clone());
        let program =
            RealProgram::new(compiler, folder, BUILD_TIMEOUT, self.interrupt).map_err(failed)?;
        let (status, message) = program.run_to_the_end();
        let top = self.work.with_file_name("");
        let message = message
            .replace(&format!("{}/", self.work.display()), "")
            .replace(&*top.to_string_lossy(), "");
        let is_lacking = SIGNS_OF_A_LACK.iter().any(|it| message.contains(it));
        let cause = match status {
            Status::Exited(0) => return Ok(()),
            Status::Runaway(cause) => {
                return Err(failed(format!(
                    "{name} passed a limit. {}",
                    cause.trim_end_matches('.')
                )));
            }
            Status::Waiting | Status::Unknown(_) => {
                return Err(failed(format!("{name} did not finish")));
            }
            _ if is_lacking => "The program needs a package or file that is not on this machine.",
            _ => "The program does not compile.",
        };
        let mut lines: Vec<&str> = message.lines().collect();
        // The first error is the cause, and the last line is the compiler's summary.
        if lines.len() > MESSAGE_LINES {
            lines.drain(MESSAGE_LINES..lines.len() - 1);
        }
        let error = text::error_lines(&message).next();
        Err(Finding {
            // A compiler that was killed has named no error.
            is_fault: !is_lacking && error.is_some(),
            error: clipped(error.unwrap_or_default()),
            evidence: format!("{name} said:\n{}", excerpt(&lines.join("\n"))),
            ..Finding::doubt(cause)
        })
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

pub fn failed(cause: impl std::fmt::Display) -> Finding {
    Finding::doubt(format!("The program could not be built: {cause:#}."))
}

/// A download renames files, and a public class must be in a file of its own name.
fn java_path(source: &SourceFile) -> PathBuf {
    match public_class(&source.text) {
        Some(class) => source.path.with_file_name(format!("{class}.java")),
        None => source.path.clone(),
    }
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
