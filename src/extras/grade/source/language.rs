//! The languages that the grader can build and run, and the tools that each needs.

use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::OnceLock;

use crate::extras::grade::finding::{Checked, Finding};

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
    pub fn of(path: &Path) -> Option<Self> {
        Some(
            match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
                "py" => Self::Python,
                "js" | "mjs" | "cjs" => Self::JavaScript,
                "java" => Self::Java,
                "c" => Self::C,
                "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
                "rs" => Self::Rust,
                _ => return None,
            },
        )
    }

    /// A script is a program as it stands. Any other file needs a `main`.
    pub fn is_script(self) -> bool {
        matches!(self, Self::Python | Self::JavaScript)
    }

    /// The first of its interpreters or compilers that works.
    pub fn tool(self) -> Checked<&'static str> {
        static FOUND: [OnceLock<Option<&str>>; 6] = [const { OnceLock::new() }; 6];
        let names: &[&'static str] = match self {
            Self::Python => &["python3", "python"],
            Self::JavaScript => &["node", "nodejs"],
            Self::Java => &["javac"],
            Self::C => &["cc", "gcc", "clang"],
            Self::Cpp => &["c++", "g++", "clang++"],
            Self::Rust => &["rustc"],
        };
        let found =
            FOUND[self as usize].get_or_init(|| names.iter().copied().find(|name| works(name)));
        found.ok_or_else(|| {
            Finding::doubt(format!(
                "The program needs {}, which is not on the PATH.",
                names[0]
            ))
        })
    }
}

pub fn is_header(path: &Path) -> bool {
    path.extension()
        .is_some_and(|ending| ending == "h" || ending == "hpp")
}

/// Being there is not enough: macOS has a `javac` that only says where to get one.
fn works(tool: &str) -> bool {
    let flag = if tool == "javac" {
        "-version"
    } else {
        "--version"
    };
    let run = Command::new(tool).arg(flag).stdin(Stdio::null()).output();
    run.is_ok_and(|run| run.status.success())
}
