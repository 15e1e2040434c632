//! Listing and copying a student's files.

use std::env;
use std::fs::{self, File, Permissions};
use std::io::{self, Read};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use encoding_rs::Encoding;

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

/// Every file below `folder`, by its path from there.
pub fn all_in(folder: &Path) -> Result<Vec<PathBuf>> {
    Ok(FileTree::below(folder)?.files)
}

/// What lies below a folder, by its path from there. A link may lead anywhere, and is left out.
#[derive(Default)]
struct FileTree {
    files: Vec<PathBuf>,
    folders: Vec<PathBuf>,
}

impl FileTree {
    fn below(top: &Path) -> Result<Self> {
        let mut tree = Self::default();
        let mut waiting = entries(top)?;
        while let Some(path) = waiting.pop() {
            let kind = fs::symlink_metadata(&path)?.file_type();
            let name = path.strip_prefix(top)?.to_owned();
            if kind.is_dir() {
                waiting.extend(entries(&path)?);
                tree.folders.push(name);
            } else if kind.is_file() {
                tree.files.push(name);
            }
            LIMIT.check(tree.files.len(), 0)?;
        }
        tree.files.sort();
        Ok(tree)
    }
}

/// `parts`, with the files that a folder holds in place of the folder.
pub fn each_file(parts: &[Part]) -> Result<Vec<Part>> {
    let mut files = Vec::new();
    for part in parts {
        if !part.path.is_dir() {
            ensure!(part.path.is_file(), "{} is not a file", part.name.display());
            files.push(part.clone());
            continue;
        }
        for file in all_in(&part.path)? {
            files.push(Part {
                path: part.path.join(&file),
                name: part.name.join(&file),
            });
        }
    }
    Ok(files)
}

/// Copies `parts` into the empty folder `work`, and opens the zips among them, but no zip in those.
pub fn copy(parts: &[Part], work: &Path) -> Result<()> {
    for file in prepare_to_copy(parts, work)? {
        let copy = work.join(&file.name);
        if has_ending(&file.name, "zip") {
            archive::unpack(&file.path, &copy, LIMIT)?;
        } else {
            copy_file(&file.path, &copy)?;
        }
    }
    Ok(())
}

/// The same, but a zip stays a zip.
pub fn copy_unopened(parts: &[Part], work: &Path) -> Result<()> {
    for file in prepare_to_copy(parts, work)? {
        copy_file(&file.path, &work.join(&file.name))?;
    }
    Ok(())
}

/// Gives the files of `parts`, if they are within the limit. It also makes their folders,
/// since a program may count on an empty one for its scores.
fn prepare_to_copy(parts: &[Part], work: &Path) -> Result<Vec<Part>> {
    let files = each_file(parts)?;
    let mut bytes = 0;
    for file in &files {
        bytes += fs::metadata(&file.path)?.len();
    }
    LIMIT.check(files.len(), bytes)?;
    for part in parts.iter().filter(|part| part.path.is_dir()) {
        for folder in FileTree::below(&part.path)?.folders {
            fs::create_dir_all(work.join(&part.name).join(folder))?;
        }
    }
    Ok(files)
}

/// A script stays runnable, but a read-only file does not stay read-only.
fn copy_file(from: &Path, to: &Path) -> io::Result<()> {
    let mut original = File::open(from)?;
    let mut copy = archive::create(to)?;
    io::copy(&mut original, &mut copy)?;
    if original.metadata()?.permissions().mode() & 0o100 != 0 {
        copy.set_permissions(Permissions::from_mode(0o755))?;
    }
    Ok(())
}

/// Source code, however it was saved, and the encoding that it was saved in.
/// Its control codes stay, since one may clear the screen.
pub fn text_of(path: &Path) -> Result<(String, &'static Encoding)> {
    let bytes = fs::read(path)?;
    let encoding = file::decode(&bytes, None)?.encoding;
    let (text, ..) = encoding.decode(&bytes);
    Ok((text.into_owned(), encoding))
}

/// Whether the file at `path` is a program in machine code. No script has a zero byte.
pub fn is_compiled(path: &Path) -> bool {
    let mut start = [b' '; 16];
    let read = File::open(path).and_then(|mut file| file.read(&mut start));
    read.is_ok() && start.contains(&0)
}

/// Whether `folder` is the user's home or above it, and so holds all that she has.
pub fn holds_home(folder: &Path) -> bool {
    let Some(home) = env::home_dir() else {
        return false;
    };
    match (home.canonicalize(), folder.canonicalize()) {
        (Ok(home), Ok(folder)) => home.starts_with(folder),
        _ => false,
    }
}
