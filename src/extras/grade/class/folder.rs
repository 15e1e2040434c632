//! The class's folder, which `--out` names. The tests keep one in memory instead.

use std::fs::{self, Permissions};
use std::io::Write;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::time::SystemTime;

use anyhow::{Context, Result};

use crate::extras::file;
use crate::extras::grade::run::source::files::{self, Part};
use crate::letter::printable;

pub const SHEET: &str = "marks.csv";
/// What the sheet is called if she saves it in her spreadsheet program's own format.
pub const WORKBOOKS: [&str; 7] = [
    "marks.xlsx",
    "marks.xlsm",
    "marks.xlsb",
    "marks.xls",
    "marks.ods",
    "marks.fods",
    "marks.numbers",
];
pub const RECORD: &str = ".record.json";
pub const FEEDBACK: &str = "feedback";
pub const GRADEBOOK: &str = "gradebook.csv";
pub const ZIP: &str = "feedback.zip";
/// The most that is read of any file, in MiB.
pub const LIMIT: u64 = 64;

/// Each `name` is a path within the folder.
pub trait Folder: Sync {
    fn has(&self, name: &str) -> bool;
    /// `None` if there is no such file.
    fn changed_at(&self, name: &str) -> Option<SystemTime>;
    fn read(&self, name: &str) -> Result<Vec<u8>>;
    fn write(&self, name: &str, bytes: &[u8]) -> Result<()>;
    /// Makes a new folder that holds a student's files.
    fn copy_in(&self, name: &str, parts: &[Part]) -> Result<()>;
    /// Where the teacher finds it.
    fn path(&self, name: &str) -> String;
}

pub struct OnDisk(pub PathBuf);

impl Folder for OnDisk {
    fn has(&self, name: &str) -> bool {
        fs::symlink_metadata(self.0.join(name)).is_ok()
    }

    fn changed_at(&self, name: &str) -> Option<SystemTime> {
        fs::metadata(self.0.join(name)).ok()?.modified().ok()
    }

    fn read(&self, name: &str) -> Result<Vec<u8>> {
        file::read(&self.0.join(name), LIMIT)
    }

    /// A finished copy takes the file's place, so that a kill leaves the old file or the new, never half.
    fn write(&self, name: &str, bytes: &[u8]) -> Result<()> {
        let path = self.0.join(name);
        let path = path.canonicalize().unwrap_or(path);
        let put_in_place = || -> Result<()> {
            let parent = path.parent().unwrap_or(&self.0);
            fs::create_dir_all(parent)?;
            let mut copy = tempfile::Builder::new()
                .permissions(Permissions::from_mode(0o666))
                .tempfile_in(parent)?;
            if let Ok(old) = fs::metadata(&path) {
                copy.as_file().set_permissions(old.permissions())?;
            }
            copy.write_all(bytes)?;
            copy.as_file().sync_all()?;
            copy.persist(&path)?;
            Ok(())
        };
        put_in_place().with_context(|| self.path(name))
    }

    fn copy_in(&self, name: &str, parts: &[Part]) -> Result<()> {
        let path = self.0.join(name);
        fs::create_dir_all(&path)?;
        files::copy(parts, &path)
    }

    fn path(&self, name: &str) -> String {
        printable(&self.0.join(name).to_string_lossy())
    }
}
