//! One drawing of a picture: parts that come, move and go as the stages pass.

use std::ops::RangeInclusive;

use crate::extras::terminal::canvas::Point;

#[derive(Debug)]
pub struct Drawing {
    pub size: Point,
    parts: Vec<Part>,
}

#[derive(Debug)]
struct Part {
    /// Some stages, and where the part's top left corner is in them.
    places: Vec<(RangeInclusive<usize>, Point)>,
    rows: Vec<String>,
}

impl Drawing {
    /// `size` is such as `17x14`.
    pub fn new(size: &str) -> Option<Self> {
        Some(Self {
            size: parse_pair(size, 'x')?,
            parts: Vec::new(),
        })
    }

    /// Each of `places` is such as `0-2@5,0`.
    pub fn add_part(&mut self, places: &[&str]) -> Option<()> {
        let parse = |place: &&str| {
            let (stages, corner) = place.split_once('@')?;
            let (first, last) = parse_pair(stages, '-')?;
            Some((first..=last, parse_pair(corner, ',')?))
        };
        self.parts.push(Part {
            places: places.iter().map(parse).collect::<Option<_>>()?,
            rows: Vec::new(),
        });
        Some(())
    }

    pub fn add_row(&mut self, row: &str) -> Option<()> {
        self.parts.last_mut()?.rows.push(row.to_owned());
        Some(())
    }

    /// Row by row. Whatever falls off the edge is left out, which is how a snowman sinks.
    pub fn at_stage(&self, stage: usize) -> Vec<Vec<char>> {
        let mut grid = vec![vec![' '; self.size.0]; self.size.1];
        for part in &self.parts {
            let places = part.places.iter();
            for (_, corner) in places.filter(|(stages, _)| stages.contains(&stage)) {
                part.draw(&mut grid, *corner);
            }
        }
        grid
    }
}

impl Part {
    fn draw(&self, grid: &mut [Vec<char>], (left, top): Point) {
        for (line, row) in grid.iter_mut().skip(top).zip(&self.rows) {
            let marks = line.iter_mut().skip(left).zip(row.chars());
            for (spot, mark) in marks.filter(|&(_, mark)| mark != ' ') {
                *spot = mark;
            }
        }
    }
}

fn parse_pair(text: &str, separator: char) -> Option<(usize, usize)> {
    let (first, second) = text.split_once(separator)?;
    Some((first.parse().ok()?, second.parse().ok()?))
}
