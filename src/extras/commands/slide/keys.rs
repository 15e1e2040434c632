//! Slide on the whole terminal: keys and clicks in, frames out.

use std::io;

use crossterm::event::{Event, KeyCode, KeyModifiers, MouseButton, MouseEventKind};

use super::board::{Direction, Tile};
use super::draw::{Aid, Layout};
use super::game::{Effect, Game, Move};
use super::picture::Picture;
use crate::extras::terminal::raw_mode::RawMode;
use crate::extras::terminal::streams;

pub fn play(picture: &Picture, mut new_game: impl FnMut() -> Game) -> io::Result<()> {
    let mut screen = RawMode::enter()?;
    let (mut game, mut aid) = (new_game(), Aid::None);
    loop {
        let layout = Layout::new(streams::screen(), game.board().size());
        screen.show(layout.frame(&game, aid, picture))?;
        let Some(event) = screen.next_event()? else {
            return Ok(());
        };
        match (game.board().is_solved(), key_of(&event)) {
            (true, Some('y')) => game = new_game(),
            (true, Some('n' | 'q')) => return Ok(()),
            (true, _) => {}
            (false, key) if aid == Aid::Picture && key != Some('q') => {
                // Any key or click goes back to the tiles, but a resize does not.
                if event.is_key_press() || matches!(event, Event::Mouse(_)) {
                    aid = Aid::None;
                }
            }
            (false, Some('p')) => aid = Aid::Picture,
            (false, _) => match move_for(&event, &game, &layout).map(|chosen| game.apply(chosen)) {
                Some(Effect::Quit) => return Ok(()),
                Some(Effect::Hinted(tile)) => aid = Aid::Hint(tile),
                Some(Effect::Changed) => aid = Aid::None,
                Some(Effect::Abandoned) => (game, aid) = (new_game(), Aid::None),
                Some(Effect::Stuck(_) | Effect::NothingToUndo) | None => {}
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
    let command = key_of(event).and_then(Move::for_key);
    if !layout.fits() {
        // Nothing moves while it cannot be seen.
        return command.filter(|&command| command == Move::Quit);
    }
    let tile = match event {
        Event::Mouse(mouse) if mouse.kind == MouseEventKind::Down(MouseButton::Left) => layout
            .place_at((mouse.column.into(), mouse.row.into()))
            .map(|place| game.board().tiles()[place]),
        _ => arrow_of(event).and_then(|direction| game.board().tile_towards(direction)),
    };
    let numbered = digit_of(event).filter(|_| game.board().has_digit_keys());
    tile.or(numbered).map(Move::Slide).or(command)
}

fn digit_of(event: &Event) -> Option<Tile> {
    key_of(event)?.to_digit(10).map(|digit| digit as Tile)
}

fn arrow_of(event: &Event) -> Option<Direction> {
    match event.as_key_press_event()?.code {
        KeyCode::Up => Some(Direction::Up),
        KeyCode::Down => Some(Direction::Down),
        KeyCode::Left => Some(Direction::Left),
        KeyCode::Right => Some(Direction::Right),
        _ => None,
    }
}
