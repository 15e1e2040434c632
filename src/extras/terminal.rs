//! The system's side of a terminal: streams, size, colour, keys, signals and a canvas.

pub mod canvas;
mod decoded_stdin;
mod key_mode;
pub mod line_editor;
pub mod mask;
pub mod pixels;
pub mod progress;
pub mod raw_mode;
pub mod screen;
pub mod signals;
pub mod streams;
