//! A picture from the player's own file: upright, cropped square, and laid on white.

use std::io::Cursor;
use std::path::Path;

use anyhow::{Context, Result};

use super::bitmap::Bitmap;
use super::picture::{Picture, blend};
use crate::extras::file;

const LARGEST_FILE_MIB: u64 = 256;
const BEHIND_TRANSPARENCY: [u8; 3] = [255, 255, 255];

pub fn open(path: &Path) -> Result<Picture> {
    file::read(path, LARGEST_FILE_MIB)
        .and_then(|bytes| Ok(middle_square(&Bitmap::decode(&bytes)?, orientation(&bytes))))
        .with_context(|| path.display().to_string())
}

fn middle_square(bitmap: &Bitmap, orientation: Option<u32>) -> Picture {
    let (width, height) = bitmap.size;
    let side = width.min(height);
    let along = |length: usize, share: f32| (length - side) / 2 + (share * side as f32) as usize;
    Picture::sample(|x, y| {
        // A centred square is the same square whichever way up, so only it need be turned.
        let (x, y) = as_stored(orientation, x, y);
        let (colour, alpha) = bitmap.pixel((along(width, x), along(height, y)));
        blend(BEHIND_TRANSPARENCY, colour, f32::from(alpha) / 255.0)
    })
}

/// A camera stores a photo as the sensor lay, and notes in EXIF how to turn it.
fn orientation(bytes: &[u8]) -> Option<u32> {
    let mut reader = exif::Reader::new();
    let read = reader
        .continue_on_error(true)
        .read_from_container(&mut Cursor::new(bytes));
    // One damaged field need not cost the others.
    let exif = read
        .or_else(|error| error.distill_partial_result(drop))
        .ok()?;
    exif.get_field(exif::Tag::Orientation, exif::In::PRIMARY)?
        .value
        .get_uint(0)
}

/// Where a point of the upright picture is in the file's, by EXIF's numbers for the turns and flips.
fn as_stored(orientation: Option<u32>, x: f32, y: f32) -> (f32, f32) {
    match orientation {
        Some(2) => (1.0 - x, y),
        Some(3) => (1.0 - x, 1.0 - y),
        Some(4) => (x, 1.0 - y),
        Some(5) => (y, x),
        Some(6) => (y, 1.0 - x),
        Some(7) => (1.0 - y, 1.0 - x),
        Some(8) => (1.0 - y, x),
        _ => (x, y),
    }
}
