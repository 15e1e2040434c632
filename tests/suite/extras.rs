//! The tests of all that the feature `extras` adds.

#[cfg(unix)]
mod board;
mod games;
#[cfg(unix)]
mod grade;
#[cfg(unix)]
mod jumble;
mod lists;
mod options;
#[cfg(unix)]
mod projector;
#[cfg(unix)]
mod redraw;
#[cfg(unix)]
mod slide;
mod solo;
mod solver;
#[cfg(unix)]
mod terminal;
