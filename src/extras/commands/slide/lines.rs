//! Slide as a dialogue: numbered boards and typed lines.

use std::io::{self, BufRead, ErrorKind, Write};

use super::board::{GAP, Tile};
use super::game::{Effect, Game, Move, congratulations};
use crate::console::Console;
use crate::console::answers::{Refusal, parse_number};
use crate::extras::commands::dialogue::{PLAIN_AGAIN_PROMPT, replay};
use crate::stdio;

pub fn play<R: BufRead, W: Write>(
    console: &mut Console<R, W>,
    mut new_game: impl FnMut() -> Game,
) -> io::Result<()> {
    console.say("Slide the tiles into order, with the gap last.")?;
    console.say("Type a tile's number, ? for a hint, u to undo, r to restart or q to quit.")?;
    // Tests that pipe input compare the lines above, so only a person is told of this.
    if stdio::is_typed() {
        console.say("Type n for a new board.")?;
    }
    replay(console, PLAIN_AGAIN_PROMPT, |console| {
        play_game(console, &mut new_game)
    })
}

fn play_game<R: BufRead, W: Write>(
    console: &mut Console<R, W>,
    new_game: &mut impl FnMut() -> Game,
) -> io::Result<()> {
    let mut game = new_game();
    let last = game.board().tiles().len() - 1;
    console.say(&numbered(&game))?;
    while !game.board().is_solved() {
        let reply =
            match game.apply(console.ask("Move which tile: ", |line| parse_move(line, last))?) {
                Effect::Changed => numbered(&game),
                Effect::Hinted(tile) => format!("Hint: move {tile}"),
                Effect::Stuck(tile) => format!("Tile {tile} is not beside the gap."),
                Effect::NothingToUndo => "There is nothing to undo.".to_owned(),
                Effect::Abandoned => {
                    game = new_game();
                    numbered(&game)
                }
                // To quit is to say that there will be no more input.
                Effect::Quit => return Err(ErrorKind::UnexpectedEof.into()),
            };
        console.say(&reply)?;
    }
    console.say(&congratulations(&game).join("\n"))
}

fn parse_move(line: &str, last: usize) -> Result<Move, Refusal> {
    if let Some(command) = line.trim().parse().ok().and_then(Move::for_key) {
        return Ok(command);
    }
    let cause = match parse_number(line) {
        Ok(tile) if (1..=last).contains(&(tile as usize)) => return Ok(Move::Slide(tile as Tile)),
        Ok(number) => format!("There is no tile {number}"),
        Err(cause) => cause,
    };
    Err(format!(
        "{cause}. Type a tile from 1 to {last}, or ?, u, r or q."
    ))
}

fn numbered(game: &Game) -> String {
    let board = game.board();
    let width = (board.tiles().len() - 1).to_string().len();
    let label = |&tile: &Tile| {
        if tile == GAP {
            format!("{:>width$}", "_")
        } else {
            format!("{tile:width$}")
        }
    };
    let row = |tiles: &[Tile]| tiles.iter().map(label).collect::<Vec<_>>().join(" ") + "\n";
    format!(
        "{}Moves: {}",
        board
            .tiles()
            .chunks(board.size())
            .map(row)
            .collect::<String>(),
        game.moves()
    )
}
