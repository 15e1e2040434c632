//! An 80x24 pseudo-terminal.

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::os::fd::{AsFd, OwnedFd};
use std::path::{Path, PathBuf};
use std::sync::RwLock;
use std::thread;
use std::time::Duration;

use anyhow::Result;
use pty_process::blocking::Pts;
use rustix::event::{PollFd, PollFlags, poll};

use super::processes::Processes;

pub const VARIABLES: [(&str, &str); 3] = [("TERM", "xterm"), ("LINES", "24"), ("COLUMNS", "80")];
pub const ROWS: NonZeroU16 = NonZeroU16::new(24).unwrap();
pub const COLUMNS: NonZeroU16 = NonZeroU16::new(80).unwrap();
const RETRIES: usize = 5;
const BETWEEN_TRIES: Duration = Duration::from_millis(20);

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
            open()?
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
        let before = output.len();
        let mut buffer = [0; 4096];
        while output.len() <= most
            && has_input(&self.our_end, Duration::ZERO)
            && let Ok(length @ 1..) = self.our_end.read(&mut buffer)
        {
            output.extend(&buffer[..length]);
        }
        output.len() > before
    }
}

/// On macOS this can fail with "Device not configured" while another terminal is closing.
fn open() -> pty_process::Result<(pty_process::blocking::Pty, Pts)> {
    for _ in 0..RETRIES {
        if let Ok(ends) = pty_process::blocking::open() {
            return Ok(ends);
        }
        thread::sleep(BETWEEN_TRIES);
    }
    pty_process::blocking::open()
}

fn has_input(end: &impl AsFd, within: Duration) -> bool {
    let timeout = within.try_into().unwrap_or_default();
    let mut asked = [PollFd::new(end, PollFlags::IN)];
    poll(&mut asked, Some(&timeout)).is_ok() && asked[0].revents().contains(PollFlags::IN)
}
