//! The seam at which a round can be shown in some other form than the sample's.

use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

use crate::round::Round;

/// Turns what a game says into the text that is written. A view that redraws
/// the screen may keep lines back until the next prompt.
///
/// The bounds let a `Console` be printed, sent to a thread and used across a
/// caught panic, as a test may want to.
pub trait View: Debug + Send + Sync + UnwindSafe + RefUnwindSafe {
    /// `dashes` is the puzzle as Playa knows it, or empty where the sample does not show it.
    fn round(&mut self, round: &Round, news: &str, dashes: &str) -> String;

    fn line(&mut self, line: &str) -> String {
        format!("{line}\n")
    }

    fn prompt(&mut self, prompt: &str) -> String {
        prompt.to_owned()
    }

    /// Whatever is still kept back when no prompt is to come.
    fn finish(&mut self) -> String {
        String::new()
    }

    /// Text to keep in sight above the round and below it, for a view that has the room.
    #[cfg_attr(not(feature = "extras"), expect(dead_code))]
    fn set_captions(&mut self, _above: &str, _below: &str) {}
}

/// The sample's dialogue.
#[derive(Debug)]
pub struct Plain;

impl View for Plain {
    fn round(&mut self, _: &Round, news: &str, dashes: &str) -> String {
        format!("{news}{dashes}\n")
    }
}
