//! Turns of dialogue that several games share.

use std::io;

use clap::Args;

use crate::console::answers::parse_yes_or_no;
use crate::extras::terminal::streams::{self, StdConsole};
use crate::hangman::unless_input_ends;

pub const PLAIN_AGAIN_PROMPT: &str = "Play again? (y/n) ";

#[derive(Args, Debug)]
pub struct EchoOption {
    /// Do not repeat piped answers after their prompts
    #[arg(long, global = true, display_order = 100)]
    no_echo: bool,
}

impl EchoOption {
    pub fn console(&self) -> StdConsole {
        let mut console = streams::console();
        if self.no_echo {
            console.set_echo(false);
        }
        console
    }
}

/// Plays `game`, which ends by asking whether to play again, until the answer is
/// no or the input ends.
pub fn replay(mut game: impl FnMut() -> io::Result<bool>) -> io::Result<()> {
    loop {
        let wants_another = unless_input_ends(game())?;
        if wants_another != Some(true) {
            return Ok(());
        }
    }
}

pub fn ask_to_play_again(console: &mut StdConsole) -> io::Result<bool> {
    console.ask(PLAIN_AGAIN_PROMPT, parse_yes_or_no)
}
