//! From a PNG, JPEG or GIF file to its pixels.

use std::io::Cursor;

use anyhow::{Context, Result, bail, ensure};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::options::DecoderOptions;

use crate::extras::terminal::canvas::{Point, Rgb};

const MOST_PIXELS: u64 = 100_000_000;
const DAMAGED: &str = "the picture is damaged or cut short";

pub struct Bitmap {
    pub size: Point,
    /// Row by row, with one to four bytes for each pixel.
    samples: Vec<u8>,
}

impl Bitmap {
    pub fn decode(bytes: &[u8]) -> Result<Self> {
        match bytes {
            [0x89, b'P', b'N', b'G', ..] => png(bytes),
            [0xFF, 0xD8, 0xFF, ..] => jpeg(bytes),
            [b'G', b'I', b'F', b'8', ..] => gif(bytes),
            _ => bail!("this is not a PNG, JPEG or GIF picture"),
        }
    }

    /// What is transparent is laid on white.
    pub fn pixel(&self, (x, y): Point) -> Rgb {
        let (width, height) = self.size;
        let depth = self.samples.len() / (width * height);
        let start = (y * width + x) * depth;
        match self.samples[start..start + depth] {
            [grey] => [grey; 3],
            [grey, alpha] => [on_white(grey, alpha); 3],
            [red, green, blue] => [red, green, blue],
            [red, green, blue, alpha] => [red, green, blue].map(|value| on_white(value, alpha)),
            _ => unreachable!("no decoder gives more than four channels"),
        }
    }
}

fn on_white(value: u8, alpha: u8) -> u8 {
    let darkness = u16::from(255 - value) * u16::from(alpha) / 255;
    255 - darkness as u8
}

fn png(bytes: &[u8]) -> Result<Bitmap> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let (width, height) = decoder.read_header_info().context(DAMAGED)?.size();
    let size = checked_size(width, height)?;
    let mut reader = decoder.read_info().context(DAMAGED)?;
    let mut samples = vec![0; reader.output_buffer_size().context(DAMAGED)?];
    reader.next_frame(&mut samples).context(DAMAGED)?;
    Ok(Bitmap { size, samples })
}

fn jpeg(bytes: &[u8]) -> Result<Bitmap> {
    let any_size = DecoderOptions::default()
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX);
    let mut decoder =
        JpegDecoder::new_with_options(Cursor::new(bytes), any_size.set_strict_mode(false));
    decoder.decode_headers().context(DAMAGED)?;
    let info = decoder.info().context(DAMAGED)?;
    let size = checked_size(info.width.into(), info.height.into())?;
    ensure!(has_jpeg_end(bytes), DAMAGED);
    let samples = decoder.decode().context(DAMAGED)?;
    Ok(Bitmap { size, samples })
}

/// The first frame.
fn gif(bytes: &[u8]) -> Result<Bitmap> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(bytes).context(DAMAGED)?;
    checked_size(decoder.width().into(), decoder.height().into())?;
    let frame = decoder
        .next_frame_info()
        .context(DAMAGED)?
        .context(DAMAGED)?;
    let size = checked_size(frame.width.into(), frame.height.into())?;
    let mut samples = vec![0; decoder.buffer_size()];
    decoder.read_into_buffer(&mut samples).context(DAMAGED)?;
    Ok(Bitmap { size, samples })
}

/// Asked before decoding, as a small file can claim any size.
fn checked_size(width: u32, height: u32) -> Result<Point> {
    let pixels = u64::from(width) * u64::from(height);
    ensure!(
        pixels <= MOST_PIXELS,
        "the picture is {width}x{height}, and the limit is 100 megapixels"
    );
    ensure!(pixels > 0, DAMAGED);
    Ok((width as usize, height as usize))
}

/// Whether the file is whole. If it is not, the decoder fills the rest with grey. The segments before the scan
/// are skipped, as a thumbnail among them has an end of its own.
fn has_jpeg_end(bytes: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xDA;
    let mut rest = &bytes[2..];
    while let [0xFF, marker @ ..=0xFE, high, low, ..] = *rest
        && marker != START_OF_SCAN
    {
        let segment_length = 2 + usize::from(u16::from_be_bytes([high, low]));
        rest = rest.get(segment_length..).unwrap_or_default();
    }
    rest.windows(2).rev().any(|pair| pair == b"\xFF\xD9")
}
