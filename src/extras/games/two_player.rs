//! `hangman` with options: the assignment's game, in any view.

use std::io;

use clap::{Args, ValueEnum};

use super::shared::dialogue::{EchoOption, replay};
use super::shared::stage::Stage;
use super::shared::view_options::ViewAndPictureOptions;
use crate::console::answers::parse_yes_or_no;
use crate::extras::accents::AccentsOption;
use crate::extras::answer;
use crate::extras::round::ExtrasRound;
use crate::extras::terminal::mask;
use crate::hangman::{
    AGAIN_PROMPT, ALLOWANCE_PROMPT, GUESS_PROMPT, get_pos_int, get_puzzle, parse_letter,
    say_goodbye,
};
use crate::stdio;

#[derive(Args, Debug)]
pub struct TwoPlayerOptions {
    /// When to clear the screen after G-Masta's turn
    #[arg(long, value_name = "WHEN", default_value = "auto")]
    clear: When,
    /// Show stars while the puzzle is typed, and keep the scrollback
    #[arg(long)]
    mask: bool,
    #[command(flatten)]
    pub view: ViewAndPictureOptions,
    #[command(flatten)]
    accents: AccentsOption,
    #[command(flatten)]
    echo: EchoOption,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum When {
    Auto,
    Always,
    Never,
}

pub fn run(options: &TwoPlayerOptions) -> anyhow::Result<()> {
    let stage = &mut Stage::new(options.echo.console(), options.view.open());
    match options.clear {
        When::Auto => {}
        When::Always => stage.console.clearing = Some(stdio::clearing()),
        When::Never => stage.console.clearing = None,
    }
    if options.mask {
        mask::prepare(&mut stage.console)?;
    }
    replay(|| {
        let mut round = set_round(options, stage)?;
        stage.play(&mut round, take_turn)?;
        stage.ask(&round, AGAIN_PROMPT, parse_yes_or_no)
    })?;
    Ok(say_goodbye(&mut stage.console)?)
}

/// Children in front of a board shout the whole word, so there it is taken as an answer.
/// The other views keep to the assignment, which takes only a letter.
fn take_turn(stage: &mut Stage, round: &mut ExtrasRound) -> io::Result<Option<char>> {
    if stage.board().is_none() {
        return stage.ask(round, GUESS_PROMPT, parse_letter).map(Some);
    }
    let line = stage.ask(round, GUESS_PROMPT, |line| Ok(line.to_owned()))?;
    match parse_letter(&line) {
        Ok(letter) => return Ok(Some(letter)),
        Err(_) if answer::is_same(&round.puzzle, &line, round.accents) => {
            stage.accept_answer(round)?;
        }
        Err(refusal) => stage.refuse_answer(&line, &refusal)?,
    }
    Ok(None)
}

/// G-Masta's turn is in plain lines, below the last board.
fn set_round(options: &TwoPlayerOptions, stage: &mut Stage) -> io::Result<ExtrasRound> {
    if let Some(board) = stage.board() {
        board.leave();
    }
    let console = &mut stage.console;
    let puzzle = if options.mask {
        mask::get_puzzle(console)?
    } else {
        get_puzzle(console)?
    };
    let allowance = get_pos_int(console, ALLOWANCE_PROMPT)?;
    console.clear()?;
    let accents = options.accents.chosen();
    Ok(ExtrasRound::new(&puzzle, allowance, accents))
}
