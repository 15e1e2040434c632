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
use crate::extras::terminal::canvas::{Point, Rgb};
use crate::extras::terminal::pixels::{self, Pixel};
use crate::extras::terminal::screen::Colours;
use crate::round::Outcome;
use drawing::Drawing;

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
        let rows = self.drawing(0).at_stage(stage(round));
        let line = |row: &Vec<char>| row.iter().collect::<String>().trim_end().to_owned();
        rows.iter().map(line).collect()
    }

    /// The columns and rows that a drawing takes. A character is two pixels tall.
    pub fn extent(self, size: Size) -> Point {
        let (drawing, percent) = self.drawing_for(size);
        let (width, height) = drawing.size();
        (width * percent / 100, (height * percent / 100).div_ceil(2))
    }

    pub fn in_pixels(self, size: Size, round: &ExtrasRound, colours: Colours) -> Vec<String> {
        let (drawing, percent) = self.drawing_for(size);
        let marks = drawing.at_stage(match round.outcome() {
            Some(Outcome::Won) => WIN_STAGE,
            _ => stage(round),
        });
        let mut palette = self.palette();
        palette.retain(|mark, _| colours != Colours::None || mark.is_uppercase());
        let pixel = |mark: char| {
            palette
                .get(&mark)
                .map_or(Pixel::Clear, |&it| Pixel::Colour(it))
        };
        let row = |marks: Vec<char>| marks.into_iter().map(pixel).collect();
        let grid = marks.into_iter().map(row).collect();
        pixels::lines(&grid, (percent, percent), colours)
    }

    fn drawing_for(self, size: Size) -> (Drawing, usize) {
        match size {
            Size::Large(percent) => (self.drawing(1), percent),
            Size::Small => (self.drawing(2), 100),
        }
    }

    fn drawing(self, place: usize) -> Drawing {
        let mut drawings = self.file().split("\ndrawing ").skip(1);
        Drawing(drawings.nth(place).expect("a picture has three drawings"))
    }

    fn palette(self) -> BTreeMap<char, Rgb> {
        let colour = |line: &str| {
            let (name, hex) = line.strip_prefix("colour ")?.split_once(' ')?;
            let [_, rgb @ ..] = u32::from_str_radix(hex, 16).ok()?.to_be_bytes();
            Some((name.parse().ok()?, rgb))
        };
        self.file().lines().filter_map(colour).collect()
    }

    fn file(self) -> &'static str {
        match self {
            Self::Gallows => include_str!("picture/gallows.txt"),
            Self::Snowman => include_str!("picture/snowman.txt"),
            Self::Flower => include_str!("picture/flower.txt"),
        }
    }
}

/// In proportion, but the first miss always shows, and only the last reaches the end.
fn stage(round: &ExtrasRound) -> usize {
    let stage = match (round.misses().len() as u64, u64::from(round.left())) {
        (0, _) => 0,
        (misses, left) => (misses * LAST_STAGE / (misses + left)).max(1),
    };
    stage as usize
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::extras::accents::Accents;

    /// Every form of the picture, before any miss and after each.
    fn frames(picture: Picture, allowance: u32) -> Vec<Vec<Vec<String>>> {
        let mut round = ExtrasRound::new("A", allowance, Accents::Matter);
        let frame = |miss: char| {
            let mut forms = vec![picture.in_text(&round)];
            for colours in [Colours::None, Colours::Indexed] {
                forms.extend(
                    [Size::Large(100), Size::Small]
                        .map(|size| picture.in_pixels(size, &round, colours)),
                );
            }
            round.guess(miss);
            forms
        };
        ('B'..).take(allowance as usize + 1).map(frame).collect()
    }

    #[test]
    fn every_picture_changes_on_each_of_nine_misses_and_ends_only_on_the_last() {
        let all_differ =
            |a: &[Vec<String>], b: &[Vec<String>]| a.iter().zip(b).all(|(a, b)| a != b);
        for &picture in Picture::value_variants() {
            let end = frames(picture, 9).pop().unwrap();
            for allowance in (1..=10).chain([25]) {
                let mut frames = frames(picture, allowance);
                let changes = frames.windows(2).all(|pair| all_differ(&pair[0], &pair[1]));
                assert!(changes || allowance > 9, "{picture:?} {allowance}");
                assert_eq!(frames.pop().as_ref(), Some(&end));
                assert!(
                    frames.iter().all(|frame| all_differ(frame, &end)),
                    "{picture:?} {allowance}"
                );
            }
        }
    }

    #[test]
    fn a_win_has_a_picture_of_its_own_however_many_misses_came_first() {
        for &picture in Picture::value_variants() {
            let win_after = |misses: usize| {
                let mut round = ExtrasRound::new("A", 9, Accents::Matter);
                for guess in ('B'..).take(misses).chain(['A']) {
                    round.guess(guess);
                }
                [Size::Large(100), Size::Small]
                    .map(|size| picture.in_pixels(size, &round, Colours::None))
            };
            assert_eq!(win_after(0), win_after(8), "{picture:?}");
            let others = frames(picture, 9).concat();
            assert!(
                !win_after(0).iter().any(|won| others.contains(won)),
                "{picture:?}"
            );
        }
    }
}
