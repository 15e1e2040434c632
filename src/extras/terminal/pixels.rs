//! Square pixels on a terminal, two to a character.

use super::canvas::{Canvas, Point, Rgb, Style};
use super::screen::Colours;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pixel {
    Clear,
    /// The colour of the terminal's own text.
    Text,
    Colour(Rgb),
}

/// Pixels row by row. The rows are all of one length.
pub type Grid = Vec<Vec<Pixel>>;

pub fn width(grid: &Grid) -> usize {
    grid.first().map_or(0, Vec::len)
}

/// Stretches `grid` to these percentages of its width and its height.
pub fn enlarge(grid: &Grid, (across, down): Point) -> Grid {
    let rows: Grid = grid.iter().map(|row| stretch(row, across)).collect();
    stretch(&rows, down)
}

fn stretch<T: Clone>(items: &[T], percent: usize) -> Vec<T> {
    let places = 0..items.len() * percent / 100;
    places.map(|at| items[at * 100 / percent].clone()).collect()
}

/// An odd number of rows starts halfway down the first line.
pub fn lines(grid: &Grid, colours: Colours) -> Vec<String> {
    let mut canvas = Canvas::new((width(grid), grid.len().div_ceil(2)), Style::default());
    for (y, pair) in grid.rchunks(2).rev().enumerate() {
        for x in 0..width(grid) {
            let (block, style) = match pair {
                [upper, lower] => character(upper[x], lower[x], colours),
                _ => character(Pixel::Clear, pair[0][x], colours),
            };
            canvas.write((x, y), block, style);
        }
    }
    canvas.lines(colours).collect()
}

fn character(upper: Pixel, lower: Pixel, colours: Colours) -> (&'static str, Style) {
    let ink = |pixel: Pixel| match pixel {
        Pixel::Colour(rgb) => Style::ink(rgb),
        Pixel::Clear | Pixel::Text => Style::default(),
    };
    match (upper, lower) {
        (Pixel::Clear, Pixel::Clear) => (" ", Style::default()),
        (_, Pixel::Clear) => ("▀", ink(upper)),
        (Pixel::Clear, _) => ("▄", ink(lower)),
        (Pixel::Colour(upper), Pixel::Colour(lower)) if colours != Colours::None => {
            ("▀", Style::new(upper, lower))
        }
        _ => ("█", Style::default()),
    }
}
