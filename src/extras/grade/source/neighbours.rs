//! Which of the files beside a source file belong with it.
//!
//! The rest of its folder may be other students' work, or all of a home.

use std::path::{Path, PathBuf};

use super::archive;
use super::files::{self, Part, mentions};
use super::language::{Language, is_header};

/// `main`, the files beside it that it names, and those that they name in turn.
pub fn with_files_it_mentions(main: &Path) -> Vec<Part> {
    let folder = Path::new(".").join(main.parent().unwrap_or(main));
    let mut others = files::entries(&folder).unwrap_or_default();
    others.retain(|other| other.file_name() != main.file_name() && !archive::is_zip(other));
    let (mut named, mut next) = (vec![main.to_owned()], 0);
    while let Some(path) = named.get(next) {
        if (Language::of(path).is_some() || is_header(path))
            && let Ok(text) = files::text_of(path)
        {
            named.extend(others.extract_if(.., |other| is_named_in(&text, other)));
        }
        next += 1;
    }
    let part = |path: PathBuf| Part {
        name: path.file_name().unwrap_or_default().into(),
        path,
    };
    named.into_iter().map(part).collect()
}

/// The folder of `main`, and those beside that one which hold headers and no program.
pub fn header_folders(main: &Path) -> Vec<PathBuf> {
    let own = main.canonicalize().unwrap_or_default().with_file_name("");
    let mut siblings = files::entries(&own.join("..")).unwrap_or_default();
    siblings.retain(|folder| {
        let paths = files::entries(folder).unwrap_or_default();
        paths.iter().any(|it| is_header(it)) && paths.iter().all(|it| Language::of(it).is_none())
    });
    [own].into_iter().chain(siblings).collect()
}

fn is_named_in(text: &str, path: &Path) -> bool {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    // A folder's name may be any common word, so it must be used as a folder or a package is.
    let uses = [
        format!("{stem}/"),
        format!("{stem}."),
        format!("from {stem} "),
    ];
    mentions(text, &stem) && (!path.is_dir() || uses.iter().any(|usage| text.contains(usage)))
}
