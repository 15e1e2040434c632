//! A picture from the player's own file.

use std::io::Cursor;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use image::{DynamicImage, GenericImageView, ImageDecoder, ImageFormat, ImageReader, Limits};

use super::picture::{Picture, blend};
use crate::file;

const LARGEST_FILE_MIB: u64 = 256;
const MOST_PIXELS: u64 = 100_000_000;
const BEHIND_TRANSPARENCY: [u8; 3] = [255, 255, 255];
const DAMAGED: &str = "the picture is damaged or cut short";

pub fn open(path: &Path) -> Result<Picture> {
    file::read(path, LARGEST_FILE_MIB)
        .and_then(|bytes| decode(&bytes))
        .with_context(|| path.display().to_string())
}

fn decode(bytes: &[u8]) -> Result<Picture> {
    let format = image::guess_format(bytes)
        .ok()
        .filter(ImageFormat::reading_enabled);
    let format = format.context("this is not a PNG, JPEG or GIF picture")?;
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    // The count of pixels is the limit. This leaves room for that many of the deepest kind.
    let mut limits = Limits::default();
    limits.max_alloc = Some(10 * MOST_PIXELS);
    reader.limits(limits);
    let mut decoder = reader.into_decoder().context(DAMAGED)?;
    let (width, height) = decoder.dimensions();
    let pixels = u64::from(width) * u64::from(height);
    ensure!(
        pixels <= MOST_PIXELS,
        "the picture is {width}x{height}, and the limit is 100 megapixels"
    );
    ensure!(pixels > 0 && has_its_end(bytes, format), DAMAGED);
    let orientation = decoder.orientation().context(DAMAGED)?;
    let image = DynamicImage::from_decoder(decoder).context(DAMAGED)?;
    // A centred square is the same square whichever way up, so only it need be turned.
    Ok(middle_square(&image).upright(orientation))
}

fn middle_square(image: &DynamicImage) -> Picture {
    let (width, height) = image.dimensions();
    let side = width.min(height);
    let along = |length: u32, share: f32| (length - side) / 2 + (share * side as f32) as u32;
    Picture::sample(|x, y| {
        let [red, green, blue, alpha] = image.get_pixel(along(width, x), along(height, y)).0;
        blend(
            BEHIND_TRANSPARENCY,
            [red, green, blue],
            f32::from(alpha) / 255.0,
        )
    })
}

/// The JPEG decoder fills a missing end with grey, and the others stop reading early.
fn has_its_end(bytes: &[u8], format: ImageFormat) -> bool {
    let holds =
        |bytes: &[u8], end: &[u8]| bytes.windows(end.len()).rev().any(|window| window == end);
    match format {
        ImageFormat::Jpeg => holds(after_jpeg_headers(bytes), b"\xFF\xD9"),
        ImageFormat::Png => holds(bytes, b"IEND\xAE\x42\x60\x82"),
        _ => holds(&bytes[bytes.len().saturating_sub(16)..], b"\0;"),
    }
}

/// Skips the segments before the scan, as a thumbnail among them has an end of its own.
fn after_jpeg_headers(bytes: &[u8]) -> &[u8] {
    const START_OF_SCAN: u8 = 0xDA;
    let mut rest = &bytes[2..];
    while let [0xFF, marker @ ..=0xFE, high, low, ..] = *rest
        && marker != START_OF_SCAN
    {
        rest = rest
            .get(2 + usize::from(u16::from_be_bytes([high, low]))..)
            .unwrap_or_default();
    }
    rest
}
