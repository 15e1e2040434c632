//! The drawn view on a terminal: one board, redrawn in place above the prompt.

mod layout;
mod panel;

use crossterm::cursor::MoveUp;
use unicode_width::UnicodeWidthStr;

use super::picture::Picture;
use super::screen::Screen;
use super::streams;
use crate::console::view::View;
use crate::round::Round;
use layout::Scene;

// Rows are erased one by one, because tmux copies a screen that is erased whole
// into its scrollback.
const GO_TO_TOP: &str = "\x1b[H";
const ERASE_ROW: &str = "\x1b[2K";
const ERASE_BELOW: &str = "\x1b[J";
/// The prompt is off centre where it must be, to have these columns for itself and an answer.
const PROMPT_ROOM: usize = 40;

#[derive(Debug)]
pub struct Board {
    picture: Picture,
    /// `None` while G-Masta sets a puzzle.
    round: Option<Round>,
    heading: String,
    clue: String,
    /// The lines since the last prompt.
    said: Vec<String>,
    on_screen: Option<Footprint>,
}

/// The window that the board was last drawn for, and the rows that it took with its prompt.
#[derive(Clone, Copy, Debug)]
struct Footprint {
    screen: Screen,
    rows: u16,
}

impl Board {
    pub fn new(picture: Picture) -> Self {
        Self {
            picture,
            round: None,
            heading: String::new(),
            clue: String::new(),
            said: Vec::new(),
            on_screen: None,
        }
    }

    fn rows(&self, round: &Round, screen: Screen) -> Vec<String> {
        let scene = Scene {
            picture: &self.picture,
            round,
            heading: &self.heading,
            clue: &self.clue,
            said: &self.said,
            screen,
        };
        scene.lines()
    }

    /// Whatever is above the board is the user's, so it is scrolled away and not
    /// drawn over. A window that grows may pull it back from the scrollback.
    fn make_room(&self, screen: Screen) -> String {
        let scroll = "\n".repeat(usize::from(screen.rows) - 1);
        match self.on_screen {
            None => scroll,
            Some(last) if last.screen != screen => format!("{}{scroll}", MoveUp(last.rows)),
            Some(_) => String::new(),
        }
    }
}

impl View for Board {
    fn round(&mut self, round: &Round, news: &str, _: &str) -> String {
        self.round = Some(round.clone());
        // The last guess's news makes way for who won.
        if round.outcome().is_none() {
            // A colon would lead to the puzzle, which has its own place here.
            self.said.push(news.replace(": ", "."));
        }
        String::new()
    }

    fn line(&mut self, line: &str) -> String {
        self.said.push(line.to_owned());
        String::new()
    }

    fn prompt(&mut self, prompt: &str) -> String {
        // Every answer in a round gets a reply, so this is G-Masta's next turn.
        if self.said.is_empty() {
            (self.round, self.on_screen) = (None, None);
        }
        let Some(round) = &self.round else {
            return self.finish() + prompt;
        };
        let screen = streams::screen();
        let (room, rows) = (self.make_room(screen), self.rows(round, screen));
        self.on_screen = Some(Footprint {
            screen,
            rows: rows.len() as u16 + 1,
        });
        self.said.clear();
        let rows: String = rows
            .iter()
            .map(|row| format!("{ERASE_ROW}{row}\n"))
            .collect();
        format!(
            "{room}{GO_TO_TOP}{rows}{ERASE_BELOW}{}",
            indented(prompt, screen)
        )
    }

    fn finish(&mut self) -> String {
        self.said.drain(..).map(|line| line + "\n").collect()
    }

    fn set_captions(&mut self, above: &str, below: &str) {
        (self.heading, self.clue) = (above.to_owned(), below.to_owned());
    }
}

fn indented(prompt: &str, screen: Screen) -> String {
    let columns = usize::from(screen.columns);
    let centred = columns.saturating_sub(prompt.width()) / 2;
    " ".repeat(centred.min(columns.saturating_sub(PROMPT_ROOM))) + prompt
}
