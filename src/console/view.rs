//! How a console's text looks by the time that it is written.
//!
//! The assignment writes every text as it is. A program that wants something else,
//! such as a board with a picture, gives the console a view of its own.

use std::any::Any;
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

use crate::round::Event;

/// The part that a piece of text plays in the dialogue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Prompt,
    SecretPrompt,
    /// What was typed. It is written only if the console echoes.
    Answer,
    Refusal,
    Remark,
    /// Nothing more will be said.
    End,
}

/// Is given each text and what it is about, and returns what to write in its place.
///
/// The bounds let a `Console` be printed, sent to a thread and used across a
/// caught panic, as a test may want to.
pub trait View: Any + Debug + Send + Sync + UnwindSafe + RefUnwindSafe {
    fn event(&mut self, _event: Event<'_>, text: String) -> String {
        text
    }

    fn dialogue(&mut self, _role: Role, text: String) -> String {
        text
    }
}

/// The sample's dialogue, in which every text is written as it is.
#[derive(Debug)]
pub struct Plain;

impl View for Plain {}
