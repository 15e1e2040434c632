//! Slide on the whole terminal: keys and clicks in, frames out.

use std::io;

use crossterm::event::{Event, KeyCode, KeyModifiers, MouseButton, MouseEventKind};

use super::board::{Step, Tile};
use super::draw::{Aid, Layout};
use super::game::{Effect, Game, Move};
use super::photo::Photo;
use crate::extras::terminal::raw_mode::RawMode;
use crate::extras::terminal::streams;

pub fn play(photo: &Photo, mut game: Game) -> io::Result<()> {
    let mut screen = RawMode::enter()?;
    let mut aid = Aid::None;
    let size = game.board().size();
    let mut layout = Layout::new(streams::screen(), size, photo);
    loop {
        if layout.screen != streams::screen() {
            layout = Layout::new(streams::screen(), size, photo);
        }
        screen.show(layout.frame(&game, aid))?;
        let Some(event) = screen.next_event()? else {
            return Ok(());
        };
        match (game.board().is_solved(), key_of(&event)) {
            (_, Some('q')) | (true, Some('n')) => return Ok(()),
            (true, Some('y')) => _ = game.apply(Move::NewBoard),
            (true, _) => {}
            // Nothing moves while it cannot be seen.
            _ if !layout.fits() => {}
            // Any key or click goes back to the tiles, but a resize does not.
            _ if aid == Aid::Picture
                && (event.is_key_press() || matches!(event, Event::Mouse(_))) =>
            {
                aid = Aid::None
            }
            (_, Some('p')) => aid = Aid::Picture,
            _ => match move_for(&event, &game, &layout).map(|chosen| game.apply(chosen)) {
                Some(Effect::Hinted(tile)) => aid = Aid::Hint(tile),
                Some(Effect::Changed) => aid = Aid::None,
                Some(Effect::Refused(_)) | None => {}
            },
        }
    }
}

/// The character typed, in lower case. The usual ways out all count as q.
fn key_of(event: &Event) -> Option<char> {
    let key = event.as_key_press_event()?;
    match (key.code, key.modifiers.contains(KeyModifiers::CONTROL)) {
        (KeyCode::Esc, _) | (KeyCode::Char('c' | 'd'), true) => Some('q'),
        (KeyCode::Char(c), false) => Some(c.to_ascii_lowercase()),
        _ => None,
    }
}

fn move_for(event: &Event, game: &Game, layout: &Layout) -> Option<Move> {
    let board = game.board();
    if let Some(key) = key_of(event) {
        let digit = key.to_digit(10).filter(|_| board.has_digit_keys());
        return Move::for_key(key).or(digit.map(|digit| Move::Slide(digit as Tile)));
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
fn step_for_arrow(event: &Event) -> Option<Step> {
    match event.as_key_press_event()?.code {
        KeyCode::Up => Some((0, 1)),
        KeyCode::Down => Some((0, -1)),
        KeyCode::Left => Some((1, 0)),
        KeyCode::Right => Some((-1, 0)),
        _ => None,
    }
}
