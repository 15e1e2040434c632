//! Every integration test, in one binary so that it links once.
//!
//! The modules here test the assignment, with or without the feature `extras`.

#[cfg(feature = "extras")]
mod extras;
mod functions;
mod pipes;
mod properties;
#[cfg(unix)]
#[cfg_attr(not(feature = "extras"), expect(dead_code))]
mod pty;
mod readme;
#[cfg_attr(not(feature = "extras"), expect(dead_code))]
mod support;
#[cfg(unix)]
mod terminal;
mod transcripts;
