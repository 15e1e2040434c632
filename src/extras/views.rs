//! How a puzzle is shown: on a `board` that stays in place, in `scrolling` lines, or
//! `spoken` for a screen reader. Each starts from the puzzle's `spots`, and the first
//! two draw a `picture`.

pub mod board;
pub mod picture;
pub mod scrolling;
pub mod spoken;
pub mod spots;
