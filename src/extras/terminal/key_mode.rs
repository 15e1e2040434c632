//! Making the terminal hand over each key as it is pressed, without showing it.
//!
//! Ctrl-C and Ctrl-Z then arrive as keys too, so that the terminal can be put back
//! as it was before the program stops.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};

use super::signals;

/// The terminal is in this mode until the value is dropped, or a signal ends the program.
pub struct KeyMode;

impl KeyMode {
    pub fn enter() -> io::Result<Self> {
        static IS_FIRST_TIME: AtomicBool = AtomicBool::new(true);
        if IS_FIRST_TIME.swap(false, Ordering::Relaxed) {
            signals::before_ending(system::turn_off)?;
        }
        system::turn_on()?;
        Ok(Self)
    }

    /// A shell changes the terminal's settings while a program is stopped, and leaves them so.
    pub fn enter_again(&self) -> io::Result<()> {
        system::turn_on()
    }

    /// Does what Ctrl-Z does, and returns once the user has typed `fg`.
    pub fn suspend(&self) -> io::Result<()> {
        system::turn_off();
        signals::stop_as_by_ctrl_z();
        system::turn_on()
    }
}

impl Drop for KeyMode {
    fn drop(&mut self) {
        system::turn_off();
    }
}

/// crossterm's raw mode will not do here. It reads Enter as a carriage return, so lines
/// that were typed ahead would reach the next plain question as one line with no end.
#[cfg(unix)]
mod system {
    use std::sync::{Mutex, PoisonError};
    use std::{io, thread};

    use rustix::process::getpgrp;
    use rustix::termios::{
        LocalModes, OptionalActions, SpecialCodeIndex, Termios, tcgetattr, tcgetpgrp, tcsetattr,
    };

    use crate::extras::terminal::signals::GLANCE;

    /// The settings to go back to. It is `None` while they are in force.
    static USUAL: Mutex<Option<Termios>> = Mutex::new(None);

    pub fn turn_on() -> io::Result<()> {
        // After `bg`, the terminal is the shell's until the user types `fg`.
        while tcgetpgrp(io::stdin()).is_ok_and(|foreground| foreground != getpgrp()) {
            thread::sleep(GLANCE);
        }
        let mut usual = USUAL.lock().unwrap_or_else(PoisonError::into_inner);
        let mut settings = usual.get_or_insert(tcgetattr(io::stdin())?).clone();
        settings.local_modes -=
            LocalModes::ICANON | LocalModes::ECHO | LocalModes::ISIG | LocalModes::IEXTEN;
        // A read waits for one byte, for as long as that takes.
        settings.special_codes[SpecialCodeIndex::VMIN] = 1;
        settings.special_codes[SpecialCodeIndex::VTIME] = 0;
        Ok(tcsetattr(io::stdin(), OptionalActions::Now, &settings)?)
    }

    pub fn turn_off() {
        let mut usual = USUAL.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(settings) = usual.take() {
            // If this fails, the terminal is gone.
            let _ = tcsetattr(io::stdin(), OptionalActions::Now, &settings);
        }
    }
}

#[cfg(windows)]
mod system {
    pub use crossterm::terminal::enable_raw_mode as turn_on;

    pub fn turn_off() {
        // If this fails, the console is gone.
        let _ = crossterm::terminal::disable_raw_mode();
    }
}
