//! Opening a zip, within limits, and never outside its folder.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use flate2::read::DeflateDecoder;
use rawzip::{
    CompressionMethod, FileReader, RECOMMENDED_BUFFER_SIZE, ZipArchive, ZipArchiveEntryWayfinder,
};

/// Bytes 128 to 255 of code page 437, which encoding_rs lacks.
const CODE_PAGE_437: &str = "\
    ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐\
    └┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u{a0}";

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

/// An entry that could not be unpacked.
pub struct BadEntry {
    /// What there is of its file. An entry such as `../../x` leads outside, and has none.
    pub path: Option<PathBuf>,
    pub cause: Error,
}

/// A file or a folder in a zip.
struct Packed {
    name: String,
    method: CompressionMethod,
    place: ZipArchiveEntryWayfinder,
}

/// Fails if any entry is damaged, since a part of a program is not to be graded.
pub fn unpack(zip: &Path, folder: &Path, limit: Limit) -> Result<()> {
    let bad = unpack_all_that_can_be(zip, folder, limit)?;
    match bad.into_iter().find(|entry| entry.path.is_some()) {
        Some(damaged) => Err(damaged.cause),
        None => Ok(()),
    }
}

pub fn unpack_all_that_can_be(zip: &Path, folder: &Path, limit: Limit) -> Result<Vec<BadEntry>> {
    let mut buffer = vec![0; RECOMMENDED_BUFFER_SIZE];
    let archive = ZipArchive::from_file(File::open(zip)?, &mut buffer)
        .context("this is no zip, or a damaged one")?;
    fs::create_dir_all(folder)?;
    let mut bad = Vec::new();
    for entry in list(&archive, &mut buffer, limit)? {
        let path = path_inside(&entry.name).map(|path| folder.join(path));
        let unpacked = match &path {
            None => Err(anyhow!("it leads outside the zip's folder")),
            Some(path) if entry.name.ends_with(['/', '\\']) => {
                fs::create_dir_all(path).map_err(Error::from)
            }
            Some(path) => extract(&archive, &entry, path),
        };
        if let Err(cause) = unpacked.context(entry.name) {
            bad.push(BadEntry { path, cause });
        }
    }
    Ok(bad)
}

/// Reads only the table of contents, so that too large a zip is refused at once.
fn list(archive: &ZipArchive<FileReader>, buffer: &mut [u8], limit: Limit) -> Result<Vec<Packed>> {
    let mut entries = Vec::new();
    let mut bytes = 0_u64;
    let mut records = archive.entries(buffer);
    while let Some(record) = records.next_entry().context("the zip is damaged")? {
        ensure!(!record.flags().is_encrypted(), "the zip needs a password");
        bytes = bytes.saturating_add(record.uncompressed_size_hint());
        entries.push(Packed {
            name: name_in(record.file_path().as_bytes()),
            method: record.compression_method(),
            place: record.wayfinder(),
        });
        limit.check(entries.len(), bytes)?;
    }
    Ok(entries)
}

/// A name is in UTF-8 or in code page 437. Many zips fail to say which, so the bytes decide.
fn name_in(bytes: &[u8]) -> String {
    let from_code_page = |&byte: &u8| match byte.checked_sub(128) {
        Some(place) => CODE_PAGE_437.chars().nth(place.into()),
        None => Some(byte.into()),
    };
    match str::from_utf8(bytes) {
        Ok(name) => name.to_owned(),
        Err(_) => bytes.iter().filter_map(from_code_page).collect(),
    }
}

/// `None` for a name that starts at the root or climbs. Windows parts a name with backslashes.
fn path_inside(name: &str) -> Option<PathBuf> {
    let parts: Vec<&str> = name.split(['/', '\\']).collect();
    if parts[0].is_empty() || parts.contains(&"..") {
        return None;
    }
    Some(parts.iter().collect())
}

/// A link becomes a plain file, so that no later entry can be written through it.
fn extract(archive: &ZipArchive<FileReader>, entry: &Packed, path: &Path) -> Result<()> {
    // The file comes first, so that even a damaged entry shows who handed it in.
    let mut file = create(path)?;
    let stored = archive
        .get_entry(entry.place)
        .context("the zip is damaged")?;
    let unpacked: Box<dyn Read> = match entry.method {
        CompressionMethod::STORE => Box::new(stored.reader()),
        CompressionMethod::DEFLATE => Box::new(DeflateDecoder::new(stored.reader())),
        _ => bail!("it is packed in an unusual way; unzip it first"),
    };
    // The limit was checked against the size that the zip claims, so it gets no more than that.
    let unpacked = unpacked.take(entry.place.uncompressed_size_hint().saturating_add(1));
    io::copy(&mut stored.verifying_reader(unpacked), &mut file).context("the zip is damaged")?;
    Ok(())
}

/// A new file at `path`, or as `a (2).py` if `a.py` is taken: nothing is overwritten.
pub fn create(path: &Path) -> io::Result<File> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let mut free = path.to_owned();
    let mut copy = 1;
    while fs::symlink_metadata(&free).is_ok() {
        copy += 1;
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!(" ({copy})."));
        name.push(path.extension().unwrap_or_default());
        free.set_file_name(name);
    }
    File::create_new(free)
}
