//! The views other than the plain one, as a console holds them.

use std::any::Any;

use super::board::Board;
use super::scrolling::Scrolling;
use super::spoken::Spoken;
use crate::console::Console;
use crate::console::view::{Role, View};
use crate::round::{Event, Round};

#[derive(Debug)]
pub enum OtherView {
    Board(Box<Board>),
    Scrolling(Scrolling),
    Spoken(Spoken),
}

impl View for OtherView {
    fn event(&mut self, event: Event<'_>, _plain_text: String) -> String {
        match self {
            Self::Board(board) => {
                board.hear(event);
                String::new()
            }
            Self::Scrolling(view) => view.report(event),
            Self::Spoken(spoken) => spoken.report(event),
        }
    }

    fn dialogue(&mut self, role: Role, text: String) -> String {
        match self {
            Self::Board(board) => board.dialogue(role, text),
            Self::Scrolling(_) | Self::Spoken(_) => text,
        }
    }
}

/// The console's board, if it shows one.
pub fn board_of<R, W>(console: &mut Console<R, W>) -> Option<&mut Board> {
    match other_view(console)? {
        OtherView::Board(board) => Some(board),
        _ => None,
    }
}

/// The lines that say `news` and then show the puzzle of `round`, which is solved.
pub fn with_solution<R, W>(console: &mut Console<R, W>, news: &str, round: &Round) -> String {
    match other_view(console) {
        Some(OtherView::Scrolling(view)) => format!("{news}:\n{}", view.draw(round)),
        Some(OtherView::Spoken(spoken)) => format!("{news}: {}\n", spoken.spell(round)),
        Some(OtherView::Board(_)) | None => format!("{news}: {}\n", round.puzzle()),
    }
}

fn other_view<R, W>(console: &mut Console<R, W>) -> Option<&mut OtherView> {
    let view: &mut dyn Any = console.view.as_mut();
    view.downcast_mut()
}
