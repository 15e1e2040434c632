//! Which of a student's files is the program, and which are built along with it.

use std::path::Path;

use anyhow::{Result, bail};

use super::files;
use super::language::{Language, plain_name};
use super::source_file::SourceFile;

/// Folders that are copied, but hold nobody's own work.
const BORROWED: [&str; 2] = ["node_modules", "site-packages"];
/// How the six languages read an answer.
const WAYS_TO_READ: [&str; 7] = [
    "input(",
    "stdin",
    "system.in",
    "scanf",
    "getline",
    "getchar",
    "cin >>",
];
const MOST_NAMES_TOLD: usize = 5;

/// How to tell the program that was asked for from a student's other files. All are in small letters.
pub struct Telltales {
    /// What its file's name is likely to hold.
    pub names: &'static [&'static str],
    /// What its source is likely to hold.
    pub words: &'static [&'static str],
}

pub fn sources(folder: &Path) -> Result<Vec<SourceFile>> {
    let mut sources = Vec::new();
    for path in files::all_in(folder)? {
        let is_borrowed = path
            .iter()
            .any(|name| BORROWED.map(Path::new).contains(&name.as_ref()));
        if !is_borrowed && let Some(language) = Language::of(&path) {
            sources.push(SourceFile::read(folder, path, language));
        }
    }
    Ok(sources)
}

/// The one of `sources` that is the program, or why that is unknown.
pub fn main_file<'a>(sources: &'a [SourceFile], telltales: &Telltales) -> Result<&'a SourceFile> {
    let mut left: Vec<&SourceFile> = sources.iter().collect();
    left.retain(|file| file.language.is_script() || file.has_main());
    prefer(&mut left, |file| {
        file.language.is_script() || file.always_has_main()
    });
    prefer(&mut left, |file| !is_test(file, sources));
    let rivals = left.clone();
    prefer(&mut left, |file| {
        !rivals
            .iter()
            .any(|rival| is_module_of(file, rival, telltales))
    });
    prefer(&mut left, |file| seems_the_program(file, telltales));
    // A notebook is often handed in along with the script that was exported from it.
    prefer(&mut left, |file| plain_name(&file.path) == file.path);
    match left[..] {
        [main] => Ok(main),
        [] => bail!("There is no program in Python, Java, C, C++, JavaScript or Rust"),
        _ => bail!(
            "It is unclear which file is the program: {}. Grade the right one by its name",
            names_of(&left)
        ),
    }
}

/// Whether `file` is to be built along with `main`.
pub fn goes_with(file: &SourceFile, main: &SourceFile, sources: &[SourceFile]) -> bool {
    // `words.ipynb` or `words.py.txt` must not be saved over a `words.py` that was handed in.
    let is_a_double =
        file.path != file.saved_as && sources.iter().any(|other| other.path == file.saved_as);
    if file.language != main.language || file.path == main.path || is_a_double {
        return false;
    }
    if sources.iter().any(|other| other.uses(file)) {
        // A C file that another includes must not be compiled a second time.
        return !matches!(file.language, Language::C | Language::Cpp);
    }
    let is_another_program = !file.language.is_script() && file.always_has_main();
    !is_another_program && (!file.is_named_like_a_test() || main.is_named_like_a_test())
}

/// Keeps the files that are `better`, if any are.
fn prefer(files: &mut Vec<&SourceFile>, better: impl Fn(&SourceFile) -> bool) {
    if files.iter().any(|file| better(file)) {
        files.retain(|file| better(file));
    }
}

/// A name is not enough, since a student may call the game itself test2.py.
fn is_test(file: &SourceFile, sources: &[SourceFile]) -> bool {
    file.is_named_like_a_test()
        && (holds(file, &["assert", "expect("]) || sources.iter().any(|other| file.uses(other)))
}

/// A file with `if __name__ == "__main__"` is a module of main.py, but not of a demo.py
/// that imports it.
fn is_module_of(file: &SourceFile, whole: &SourceFile, telltales: &Telltales) -> bool {
    whole.uses(file) && (has_a_likely_name(whole, telltales) || !file.text.contains("__main__"))
}

/// A program in German has none of the likely words, but it does read answers.
fn seems_the_program(file: &SourceFile, telltales: &Telltales) -> bool {
    has_a_likely_name(file, telltales) || holds(file, telltales.words) || holds(file, &WAYS_TO_READ)
}

fn has_a_likely_name(file: &SourceFile, telltales: &Telltales) -> bool {
    let stem = file.path.file_stem().unwrap_or_default();
    let stem = stem.to_string_lossy().to_lowercase();
    telltales.names.iter().any(|name| stem.contains(name))
}

fn holds(file: &SourceFile, words: &[&str]) -> bool {
    let text = file.text.to_lowercase();
    words.iter().any(|word| text.contains(word))
}

fn names_of(files: &[&SourceFile]) -> String {
    let told = files.iter().take(MOST_NAMES_TOLD);
    let names: Vec<String> = told.map(|file| file.path.display().to_string()).collect();
    names.join(", ")
}
