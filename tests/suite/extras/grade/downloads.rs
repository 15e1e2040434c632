//! Students' files, as folders and as zips.

use std::fs;
use std::io::Write;
use std::path::Path;

use flate2::Compression;
use flate2::write::DeflateEncoder;
use rawzip::{CompressionMethod, ZipArchiveWriter};
use tempfile::TempDir;

/// Each by its path and its contents.
pub type Files<'a> = &'a [(&'a str, &'a [u8])];

/// It fails at once, so a test of whose file is whose need not wait for games.
pub const BROKEN: &[u8] = b"fn main() {}";

/// The source of the test student, with these switches built in.
pub fn student(switches: &str) -> Vec<u8> {
    let source = include_str!("../../../student/hangman.rs");
    let built_in = format!("BUILT_IN: &str = {switches:?}");
    source.replace("BUILT_IN: &str = \"\"", &built_in).into()
}

/// A folder that lasts as long as this value.
pub struct Folder(TempDir);

impl Folder {
    pub fn of(files: Files<'_>) -> Self {
        let folder = Self(TempDir::new().unwrap());
        for (name, contents) in files {
            folder.write(name, contents);
        }
        folder
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(Path::new(&path).parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    pub fn path(&self, name: &str) -> String {
        format!("{}/{name}", self.0.path().display())
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn names_in(&self, name: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(name)).unwrap();
        let mut names: Vec<String> = entries
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }
}

pub fn zip(files: Files<'_>) -> Vec<u8> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    for &(name, contents) in files {
        let file = archive
            .new_file(name)
            .compression_method(CompressionMethod::DEFLATE);
        let (mut entry, config) = file.start().unwrap();
        let mut writer = config.wrap(DeflateEncoder::new(&mut entry, Compression::fast()));
        writer.write_all(contents).unwrap();
        let (encoder, descriptor) = writer.finish().unwrap();
        encoder.finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    archive.finish().unwrap()
}

/// Makes a zip that no honest writer would, by swapping bytes for as many others.
pub fn forged(mut zip: Vec<u8>, from: &[u8], to: &[u8]) -> Vec<u8> {
    while let Some(at) = zip.windows(from.len()).position(|bytes| bytes == from) {
        zip[at..at + to.len()].copy_from_slice(to);
    }
    zip
}
