//! One file of source code, and what can be told of it by reading it.

use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_8};

use super::code;
use super::imports::Imports;
use super::language::{Language, has_ending, plain_name};
use super::{files, notebook};

#[derive(Clone)]
pub struct SourceFile {
    /// From the top of the submission.
    pub path: PathBuf,
    /// Where its tool needs it to be, as `hangman.py` for `hangman.py.txt`.
    pub saved_as: PathBuf,
    pub language: Language,
    pub encoding: &'static Encoding,
    /// A damaged file counts as empty, which matters only if it is the program.
    pub text: String,
    /// The `text` without its comments and strings.
    pub code: String,
    imports: Imports,
}

impl SourceFile {
    pub fn read(folder: &Path, path: PathBuf, language: Language) -> Self {
        let read = files::text_of(&folder.join(&path));
        let (mut text, encoding) = read.unwrap_or((String::new(), UTF_8));
        if has_ending(&path, "ipynb") {
            text = notebook::script(&text).unwrap_or_default();
        }
        let code = code::bare(&text, language);
        let mut saved_as = plain_name(&path);
        if language == Language::Java
            && let Some(class) = public_class(&code)
        {
            saved_as.set_file_name(format!("{class}.java"));
        }
        Self {
            imports: Imports::in_text(&text, Some(language)),
            path,
            saved_as,
            language,
            encoding,
            text,
            code,
        }
    }

    /// A student runs her program from its own folder, or from the one above `src`.
    pub fn working_folder(&self) -> PathBuf {
        let folder = self.saved_as.parent().unwrap_or(Path::new(""));
        folder.iter().take_while(|name| *name != "src").collect()
    }

    /// Whether it imports or includes `other`.
    pub fn uses(&self, other: &Self) -> bool {
        if self.path == other.path {
            return false;
        }
        match self.language {
            Language::C | Language::Cpp => self.imports.name_file(&other.saved_as),
            _ => self.imports.name_module(&other.saved_as),
        }
    }

    pub fn has_main(&self) -> bool {
        self.definitions_of_main().next().is_some()
    }

    /// A helper in C may have a `main` for trying it out, after a line such as `#ifdef TEST`.
    pub fn always_has_main(&self) -> bool {
        let mut definitions = self.definitions_of_main();
        definitions.any(|at| !ends_within_a_condition(&self.code[..at]))
    }

    fn definitions_of_main(&self) -> impl Iterator<Item = usize> {
        code::places_of(&self.code, "main").filter(|&at| {
            let is_a_member = self.code[..at].trim_end().ends_with(['.', ':']);
            !is_a_member && has_parameters_and_body(&self.code[at + "main".len()..])
        })
    }

    /// As are `testgame.py`, `WordsTest.java` and `tests/words.c`, but not `latest.py`.
    pub fn is_named_like_a_test(&self) -> bool {
        let path = self.path.to_string_lossy().replace("Test", " test ");
        let mut words = path.split(|character: char| !character.is_alphabetic());
        words.any(|word| word.to_lowercase().starts_with("test"))
    }
}

/// After a call comes a `;` or an operator. After a definition comes `{`, `throws` or `->`.
fn has_parameters_and_body(after_name: &str) -> bool {
    let Some(after_bracket) = after_name.trim_start().strip_prefix('(') else {
        return false;
    };
    let Some((_, rest)) = after_bracket.split_once(')') else {
        return false;
    };
    let rest = rest.trim_start();
    rest.starts_with(['{', '#']) || rest.starts_with("->") || rest.starts_with(char::is_alphabetic)
}

/// Whether some `#if` or `#ifdef` in `code` still lacks its `#endif`.
fn ends_within_a_condition(code: &str) -> bool {
    code.matches("#if").count() > code.matches("#endif").count()
}

/// The name that a Java file must have, whatever a download has made of it.
fn public_class(code: &str) -> Option<&str> {
    code::places_of(code, "public").find_map(|at| {
        let (before, after) = code.split_at(at);
        let mut words = after
            .split(|character| !code::is_in_a_name(character))
            .filter(|word| !["", "public", "final", "abstract"].contains(word));
        if !["class", "interface", "enum", "record"].contains(&words.next()?) {
            return None;
        }
        let is_nested = before.matches('{').count() > before.matches('}').count();
        if is_nested { None } else { words.next() }
    })
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    fn read(name: &str, text: &str) -> SourceFile {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(name), text).unwrap();
        let language = Language::of(Path::new(name)).unwrap();
        SourceFile::read(folder.path(), name.into(), language)
    }

    #[test]
    fn only_a_definition_is_a_main() {
        for (name, text) in [
            ("a.c", "main()\n{}"),
            (
                "a.c",
                "int\nmain (int count, char **words) /* the game */ {}",
            ),
            ("a.cpp", "auto main() -> int {}"),
            ("a.java", "class A { void main(String[] a) throws E {} }"),
            ("a.rs", "fn main() -> Result<()> {}"),
        ] {
            assert!(read(name, text).always_has_main(), "{text}");
        }
        for text in [
            "/* Called from\n main() in game.c\n */",
            "/*\nint main() {}\n*/",
            "char *help = \"int main() {\";",
            "int main(void);\nvoid again() {\n main();\n if (main()) {} }",
            "void Menu::main() {}",
            "int domain() {}",
            "#ifdef TEST\nint main() {}\n#endif",
        ] {
            assert!(!read("a.cpp", text).always_has_main(), "{text}");
        }
    }

    #[test]
    fn a_java_file_is_named_after_its_outer_public_class() {
        for (text, name) in [
            (
                "/*\npublic class Old {}\n*/ public final class B {}",
                "B.java",
            ),
            ("class Game {\n public class Inner {} }", "a.java"),
        ] {
            assert_eq!(read("a.java", text).saved_as, Path::new(name));
        }
    }
}
