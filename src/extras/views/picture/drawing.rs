//! One drawing of a picture: parts that come, move and go as the stages pass.

use crate::extras::terminal::canvas::Point;

/// What follows the word `drawing` in a picture's file, such as `17x14` and its parts.
///
/// The files are built in, and the tests draw each one, so a fault in one is a panic.
#[derive(Clone, Copy)]
pub struct Drawing(pub &'static str);

impl Drawing {
    pub fn size(self) -> Point {
        pair(self.0.lines().next().unwrap_or_default(), 'x')
    }

    /// Row by row. Whatever falls off the edge is left out, which is how a snowman sinks.
    pub fn at_stage(self, stage: usize) -> Vec<Vec<char>> {
        let (width, height) = self.size();
        let mut grid = vec![vec![' '; width]; height];
        for part in self.0.split("\npart ").skip(1) {
            let (heading, rows) = part.split_once('\n').expect("a part has rows");
            // The part's name comes first, and then places such as `0-2@5,0`.
            for place in heading.split_whitespace().skip(1) {
                let (stages, corner) = place.split_once('@').expect("a place has an @");
                let (first, last) = pair(stages, '-');
                if (first..=last).contains(&stage) {
                    draw(&mut grid, pair(corner, ','), rows);
                }
            }
        }
        grid
    }
}

fn draw(grid: &mut [Vec<char>], (left, top): Point, rows: &str) {
    let rows = rows.lines().filter_map(|row| row.strip_prefix('|'));
    for (line, row) in grid.iter_mut().skip(top).zip(rows) {
        for (place, mark) in line.iter_mut().skip(left).zip(row.chars()) {
            if mark != ' ' {
                *place = mark;
            }
        }
    }
}

/// Reads two numbers, such as `17x14`.
fn pair(text: &str, separator: char) -> (usize, usize) {
    if let Some((first, second)) = text.split_once(separator)
        && let Ok(first) = first.parse()
        && let Ok(second) = second.parse()
    {
        return (first, second);
    }
    panic!("'{text}' should be two numbers, with '{separator}' between")
}
