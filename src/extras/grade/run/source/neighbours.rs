//! Which of the files near a source file belong with it.
//!
//! The rest of its folder may be other students' work, or the teacher's marks. A program
//! can print whatever it gets into its own report, so it gets only source that it imports.

use std::path::{Path, PathBuf};

use super::code::{self, mentions};
use super::files::{self, Part};
use super::imports::Imports;
use super::language::{Language, is_c_source, is_header};

#[derive(Default)]
pub struct Neighbours {
    /// What the file imports, and what that imports in turn.
    pub imported: Vec<Part>,
    /// What else they name, such as `words.txt`.
    pub left_out: Vec<PathBuf>,
}

impl Neighbours {
    pub fn of(main: &Path) -> Self {
        let mut others = near(&Path::new(".").join(main.parent().unwrap_or(main)));
        others.retain(|other| Some(other.name.as_os_str()) != main.file_name());
        let mut imported = Vec::new();
        let mut all_text = String::new();
        let mut unread = vec![main.to_owned()];
        while let Some(path) = unread.pop() {
            let text = files::text_of(&path)
                .map(|(text, _)| text)
                .unwrap_or_default();
            let imports = Imports::in_text(&text, language_of(&path));
            for other in others.extract_if(.., |other| is_imported(&other.path, &imports, main)) {
                let parts = source_in(other, main);
                let paths = parts.iter().map(|part| part.path.clone());
                unread.extend(paths.filter(|path| is_of_a_kind(path, main)));
                imported.extend(parts);
            }
            all_text += &text;
            all_text.push('\n');
        }
        imported.sort_by(|one, other| one.name.cmp(&other.name));
        others.retain(|other| is_named_in(&all_text, &other.path));
        Self {
            imported,
            left_out: others.into_iter().map(|other| other.name).collect(),
        }
    }
}

/// What is in `folder`, and the headers in `../include` and the like.
fn near(folder: &Path) -> Vec<Part> {
    let mut parts = Vec::new();
    for path in files::entries(folder).unwrap_or_default() {
        parts.push(part_below(folder, path));
    }
    let above = folder.join("..");
    for sibling in files::entries(&above).unwrap_or_default() {
        let paths = files::entries(&sibling).unwrap_or_default();
        // A folder with a program in it is another student's.
        let has_program = paths.iter().any(|path| Language::of(path).is_some());
        if !has_program && !sibling.is_symlink() {
            let headers = paths.into_iter().filter(|path| is_header(path));
            parts.extend(headers.map(|header| part_below(&above, header)));
        }
    }
    // A link may lead to any of the teacher's files.
    parts.retain(|part| !part.path.is_symlink());
    parts
}

fn part_below(folder: &Path, path: PathBuf) -> Part {
    Part {
        name: path.strip_prefix(folder).unwrap_or(&path).to_owned(),
        path,
    }
}

fn language_of(path: &Path) -> Option<Language> {
    if is_header(path) {
        return Some(Language::C);
    }
    Language::of(path)
}

/// Whether `path` is source in the language of `main`.
fn is_of_a_kind(path: &Path, main: &Path) -> bool {
    match Language::of(main) {
        Some(Language::C | Language::Cpp) => is_c_source(path) || is_header(path),
        Some(language) => Language::of(path) == Some(language),
        None => main.extension().is_some() && path.extension() == main.extension(),
    }
}

/// To include `words.h` is to ask for `words.c` too, so the ending does not count.
fn is_imported(path: &Path, imports: &Imports, main: &Path) -> bool {
    if Language::of(main) == Some(Language::JavaScript) {
        if path.ends_with("node_modules") {
            let packages = files::entries(path).unwrap_or_default();
            return packages.iter().any(|package| imports.name_file(package));
        }
        // Node learns from this whether a file may use `import` at all.
        if path.ends_with("package.json") {
            return true;
        }
    }
    (path.is_dir() || is_of_a_kind(path, main)) && imports.name_module(path)
}

/// A folder that is imported gives only its source. Node's packages need all their files.
fn source_in(part: Part, main: &Path) -> Vec<Part> {
    if !part.path.is_dir() || part.path.ends_with("node_modules") {
        return vec![part];
    }
    let mut parts = files::each_file(&[part]).unwrap_or_default();
    parts.retain(|part| is_of_a_kind(&part.path, main));
    if Language::of(main) == Some(Language::Java) {
        parts.retain(is_in_its_package);
    }
    parts
}

/// Any word of a Java program may name a package, so `System.out` seems to ask for a folder `out`.
/// But a file in the package `game.art` says so, and lies in `game/art`.
fn is_in_its_package(part: &Part) -> bool {
    let Ok((text, _)) = files::text_of(&part.path) else {
        return false;
    };
    let code = code::bare(&text, Language::Java);
    let first_statement = code.split(';').next().unwrap_or_default();
    let Some(package) = first_statement.trim().strip_prefix("package") else {
        return false;
    };
    let package_folder: PathBuf = package.split('.').map(str::trim).collect();
    // The part's name starts at the program's folder, which may itself be a package.
    let folder = part.name.parent();
    folder.is_some_and(|folder| package_folder.ends_with(folder))
}

/// A folder is named as in `art/`, and a file in full, as in `words.txt`.
fn is_named_in(text: &str, path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    if path.is_dir() {
        let endings = ['/', '\\', '"', '\''];
        let is_a_path = |ending: &char| text.contains(&format!("{name}{ending}"));
        return mentions(text, &name) && endings.iter().any(is_a_path);
    }
    mentions(text, &name)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn java_gets_a_folder_only_if_that_is_a_package() {
        let folder = tempfile::tempdir().unwrap();
        for (name, text) in [
            ("Game.java", "package game; import game.art.*; System.out"),
            ("art/Rope.java", "// By Ann;\npackage game.art;"),
            ("out/feedback/bob/Game.java", "package game;"),
            ("out/Words.java", "class Words {}"),
        ] {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        let imported = Neighbours::of(&folder.path().join("Game.java")).imported;
        let names: Vec<PathBuf> = imported.into_iter().map(|part| part.name).collect();
        assert_eq!(names, [Path::new("art/Rope.java")]);
    }
}
