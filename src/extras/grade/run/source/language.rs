//! The languages that the grader can build and run, and the tools that each needs.
//!
//! To add one, give it a variant here, and count it. The compiler then names each place
//! that must know of it.

use std::path::{Path, PathBuf};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Python,
    JavaScript,
    Java,
    C,
    Cpp,
    Rust,
}

impl Language {
    pub const COUNT: usize = 6;

    pub fn of(path: &Path) -> Option<Self> {
        let ending = plain_name(path).extension()?.to_ascii_lowercase();
        Some(match ending.to_str()? {
            "py" => Self::Python,
            "js" | "mjs" | "cjs" => Self::JavaScript,
            "java" => Self::Java,
            "c" => Self::C,
            "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "rs" => Self::Rust,
            _ => return None,
        })
    }

    /// A script is a program as it stands. Any other file needs a `main`.
    pub fn is_script(self) -> bool {
        matches!(self, Self::Python | Self::JavaScript)
    }

    /// Its interpreters or compilers, the usual one first.
    pub fn tool_names(self) -> &'static [&'static str] {
        match self {
            Self::Python => &["python3", "python"],
            Self::JavaScript => &["node", "nodejs"],
            Self::Java => &["javac"],
            Self::C => &["cc", "gcc", "clang"],
            Self::Cpp => &["c++", "g++", "clang++"],
            Self::Rust => &["rustc"],
        }
    }
}

/// `hangman.py`, for the notebook `hangman.ipynb` or for `hangman.py.txt`. A second
/// download of that is called `hangman.py (1).txt` or `hangman.py-1.txt`.
pub fn plain_name(path: &Path) -> PathBuf {
    if has_ending(path, "ipynb") {
        return path.with_extension("py");
    }
    let inner = path.with_extension("");
    match inner.extension().and_then(|ending| ending.to_str()) {
        Some(ending) if has_ending(path, "txt") => {
            inner.with_extension(ending.split([' ', '-', '(']).next().unwrap_or(ending))
        }
        _ => path.to_owned(),
    }
}

pub fn is_c_source(path: &Path) -> bool {
    matches!(Language::of(path), Some(Language::C | Language::Cpp))
}

pub fn is_header(path: &Path) -> bool {
    has_ending(path, "h") || has_ending(path, "hpp")
}

pub fn has_ending(path: &Path, ending: &str) -> bool {
    path.extension()
        .is_some_and(|actual| actual.eq_ignore_ascii_case(ending))
}
