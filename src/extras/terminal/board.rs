//! The drawn view on a terminal: one board, redrawn in place above the prompt.

mod alphabet;
mod font;
mod layout;
mod lettering;
mod panel;
mod plan;
mod word;

use std::mem;

use crossterm::cursor::MoveUp;
use unicode_width::UnicodeWidthStr;

use super::picture::Picture;
use super::screen::Screen;
use super::streams;
use crate::console::view::Role;
use crate::hangman::news;
use crate::round::{Event, Reply, Round};
pub use alphabet::Alphabet;
use layout::Frame;

// Rows are erased one by one, because tmux copies a screen that is erased whole
// into its scrollback.
const GO_TO_TOP: &str = "\x1b[H";
const ERASE_ROW: &str = "\x1b[2K";
const ERASE_BELOW: &str = "\x1b[J";
/// The prompt is off centre where it must be, to have these columns for itself and an answer.
const PROMPT_ROOM: usize = 40;

#[derive(Debug)]
pub struct Board {
    pub heading: String,
    pub clue: String,
    pub alphabet: Alphabet,
    picture: Picture,
    /// `None` while G-Masta sets a puzzle.
    round: Option<Round>,
    /// The lines since the last prompt, which have not been shown yet.
    unshown: Vec<String>,
    /// The reply on the board. How a game ended stays there until the next one starts.
    shown: Vec<String>,
    refusal: Option<String>,
    /// Whether the last answer was only Enter, pressed because the window had changed.
    is_asked_to_redraw: bool,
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
            heading: String::new(),
            clue: String::new(),
            alphabet: Alphabet::default(),
            picture,
            round: None,
            unshown: Vec::new(),
            shown: Vec::new(),
            refusal: None,
            is_asked_to_redraw: false,
            on_screen: None,
        }
    }

    /// Takes note of an event, for the board that the next prompt will draw.
    pub fn hear(&mut self, event: Event<'_>) {
        let (Event::Start(round) | Event::Guess(round, _) | Event::End(round, _)) = event;
        self.round = Some(round.clone());
        let news = news(event);
        match event {
            Event::Guess(_, Reply::Hit(..) | Reply::Repeat(_)) => self.unshown.push(news + "."),
            Event::Guess(_, Reply::Miss) | Event::Start(_) => self.keep(&news),
            // The last guess's news makes way for who won.
            Event::End(..) => self.unshown = vec![news],
        }
    }

    /// What to write for `text`. In a round that is nothing, until a prompt brings the board.
    pub fn dialogue(&mut self, role: Role, text: String) -> String {
        match role {
            Role::Remark => self.keep(&text),
            Role::Answer => {
                self.take_answer(&text);
                return text;
            }
            Role::Refusal if self.round.is_none() => return text,
            Role::Refusal if self.is_asked_to_redraw => {}
            Role::Refusal => self.refusal = Some(text.trim_end().to_owned()),
            Role::Prompt => return self.draw(&text).unwrap_or(text),
            // G-Masta sets her puzzle in plain lines, below the last board.
            Role::SecretPrompt | Role::End => return self.leave() + &text,
        }
        String::new()
    }

    fn keep(&mut self, text: &str) {
        self.unshown.extend(text.lines().map(str::to_owned));
    }

    fn take_answer(&mut self, answer: &str) {
        let is_resized = |last: Footprint| last.screen != streams::screen();
        self.is_asked_to_redraw =
            answer.trim().is_empty() && self.on_screen.is_some_and(is_resized);
        if self.is_asked_to_redraw {
            return;
        }
        self.refusal = None;
        if self.round.as_ref().and_then(Round::outcome).is_some() {
            // The game is over, and only the line that says who won is still needed.
            self.shown.truncate(1);
            self.clue.clear();
        } else {
            self.shown.clear();
        }
    }

    /// Ends the round on the board, and returns the lines that it never showed.
    fn leave(&mut self) -> String {
        (self.round, self.on_screen) = (None, None);
        self.unshown.drain(..).map(|line| line + "\n").collect()
    }

    /// The whole board and the prompt, if a round is on.
    fn draw(&mut self, prompt: &str) -> Option<String> {
        let round = self.round.as_ref()?;
        if !self.unshown.is_empty() {
            self.shown = mem::take(&mut self.unshown);
        }
        let screen = streams::screen();
        let (room, rows) = (self.make_room(screen), self.rows(round, screen));
        self.on_screen = Some(Footprint {
            screen,
            rows: rows.len() as u16 + 1,
        });
        let rows: String = rows
            .iter()
            .map(|row| format!("{ERASE_ROW}{row}\n"))
            .collect();
        let prompt = indented(prompt, screen);
        Some(format!("{room}{GO_TO_TOP}{rows}{ERASE_BELOW}{prompt}"))
    }

    fn rows(&self, round: &Round, screen: Screen) -> Vec<String> {
        let messages = [&self.shown, self.refusal.as_slice()].concat();
        let frame = Frame {
            picture: &self.picture,
            round,
            alphabet: &self.alphabet.keys_for(round),
            has_accents: self.alphabet.has_accents(),
            heading: &self.heading,
            clue: &self.clue,
            messages: &messages,
            screen,
        };
        frame.lines()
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

fn indented(prompt: &str, screen: Screen) -> String {
    let columns = usize::from(screen.columns);
    let centred = columns.saturating_sub(prompt.width()) / 2;
    " ".repeat(centred.min(columns.saturating_sub(PROMPT_ROOM))) + prompt
}
