//! Running a submission: `source` chooses and builds it, and `runner` confines and runs it.

pub mod runner;
pub mod source;
