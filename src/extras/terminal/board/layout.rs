//! Fitting a round into the window, as lines of text.

use std::iter;

use crossterm::style::Stylize;
use unicode_width::UnicodeWidthStr;

use super::panel;
use crate::extras::terminal::picture::{Picture, Size};
use crate::extras::terminal::screen::{BLUE, Colours, Screen, wrap};
use crate::extras::terminal::views::{miss_lines, puzzle_lines};
use crate::letter;
use crate::round::Round;

/// The prompt's row, and one below it, so that Enter does not scroll the window.
const PROMPT_ROWS: usize = 2;
/// The clue and the reply always get this many, so that the board holds still as they change.
const MESSAGE_ROWS: usize = 4;
/// From the roomiest to the most cramped: the picture, and the gap between letters.
const LAYOUTS: [(Option<Size>, &str); 5] = [
    (Some(Size::Large), " "),
    (Some(Size::Small), " "),
    (Some(Size::Small), ""),
    (None, " "),
    (None, ""),
];

/// Lines that belong together.
type Block = Vec<String>;

pub struct Scene<'a> {
    pub picture: &'a Picture,
    pub round: &'a Round,
    pub heading: &'a str,
    pub clue: &'a str,
    pub said: &'a [String],
    pub screen: Screen,
}

impl Scene<'_> {
    /// The rows from the top of the window down to the prompt.
    pub fn lines(&self) -> Vec<String> {
        let room = usize::from(self.screen.rows).saturating_sub(PROMPT_ROWS);
        let mut blocks = Vec::new();
        for (size, gap) in LAYOUTS
            .into_iter()
            .filter(|&(size, _)| self.is_wide_enough(size))
        {
            blocks = self.blocks(size, gap);
            if height(&blocks) <= room {
                return spread(blocks, room);
            }
        }
        self.cut(blocks, room)
    }

    fn columns(&self) -> usize {
        usize::from(self.screen.columns)
    }

    fn is_wide_enough(&self, size: Option<Size>) -> bool {
        size.is_none_or(|size| self.picture.extent(size).0 + 1 + panel::WIDTH <= self.columns())
    }

    fn blocks(&self, size: Option<Size>, gap: &str) -> Vec<Block> {
        let state = match size {
            Some(size) => self.picture_and_panel(size),
            None => self.counts_alone(),
        };
        let heading = self.paragraph(self.heading);
        let mut blocks = vec![
            heading,
            state,
            self.puzzle(gap),
            self.messages(size.is_some()),
        ];
        blocks.retain(|block| !block.is_empty());
        blocks
    }

    fn picture_and_panel(&self, size: Size) -> Block {
        let (width, height) = self.picture.extent(size);
        let picture = self
            .picture
            .in_pixels(size, self.round, self.screen.colours);
        let mut panel = panel::lines(self.round, self.screen);
        panel.splice(..0, blank_lines(height.saturating_sub(panel.len()) / 2));
        let spare = self.columns() - width - panel::WIDTH;
        let gutter = spare.min(width / 6);
        let (indent, gutter) = (" ".repeat((spare - gutter) / 2), " ".repeat(gutter));
        let row = |at: usize| {
            let [left, right] =
                [&picture, &panel].map(|side| side.get(at).map_or("", String::as_str));
            // Only a row without colour can be short of the picture's width.
            format!("{indent}{left:width$}{gutter}{right}")
        };
        (0..height.max(panel.len())).map(row).collect()
    }

    fn counts_alone(&self) -> Block {
        let misses = miss_lines(self.round.misses(), self.columns()).join(" ");
        self.paragraph(&format!("{}. {misses}", panel::guesses_left(self.round)))
    }

    fn puzzle(&self, gap: &str) -> Block {
        let lines = puzzle_lines(self.round, gap, self.columns()).into_iter();
        let bold = |line: String| match self.screen.colours {
            Colours::None => line,
            _ => line.bold().to_string(),
        };
        lines.map(|line| bold(self.centred(&line))).collect()
    }

    /// The clue, and then the last reply, less what the board shows anyway.
    fn messages(&self, is_roomy: bool) -> Block {
        let left = panel::guesses_left(self.round) + ".";
        let news = self
            .said
            .iter()
            .filter(|line| **line != self.clue && **line != left);
        let reply: Block = news.flat_map(|line| self.paragraph(line)).collect();
        let clue = self.paragraph(self.clue);
        let least = if is_roomy { MESSAGE_ROWS } else { 0 };
        let padding = blank_lines(least.saturating_sub(clue.len() + reply.len()));
        let clue = clue.iter().map(|line| self.screen.paint(line, BLUE));
        clue.chain(padding).chain(reply).collect()
    }

    /// Wraps at spaces, and inside a word that is wider than the window.
    fn paragraph(&self, text: &str) -> Block {
        let pieces = text.split_terminator(' ').flat_map(|word| {
            let cells = letter::cells(word).map(|cell| cell.text.to_owned());
            wrap(cells, "", self.columns())
        });
        let lines = wrap(pieces, " ", self.columns());
        lines.iter().map(|line| self.centred(line)).collect()
    }

    fn centred(&self, line: &str) -> String {
        " ".repeat(self.columns().saturating_sub(line.width()) / 2) + line
    }

    /// When nothing fits, the longest blocks lose their ends.
    fn cut(&self, mut blocks: Vec<Block>, room: usize) -> Vec<String> {
        while height(&blocks) > room
            && let Some(longest) = blocks
                .iter_mut()
                .min_by_key(|block| usize::MAX - block.len())
        {
            longest.pop();
            if let [_, .., last] = &mut longest[..] {
                *last = self.centred("...");
            }
        }
        blocks.concat()
    }
}

fn height(blocks: &[Block]) -> usize {
    blocks.iter().map(Vec::len).sum()
}

/// Centres the blocks in `room` rows, with a blank row between them while there are rows to spare.
fn spread(mut blocks: Vec<Block>, room: usize) -> Vec<String> {
    let spare = room - height(&blocks);
    // The puzzle is second to last, and is the first to get room above and below.
    let places = [2, 1, 3].map(|from_end| blocks.len().saturating_sub(from_end));
    for at in places.into_iter().filter(|&at| at > 0).take(spare) {
        blocks[at].insert(0, String::new());
    }
    let top = blank_lines((room - height(&blocks)) / 2);
    top.chain(blocks.concat()).collect()
}

fn blank_lines(count: usize) -> impl Iterator<Item = String> {
    iter::repeat_n(String::new(), count)
}
