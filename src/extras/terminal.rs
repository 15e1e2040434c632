//! What the extras ask of a terminal: size, colour, raw mode, signals and drawing.

pub mod board;
pub mod canvas;
mod decoded_stdin;
pub mod mask;
pub mod picture;
pub mod pixels;
pub mod progress;
pub mod raw_mode;
pub mod screen;
pub mod scrolling;
pub mod signals;
pub mod spoken;
pub mod streams;
