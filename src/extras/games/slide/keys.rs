//! Slide on the whole terminal: keys and clicks in, frames out.

use std::io;

use crossterm::event::{Event, KeyCode, KeyModifiers, MouseButton, MouseEventKind};

use super::draw::{Aid, SlideLayout};
use super::game::{Effect, Move, SlideGame};
use super::grid::{Offset, Tile};
use super::photo::Photo;
use crate::extras::terminal::raw_mode::RawMode;
use crate::extras::terminal::streams;

pub fn play(photo: &Photo, mut game: SlideGame) -> io::Result<()> {
    let mut screen = RawMode::enter()?;
    let mut aid = Aid::None;
    let size = game.board().size();
    let mut layout = SlideLayout::new(streams::screen(), size, photo);
    loop {
        if layout.screen != streams::screen() {
            layout = SlideLayout::new(streams::screen(), size, photo);
        }
        screen.show(layout.frame(&game, aid))?;
        let Some(event) = screen.next_event()? else {
            return Ok(());
        };
        let key = key_of(&event);
        let is_solved = game.board().is_solved();
        if key == Some('q') || (is_solved && key == Some('n')) {
            return Ok(());
        }
        if is_solved && key == Some('y') {
            game.apply(Move::NewBoard);
        } else if !is_solved && layout.fits() {
            // Nothing moves while the window is too small to show it.
            aid = respond(&event, &mut game, &layout, aid);
        }
    }
}

/// Does what `event` asks for, and returns the help to show next.
fn respond(event: &Event, game: &mut SlideGame, layout: &SlideLayout, aid: Aid) -> Aid {
    // Any key or click goes back from the picture to the tiles, but a resize does not.
    let is_key_or_click = event.is_key_press() || matches!(event, Event::Mouse(_));
    if aid == Aid::Picture && is_key_or_click {
        return Aid::None;
    }
    if key_of(event) == Some('p') {
        return Aid::Picture;
    }
    let Some(chosen) = move_for(event, game, layout) else {
        return aid;
    };
    match game.apply(chosen) {
        Effect::Hinted(tile) => Aid::Hint(tile),
        Effect::Changed => Aid::None,
        Effect::Refused(_) => aid,
    }
}

/// The character typed, in lower case. The usual ways out all count as q.
fn key_of(event: &Event) -> Option<char> {
    let key = event.as_key_press_event()?;
    let with_control = key.modifiers.contains(KeyModifiers::CONTROL);
    match key.code {
        KeyCode::Esc => Some('q'),
        KeyCode::Char('c' | 'd') if with_control => Some('q'),
        KeyCode::Char(character) if !with_control => Some(character.to_ascii_lowercase()),
        _ => None,
    }
}

fn move_for(event: &Event, game: &SlideGame, layout: &SlideLayout) -> Option<Move> {
    let board = game.board();
    if let Some(key) = key_of(event) {
        return match key.to_digit(10) {
            Some(digit) if board.has_digit_keys() => Some(Move::Slide(digit as Tile)),
            _ => Move::for_key(key),
        };
    }
    let place = match event {
        Event::Mouse(mouse) if mouse.kind == MouseEventKind::Down(MouseButton::Left) => {
            layout.place_at((mouse.column.into(), mouse.row.into()))
        }
        _ => board.beside_gap(step_for_arrow(event)?),
    };
    Some(Move::Slide(board.tiles()[place?]))
}

/// The step from the gap to the tile that an arrow moves. Up moves the one below.
fn step_for_arrow(event: &Event) -> Option<Offset> {
    match event.as_key_press_event()?.code {
        KeyCode::Up => Some((0, 1)),
        KeyCode::Down => Some((0, -1)),
        KeyCode::Left => Some((1, 0)),
        KeyCode::Right => Some((-1, 0)),
        _ => None,
    }
}
