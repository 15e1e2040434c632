//! How a round is shown: on a `board` that stays in place, in `scrolling` lines, or
//! `spoken` for a screen reader. The first two draw a `picture`.

pub mod board;
pub mod picture;
pub mod scrolling;
pub mod spoken;
