//! The seam at which a round can be shown in some other form than the sample's.

use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

use crate::round::Round;

/// Turns news of a round into the text that is written.
///
/// The bounds let a `Console` be printed, sent to a thread and used across a
/// caught panic, as a test may want to.
pub trait View: Debug + Send + Sync + UnwindSafe + RefUnwindSafe {
    /// `dashes` is the puzzle as Playa knows it, or empty where the sample does not show it.
    fn round(&mut self, round: &Round, news: &str, dashes: &str) -> String;
}

/// The sample's dialogue.
#[derive(Debug)]
pub struct Plain;

impl View for Plain {
    fn round(&mut self, _: &Round, news: &str, dashes: &str) -> String {
        format!("{news}{dashes}\n")
    }
}
