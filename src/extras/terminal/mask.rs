//! `--mask`: stars in place of the puzzle.

use std::io::{self, ErrorKind};

use super::signals;
use super::streams::{StdConsole, takes_escape_codes};
use crate::console::Secrets;
use crate::console::clear::Wipe;
use crate::stdio::is_typed;

pub fn apply(console: &mut StdConsole) -> io::Result<()> {
    if let Some(clearing) = &mut console.clearing {
        // The puzzle is never shown, so the scrollback can stay.
        clearing.wipe = if takes_escape_codes() {
            Wipe::Screen
        } else {
            Wipe::BlankLines
        };
    }
    console.secrets = Secrets::StarredEcho;
    if is_typed() {
        console.secrets = Secrets::StarredTyping(read_starred);
        #[cfg(unix)]
        restore_echo_on_a_signal()?;
    }
    Ok(())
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
