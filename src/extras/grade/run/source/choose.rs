//! Which of a student's files is the program.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::language::{Language, has_ending, plain_name};
use super::{files, java, notebook};
use crate::extras::grade::text::tokens;

/// Folders that are copied, but hold nobody's own work.
const BORROWED: [&str; 2] = ["node_modules", "site-packages"];
const LIKELY_NAMES: [&str; 3] = ["hangman", "main", "game"];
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

#[derive(Clone)]
pub struct SourceFile {
    /// From the top of the submission.
    pub path: PathBuf,
    /// Where its tool needs it to be, as `hangman.py` for `hangman.py.txt`.
    pub saved_as: PathBuf,
    pub language: Language,
    pub text: String,
}

impl SourceFile {
    fn read(folder: &Path, path: PathBuf, language: Language) -> Result<Self> {
        let (mut text, mut saved_as) = (files::text_of(&folder.join(&path))?, plain_name(&path));
        if has_ending(&path, "ipynb") {
            // A damaged one counts as empty, which matters only if it is the program.
            text = notebook::script(&text).unwrap_or_default();
        }
        if let (Language::Java, Some(class)) = (language, java::public_class(&text)) {
            saved_as.set_file_name(format!("{class}.java"));
        }
        Ok(Self {
            path,
            saved_as,
            language,
            text,
        })
    }

    /// Whether it is to be built along with `main`.
    pub fn goes_with(&self, main: &Self, sources: &[Self]) -> bool {
        let is_wanted = if sources.iter().any(|other| other.uses(self)) {
            // A C file that another includes must not be compiled a second time.
            !matches!(self.language, Language::C | Language::Cpp)
        } else {
            !self.has_main() && (!self.is_named_like_a_test() || main.is_named_like_a_test())
        };
        is_wanted && self.language == main.language && self.path != main.path
    }

    /// Whether it defines `main`, as in `int main(` or `void main(`, outside a comment.
    fn has_main(&self) -> bool {
        let calls = self
            .text
            .match_indices("main")
            .filter(|(at, _)| self.text[at + 4..].trim_start().starts_with('('));
        calls
            .map(|(at, _)| self.text[..at].lines().last().unwrap_or_default())
            .any(|before| {
                !before.contains("//")
                    && tokens(before)
                        .last()
                        .is_none_or(|word| ["int", "void", "fn"].contains(&word))
            })
    }

    /// As are `testgame.py`, `WordsTest.java` and `tests/words.c`, but not `latest.py`.
    fn is_named_like_a_test(&self) -> bool {
        let path = self.path.to_string_lossy().replace("Test", " test ");
        let mut words = path.split(|c: char| !c.is_alphabetic());
        words.any(|word| word.to_lowercase().starts_with("test"))
    }

    /// A name is not enough, since a student may call the game itself test2.py.
    fn is_test(&self, sources: &[Self]) -> bool {
        let tests_something =
            self.holds(&["assert", "expect("]) || sources.iter().any(|other| self.uses(other));
        self.is_named_like_a_test() && tests_something
    }

    /// Whether it imports or includes `other`. Java needs no import for a class beside it.
    fn uses(&self, other: &Self) -> bool {
        let is_java = self.language == Language::Java;
        let name = if self.language.is_script() || is_java {
            other.saved_as.file_stem()
        } else {
            other.saved_as.file_name()
        };
        let name = name.unwrap_or_default().to_string_lossy();
        let mut imports = self.text.lines().filter(|line| {
            let is_import = |word: &str| ["import", "require", "include"].contains(&word);
            tokens(line).any(is_import)
                || (is_java && line.contains(['(', ';']) && !line.contains('"'))
        });
        self.path != other.path && imports.any(|line| files::mentions(line, &name))
    }

    /// A file with `if __name__ == "__main__"` is a module of main.py, but not of a demo.py
    /// that imports it.
    fn is_module_of(&self, whole: &Self) -> bool {
        whole.uses(self) && (whole.has_a_likely_name() || !self.text.contains("__main__"))
    }

    fn has_a_likely_name(&self) -> bool {
        let stem = self.path.file_stem().unwrap_or_default();
        let stem = stem.to_string_lossy().to_lowercase();
        LIKELY_NAMES.iter().any(|name| stem.contains(name))
    }

    fn holds(&self, words: &[&str]) -> bool {
        let text = self.text.to_lowercase();
        words.iter().any(|word| text.contains(word))
    }

    fn seems_a_game(&self) -> bool {
        self.has_a_likely_name() || self.holds(&["guess", "hangman", "puzzle"])
    }
}

pub fn sources(folder: &Path) -> Result<Vec<SourceFile>> {
    let mut sources = Vec::new();
    for path in files::all_in(folder)? {
        let is_borrowed = BORROWED
            .iter()
            .any(|it| path.iter().any(|name| name == *it));
        if let Some(language) = Language::of(&path).filter(|_| !is_borrowed) {
            sources.push(SourceFile::read(folder, path, language)?);
        }
    }
    Ok(sources)
}

/// The one of `sources` that is the program, or why that is unknown.
pub fn main_file(sources: &[SourceFile]) -> Result<&SourceFile> {
    let can_run = |it: &&SourceFile| it.language.is_script() || it.has_main();
    let mut left = Vec::from_iter(sources.iter().filter(can_run));
    prefer(&mut left, |it| !it.is_test(sources));
    let rivals = left.clone();
    prefer(&mut left, |it| {
        !rivals.iter().any(|rival| it.is_module_of(rival))
    });
    // A game in German has none of our words, but it does read answers.
    prefer(&mut left, |it| it.seems_a_game() || it.holds(&WAYS_TO_READ));
    // A notebook is often handed in along with the script that was exported from it.
    prefer(&mut left, |it| plain_name(&it.path) == it.path);
    let names = left.iter().take(5).map(|it| it.path.to_string_lossy());
    match left[..] {
        [main] => Ok(main),
        [] => bail!("There is no program in Python, Java, C, C++, JavaScript or Rust"),
        _ => bail!(
            "It is unclear which file is the program: {}. Grade the right one by its name",
            Vec::from_iter(names).join(", ")
        ),
    }
}

/// Keeps the files that are `better`, if any are.
fn prefer(files: &mut Vec<&SourceFile>, better: impl Fn(&SourceFile) -> bool) {
    if files.iter().any(|it| better(it)) {
        files.retain(|it| better(it));
    }
}
