//! Building a student's program, and the command that then runs it.

use std::ffi::{OsStr, OsString};
use std::fmt::Display;
use std::fs;
use std::path::{Path, PathBuf};

use super::choose::SourceFile;
use super::language::{Language, is_header};
use super::tool::{self, Tool};
use super::{cargo, files, java};
use crate::extras::grade::finding::{Checked, Finding, clipped, excerpt};
use crate::extras::grade::program::Status;
use crate::extras::grade::run::runner::{JAVA_PAUSES, Launch, Runner};
use crate::extras::grade::text;

const MESSAGE_LINES: usize = 40;
/// The newest first. A compiler knows a standard by a letter until it is final.
const CPP_STANDARDS: [&str; 4] = [
    "-std=gnu++2c",
    "-std=gnu++2b",
    "-std=gnu++2a",
    "-std=gnu++1z",
];
/// The -XX flags make each of its many starts quicker. Java ignores `HOME` and `TMPDIR`.
const JAVA_FLAGS: &str = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData \
    -Dfile.encoding=UTF-8 -Duser.home=. -Djava.io.tmpdir=. -cp";

type Command = Vec<OsString>;

pub struct Build<'a> {
    /// The student's files.
    pub work: &'a Path,
    /// An empty folder for the compiler's output.
    pub built: &'a Path,
    pub main: &'a SourceFile,
    pub sources: &'a [SourceFile],
    pub tool: &'a Tool,
    pub runner: &'a Runner,
}

impl Build<'_> {
    pub fn launch(&self) -> Checked<Launch> {
        // A student runs her program from its own folder, or from the one above `src`.
        let folder = self.main.saved_as.parent().unwrap_or(Path::new(""));
        let start: PathBuf = folder.iter().take_while(|name| *name != "src").collect();
        let command = match self.main.language {
            Language::Python => self.script("", &start),
            // Node would keep a timer for tidying its memory, which looks like a pause.
            Language::JavaScript => self.script("--no-memory-reducer", &start),
            Language::Java => self.java(),
            Language::C => self.c(""),
            Language::Cpp => self.cpp(),
            Language::Rust => self.rust(),
        }?;
        let skips_sleeps =
            Path::new(&command[0]).starts_with(self.built) && has_sleeps_to_skip(&command[0]);
        let mut launch = tool::launch_with(&[self.tool], command, start);
        launch.files = Some(self.work.into());
        launch
            .rights
            .readable
            .extend([self.work.into(), self.built.into()]);
        launch.rights.skips_sleeps = skips_sleeps;
        Ok(launch)
    }

    fn script(&self, flags: &str, start: &Path) -> Checked<Command> {
        self.save(str::to_owned)?;
        let script = self.main.saved_as.strip_prefix(start).map_err(failed)?;
        Ok(command(&self.tool.real, flags, &[&here(script)]))
    }

    fn java(&self) -> Checked<Command> {
        let pauses = self.built.join("Pauses.java");
        fs::write(&pauses, JAVA_PAUSES).map_err(failed)?;
        let compile = |edit: fn(&str) -> String| {
            let flags = "-J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -nowarn -encoding UTF-8 -d";
            let javac = command(&self.tool.real, flags, &[&self.built, &pauses]);
            self.compile([javac, self.save(edit)?].concat())
        };
        // The edit does not suit every `sleep`, and an error must quote the student's own line.
        compile(java::without_pauses).or_else(|_| compile(str::to_owned))?;
        let class = java::main_class(self.built, &self.main.saved_as).map_err(failed)?;
        let java = self.tool.real.with_file_name("java");
        Ok(command(&java, JAVA_FLAGS, &[&self.built, &class]))
    }

    fn cpp(&self) -> Checked<Command> {
        let is_known = |flag: &&str| self.tool.answer(&[flag, "-E", "-xc++", "-"]).is_some();
        let newest = CPP_STANDARDS.into_iter().find(is_known).unwrap_or_default();
        // A new standard forbids some old programs, such as one with `cin >> pointer`.
        self.c(newest).or_else(|error| self.c("").or(Err(error)))
    }

    fn c(&self, standard: &str) -> Checked<Command> {
        let program = self.built.join("program");
        let mut cc = command(&self.tool.real, &format!("{standard} -w -o"), &[&program]);
        cc.extend(self.save(str::to_owned)?);
        let files = files::all_in(self.work).map_err(failed)?;
        for header in files.iter().filter(|it| is_header(it)) {
            cc.extend(["-idirafter".into(), here(header).with_file_name("").into()]);
        }
        cc.push("-lm".into());
        self.compile(cc)?;
        Ok(vec![program.into()])
    }

    fn rust(&self) -> Checked<Command> {
        self.save(str::to_owned)?;
        let has_manifest = |folder: &&Path| self.work.join(folder).join("Cargo.toml").is_file();
        if let Some(package) = self.main.path.ancestors().find(has_manifest) {
            return self.cargo(&here(package));
        }
        let (program, main) = (self.built.join("program"), here(&self.main.saved_as));
        let flags = "--edition=2021 --crate-name=hangman -Awarnings -Cstrip=debuginfo -o";
        self.compile(command(&self.tool.real, flags, &[&program, &main]))?;
        Ok(vec![program.into()])
    }

    fn cargo(&self, package: &Path) -> Checked<Command> {
        let cargo = self.tool.real.with_file_name("cargo");
        let target = self.built.join("target");
        let places: [&dyn AsRef<OsStr>; 5] =
            [&package, &"--root", &self.built, &"--target-dir", &target];
        let mut install = command(&cargo, "install --quiet --debug --jobs=2 --path", &places);
        if self.runner.is_confined {
            let describe = "metadata --no-deps --format-version=1 --manifest-path";
            let manifest = package.join("Cargo.toml");
            let metadata = self.compile(command(&cargo, describe, &[&manifest]))?;
            let options = cargo::download(&cargo, &metadata, &self.built.join("vendor"));
            install.extend(options.map_err(failed)?);
        }
        self.compile(install)?;
        let bin = self.built.join("bin");
        match &files::all_in(&bin).map_err(failed)?[..] {
            [program] => Ok(vec![bin.join(program).into()]),
            _ => Err(failed("it is unclear which of its binaries is the program")),
        }
    }

    /// Saves the main file and those that go with it as UTF-8, and returns their paths.
    fn save(&self, edit: fn(&str) -> String) -> Checked<Command> {
        let others = self.sources.iter();
        let others = others.filter(|it| it.goes_with(self.main, self.sources));
        let mut paths = Vec::new();
        for source in others.chain([self.main]) {
            let path = here(&source.saved_as);
            fs::write(self.work.join(&path), edit(&source.text)).map_err(failed)?;
            if !paths.contains(&path) {
                paths.push(path);
            }
        }
        Ok(paths.into_iter().map(OsString::from).collect())
    }

    /// Confined like any other run, and like it ended on Ctrl-C. Returns what was said.
    fn compile(&self, compiler: Command) -> Checked<String> {
        // Rust links with the C compiler.
        let linker = (self.main.language == Language::Rust).then(|| Tool::of(Language::C));
        let tools = Vec::from_iter(linker.flatten().into_iter().chain([self.tool]));
        let mut launch = tool::launch_with(&tools, compiler, self.work.into());
        launch.rights.writable.push(self.built.into());
        let (status, said) = self.runner.run_to_the_end(launch).map_err(failed)?;
        let said = said.replace(&format!("{}/", self.work.display()), "");
        match status {
            Status::Exited(0) => Ok(said),
            Status::Runaway(limit) => Err(Finding::doubt(format!("The build failed. {limit}"))),
            Status::Waiting | Status::Unknown(_) => Err(failed("the build did not finish")),
            Status::Exited(_) | Status::Crashed(_) | Status::Refused(_) => {
                Err(does_not_build(self.tool, &said))
            }
        }
    }
}

