//! A grid of coloured characters, and the lines that put it on a terminal.

use crossterm::style::{Color, ResetColor, SetBackgroundColor, SetForegroundColor};

use crate::extras::terminal::screen::Colours;

pub type Rgb = [u8; 3];

// Each is as bright as it can be on black, and still be read on white.
pub const RED: Rgb = [255, 0, 0];
pub const GREEN: Rgb = [0, 175, 0];
pub const BLUE: Rgb = [0, 135, 255];
pub const AMBER: Rgb = [215, 135, 0];
pub const GREY: Rgb = [128, 128, 128];

/// `None` is the terminal's own colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TextStyle {
    ink: Option<Rgb>,
    paper: Option<Rgb>,
}

impl TextStyle {
    pub const fn new(ink: Rgb, paper: Rgb) -> Self {
        Self {
            ink: Some(ink),
            paper: Some(paper),
        }
    }

    /// On the terminal's own background.
    pub const fn ink(ink: Rgb) -> Self {
        Self {
            ink: Some(ink),
            paper: None,
        }
    }

    pub fn paint(self, text: &str, colours: Colours) -> String {
        if colours == Colours::None || text.is_empty() {
            return text.to_owned();
        }
        let ink = SetForegroundColor(nearest(self.ink, colours));
        let paper = SetBackgroundColor(nearest(self.paper, colours));
        format!("{ink}{paper}{text}{ResetColor}")
    }
}

/// The closest that a terminal with these `colours` has.
fn nearest(rgb: Option<Rgb>, colours: Colours) -> Color {
    match rgb {
        None => Color::Reset,
        Some([r, g, b]) if colours == Colours::True => Color::Rgb { r, g, b },
        Some([r, g, b]) => Color::AnsiValue(anstyle_lossy::rgb_to_xterm((r, g, b).into()).0),
    }
}

/// The characters that frame a box: left, middle and right, for its top, its sides and its foot.
pub type Border = [[char; 3]; 3];
pub const LINES: Border = [['┌', '─', '┐'], ['│', ' ', '│'], ['└', '─', '┘']];
pub const ROUNDED: Border = [['╭', '─', '╮'], ['│', ' ', '│'], ['╰', '─', '╯']];
pub const ASCII: Border = [['+', '-', '+'], ['|', ' ', '|'], ['+', '-', '+']];

/// A column and a row, or a width and a height.
pub type Point = (usize, usize);

/// Every character on it must be one column wide.
pub struct Canvas {
    rows: Vec<Vec<(char, TextStyle)>>,
}

impl Canvas {
    pub fn new((width, height): Point, background: TextStyle) -> Self {
        Self {
            rows: vec![vec![(' ', background); width]; height],
        }
    }

    /// Whatever falls off the edge is left out.
    pub fn write(&mut self, (x, y): Point, text: &str, style: TextStyle) {
        let Some(row) = self.rows.get_mut(y) else {
            return;
        };
        for (cell, character) in row.iter_mut().skip(x).zip(text.chars()) {
            *cell = (character, style);
        }
    }

    /// Writes `text` in the middle of the `width` columns that start at the point.
    pub fn centre(&mut self, (x, y): Point, width: usize, text: &str, style: TextStyle) {
        let indent = width.saturating_sub(text.chars().count()) / 2;
        self.write((x + indent, y), text, style);
    }

    /// An empty box, which covers what was there.
    pub fn frame(
        &mut self,
        (x, y): Point,
        (width, height): Point,
        border: Border,
        style: TextStyle,
    ) {
        let [top, sides, foot] = border;
        let mut rows = vec![top];
        rows.resize(height - 1, sides);
        rows.push(foot);
        for (y, [left, middle, right]) in (y..).zip(rows) {
            let middle = middle.to_string().repeat(width - 2);
            self.write((x, y), &format!("{left}{middle}{right}"), style);
        }
    }

    pub fn lines(&self, colours: Colours) -> impl Iterator<Item = String> {
        self.rows.iter().map(move |row| paint_row(row, colours))
    }
}

/// Neighbours that have one style are painted together, which saves most of the colour codes.
fn paint_row(row: &[(char, TextStyle)], colours: Colours) -> String {
    let mut line = String::new();
    for run in row.chunk_by(|(_, style), (_, next_style)| style == next_style) {
        let text: String = run.iter().map(|&(character, _)| character).collect();
        let (_, style) = run[0];
        line += &style.paint(&text, colours);
    }
    line.trim_end().to_owned()
}
