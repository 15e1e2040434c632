//! The drawn view on a terminal: one board, redrawn in place above the prompt.

mod alphabet;
mod font;
mod layout;
mod lettering;
mod panel;
mod plan;
mod word;

use std::io;

use crossterm::cursor::MoveUp;
use unicode_width::UnicodeWidthStr;

use super::picture::Picture;
use crate::console::answers::Refusal;
use crate::extras::round::ExtrasRound;
use crate::extras::terminal::screen::Screen;
use crate::extras::terminal::streams::{self, StdConsole};
pub use alphabet::Alphabet;
use layout::{Frame, Scene};

// Rows are erased one by one, because tmux copies a screen that is erased whole
// into its scrollback.
const GO_TO_TOP: &str = "\x1b[H";
const ERASE_ROW: &str = "\x1b[2K";
const ERASE_BELOW: &str = "\x1b[J";
/// The prompt is off centre where it must be, to have these columns for itself and an answer.
const PROMPT_ROOM: usize = 40;

pub struct Board {
    pub scene: Scene,
    /// The window that the board was last drawn for, and the rows that it took with its prompt.
    on_screen: Option<(Screen, u16)>,
}

impl Board {
    pub fn new(picture: Picture) -> Self {
        let scene = Scene {
            picture,
            ..Scene::default()
        };
        Self {
            scene,
            on_screen: None,
        }
    }

    /// Asks as `console` does, with the board above the prompt and any refusal on the board.
    pub fn ask<T>(
        &mut self,
        console: &mut StdConsole,
        round: &ExtrasRound,
        prompt: &str,
        parse: impl Fn(&str) -> Result<T, Refusal>,
    ) -> io::Result<T> {
        loop {
            let screen = streams::screen();
            let line = console.ask_once(&self.draw(round, prompt, screen))?;
            // Enter alone, after the window has changed, only asks for a redraw.
            if line.printable().trim().is_empty() && streams::screen() != screen {
                continue;
            }
            let is_over = round.outcome().is_some();
            if is_over {
                self.scene.clue.clear();
            }
            match line.parse(&parse) {
                Ok(answer) => {
                    self.scene.messages.clear();
                    return Ok(answer);
                }
                Err(refusal) => {
                    // Once a game is over, the first line says who won, and it stays.
                    self.scene.messages.truncate(usize::from(is_over));
                    self.scene.messages.push(refusal);
                }
            }
        }
    }

    /// Lets other lines follow the board. The next one is drawn below them.
    pub fn leave(&mut self) {
        self.on_screen = None;
    }

    /// The whole board, and the prompt.
    fn draw(&mut self, round: &ExtrasRound, prompt: &str, screen: Screen) -> String {
        let frame = Frame {
            scene: &self.scene,
            round,
            screen,
        };
        let (room, rows) = (self.make_room(screen), frame.lines());
        self.on_screen = Some((screen, rows.len() as u16 + 1));
        let rows: String = rows
            .iter()
            .map(|row| format!("{ERASE_ROW}{row}\n"))
            .collect();
        let prompt = indented(prompt, screen.columns);
        format!("{room}{GO_TO_TOP}{rows}{ERASE_BELOW}{prompt}")
    }

    /// Whatever is above the board is the user's, so it is scrolled away and not
    /// drawn over. A window that grows may pull it back from the scrollback.
    fn make_room(&self, screen: Screen) -> String {
        let scroll = "\n".repeat(screen.rows - 1);
        match self.on_screen {
            None => scroll,
            Some((last, rows)) if last != screen => format!("{}{scroll}", MoveUp(rows)),
            Some(_) => String::new(),
        }
    }
}

fn indented(prompt: &str, columns: usize) -> String {
    let centred = columns.saturating_sub(prompt.width()) / 2;
    " ".repeat(centred.min(columns.saturating_sub(PROMPT_ROOM))) + prompt
}
