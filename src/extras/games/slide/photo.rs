//! The picture on the tiles: upright, cropped square, and laid on white.

use std::io::Cursor;
use std::path::Path;

use anyhow::{Context, Result};

use super::bitmap::Bitmap;
use crate::extras::file;
use crate::extras::terminal::canvas::{Point, Rgb};

const LARGEST_FILE_MIB: u64 = 256;
/// About how many samples are taken along a side. To average every pixel of a
/// camera's photo would take seconds.
const SAMPLES: usize = 400;

pub struct Photo {
    bitmap: Bitmap,
    orientation: Option<u32>,
}

impl Photo {
    pub fn open(path: &Path) -> Result<Self> {
        file::read(path, LARGEST_FILE_MIB)
            .and_then(|bytes| Self::decode(&bytes))
            .with_context(|| path.display().to_string())
    }

    /// The default picture. Each ninth of it shows something different, so tiles can be told apart.
    pub fn seaside() -> Result<Self> {
        Self::decode(include_bytes!("seaside.png"))
    }

    /// The rows of a square of `side` pixels.
    pub fn scaled(&self, side: usize) -> Vec<Vec<Rgb>> {
        let row = |y: usize| (0..side).map(|x| self.average((x, y), side)).collect();
        (0..side).map(row).collect()
    }

    fn decode(bytes: &[u8]) -> Result<Self> {
        Ok(Self {
            bitmap: Bitmap::decode(bytes)?,
            orientation: orientation(bytes),
        })
    }

    /// The colour of one pixel of such a square.
    fn average(&self, (x, y): Point, side: usize) -> Rgb {
        let across = SAMPLES.div_ceil(side);
        let share = |pixel: usize, sample: usize| {
            ((pixel * across + sample) as f32 + 0.5) / (side * across) as f32
        };
        let count = across * across;
        let mut sums = [0; 3];
        for sample in 0..count {
            let colour = self.colour_at(share(x, sample % across), share(y, sample / across));
            for (sum, channel) in sums.iter_mut().zip(colour) {
                *sum += usize::from(channel);
            }
        }
        sums.map(|sum| ((sum + count / 2) / count) as u8)
    }

    /// The coordinates run from 0 to 1, across the middle square.
    fn colour_at(&self, x: f32, y: f32) -> Rgb {
        let (width, height) = self.bitmap.size;
        let side = width.min(height);
        let along =
            |length: usize, share: f32| (length - side) / 2 + (share * side as f32) as usize;
        // A centred square is the same square whichever way up, so only it need be turned.
        let (x, y) = as_stored(self.orientation, x, y);
        self.bitmap.pixel((along(width, x), along(height, y)))
    }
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
