//! What building a program takes in every language: saving its source, and running its compiler.

use std::ffi::{OsStr, OsString};
use std::fmt::Display;
use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use super::choose;
use super::source_file::SourceFile;
use super::tool::{self, Tool};
use crate::extras::grade::finding::{Checked, Finding, clipped, excerpt};
use crate::extras::grade::program::Status;
use crate::extras::grade::run::runner::{Launch, Runner, errand};
use crate::extras::grade::text;

const MESSAGE_LINES: usize = 40;
const THREAD_STARTERS: [&str; 3] = ["pthread_create", "thrd_create", "_M_start_thread"];

/// A program's name, and then its arguments.
pub type CommandLine = Vec<OsString>;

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
    /// Saves the main file and those that go with it, each under the name that its tool needs
    /// and with the `contents` that it needs. Returns their paths.
    pub fn save(&self, contents: impl Fn(&SourceFile) -> Checked<Vec<u8>>) -> Checked<CommandLine> {
        let goes_with_main = |file: &&SourceFile| choose::goes_with(file, self.main, self.sources);
        let others = self.sources.iter().filter(goes_with_main);
        let mut paths = Vec::new();
        for source in others.chain([self.main]) {
            let path = here(&source.saved_as).into_os_string();
            fs::write(self.work.join(&path), contents(source)?).map_err(failed)?;
            if !paths.contains(&path) {
                paths.push(path);
            }
        }
        Ok(paths)
    }

    /// The bytes of `file` as it was handed in.
    pub fn bytes_of(&self, file: &SourceFile) -> Checked<Vec<u8>> {
        fs::read(self.work.join(&file.path)).map_err(failed)
    }

    /// Writes a file of our own among the compiler's output, and returns its path.
    pub fn supply(&self, name: &str, text: &str) -> Checked<PathBuf> {
        let path = self.built.join(name);
        fs::write(&path, text).map_err(failed)?;
        Ok(path)
    }

    /// Runs the language's own tool, and returns what it said.
    pub fn compile(&self, compiler: CommandLine) -> Checked<String> {
        self.run(self.launch(&[self.tool], compiler))
    }

    pub fn launch(&self, tools: &[&Tool], compiler: CommandLine) -> Launch {
        let mut launch = tool::launch_with(tools, compiler, self.work.into());
        launch.rights.writable.push(self.built.into());
        launch
    }

    /// A compiler is confined like any other run, and like it is ended on Ctrl-C.
    pub fn run(&self, compiler: Launch) -> Checked<String> {
        let (status, said) = errand::run_to_the_end(self.runner, compiler).map_err(failed)?;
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

    /// Whether `program` is a binary of this build whose sleeps the kernel should skip.
    ///
    /// A binary names the library's functions that it calls, such as `usleep`. If it can start
    /// a second thread, that may be timing the player, who would lose at once without its sleep.
    pub fn has_sleeps_to_skip(&self, program: &Path) -> bool {
        if !cfg!(target_os = "linux") || !program.starts_with(self.built) {
            return false;
        }
        let bytes = fs::read(program).unwrap_or_default();
        let text = String::from_utf8_lossy(&bytes);
        text.contains("sleep") && !THREAD_STARTERS.iter().any(|name| text.contains(name))
    }
}

/// For `Build::save`, where the tool wants UTF-8.
pub fn as_utf8(file: &SourceFile) -> Checked<Vec<u8>> {
    Ok(file.text.clone().into_bytes())
}

/// The command that runs a `program` which has just been linked. A confined linker can change
/// no file's mode, so we make it runnable.
pub fn runnable(program: PathBuf) -> Checked<CommandLine> {
    fs::set_permissions(&program, Permissions::from_mode(0o755)).map_err(failed)?;
    Ok(vec![program.into()])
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

/// The dot keeps a name that starts with a dash from being an option.
pub fn here(path: &Path) -> PathBuf {
    Path::new(".").join(path)
}

/// Our own `flags`, and then `arguments` that may hold spaces.
pub fn command(tool: &Path, flags: &str, arguments: &[&dyn AsRef<OsStr>]) -> CommandLine {
    let mut command = vec![tool.into()];
    command.extend(flags.split_whitespace().map(OsString::from));
    command.extend(arguments.iter().map(OsString::from));
    command
}
