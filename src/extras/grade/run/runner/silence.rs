//! How long a silence means that a program is waiting, where the system does not tell.
//!
//! "Get ready..." may be followed by a pause, so a new line needs a long silence before we
//! type. Once the program has taken an answer at "Letter?", a short one does after that.

use std::collections::HashSet;
use std::time::Duration;

use crate::extras::grade::text;

const AFTER_KNOWN_PROMPT: Duration = Duration::from_millis(100);
const OTHERWISE: Duration = Duration::from_millis(2_500);
/// An answer that lies unread this long was typed into a pause.
pub const PROMPTLY: Duration = Duration::from_millis(500);

/// What all the runs of one program have shown.
#[derive(Default)]
pub struct Silences {
    /// Whether the system has ever shown it reading its terminal.
    pub seen_reading: bool,
    prompts: HashSet<String>,
    longest_pause: Duration,
}

impl Silences {
    pub fn needed_after(&self, reply: &str) -> Duration {
        if self.prompts.contains(&prompt(reply)) {
            AFTER_KNOWN_PROMPT
        } else {
            OTHERWISE.max(self.longest_pause * 5 / 4)
        }
    }

    /// From an answer that was typed `silence` after `reply`, and then lay `unread`.
    pub fn learn(&mut self, reply: &str, silence: Duration, unread: Duration) {
        let prompt = prompt(reply);
        if unread > PROMPTLY {
            self.prompts.remove(&prompt);
            self.longest_pause = self.longest_pause.max(silence + unread);
        } else if !prompt.is_empty() {
            self.prompts.insert(prompt);
        }
    }
}

/// The last line without what changes, so that "5 left. Letter?" and "4 left. Letter?" are one.
fn prompt(reply: &str) -> String {
    let last = reply.trim_end().lines().next_back().unwrap_or_default();
    text::fixed_words(last, |_| false) + &text::signs(last)
}
