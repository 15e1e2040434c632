//! Fitting a round into the window, as lines of text.

use std::iter;

use crossterm::style::Stylize;
use unicode_width::UnicodeWidthStr;

use super::alphabet::Alphabet;
use super::panel::{self, Panel};
use super::plan::{self, Plan, PuzzleStyle};
use super::word;
use crate::extras::round::ExtrasRound;
use crate::extras::terminal::canvas::{BLUE, Style};
use crate::extras::terminal::screen::{Colours, Screen, paragraph};
use crate::extras::views::picture::{Picture, Size};
use crate::extras::views::scrolling::{miss_lines, puzzle_lines};

/// The prompt's row, and one below it, so that Enter does not scroll the window.
const PROMPT_ROWS: usize = 2;
// These rows are kept even while they are empty, so that the board holds still.
const MESSAGE_ROWS: usize = 3;
const CLUE_ROWS: usize = 2;
/// With this many columns beside the picture, the heading and the clue go there.
const CAPTION_WIDTH: usize = 42;

/// Lines that belong together.
type Block = Vec<String>;

/// All that a board shows, apart from the round.
#[derive(Default)]
pub struct Scene {
    pub picture: Picture,
    pub alphabet: Alphabet,
    pub heading: String,
    pub clue: String,
    /// What has been said since the last answer.
    pub messages: Vec<String>,
}

pub struct Frame<'a> {
    pub scene: &'a Scene,
    pub round: &'a ExtrasRound,
    pub screen: Screen,
}

