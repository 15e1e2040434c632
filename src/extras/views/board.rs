//! The drawn view on a terminal: one board, redrawn in place above the prompt.
//!
//! A `scene` says what is shown, a `plan` how large each of its `parts` is, and the
//! `layout` where they go. The other files draw block letters.

mod alphabet;
mod block;
mod font;
mod keys;
mod layout;
mod lettering;
mod parts;
mod plan;
mod puzzle;
mod scene;
#[cfg(test)]
mod tests;

use std::io;

use crossterm::cursor::MoveUp;
use unicode_width::UnicodeWidthStr;

use super::picture::Picture;
use crate::console::answers::Refusal;
use crate::console::lines::Line;
use crate::extras::terminal::line_editor::{self, Redraw};
use crate::extras::terminal::screen::Screen;
use crate::extras::terminal::streams;
use crate::letter;
pub use alphabet::Alphabet;
use parts::Parts;
use scene::Scene;
pub use scene::Standing;

// Rows are erased one by one, because tmux copies a screen that is erased whole
// into its scrollback.
const GO_TO_TOP: &str = "\x1b[H";
const ERASE_ROW: &str = "\x1b[2K";
const ERASE_BELOW: &str = "\x1b[J";
/// The prompt is off centre where it must be, to have these columns for itself and an answer.
const PROMPT_ROOM: usize = 50;

#[derive(Default)]
pub struct Board {
    pub scene: Scene,
    /// `None` if the board is not on the screen, or other lines have followed it.
    last_drawn: Option<Footprint>,
}

/// Where a board was drawn.
#[derive(Clone, Copy)]
struct Footprint {
    screen: Screen,
    rows_above_cursor: u16,
}

impl Board {
    pub fn new(picture: Picture) -> Self {
        let mut board = Self::default();
        board.scene.picture = picture;
        board
    }

    /// Takes the last puzzle's clue away, and says `greeting`.
    pub fn start_puzzle(&mut self, greeting: &str) {
        self.scene.clue.clear();
        // Before the first puzzle, the few rows for messages hold the news of the list.
        if self.scene.messages.is_empty() {
            self.scene.messages.push(greeting.to_owned());
        }
    }

    /// Asks as a console does, with the board above the prompt and any refusal on the board.
    pub fn ask<T>(
        &mut self,
        standing: &Standing<'_>,
        prompt: &str,
        parse: impl Fn(&str) -> Result<T, Refusal>,
    ) -> io::Result<T> {
        loop {
            match self.ask_once(standing, prompt)?.parse(&parse) {
                Ok(answer) => {
                    self.scene.messages.clear();
                    return Ok(answer);
                }
                Err(refusal) => {
                    // Once a game is over, the first line says who won, and it stays.
                    let kept = if standing.is_over { 1 } else { 0 };
                    self.scene.messages.truncate(kept);
                    self.scene.messages.push(refusal);
                }
            }
        }
    }

    /// Lets other lines follow the board. The next one is drawn below them.
    pub fn leave(&mut self) {
        self.last_drawn = None;
    }

    fn ask_once(&mut self, standing: &Standing<'_>, prompt: &str) -> io::Result<Line> {
        let line = line_editor::read_line(|redraw, screen, typed| {
            if redraw == Redraw::Afresh {
                self.leave();
            }
            let start = match redraw {
                Redraw::Answer => format!("\r{ERASE_ROW}"),
                Redraw::Everything | Redraw::Afresh => self.draw(standing, screen),
            };
            streams::print_now(&(start + &prompt_row(prompt, typed, screen.columns)))
        });
        // Whatever is printed next, such as the goodbye, starts on the row below.
        streams::print_now("\n")?;
        if let Some(footprint) = &mut self.last_drawn {
            footprint.rows_above_cursor += 1;
        }
        line
    }

    /// The whole board, down to the start of the prompt's row.
    fn draw(&mut self, standing: &Standing<'_>, screen: Screen) -> String {
        let lines = layout::lines(&Parts {
            scene: &self.scene,
            standing,
            screen,
        });
        let mut text = self.make_room(screen) + GO_TO_TOP;
        for line in &lines {
            text += &format!("{ERASE_ROW}{line}\n");
        }
        self.last_drawn = Some(Footprint {
            screen,
            rows_above_cursor: lines.len() as u16,
        });
        text + ERASE_BELOW
    }

    /// Whatever is above the board is the user's, so it is scrolled away and not
    /// drawn over. A window that grows may pull it back from the scrollback.
    fn make_room(&self, screen: Screen) -> String {
        let scroll = "\n".repeat(screen.rows - 1);
        match self.last_drawn {
            None => scroll,
            Some(last) if last.screen == screen => String::new(),
            Some(last) => format!("{}{scroll}", MoveUp(last.rows_above_cursor)),
        }
    }
}

/// A long answer pushes the start of the row out of sight, so that it never wraps.
fn prompt_row(prompt: &str, typed: &str, columns: usize) -> String {
    let centred = columns.saturating_sub(prompt.width()) / 2;
    let indent = " ".repeat(centred.min(columns.saturating_sub(PROMPT_ROOM)));
    let row = format!("{indent}{prompt}{typed}");
    // The last column is for the cursor.
    let mut excess = (row.width() + 1).saturating_sub(columns);
    let mut in_sight = String::new();
    for cell in letter::cells(&row) {
        if excess == 0 {
            in_sight.push_str(cell.text);
        }
        excess = excess.saturating_sub(cell.text.width());
    }
    in_sight
}
