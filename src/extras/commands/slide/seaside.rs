//! The default picture: a seaside, with one thing to know each ninth by.
//!
//! It is drawn on a grid of 42, the pixels that an 80x24 terminal gives it.

use super::picture::{Picture, blend};
use crate::extras::terminal::canvas::Rgb;
use Shape::{Block, Oval, Triangle};

const GRID: f32 = 42.0;
const HORIZON: f32 = 25.0;

const WHITE: Rgb = [255, 255, 255];
const RED: Rgb = [215, 40, 45];
const YELLOW: Rgb = [255, 215, 0];
const ORANGE: Rgb = [255, 135, 0];
const BROWN: Rgb = [135, 80, 20];
const SAND: Rgb = [255, 215, 135];
const GREEN: Rgb = [50, 160, 60];
const ROCK: Rgb = [95, 95, 135];
const NAVY: Rgb = [20, 20, 80];

enum Shape {
    /// The centre, then the two radii.
    Oval([f32; 4]),
    /// Left, top, right, bottom.
    Block([f32; 4]),
    Triangle([f32; 6]),
}

/// From back to front.
const SHAPES: &[(Shape, Rgb)] = &[
    // The sun.
    (Oval([35.0, 6.5, 5.6, 5.6]), [255, 240, 160]),
    (Oval([35.0, 6.5, 4.3, 4.3]), YELLOW),
    // A cloud.
    (Oval([21.0, 8.0, 6.0, 2.0]), WHITE),
    (Oval([19.0, 6.3, 2.4, 2.3]), WHITE),
    (Oval([22.3, 5.6, 2.9, 2.9]), WHITE),
    // A balloon.
    (Triangle([4.5, 7.5, 11.5, 7.5, 8.0, 11.5]), RED),
    (Oval([8.0, 5.0, 4.3, 4.2]), RED),
    (Oval([8.0, 5.2, 2.8, 4.4]), YELLOW),
    (Oval([8.0, 5.2, 1.1, 4.4]), RED),
    (Block([7.0, 11.0, 9.0, 13.0]), BROWN),
    // Mountains.
    (
        Triangle([6.0, 25.0, 11.5, 19.0, 17.0, 25.0]),
        [135, 135, 175],
    ),
    (Triangle([-3.0, 25.0, 6.0, 14.5, 14.0, 25.0]), ROCK),
    (Triangle([2.6, 18.5, 6.0, 14.5, 9.0, 18.5]), WHITE),
    // A boat.
    (Triangle([22.0, 14.5, 22.0, 24.0, 27.0, 24.0]), WHITE),
    (Triangle([21.0, 16.0, 21.0, 24.0, 16.0, 24.0]), ORANGE),
    (Block([21.0, 14.0, 22.0, 25.0]), BROWN),
    (Oval([21.5, 25.7, 5.5, 1.5]), BROWN),
    // A lighthouse on its hill.
    (Oval([37.0, 27.0, 8.0, 3.0]), GREEN),
    (
        Triangle([35.0, 17.0, 42.0, 14.5, 42.0, 19.5]),
        [255, 255, 175],
    ),
    (Block([33.0, 18.0, 37.0, 26.0]), WHITE),
    (Block([33.0, 18.0, 37.0, 20.0]), RED),
    (Block([33.0, 22.0, 37.0, 24.0]), RED),
    (Block([34.0, 16.0, 36.0, 18.0]), YELLOW),
    (Triangle([32.5, 16.2, 35.0, 13.8, 37.5, 16.2]), NAVY),
    // A crab on the beach.
    (Oval([2.0, 42.0, 13.5, 11.0]), SAND),
    (Oval([6.5, 38.0, 3.2, 2.0]), RED),
    (Oval([2.5, 35.3, 1.3, 1.5]), RED),
    (Oval([10.5, 35.3, 1.3, 1.5]), RED),
    (Block([2.0, 39.0, 11.0, 40.0]), RED),
    (Block([5.0, 35.0, 6.0, 37.0]), NAVY),
    (Block([7.0, 35.0, 8.0, 37.0]), NAVY),
    // A fish.
    (Triangle([23.0, 35.0, 27.0, 31.5, 27.0, 38.5]), YELLOW),
    (Oval([20.5, 35.0, 4.2, 2.9]), ORANGE),
    (Block([21.0, 32.3, 22.0, 37.7]), WHITE),
    (Block([18.0, 34.0, 19.0, 35.0]), NAVY),
    // Seaweed and bubbles.
    (Oval([32.0, 39.0, 1.2, 5.0]), GREEN),
    (Oval([35.0, 38.0, 1.2, 7.0]), [95, 215, 95]),
    (Oval([38.0, 40.0, 1.2, 4.5]), GREEN),
    (Oval([39.0, 32.5, 1.0, 1.0]), [175, 215, 255]),
];

pub fn paint() -> Picture {
    Picture::sample(|x, y| {
        let (x, y) = (x * GRID, y * GRID);
        let front = SHAPES.iter().rev().find(|(shape, _)| shape.covers(x, y));
        front.map_or_else(|| sky_or_sea(y), |&(_, colour)| colour)
    })
}

fn sky_or_sea(y: f32) -> Rgb {
    if y < HORIZON {
        blend([75, 160, 255], [175, 225, 255], y / HORIZON)
    } else {
        blend(
            [0, 150, 215],
            [0, 80, 175],
            (y - HORIZON) / (GRID - HORIZON),
        )
    }
}

impl Shape {
    fn covers(&self, x: f32, y: f32) -> bool {
        match *self {
            Oval([cx, cy, rx, ry]) => ((x - cx) / rx).powi(2) + ((y - cy) / ry).powi(2) <= 1.0,
            Block([left, top, right, bottom]) => {
                (left..right).contains(&x) && (top..bottom).contains(&y)
            }
            Triangle([ax, ay, bx, by, cx, cy]) => {
                let is_left_of = |px: f32, py: f32, qx: f32, qy: f32| {
                    (qx - px) * (y - py) > (qy - py) * (x - px)
                };
                let first = is_left_of(ax, ay, bx, by);
                first == is_left_of(bx, by, cx, cy) && first == is_left_of(cx, cy, ax, ay)
            }
        }
    }
}