/// This is a doubt, and no fault. The program may only need a newer `tool`, or a header
/// such as conio.h that the student's own machine has.
pub fn does_not_build(tool: &Tool, said: &str) -> Finding {
    let mut lines: Vec<&str> = said.lines().collect();
    // The first error is the cause, and the last line is the compiler's summary.
    if lines.len() > MESSAGE_LINES {
        lines.drain(MESSAGE_LINES..lines.len() - 1);
    }
    let cause = format!("The program does not build with {}.", tool.version());
    Finding {
        error: clipped(text::error_lines(said).next().unwrap_or_default()),
        evidence: format!("The message was:\n{}", excerpt(&lines.join("\n"))),
        ..Finding::doubt(cause)
    }
}

pub fn failed(cause: impl Display) -> Finding {
    Finding::doubt(format!("The program could not be built: {cause:#}."))
}

/// A binary names the library's functions that it calls, such as `usleep`. If it can start a
/// second thread, that may be timing the player, who would lose at once without its sleep.
fn has_sleeps_to_skip(binary: &OsStr) -> bool {
    let bytes = fs::read(binary).unwrap_or_default();
    let text = String::from_utf8_lossy(&bytes);
    let thread_starters = ["pthread_create", "thrd_create", "_M_start_thread"];
    let has_threads = thread_starters.iter().any(|name| text.contains(name));
    cfg!(target_os = "linux") && text.contains("sleep") && !has_threads
}

/// The dot keeps a name that starts with a dash from being an option.
fn here(path: &Path) -> PathBuf {
    Path::new(".").join(path)
}

/// Our own `flags`, and then `arguments` that may hold spaces.
fn command(tool: &Path, flags: &str, arguments: &[&dyn AsRef<OsStr>]) -> Command {
    let mut command = vec![tool.into()];
    command.extend(flags.split_whitespace().map(OsString::from));
    command.extend(arguments.iter().map(OsString::from));
    command
}
