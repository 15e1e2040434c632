//! Finding the interpreter or compiler that the teacher's shell would run, and its files.
//!
//! What is on the `PATH` may be only a shim, as with pyenv and rustup, which picks a
//! version by settings that a confined program cannot read. So the tool is asked, once,
//! where it really is.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;

use super::files::holds_home;
use super::language::Language;
use crate::extras::grade::run::runner::Launch;

/// What a tool needs of the folder above its `bin`. The rest may be private, as are
/// `~/.cargo/credentials.toml` and `~/.local/share`.
const INSTALLED: &str = "bin lib lib64 libexec include conf jre pyvenv.cfg share/terminfo \
    ssl x86_64-conda-linux-gnu aarch64-conda-linux-gnu";
const ASK_PYTHON: &str = "import site, sys; print(sys.executable, site.getuserbase(), \
    site.getusersitepackages(), sys.base_prefix + '/lib', sep='\\n')";

pub struct Tool {
    /// As the `PATH` has it.
    found: PathBuf,
    pub real: PathBuf,
    /// Python's says where `pip install --user` puts packages.
    variables: Vec<(&'static str, OsString)>,
    libraries: Vec<PathBuf>,
}

impl Tool {
    /// The first of the language's tools that works.
    pub fn of(language: Language) -> Option<&'static Self> {
        static FOUND: [OnceLock<Option<Tool>>; Language::COUNT] =
            [const { OnceLock::new() }; Language::COUNT];
        let found = FOUND[language as usize].get_or_init(|| Self::find(language));
        found.as_ref()
    }

    fn find(language: Language) -> Option<Self> {
        let mut names = language.tool_names().iter();
        names.find_map(|name| Self::ask(language, on_the_path(Path::new(name))?))
    }

    /// The first word of a command, such as `ruby`, `./game` or `python3.12`.
    pub fn named(name: &Path) -> Option<Self> {
        let found = on_the_path(name)?;
        // With a slash, it may be the student's, and must not be run unconfined.
        if name.to_str()?.starts_with("python") && name.iter().count() == 1 {
            return Self::ask(Language::Python, found);
        }
        Some(Self::at(found.clone(), found))
    }

    fn at(found: PathBuf, real: PathBuf) -> Self {
        Self {
            found,
            real,
            variables: Vec::new(),
            libraries: Vec::new(),
        }
    }

    fn ask(language: Language, found: PathBuf) -> Option<Self> {
        let ask = |question: &[&str]| answer(Command::new(&found).args(question));
        let real = match language {
            Language::Python => {
                // -I keeps it from importing a student's module from the current folder.
                let answer = ask(&["-I", "-c", ASK_PYTHON])?;
                let mut paths = answer.lines().map(PathBuf::from);
                return Some(Self {
                    real: paths.next()?,
                    variables: vec![("PYTHONUSERBASE", paths.next()?.into())],
                    libraries: paths.take(2).collect(),
                    found,
                });
            }
            Language::JavaScript => ask(&["-p", "process.execPath"])?.lines().next()?.into(),
            Language::Java => {
                let settings = ask(&["-J-XshowSettings:properties", "-J-version"])?;
                let home = settings.split_once("java.home = ")?.1.lines().next()?;
                Path::new(home.trim_end_matches("/jre")).join("bin/javac")
            }
            Language::Rust => {
                // Not here, where a student's rust-toolchain.toml could name any program.
                let mut rustc = Command::new(&found);
                let root = answer(rustc.args(["--print", "sysroot"]).current_dir("/"))?;
                Path::new(root.lines().next()?).join("bin/rustc")
            }
            Language::C | Language::Cpp => ask(&["--version"]).map(|_| found.clone())?,
        };
        Some(Self::at(found, real))
    }

    /// What it says to these arguments, unless it fails.
    pub fn answer(&self, arguments: &[&str]) -> Option<String> {
        answer(Command::new(&self.real).args(arguments))
    }

    /// As in "Python 3.11.7".
    pub fn version(&self) -> String {
        let answer = self
            .answer(&["--version"])
            .or_else(|| self.answer(&["-version"]));
        answer.unwrap_or_default().lines().take(1).collect()
    }

    /// All that it may need to read.
    fn files(&self) -> Vec<PathBuf> {
        let mut files = self.libraries.clone();
        for program in [&self.found, &self.real] {
            files.extend(installation_of(program));
            if let Ok(behind_link) = program.canonicalize() {
                files.extend(installation_of(&behind_link));
            }
        }
        files.sort();
        files.dedup();
        files.retain(|path| path.exists());
        files
    }
}

fn installation_of(program: &Path) -> Vec<PathBuf> {
    let mut files = vec![program.to_owned()];
    if let Some(bin) = program.parent()
        && let Some(top) = bin.parent()
        && bin.ends_with("bin")
        && !holds_home(top)
    {
        files.extend(INSTALLED.split_whitespace().map(|name| top.join(name)));
    }
    files
}

/// A launch that may read these `tools`, and finds each on its `PATH` before its shim.
pub fn launch_with(tools: &[&Tool], command: Vec<OsString>, folder: PathBuf) -> Launch {
    let mut launch = Launch::new(command);
    launch.folder = folder;
    for tool in tools {
        launch.rights.readable.extend(tool.files());
        let holds_shim = |folder: &PathBuf| tool.found.parent() == Some(folder);
        if let Some(at) = launch.path.iter().position(holds_shim) {
            launch.path.insert(at, tool.real.with_file_name(""));
        }
        launch.variables.extend(tool.variables.clone());
    }
    launch
}

fn on_the_path(name: &Path) -> Option<PathBuf> {
    if name.iter().count() > 1 {
        return std::path::absolute(name).ok();
    }
    let path = env::var_os("PATH")?;
    let folders = env::split_paths(&path).filter(|folder| folder.is_absolute());
    let mut files = folders.map(|folder| folder.join(name));
    files.find(|file| file.is_file())
}

/// Its stdout, and then its stderr, which is where Java answers.
fn answer(command: &mut Command) -> Option<String> {
    let output = command.stdin(Stdio::null()).output().ok()?;
    if !output.status.success() {
        return None;
    }
    let text = [output.stdout, output.stderr].concat();
    Some(String::from_utf8_lossy(&text).into_owned())
}
