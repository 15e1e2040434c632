//! The forms that a board can take, from the largest to the most cramped.

use super::font::{NARROW, SQUARE, TALL};
use super::lettering::Lettering;
use crate::extras::views::picture::Size;

const PICTURES: [Size; 5] = [
    Size::Large(300),
    Size::Large(200),
    Size::Large(150),
    Size::Large(100),
    Size::Small,
];

#[derive(Clone, Copy, Debug)]
pub struct Plan {
    /// Without a picture there is no alphabet either.
    pub picture: Option<Size>,
    /// `None` is ordinary text.
    pub alphabet: Option<Lettering>,
    pub puzzle: PuzzleStyle,
}

#[derive(Clone, Copy, Debug)]
pub enum PuzzleStyle {
    Blocks(Lettering),
    /// Ordinary text, with this gap between its letters.
    Text(&'static str),
}

/// Block letters come before any size of picture, since the puzzle is what a class looks at.
pub fn all() -> Vec<Plan> {
    let mut plans: Vec<Plan> = PICTURES.into_iter().flat_map(in_blocks).collect();
    let spaced = PICTURES.map(|size| (Some(size), " "));
    let cramped = [(Some(Size::Small), ""), (None, " "), (None, "")];
    plans.extend(
        spaced
            .into_iter()
            .chain(cramped)
            .map(|(picture, gap)| Plan {
                picture,
                alphabet: None,
                puzzle: PuzzleStyle::Text(gap),
            }),
    );
    plans
}

/// The puzzle grows at least as much as the picture, and stays twice as tall as the alphabet.
fn in_blocks(picture: Size) -> Vec<Plan> {
    let least = match picture {
        Size::Large(percent) => percent.div_ceil(100),
        Size::Small => 1,
    };
    let plan = |alphabet: Option<Lettering>, puzzle: Lettering| Plan {
        picture: Some(picture),
        alphabet,
        puzzle: PuzzleStyle::Blocks(puzzle),
    };
    let mut plans = Vec::new();
    for times in (1..=least).rev() {
        let alphabets = [&SQUARE, &NARROW].map(|font| Lettering::new(font, times, times));
        for puzzle in letterings(least) {
            let is_small_enough = |alphabet: &Lettering| 2 * alphabet.height() <= puzzle.height();
            let alphabets = alphabets.into_iter().filter(is_small_enough);
            plans.extend(alphabets.map(|alphabet| plan(Some(alphabet), puzzle)));
        }
    }
    plans.extend(letterings(least).map(|puzzle| plan(None, puzzle)));
    plans
}

/// The letterings that are at least `times` as tall as their fonts, the easiest to read first.
fn letterings(times: usize) -> [Lettering; 9] {
    let (more, fewer) = (times + 1, times.saturating_sub(1).max(1));
    [
        Lettering::new(&TALL, more, more),
        Lettering::new(&SQUARE, more, more),
        Lettering::new(&TALL, times, times),
        Lettering::new(&SQUARE, times, times),
        Lettering::new(&SQUARE, times, more),
        Lettering::new(&TALL, fewer, times),
        Lettering::new(&SQUARE, fewer, times),
        Lettering::new(&NARROW, times, times),
        Lettering::new(&NARROW, fewer, times),
    ]
}
