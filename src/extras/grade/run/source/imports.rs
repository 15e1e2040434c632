//! Which other source files a source file asks for.

use std::path::Path;

use super::code::{self, mentions};
use super::language::Language;

/// The words by which languages that we do not know ask for a file.
const OTHER_KEYWORDS: [&str; 8] = [
    "import",
    "include",
    "load",
    "require",
    "require_once",
    "require_relative",
    "source",
    "use",
];

/// The statements of one file in which it names other source.
#[derive(Clone)]
pub struct Imports(String);

impl Imports {
    pub fn in_text(text: &str, language: Option<Language>) -> Self {
        let Some(language) = language else {
            return Self(lines_with(text, &OTHER_KEYWORDS));
        };
        Self(match language {
            Language::Python => lines_with(&code::bare(text, language), &["import"]),
            Language::Rust => lines_with(&code::bare(text, language), &["mod"]),
            // Java needs no import for a class beside it.
            Language::Java => code::bare(text, language),
            // These two put a file's name in quotes.
            Language::C | Language::Cpp => {
                lines_with(&code::without_comments(text, language), &["include"])
            }
            Language::JavaScript => {
                let keywords = ["require", "import", "from"];
                lines_with(&code::without_comments(text, language), &keywords)
            }
        })
    }

    /// Whether they name this file or folder, with or without its ending.
    pub fn name_module(&self, path: &Path) -> bool {
        let stem = path.file_stem().unwrap_or_default();
        mentions(&self.0, &stem.to_string_lossy())
    }

    /// Whether they name this file with its ending, as C does.
    pub fn name_file(&self, path: &Path) -> bool {
        let name = path.file_name().unwrap_or_default();
        mentions(&self.0, &name.to_string_lossy())
    }
}

fn lines_with(text: &str, keywords: &[&str]) -> String {
    let has_keyword = |line: &&str| keywords.iter().any(|keyword| mentions(line, keyword));
    let lines: Vec<&str> = text.lines().filter(has_keyword).collect();
    lines.join("\n")
}
