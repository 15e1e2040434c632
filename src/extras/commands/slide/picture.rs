//! A square picture, kept small enough to scale again for every frame.

use std::ops::Range;

use crate::extras::terminal::canvas::{Point, Rgb};

/// More pixels than a terminal of 200 rows can show.
const SIDE: usize = 400;

pub struct Picture {
    side: usize,
    /// Row by row.
    pixels: Vec<Rgb>,
}

impl Picture {
    /// Samples `colour_at`, whose coordinates run from 0 to 1.
    pub fn sample(colour_at: impl Fn(f32, f32) -> Rgb) -> Self {
        let centre = |pixel: usize| (pixel as f32 + 0.5) / SIDE as f32;
        Self::paint(SIDE, |(x, y)| colour_at(centre(x), centre(y)))
    }

    pub fn pixel(&self, (x, y): Point) -> Rgb {
        self.pixels[y * self.side + x]
    }

    /// Each pixel of the result is the average of those that it covers.
    pub fn scaled(&self, side: usize) -> Self {
        let covered = |at: usize| {
            let start = (at * self.side).div_ceil(side).min(self.side - 1);
            start..((at + 1) * self.side).div_ceil(side).max(start + 1)
        };
        Self::paint(side, |(x, y)| self.average(covered(x), covered(y)))
    }

    fn paint(side: usize, colour_at: impl Fn(Point) -> Rgb) -> Self {
        let pixels = (0..side * side)
            .map(|at| colour_at((at % side, at / side)))
            .collect();
        Self { side, pixels }
    }

    fn average(&self, columns: Range<usize>, rows: Range<usize>) -> Rgb {
        let (count, mut sums) = (columns.len() * rows.len(), [0; 3]);
        for y in rows {
            for &[red, green, blue] in &self.pixels[y * self.side..][columns.clone()] {
                sums = [
                    sums[0] + red as usize,
                    sums[1] + green as usize,
                    sums[2] + blue as usize,
                ];
            }
        }
        sums.map(|sum| ((sum + count / 2) / count) as u8)
    }
}

/// `from` where `share` is 0, and `to` where it is 1.
pub fn blend(from: Rgb, to: Rgb, share: f32) -> Rgb {
    std::array::from_fn(|at| {
        (f32::from(from[at]) * (1.0 - share) + f32::from(to[at]) * share).round() as u8
    })
}
