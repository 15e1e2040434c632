//! The pictures that misses change, read from the files in `picture/`.
//!
//! A file holds three drawings: one in text, for output that scrolls, and a
//! large and a small one in pixels, for the board. Its lines are:
//!
//! - `# ...`, a comment.
//! - `colour R d70000`, which names a pixel's colour. Where there is no colour,
//!   capitals are drawn and small letters are left out, so outlines need capitals.
//! - `drawing 17x14`, which starts the next drawing and gives its size.
//! - `part hat 0-2@5,0 3-9@0,11`, which shows the rows that follow at column 5,
//!   row 0 in stages 0 to 2, and lower down in stages 3 to 9. Misses lead from
//!   stage 0 to stage 9. Stage 10 is a win, which only the board draws.
//! - `|rows`. A space is see-through, and later parts cover earlier ones.

mod drawing;

use std::collections::BTreeMap;

use clap::ValueEnum;

use crate::extras::round::ExtrasRound;
use crate::extras::terminal::canvas::Rgb;
use crate::extras::terminal::pixels::{self, Pixel, PixelGrid};
use crate::extras::terminal::screen::Colours;
use crate::round::Outcome;
use drawing::Drawing;

// The places of the three drawings in a file.
const IN_TEXT: usize = 0;
const LARGE: usize = 1;
const SMALL: usize = 2;

const LAST_STAGE: u64 = 9;
const WIN_STAGE: usize = 10;

#[derive(Clone, Copy, Debug, Default, ValueEnum)]
pub enum Picture {
    #[default]
    Gallows,
    Snowman,
    Flower,
}

/// A drawing in pixels.
#[derive(Clone, Copy, Debug)]
pub enum Size {
    /// Enlarged to this percentage of its size in the file.
    Large(usize),
    Small,
}

impl Picture {
    pub fn in_text(self, round: &ExtrasRound) -> Vec<String> {
        let mut lines = Vec::new();
        for row in self.drawing(IN_TEXT).at_stage(stage(round)) {
            let line: String = row.into_iter().collect();
            lines.push(line.trim_end().to_owned());
        }
        lines
    }

    pub fn in_pixels(self, size: Size, round: &ExtrasRound, colours: Colours) -> PixelGrid {
        let place = match size {
            Size::Large(_) => LARGE,
            Size::Small => SMALL,
        };
        let stage = match round.outcome() {
            Some(Outcome::Won) => WIN_STAGE,
            _ => stage(round),
        };
        let palette = self.palette(colours);
        let pixel = |mark: char| palette.get(&mark).copied().unwrap_or(Pixel::Clear);
        let mut grid = PixelGrid::new();
        for marks in self.drawing(place).at_stage(stage) {
            grid.push(marks.into_iter().map(pixel).collect());
        }
        match size {
            Size::Large(percent) => pixels::enlarged(&grid, percent),
            Size::Small => grid,
        }
    }

    fn drawing(self, place: usize) -> Drawing {
        let mut drawings = self.file().split("\ndrawing ").skip(1);
        Drawing(drawings.nth(place).expect("a picture has three drawings"))
    }

    /// The pixel that each mark of the file stands for.
    fn palette(self, colours: Colours) -> BTreeMap<char, Pixel> {
        let mut palette = BTreeMap::new();
        for (mark, rgb) in self.file().lines().filter_map(parse_colour) {
            if colours != Colours::None || mark.is_uppercase() {
                palette.insert(mark, Pixel::Colour(rgb));
            }
        }
        palette
    }

    fn file(self) -> &'static str {
        match self {
            Self::Gallows => include_str!("picture/gallows.txt"),
            Self::Snowman => include_str!("picture/snowman.txt"),
            Self::Flower => include_str!("picture/flower.txt"),
        }
    }
}

/// Reads a line such as `colour R d70000`. `None` for any other line.
fn parse_colour(line: &str) -> Option<(char, Rgb)> {
    let (mark, hex) = line.strip_prefix("colour ")?.split_once(' ')?;
    let [_, red, green, blue] = u32::from_str_radix(hex, 16).ok()?.to_be_bytes();
    Some((mark.parse().ok()?, [red, green, blue]))
}

/// In proportion to the misses, but the first always shows, and only the last reaches the end.
fn stage(round: &ExtrasRound) -> usize {
    let misses = round.misses().len() as u64;
    if misses == 0 {
        return 0;
    }
    let allowance = misses + u64::from(round.left());
    (misses * LAST_STAGE / allowance).max(1) as usize
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::extras::accents::Accents;

    /// The lines of each drawing of a picture, with and without colour.
    type Forms = Vec<Vec<String>>;

    fn forms_in_pixels(picture: Picture, round: &ExtrasRound) -> Forms {
        let mut forms = Vec::new();
        for colours in [Colours::None, Colours::True] {
            for size in [Size::Large(100), Size::Small] {
                let grid = picture.in_pixels(size, round, colours);
                forms.push(pixels::lines(&grid, colours));
            }
        }
        forms
    }

    /// The picture before any miss, and after each.
    fn frames(picture: Picture, allowance: u32) -> Vec<Forms> {
        let mut round = ExtrasRound::new("A", allowance, Accents::Matter);
        let mut frames = Vec::new();
        for miss in ('B'..).take(allowance as usize + 1) {
            let mut forms = forms_in_pixels(picture, &round);
            forms.push(picture.in_text(&round));
            frames.push(forms);
            round.guess(miss);
        }
        frames
    }

    fn all_differ(one: &Forms, other: &Forms) -> bool {
        one.iter().zip(other).all(|(form, same)| form != same)
    }

    #[test]
    fn every_picture_changes_on_each_of_nine_misses_and_ends_only_on_the_last() {
        for &picture in Picture::value_variants() {
            let end = frames(picture, 9).pop().unwrap();
            for allowance in (1..=10).chain([25]) {
                let mut frames = frames(picture, allowance);
                let changes = frames.windows(2).all(|pair| all_differ(&pair[0], &pair[1]));
                assert!(changes || allowance > 9, "{picture:?} {allowance}");
                assert_eq!(frames.pop().as_ref(), Some(&end));
                let ends_no_sooner = frames.iter().all(|frame| all_differ(frame, &end));
                assert!(ends_no_sooner, "{picture:?} {allowance}");
            }
        }
    }

    fn win_after(misses: usize, picture: Picture) -> Forms {
        let mut round = ExtrasRound::new("A", 9, Accents::Matter);
        for guess in ('B'..).take(misses).chain(['A']) {
            round.guess(guess);
        }
        forms_in_pixels(picture, &round)
    }

    #[test]
    fn a_win_has_a_picture_of_its_own_however_many_misses_came_first() {
        for &picture in Picture::value_variants() {
            let win = win_after(0, picture);
            assert_eq!(win, win_after(8, picture), "{picture:?}");
            for frame in frames(picture, 9) {
                assert!(all_differ(&win, &frame), "{picture:?}");
            }
        }
    }
}
