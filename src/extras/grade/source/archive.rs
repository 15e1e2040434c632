//! Opening a zip, within limits, and never outside its folder.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result, bail, ensure};
use flate2::read::DeflateDecoder;
use rawzip::{
    CompressionMethod, FileReader, RECOMMENDED_BUFFER_SIZE, ZipArchive, ZipArchiveEntryWayfinder,
};

use super::language::has_ending;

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

/// What could not be unpacked.
#[derive(Default)]
pub struct Losses {
    /// The names of the entries that lead outside the zip's folder.
    pub outside: Vec<String>,
    /// The files that are there but not whole, each with the cause.
    pub damaged: Vec<(PathBuf, Error)>,
}

struct Entry {
    name: String,
    method: CompressionMethod,
    place: ZipArchiveEntryWayfinder,
}

pub fn is_zip(path: &Path) -> bool {
    has_ending(path, "zip")
}

/// Fails if any entry is damaged, since a part of a program is not to be graded.
pub fn unpack(zip: &Path, folder: &Path, limit: Limit) -> Result<()> {
    let damaged = salvage(zip, folder, limit)?.damaged.into_iter().next();
    damaged.map_or(Ok(()), |(_, cause)| Err(cause))
}

/// Unpacks every entry that it can.
pub fn salvage(zip: &Path, folder: &Path, limit: Limit) -> Result<Losses> {
    let mut buffer = vec![0; RECOMMENDED_BUFFER_SIZE];
    let archive = ZipArchive::from_file(File::open(zip)?, &mut buffer)
        .context("this is no zip, or a damaged one")?;
    fs::create_dir_all(folder)?;
    let mut losses = Losses::default();
    for entry in list(&archive, &mut buffer, limit)? {
        let Some(mut path) = path_inside(&entry.name).map(|path| folder.join(path)) else {
            losses.outside.push(entry.name);
            continue;
        };
        let unpacked = if entry.name.ends_with(['/', '\\']) {
            fs::create_dir_all(&path).map_err(Error::from)
        } else {
            path = free_name(&path);
            extract(&archive, &entry, &path)
        };
        if let Err(cause) = unpacked {
            losses.damaged.push((path, cause.context(entry.name)));
        }
    }
    Ok(losses)
}

/// Reads only the table of contents, so that too large a zip is refused at once.
fn list(archive: &ZipArchive<FileReader>, buffer: &mut [u8], limit: Limit) -> Result<Vec<Entry>> {
    let (mut entries, mut bytes, mut records) = (Vec::new(), 0_u64, archive.entries(buffer));
    while let Some(record) = records.next_entry().context("the zip is damaged")? {
        ensure!(!record.flags().is_encrypted(), "the zip needs a password");
        bytes = bytes.saturating_add(record.uncompressed_size_hint());
        entries.push(Entry {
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
    let parts = || name.split(['/', '\\']);
    let escapes = parts().next() == Some("") || parts().any(|part| part == "..");
    (!escapes).then(|| parts().collect())
}

/// A link becomes a plain file, so that no later entry can be written through it.
fn extract(archive: &ZipArchive<FileReader>, entry: &Entry, path: &Path) -> Result<()> {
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

/// A new file at `path`, or beside it if that is taken: nothing is overwritten.
pub fn create(path: &Path) -> io::Result<File> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    File::create_new(free_name(path))
}

fn free_name(path: &Path) -> PathBuf {
    let (mut free, mut copy) = (path.to_owned(), 1);
    while fs::symlink_metadata(&free).is_ok() {
        copy += 1;
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!(" ({copy})."));
        name.push(path.extension().unwrap_or_default());
        free.set_file_name(name);
    }
    free
}
