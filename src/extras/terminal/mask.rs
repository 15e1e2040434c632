//! `--mask`: stars in place of the puzzle.

use std::io::{self, ErrorKind};
use std::mem;

use super::signals;
use super::streams::{self, StdConsole};
use crate::console::clear::Wipe;
use crate::console::lines::Line;
use crate::hangman::{PUZZLE_PROMPT, parse_puzzle};
use crate::stdio::is_typed;

/// The puzzle is never shown, so clearing can spare the scrollback.
pub fn prepare(console: &mut StdConsole) -> io::Result<()> {
    if let Some(clearing) = &mut console.clearing {
        clearing.wipe = if streams::takes_escape_codes() {
            Wipe::ByWriting("\x1b[H\x1b[2J".to_owned())
        } else {
            Wipe::blank_lines()
        };
    }
    #[cfg(unix)]
    if is_typed() {
        restore_echo_on_a_signal()?;
    }
    Ok(())
}

/// The assignment's `get_puzzle`, with a star for each character.
pub fn get_puzzle(console: &mut StdConsole) -> io::Result<String> {
    let ask = if is_typed() { ask_person } else { ask_script };
    loop {
        match ask(console)?.parse(parse_puzzle) {
            Ok(puzzle) => return Ok(puzzle),
            Err(refusal) => console.say(&refusal)?,
        }
    }
}

/// Reads from the terminal itself, which shows a star for each key.
fn ask_person(console: &mut StdConsole) -> io::Result<Line> {
    console.show_prompt(PUZZLE_PROMPT)?;
    console.flush()?;
    let stars = rpassword::ConfigBuilder::new().password_feedback_mask('*');
    let typed = rpassword::read_password_with_config(stars.build());
    match &typed {
        Err(error) if error.kind() == ErrorKind::Interrupted => signals::end_as_by_ctrl_c(),
        Err(_) => console.say("")?,
        Ok(_) => {}
    }
    Ok(Line::new(typed?.into_bytes()))
}

fn ask_script(console: &mut StdConsole) -> io::Result<Line> {
    let echo = mem::replace(&mut console.echo, false);
    let line = console.ask_once(PUZZLE_PROMPT)?;
    console.echo = echo;
    if echo {
        console.say(&"*".repeat(line.printable().chars().count()))?;
    }
    Ok(line)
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
