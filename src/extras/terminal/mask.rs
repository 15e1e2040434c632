//! `--mask`: stars in place of the puzzle.

use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use super::decoded_stdin::DecodedStdin;
use super::signals;
use super::streams::{self, StdConsole};
use crate::console::clear::{BLANK_LINES, Wipe};
use crate::console::view::{Role, View};
use crate::round::Event;
use crate::stdio::is_typed;

/// A console that shows `view`, and stars for a secret answer.
pub fn console(view: Box<dyn View>) -> io::Result<StdConsole> {
    let is_secret = Arc::new(AtomicBool::new(false));
    let mut console = if is_typed() {
        #[cfg(unix)]
        restore_echo_on_a_signal()?;
        streams::console_reading(StarredTyping {
            stdin: streams::stdin(),
            is_secret: Arc::clone(&is_secret),
            unread: VecDeque::new(),
        })
    } else {
        streams::console()
    };
    console.view = Box::new(StarredEcho { view, is_secret });
    Ok(console)
}

/// The puzzle is never shown, so the scrollback can stay.
pub fn wipe() -> Wipe {
    if streams::takes_escape_codes() {
        Wipe::ByWriting(b"\x1b[H\x1b[2J")
    } else {
        BLANK_LINES
    }
}

/// Hides a script's secrets. It also tells `StarredTyping` when one is asked for.
#[derive(Debug)]
struct StarredEcho {
    view: Box<dyn View>,
    is_secret: Arc<AtomicBool>,
}

impl View for StarredEcho {
    fn event(&mut self, event: Event<'_>, text: String) -> String {
        self.view.event(event, text)
    }

    fn dialogue(&mut self, role: Role, mut text: String) -> String {
        let was_secret = self.is_secret.swap(role == Role::SecretPrompt, Relaxed);
        if was_secret && role == Role::Answer {
            text = "*".repeat(text.chars().count());
        }
        self.view.dialogue(role, text)
    }
}

/// Hides a person's secrets.
struct StarredTyping {
    stdin: DecodedStdin,
    is_secret: Arc<AtomicBool>,
    /// The rest of a secret line that was too long for one read.
    unread: VecDeque<u8>,
}

impl Read for StarredTyping {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if !self.is_secret.load(Relaxed) {
            return self.stdin.read(buffer);
        }
        if self.unread.is_empty() {
            self.unread = (read_starred()? + "\n").into_bytes().into();
        }
        self.unread.read(buffer)
    }
}

/// Reads a line from the terminal itself, which shows a star for each key.
fn read_starred() -> io::Result<String> {
    let stars = rpassword::ConfigBuilder::new().password_feedback_mask('*');
    rpassword::read_password_with_config(stars.build()).inspect_err(|error| {
        if error.kind() == ErrorKind::Interrupted {
            signals::end_as_by_ctrl_c();
        }
    })
}

/// rpassword tidies up after the key Ctrl-C, but not after a signal from elsewhere.
#[cfg(unix)]
fn restore_echo_on_a_signal() -> io::Result<()> {
    use rustix::termios::{OptionalActions, tcgetattr, tcsetattr};

    let settings = tcgetattr(io::stdin())?;
    signals::before_ending(move || {
        // If this fails, the terminal is gone.
        let _ = tcsetattr(io::stdin(), OptionalActions::Now, &settings);
    })
}
