//! A module for each game, and one for the parts that they share.

pub mod deal;
pub mod jumble;
pub mod number;
pub mod shared;
pub mod slide;
pub mod solo;
pub mod two_player;
