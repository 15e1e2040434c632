//! Opening a zip, within limits, and never outside its folder.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use flate2::read::DeflateDecoder;
use rawzip::{
    CompressionMethod, FileReader, RECOMMENDED_BUFFER_SIZE, ZipArchive, ZipArchiveEntryWayfinder,
};

#[derive(Clone, Copy)]
pub struct Limit {
    pub entries: usize,
    /// Once unpacked.
    pub mib: u64,
}

impl Limit {
    pub fn check(self, entries: usize, bytes: u64) -> Result<()> {
        ensure!(
            entries <= self.entries,
            "it holds more than the limit of {} files",
            self.entries
        );
        ensure!(
            bytes <= self.mib << 20,
            "it holds more than the limit of {} MiB",
            self.mib
        );
        Ok(())
    }
}

struct Entry {
    name: Vec<u8>,
    method: CompressionMethod,
    place: ZipArchiveEntryWayfinder,
}

pub fn is_zip(path: &Path) -> bool {
    path.extension()
        .is_some_and(|ending| ending.eq_ignore_ascii_case("zip"))
}

/// Returns the names of the entries that were left out, because they lead outside `folder`.
pub fn unpack(zip: &Path, folder: &Path, limit: Limit) -> Result<Vec<String>> {
    let mut buffer = vec![0; RECOMMENDED_BUFFER_SIZE];
    let archive = ZipArchive::from_file(File::open(zip)?, &mut buffer)
        .context("this is no zip, or a damaged one")?;
    fs::create_dir_all(folder)?;
    let mut left_out = Vec::new();
    for entry in list(&archive, &mut buffer, limit)? {
        let name = String::from_utf8_lossy(&entry.name).into_owned();
        match path_inside(&entry.name) {
            None => left_out.push(name),
            Some(path) if name.ends_with(['/', '\\']) => {
                fs::create_dir_all(folder.join(path)).context(name)?
            }
            Some(path) => extract(&archive, &entry, &folder.join(path)).context(name)?,
        }
    }
    Ok(left_out)
}

/// Reads only the table of contents, so that too large a zip is refused at once.
fn list(archive: &ZipArchive<FileReader>, buffer: &mut [u8], limit: Limit) -> Result<Vec<Entry>> {
    let (mut entries, mut bytes, mut records) = (Vec::new(), 0_u64, archive.entries(buffer));
    while let Some(record) = records.next_entry().context("the zip is damaged")? {
        ensure!(!record.flags().is_encrypted(), "the zip needs a password");
        bytes = bytes.saturating_add(record.uncompressed_size_hint());
        entries.push(Entry {
            name: record.file_path().as_bytes().to_vec(),
            method: record.compression_method(),
            place: record.wayfinder(),
        });
        limit.check(entries.len(), bytes)?;
    }
    Ok(entries)
}

/// `None` for a name that starts at the root or climbs. Windows parts a name with backslashes.
fn path_inside(name: &[u8]) -> Option<PathBuf> {
    let parts = || name.split(|byte| b"/\\".contains(byte));
    let escapes = parts().next() == Some(b"") || parts().any(|part| part == b"..");
    (!escapes).then(|| parts().map(OsStr::from_bytes).collect())
}

/// A link becomes a plain file, so that no later entry can be written through it.
fn extract(archive: &ZipArchive<FileReader>, entry: &Entry, path: &Path) -> Result<()> {
    let stored = archive.get_entry(entry.place)?;
    let unpacked: Box<dyn Read> = match entry.method {
        CompressionMethod::STORE => Box::new(stored.reader()),
        CompressionMethod::DEFLATE => Box::new(DeflateDecoder::new(stored.reader())),
        _ => bail!("it is packed in an unusual way; unzip it first"),
    };
    // The limit was checked against the size that the zip claims, so it gets no more than that.
    let unpacked = unpacked.take(entry.place.uncompressed_size_hint().saturating_add(1));
    io::copy(&mut stored.verifying_reader(unpacked), &mut create(path)?)
        .context("the zip is damaged")?;
    Ok(())
}

/// A new file at `path`, or beside it if that is taken: nothing is overwritten.
pub fn create(path: &Path) -> io::Result<File> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let mut free = path.to_owned();
    for copy in 2.. {
        match File::create_new(&free) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            created => return created,
        }
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!(" ({copy})."));
        name.push(path.extension().unwrap_or_default());
        free.set_file_name(name);
    }
    unreachable!("some name is free")
}
