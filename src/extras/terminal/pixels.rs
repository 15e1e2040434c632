//! Square pixels on a terminal, two to a character.

use super::canvas::{Canvas, Point, Rgb, TextStyle};
use super::screen::Colours;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pixel {
    Clear,
    /// The colour of the terminal's own text.
    Text,
    Colour(Rgb),
}

/// Pixels row by row. The rows are all of one length.
pub type PixelGrid = Vec<Vec<Pixel>>;

pub fn width(grid: &PixelGrid) -> usize {
    grid.first().map_or(0, Vec::len)
}

pub fn is_clear(rows: &[Vec<Pixel>]) -> bool {
    rows.iter().flatten().all(|&pixel| pixel == Pixel::Clear)
}

/// Makes `grid` as wide as `width`, with `indent` clear pixels on its left.
pub fn pad(grid: &mut PixelGrid, indent: usize, width: usize) {
    for row in grid {
        row.resize(width, Pixel::Clear);
        row.rotate_right(indent);
    }
}

/// Puts `right` after `left`, which is as tall, with `gap` clear pixels between them.
pub fn append(left: &mut PixelGrid, gap: usize, right: &PixelGrid) {
    for (row, more) in left.iter_mut().zip(right) {
        row.resize(row.len() + gap, Pixel::Clear);
        row.extend_from_slice(more);
    }
}

/// Joins `grids`, which are all as tall, with `gap` clear pixels between them.
pub fn side_by_side(grids: &[PixelGrid], gap: usize) -> PixelGrid {
    let mut joined = grids.first().cloned().unwrap_or_default();
    for grid in grids.iter().skip(1) {
        append(&mut joined, gap, grid);
    }
    joined
}

/// `grid` at this `percent` of its width and its height.
pub fn enlarged(grid: &PixelGrid, percent: usize) -> PixelGrid {
    let new_width = width(grid) * percent / 100;
    let mut wide_rows = PixelGrid::new();
    for row in grid {
        wide_rows.push((0..new_width).map(|x| row[x * 100 / percent]).collect());
    }
    let new_height = grid.len() * percent / 100;
    (0..new_height)
        .map(|y| wide_rows[y * 100 / percent].clone())
        .collect()
}

/// The lines that put `grid` on a terminal.
pub fn lines(grid: &PixelGrid, colours: Colours) -> Vec<String> {
    let size = (width(grid), grid.len());
    let mut canvas = Canvas::new((width(grid), grid.len().div_ceil(2)), TextStyle::default());
    paint(&mut canvas, (0, 0), size, colours, |(x, y)| grid[y][x]);
    canvas.lines(colours).collect()
}

/// The size is in pixels. An odd number of rows starts halfway down the first line.
pub fn paint(
    canvas: &mut Canvas,
    (left, top): Point,
    (width, height): Point,
    colours: Colours,
    pixel_at: impl Fn(Point) -> Pixel,
) {
    // Each line shows two rows of pixels, and `y` is the lower one.
    let first_lower_row = if height % 2 == 1 { 0 } else { 1 };
    let lower_rows = (first_lower_row..height).step_by(2);
    for (line, y) in (top..).zip(lower_rows) {
        for x in 0..width {
            let upper = match y {
                0 => Pixel::Clear,
                _ => pixel_at((x, y - 1)),
            };
            let (block, style) = character(upper, pixel_at((x, y)), colours);
            canvas.write((left + x, line), block, style);
        }
    }
}

fn character(upper: Pixel, lower: Pixel, colours: Colours) -> (&'static str, TextStyle) {
    let ink = |pixel: Pixel| match pixel {
        Pixel::Colour(rgb) => TextStyle::ink(rgb),
        Pixel::Clear | Pixel::Text => TextStyle::default(),
    };
    match (upper, lower) {
        (Pixel::Clear, Pixel::Clear) => (" ", TextStyle::default()),
        (_, Pixel::Clear) => ("▀", ink(upper)),
        (Pixel::Clear, _) => ("▄", ink(lower)),
        (Pixel::Colour(upper), Pixel::Colour(lower)) if colours != Colours::None => {
            ("▀", TextStyle::new(upper, lower))
        }
        _ => ("█", TextStyle::default()),
    }
}
