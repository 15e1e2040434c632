//! Which of the files near a source file belong with it.
//!
//! The rest of its folder may be other students' work, or all of a home.

use std::path::{Path, PathBuf};

use super::files::{self, Part, mentions};
use super::language::{Language, has_ending, is_header};

/// `main`, the files near it that it names, and those that they name in turn.
pub fn with_files_it_mentions(main: &Path) -> Vec<Part> {
    let mut others = near(&Path::new(".").join(main.parent().unwrap_or(main)));
    others.retain(|other| Some(other.name.as_os_str()) != main.file_name());
    let (mut named, mut next) = (vec![Part::named_as_it_is(main)], 0);
    while let Some(Part { path, .. }) = named.get(next) {
        if is_code(path)
            && let Ok(text) = files::text_of(path)
        {
            named.extend(others.extract_if(.., |other| is_named_in(&text, &other.path)));
        }
        next += 1;
    }
    named
}

/// What is in `folder`, and the headers in `../include` and the like.
fn near(folder: &Path) -> Vec<Part> {
    let entries = |folder: &Path| files::entries(folder).unwrap_or_default();
    let part = |path: PathBuf, base: &Path| Part {
        name: path.strip_prefix(base).unwrap_or(&path).to_owned(),
        path,
    };
    let is_home = files::holds_home(folder);
    let mut parts = Vec::from_iter(entries(folder).into_iter().map(|it| part(it, folder)));
    parts.retain(|it| is_code(&it.path) || !(is_home || has_ending(&it.path, "zip")));

    let above = folder.join("..");
    for paths in entries(&above).iter().map(|sibling| entries(sibling)) {
        // A folder with a program in it is another student's.
        if paths.iter().all(|it| Language::of(it).is_none()) {
            let headers = paths.into_iter().filter(|it| is_header(it));
            parts.extend(headers.map(|it| part(it, &above)));
        }
    }
    // A link may lead to any of the teacher's files.
    parts.retain(|it| !it.path.is_symlink());
    parts
}

fn is_code(path: &Path) -> bool {
    Language::of(path).is_some() || is_header(path)
}

/// Code is named as in `import words`, a folder as in `art/` or `from art `, and any
/// other file in full, as in `words.txt`.
fn is_named_in(text: &str, path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    if path.is_dir() {
        let uses = [
            format!("{name}/"),
            format!("{name}."),
            format!("from {name} "),
        ];
        mentions(text, &name) && uses.iter().any(|usage| text.contains(usage))
    } else if is_code(path) {
        mentions(
            text,
            &path.file_stem().unwrap_or_default().to_string_lossy(),
        )
    } else {
        mentions(text, &name)
    }
}
