//! The grader: it plays a student's program, and reports the rules that it keeps.

pub mod class;
mod evidence;
pub mod examine;
mod parallel;
mod play;
pub mod report;
pub mod rules;
pub mod run;
pub mod source;
mod text;
pub mod verdict;