impl Frame<'_> {
    /// The rows from the top of the window down to the prompt, in the first plan that fits.
    pub fn lines(&self) -> Vec<String> {
        let room = self.screen.rows.saturating_sub(PROMPT_ROWS);
        let mut last = Vec::new();
        for blocks in plan::all().into_iter().filter_map(|plan| self.blocks(plan)) {
            if height(&blocks) <= room {
                return spread(blocks, room);
            }
            last = blocks;
        }
        self.cut(last, room)
    }

    /// `None` if the window is too narrow for `plan`, or its font lacks a letter.
    fn blocks(&self, plan: Plan) -> Option<Vec<Block>> {
        let Some(size) = plan.picture else {
            return Some(self.stacked(self.counts_alone(), self.puzzle(plan.puzzle)?, 0));
        };
        let panel = self.panel(size, plan)?;
        let puzzle = self.puzzle(plan.puzzle)?;
        let (alphabet, width) = panel.draw()?;
        let left = vec![format!(" {}", self.round.guesses_left())];
        if panel.room < CAPTION_WIDTH {
            let state = self.beside_picture(size, vec![alphabet, left], width);
            return Some(self.stacked(state, puzzle, MESSAGE_ROWS + 1));
        }
        let width = width.max(CAPTION_WIDTH);
        let caption = |text: &str| -> Block {
            let lines = paragraph(text, width - 1).into_iter();
            lines.map(|line| format!(" {line}")).collect()
        };
        let mut clue = self.as_clue(caption(&self.scene.clue));
        clue.resize(clue.len().max(CLUE_ROWS), String::new());
        let side = vec![caption(&self.scene.heading), alphabet, left, clue];
        let state = self.beside_picture(size, side, width);
        Some(vec![state, puzzle, self.messages(MESSAGE_ROWS)])
    }

    /// Everything in one column, with at least `rows` for the clue and the messages together.
    fn stacked(&self, state: Block, puzzle: Block, rows: usize) -> Vec<Block> {
        let mut text = self.as_clue(self.centred_paragraph(&self.scene.clue));
        text.extend(self.messages(rows.saturating_sub(text.len())));
        vec![
            self.centred_paragraph(&self.scene.heading),
            state,
            puzzle,
            text,
        ]
    }

    fn panel(&self, size: Size, plan: Plan) -> Option<Panel<'_>> {
        let (width, height) = self.scene.picture.extent(size);
        let spare = self.screen.columns.checked_sub(width + panel::NARROWEST)?;
        // Block letters have a margin of their own, and need all the room that they can get.
        let gutter = plan.alphabet.map_or(gutter(width), |_| 1);
        // A picture that took two thirds of the window would dwarf the puzzle.
        (3 * (height + 1) <= 2 * self.screen.rows).then_some(Panel {
            round: self.round,
            alphabet: self.scene.alphabet.keys_for(self.round),
            lettering: plan.alphabet,
            room: panel::NARROWEST + spare.saturating_sub(gutter),
            colours: self.screen.colours,
        })
    }

    fn beside_picture(&self, size: Size, side: Vec<Block>, side_width: usize) -> Block {
        let (width, rows) = self.scene.picture.extent(size);
        let picture = self
            .scene
            .picture
            .in_pixels(size, self.round, self.screen.colours);
        let side = spread(side, rows);
        let spare = self.screen.columns.saturating_sub(width + side_width);
        let gutter = spare.min(gutter(width));
        let (indent, gutter) = (" ".repeat((spare - gutter) / 2), " ".repeat(gutter));
        let row = |at: usize| {
            let [left, right] =
                [&picture, &side].map(|side| side.get(at).map_or("", String::as_str));
            // Only a row without colour can be short of the picture's width.
            format!("{indent}{left:width$}{gutter}{right}")
        };
        (0..rows.max(side.len())).map(row).collect()
    }

    fn counts_alone(&self) -> Block {
        let misses = miss_lines(self.round.misses(), self.screen.columns).join(" ");
        self.centred_paragraph(&format!("{}. {misses}", self.round.guesses_left()))
    }

    fn puzzle(&self, writing: PuzzleStyle) -> Option<Block> {
        let gap = match writing {
            PuzzleStyle::Blocks(lettering) => {
                let has_accents = self.scene.alphabet.has_accents();
                return word::lines(self.round, lettering, has_accents, self.screen);
            }
            PuzzleStyle::Text(gap) => gap,
        };
        let lines = puzzle_lines(self.round, gap, self.screen.columns).into_iter();
        let bold = |line: String| match self.screen.colours {
            Colours::None => line,
            _ => line.bold().to_string(),
        };
        Some(lines.map(|line| bold(self.centred(&line))).collect())
    }

    /// At the foot of at least `rows` rows, next to the prompt.
    fn messages(&self, rows: usize) -> Block {
        let lines = self.scene.messages.iter();
        let lines: Block = lines
            .flat_map(|line| self.centred_paragraph(line))
            .collect();
        let padding = blank_lines(rows.saturating_sub(lines.len()));
        padding.chain(lines).collect()
    }

    fn as_clue(&self, lines: Block) -> Block {
        let paint = |line: &String| Style::ink(BLUE).paint(line, self.screen.colours);
        lines.iter().map(paint).collect()
    }

    fn centred_paragraph(&self, text: &str) -> Block {
        let lines = paragraph(text, self.screen.columns);
        lines.iter().map(|line| self.centred(line)).collect()
    }

    fn centred(&self, line: &str) -> String {
        " ".repeat(self.screen.columns.saturating_sub(line.width()) / 2) + line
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

/// The gap that looks right beside a picture of this width.
fn gutter(width: usize) -> usize {
    1 + width / 16
}

fn height(blocks: &[Block]) -> usize {
    blocks.iter().map(Vec::len).sum()
}

/// Centres the blocks in `room` rows, with a blank row between them while there are rows to spare.
fn spread(mut blocks: Vec<Block>, room: usize) -> Vec<String> {
    blocks.retain(|block| !block.is_empty());
    let spare = room.saturating_sub(height(&blocks));
    // The puzzle is second to last, and is the first to get room above and below.
    let places = [2, 1, 3].map(|from_end| blocks.len().saturating_sub(from_end));
    for at in places.into_iter().filter(|&at| at > 0).take(spare) {
        blocks[at].insert(0, String::new());
    }
    let top = blank_lines(room.saturating_sub(height(&blocks)) / 2);
    top.chain(blocks.concat()).collect()
}

fn blank_lines(count: usize) -> impl Iterator<Item = String> {
    iter::repeat_n(String::new(), count)
}
