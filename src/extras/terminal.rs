//! What the extras ask of a terminal: size, colour, raw mode, signals and drawing.

pub mod board;
pub mod canvas;
pub mod drawn;
pub mod mask;
pub mod picture;
mod pixels;
pub mod progress;
pub mod raw_mode;
pub mod screen;
mod script;
pub mod signals;
pub mod spoken;
pub mod streams;
pub mod views;
