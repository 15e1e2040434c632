//! A square picture, kept small enough to scale again for every frame.

use image::metadata::Orientation;
use image::{DynamicImage, RgbImage, imageops};

use crate::games::canvas::Rgb;

/// More pixels than a terminal of 200 rows can show.
const SIDE: u32 = 400;

pub struct Picture(RgbImage);

impl Picture {
    /// Samples `colour_at`, whose coordinates run from 0 to 1.
    pub fn sample(colour_at: impl Fn(f32, f32) -> Rgb) -> Self {
        let centre = |pixel: u32| (pixel as f32 + 0.5) / SIDE as f32;
        Self(RgbImage::from_fn(SIDE, SIDE, |x, y| {
            image::Rgb(colour_at(centre(x), centre(y)))
        }))
    }

    pub fn upright(self, orientation: Orientation) -> Self {
        let mut image = DynamicImage::from(self.0);
        image.apply_orientation(orientation);
        Self(image.into_rgb8())
    }

    /// Each pixel of the result is the average of those that it covers.
    pub fn scaled(&self, side: usize) -> RgbImage {
        imageops::thumbnail(&self.0, side as u32, side as u32)
    }
}

/// `from` where `share` is 0, and `to` where it is 1.
pub fn blend(from: Rgb, to: Rgb, share: f32) -> Rgb {
    std::array::from_fn(|at| {
        (f32::from(from[at]) * (1.0 - share) + f32::from(to[at]) * share).round() as u8
    })
}
