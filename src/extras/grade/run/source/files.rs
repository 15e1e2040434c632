//! Listing and copying a student's files.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use anyhow::{Context, Result, ensure};

use super::archive::{self, Limit};
use super::language::has_ending;
use crate::extras::file;

/// For one student, whether in a folder or in a zip.
const LIMIT: Limit = Limit {
    entries: 20_000,
    mib: 256,
};
/// What tools leave behind, besides the names that start with a dot.
const CLUTTER: [&str; 5] = [
    "__MACOSX",
    "__pycache__",
    "CMakeFiles",
    "Thumbs.db",
    "desktop.ini",
];
/// A student may have such a name too, so each comes with the file by which its tool marks it.
const TOOLS_FOLDERS: [(&str, &str); 2] = [("venv", "pyvenv.cfg"), ("target", "CACHEDIR.TAG")];

/// A file, a folder or a zip that a student handed in.
#[derive(Clone)]
pub struct Part {
    pub path: PathBuf,
    /// Its name in the copy. An empty name puts a folder's contents at the top.
    pub name: PathBuf,
}

impl Part {
    pub fn named_as_it_is(path: &Path) -> Self {
        let name = path.file_name().filter(|_| !path.is_dir());
        Self {
            path: path.to_owned(),
            name: name.unwrap_or_default().into(),
        }
    }
}

fn is_clutter(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    // On Moodle, a student who has only one name may have a dot for the other: ". Kumar".
    let is_hidden = name.starts_with('.') && !name.starts_with(". ");
    let is_a_tools = |&(folder, mark): &(&str, &str)| name == folder && path.join(mark).exists();
    is_hidden || CLUTTER.contains(&&*name) || TOOLS_FOLDERS.iter().any(is_a_tools)
}

/// What `folder` holds, in order, without clutter.
pub fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        paths.push(entry?.path());
    }
    paths.retain(|path| !is_clutter(path));
    paths.sort();
    Ok(paths)
}

/// Every file below `folder`, by its path from there. A link may lead anywhere, and is not followed.
pub fn all_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let (mut files, mut waiting) = (Vec::new(), entries(folder)?);
    while let Some(path) = waiting.pop() {
        match fs::symlink_metadata(&path)?.file_type() {
            kind if kind.is_dir() => waiting.extend(entries(&path)?),
            kind if kind.is_file() => files.push(path.strip_prefix(folder)?.to_owned()),
            _ => {}
        }
        LIMIT.check(files.len(), 0)?;
    }
    files.sort();
    Ok(files)
}

/// `parts`, with the files that a folder holds in place of the folder.
pub fn each_file(parts: &[Part]) -> Result<Vec<Part>> {
    let mut files = Vec::new();
    for part @ Part { path, name } in parts {
        if path.is_dir() {
            files.extend(all_in(path)?.iter().map(|file| Part {
                path: path.join(file),
                name: name.join(file),
            }));
        } else {
            ensure!(path.is_file(), "{} is not a file", name.display());
            files.push(part.clone());
        }
    }
    Ok(files)
}

/// Copies `parts` into the empty folder `work`, and opens the zips among them, but no zip in those.
pub fn copy(parts: &[Part], work: &Path) -> Result<()> {
    let (files, mut bytes) = (each_file(parts)?, 0);
    for Part { path, name } in &files {
        bytes += fs::metadata(path)?.len();
        LIMIT.check(files.len(), bytes)?;
        let copy = work.join(name);
        if has_ending(name, "zip") {
            archive::unpack(path, &copy, LIMIT)?;
        } else {
            // Not by `fs::copy`, which would keep a read-only file read-only.
            io::copy(&mut fs::File::open(path)?, &mut archive::create(&copy)?)?;
        }
    }
    Ok(())
}

/// Whether `name` stands in `text`, and not as a part of a longer name.
pub fn mentions(text: &str, name: &str) -> bool {
    let is_in_name = |c: char| c.is_alphanumeric() || c == '_';
    text.match_indices(name).any(|(at, _)| {
        !text[..at].ends_with(is_in_name) && !text[at + name.len()..].starts_with(is_in_name)
    })
}

/// Source code, however it was saved. Its control codes stay, since one may clear the screen.
pub fn text_of(path: &Path) -> Result<String> {
    let bytes = fs::read(path)?;
    let name = path.file_name().unwrap_or_default();
    let decoded = file::decode(&bytes, None)
        .ok()
        .with_context(|| format!("{} is not plain text", name.display()))?;
    Ok(decoded.encoding.decode(&bytes).0.into_owned())
}

pub fn holds(bytes: &[u8], part: &[u8]) -> bool {
    bytes.windows(part.len()).any(|window| window == part)
}

/// Whether `folder` is the user's home or above it, and so holds all that she has.
pub fn holds_home(folder: &Path) -> bool {
    let home = env::home_dir().and_then(|home| home.canonicalize().ok());
    home.zip(folder.canonicalize().ok())
        .is_some_and(|(home, folder)| home.starts_with(folder))
}
