//! Slide as a dialogue: numbered boards and typed lines.

use std::io::{self, ErrorKind};

use super::game::{Effect, Move, SlideGame};
use super::grid::{GAP, Tile};
use crate::console::answers::{Refusal, parse_number};
use crate::extras::games::shared::dialogue::{ask_to_play_again, replay};
use crate::extras::terminal::streams::StdConsole;
use crate::stdio;

pub fn play(console: &mut StdConsole, mut game: SlideGame) -> io::Result<()> {
    console.say("Slide the tiles into order, with the gap last.")?;
    console.say("Type a tile's number, ? for a hint, u to undo, r to restart or q to quit.")?;
    // Tests that pipe input compare the lines above, so only a person is told of this.
    if stdio::is_typed() {
        console.say("Type n for a new board.")?;
    }
    replay(|| {
        play_board(console, &mut game)?;
        game.apply(Move::NewBoard);
        ask_to_play_again(console)
    })
}

fn play_board(console: &mut StdConsole, game: &mut SlideGame) -> io::Result<()> {
    let last = game.board().tiles().len() - 1;
    console.say(&numbered(game))?;
    while !game.board().is_solved() {
        let chosen = console.ask("Move which tile: ", |line| parse_move(line, last))?;
        let Some(chosen) = chosen else {
            // The player typed q, which ends the program as the end of the input does.
            return Err(ErrorKind::UnexpectedEof.into());
        };
        let reply = match game.apply(chosen) {
            Effect::Changed => numbered(game),
            Effect::Hinted(tile) => format!("Hint: move {tile}"),
            Effect::Refused(reason) => reason,
        };
        console.say(&reply)?;
    }
    console.say(&game.congratulations().join("\n"))
}

/// `None` is the wish to quit.
fn parse_move(line: &str, last: usize) -> Result<Option<Move>, Refusal> {
    let command = line.trim().parse().ok().and_then(Move::for_key);
    if command.is_some() || line.trim().eq_ignore_ascii_case("q") {
        return Ok(command);
    }
    let cause = match parse_number(line) {
        Ok(tile) if (1..=last).contains(&(tile as usize)) => {
            return Ok(Some(Move::Slide(tile as Tile)));
        }
        Ok(number) => format!("There is no tile {number}"),
        Err(cause) => cause,
    };
    Err(format!(
        "{cause}. Type a tile from 1 to {last}, or ?, u, r or q."
    ))
}

fn numbered(game: &SlideGame) -> String {
    let board = game.board();
    let width = (board.tiles().len() - 1).to_string().len();
    let label = |&tile: &Tile| match tile {
        GAP => format!("{:>width$}", "_"),
        _ => format!("{tile:width$}"),
    };
    let mut lines = Vec::new();
    for row in board.tiles().chunks(board.size()) {
        let labels: Vec<String> = row.iter().map(label).collect();
        lines.push(labels.join(" "));
    }
    lines.push(format!("Moves: {}", game.moves()));
    lines.join("\n")
}
