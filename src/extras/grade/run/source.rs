//! From a student's files to a program that runs, in a copy of its own.
//!
//! A `submission` copies the `files`, out of an `archive` or with their `neighbours`.
//! We `choose` the one that is the program, find the `tool` for its `language`, and `build`
//! it as `script`, `java`, `c` or `rust` says. A `command` is run without a build.

pub mod archive;
mod build;
mod c;
mod choose;
mod code;
mod command;
mod crates;
pub mod files;
mod imports;
mod java;
mod language;
mod neighbours;
mod notebook;
mod rust;
mod script;
mod source_file;
mod submission;
mod tool;

pub use choose::Telltales;
pub use command::GivenCommand;
pub use neighbours::Neighbours;
pub use submission::{Submission, may_be_a_program};
