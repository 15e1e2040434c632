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

/// `grid`, stretched to these percentages of its width and its height.
pub fn lines(grid: &Grid, (across, down): Point, colours: Colours) -> Vec<String> {
    let (width, height) = (width(grid) * across / 100, grid.len() * down / 100);
    let mut canvas = Canvas::new((width, height.div_ceil(2)), Style::default());
    let pixel_at = |(x, y): Point| grid[y * 100 / down][x * 100 / across];
    paint(&mut canvas, (0, 0), (width, height), colours, pixel_at);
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
    let lower_rows = (1 - height % 2..height).step_by(2);
    for (line, y) in (top..).zip(lower_rows) {
        for x in 0..width {
            let upper = y.checked_sub(1).map_or(Pixel::Clear, |y| pixel_at((x, y)));
            let (block, style) = character(upper, pixel_at((x, y)), colours);
            canvas.write((left + x, line), block, style);
        }
    }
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
