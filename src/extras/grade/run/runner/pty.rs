//! An 80x24 pseudo-terminal, and the screen that a person would see on it.

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::os::fd::{AsFd, OwnedFd};
use std::path::{Path, PathBuf};
use std::sync::RwLock;
use std::time::Duration;

use anyhow::Result;
use pty_process::blocking::Pts;
use rustix::event::{PollFd, PollFlags, poll};

use super::processes::Processes;

pub const VARIABLES: [(&str, &str); 3] = [("TERM", "xterm"), ("LINES", "24"), ("COLUMNS", "80")];
const ROWS: NonZeroU16 = NonZeroU16::new(24).unwrap();
const COLUMNS: NonZeroU16 = NonZeroU16::new(80).unwrap();

pub struct Pty {
    our_end: pty_process::blocking::Pty,
    /// Held only to see whether typed input is still unread.
    their_end: OwnedFd,
    pub name: PathBuf,
}

impl Pty {
    /// Opens a terminal, and has `start` run a program on the other end of it.
    pub fn launch(
        start: impl FnOnce(Pts, &Path) -> Result<Processes>,
    ) -> Result<(Processes, Self)> {
        // A new terminal is inheritable for a moment, and must not leak into another run.
        static OPENING: RwLock<()> = RwLock::new(());
        let (our_end, their_end) = {
            let _alone = OPENING.write();
            pty_process::blocking::open()?
        };
        our_end.resize(pty_process::Size::new(ROWS.get(), COLUMNS.get()))?;
        let pty = Self {
            name: rustix::pty::ptsname(&our_end, [])?.into_string()?.into(),
            their_end: their_end.as_fd().try_clone_to_owned()?,
            our_end,
        };
        let _while_none_opens = OPENING.read();
        Ok((start(their_end, &pty.name)?, pty))
    }

    pub fn press(&mut self, keys: &str) {
        // If the program has gone, waiting for its reply finds that out.
        let _ = self.our_end.write_all(keys.as_bytes());
    }

    pub fn has_unread_input(&self) -> bool {
        has_input(&self.their_end, Duration::ZERO)
    }

    pub fn wait_for_output(&self, longest: Duration) {
        has_input(&self.our_end, longest);
    }

    /// Adds what has been written to `output`, until that holds more than `most`.
    /// Returns whether there was any.
    pub fn take_output(&mut self, output: &mut Vec<u8>, most: usize) -> bool {
        let (before, mut buffer) = (output.len(), [0; 4096]);
        while output.len() <= most
            && has_input(&self.our_end, Duration::ZERO)
            && let Ok(length @ 1..) = self.our_end.read(&mut buffer)
        {
            output.extend(&buffer[..length]);
        }
        output.len() > before
    }
}

/// What is in sight after `output`. A form feed clears the screen, as it does in BlueJ.
pub fn screen_after(output: &str) -> String {
    let mut terminal = vt100::Parser::new(ROWS, COLUMNS, 0);
    terminal.process(output.replace('\x0c', "\x1b[H\x1b[2J").as_bytes());
    terminal.screen().contents()
}

fn has_input(end: &impl AsFd, within: Duration) -> bool {
    let mut asked = [PollFd::new(end, PollFlags::IN)];
    poll(&mut asked, Some(&within.try_into().unwrap_or_default())).is_ok()
        && asked[0].revents().contains(PollFlags::IN)
}
