//! Every integration test, in one binary so that it links once.

mod functions;
mod games;
#[cfg(unix)]
mod grade;
mod lists;
mod pipes;
mod properties;
#[cfg(unix)]
mod pty;
#[cfg(unix)]
mod slide;
mod solo;
mod solver;
mod support;
#[cfg(unix)]
mod terminal;
mod transcripts;
