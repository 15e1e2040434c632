//! Sharing the window's room among the parts of the board.
//!
//! Every part starts at its smallest. Then each in turn grows as far as it can without
//! crowding out the rest: the puzzle, the clue, the count, the picture and the alphabet.

use std::cmp::Reverse;

use super::font::{Font, NARROW, SLIM, SQUARE, TALL};
use super::lettering::Lettering;
use crate::extras::views::picture::Size;

/// In a window with fewer rows, a projector makes ordinary text large enough.
const FEWEST_ROWS_FOR_BLOCKS: usize = 20;
const LARGE_PICTURES: [Size; 4] = [
    Size::Large(300),
    Size::Large(200),
    Size::Large(150),
    Size::Large(100),
];

/// How large each part of the board is.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub puzzle: Writing,
    /// What is between the puzzle's letters, if it is in ordinary text.
    pub gap: &'static str,
    pub clue: Writing,
    pub count: Writing,
    pub picture: Option<Size>,
    /// Without an alphabet, the misses are listed.
    pub alphabet: Option<Writing>,
}

#[derive(Clone, Copy, Debug)]
pub enum Writing {
    Text,
    Blocks(Lettering),
}

impl Writing {
    /// The height of a block letter in pixels. Ordinary text counts as none.
    fn height(self) -> usize {
        match self {
            Self::Text => 0,
            Self::Blocks(lettering) => lettering.height(),
        }
    }
}

impl Plan {
    /// For a window that is too small for any other.
    const SMALLEST: Self = Self {
        puzzle: Writing::Text,
        gap: "",
        clue: Writing::Text,
        count: Writing::Text,
        picture: None,
        alphabet: None,
    };

    /// The best plan that `fits` a window of this many `rows`, or else the smallest.
    pub fn choose(rows: usize, fits: impl Fn(Self) -> bool) -> Self {
        let mut plan = Self::SMALLEST;
        if !fits(plan) {
            return plan;
        }
        // Each step offers some plans, with the best first, and the first that fits is taken.
        let best_of = |offers: Vec<Self>| offers.into_iter().find(|&offer| fits(offer));
        plan = best_of(plan.with_picture(&[Size::Small])).unwrap_or(plan);
        plan = best_of(vec![Self { gap: " ", ..plan }]).unwrap_or(plan);
        plan = best_of(plan.with_larger_puzzle(rows)).unwrap_or(plan);
        plan = best_of(plan.with_larger_clue()).unwrap_or(plan);
        plan = best_of(plan.with_larger_count()).unwrap_or(plan);
        plan = best_of(plan.with_picture(&LARGE_PICTURES)).unwrap_or(plan);
        best_of(plan.with_alphabet()).unwrap_or(plan)
    }

    fn with_larger_puzzle(self, rows: usize) -> Vec<Self> {
        if rows < FEWEST_ROWS_FOR_BLOCKS {
            return Vec::new();
        }
        // A row is two pixels tall. So a letter takes at most a sixth of the window's
        // height, or a quarter where there is no picture.
        let tallest = if self.picture.is_some() {
            rows / 3
        } else {
            rows / 2
        };
        let writings = any_font(tallest);
        writings
            .into_iter()
            .map(|puzzle| Self { puzzle, ..self })
            .collect()
    }

    fn with_larger_clue(self) -> Vec<Self> {
        let writings = sizes_of(&SLIM, self.smaller_than_puzzle());
        writings
            .into_iter()
            .map(|clue| Self { clue, ..self })
            .collect()
    }

    fn with_larger_count(self) -> Vec<Self> {
        // Without a picture the count is right above the puzzle, and must not rival it.
        let writings = match self.picture {
            Some(_) => any_font(self.smaller_than_puzzle()),
            None => sizes_of(&SLIM, self.smaller_than_puzzle()),
        };
        writings
            .into_iter()
            .map(|count| Self { count, ..self })
            .collect()
    }

    fn with_picture(self, sizes: &[Size]) -> Vec<Self> {
        let pictures = sizes.iter().copied().map(Some);
        pictures.map(|picture| Self { picture, ..self }).collect()
    }

    /// The alphabet is never larger than the clue or the count, which matter more.
    fn with_alphabet(self) -> Vec<Self> {
        let half_the_puzzle = self.puzzle.height() / 2;
        let tallest = half_the_puzzle
            .min(self.clue.height())
            .min(self.count.height());
        let mut writings = sizes_of(&SQUARE, tallest);
        writings.push(Writing::Text);
        let alphabets = writings.into_iter().map(Some);
        alphabets
            .map(|alphabet| Self { alphabet, ..self })
            .collect()
    }

    /// The height that the letters of the clue and the count may have. The smallest block
    /// letters are allowed whenever the puzzle has any.
    fn smaller_than_puzzle(self) -> usize {
        match self.puzzle {
            Writing::Text => 0,
            Writing::Blocks(lettering) => (lettering.height() * 7 / 10).max(SLIM.height),
        }
    }
}

/// The sizes of `font` that are at most `height` pixels tall, with the largest first.
fn sizes_of(font: &'static Font, height: usize) -> Vec<Writing> {
    let enlargements = (1..=height / font.height).rev();
    enlargements
        .map(|times| Writing::Blocks(Lettering { font, times }))
        .collect()
}

/// The same for every font that is fit for a puzzle. Of two as tall, the wider comes first.
fn any_font(height: usize) -> Vec<Writing> {
    let mut writings: Vec<Writing> = Vec::new();
    for font in [&TALL, &SQUARE, &NARROW] {
        writings.extend(sizes_of(font, height));
    }
    writings.sort_by_key(|writing| Reverse(writing.height()));
    writings
}
