//! Each part of the board as a block, in the size that a plan gives it.
//!
//! A part is `None` if it cannot be drawn so, because it is too wide or the font
//! lacks one of its letters.

use crossterm::style::Stylize;

use super::block::{Align, Block};
use super::keys::Keys;
use super::lettering::Lettering;
use super::plan::{Plan, Writing};
use super::puzzle;
use super::scene::{Scene, Standing};
use crate::extras::terminal::canvas::{AMBER, BLUE, RED, TextStyle};
use crate::extras::terminal::pixels::Pixel;
use crate::extras::terminal::screen::{Colours, Screen, paragraph, wrap};
use crate::extras::views::picture::Size;
use crate::extras::views::scrolling::{miss_lines, puzzle_lines};

pub struct Parts<'a> {
    pub scene: &'a Scene,
    pub standing: &'a Standing<'a>,
    pub screen: Screen,
}

/// The columns that a part may take, and where its shorter lines go.
#[derive(Clone, Copy)]
pub struct Column {
    pub width: usize,
    pub align: Align,
}

impl Column {
    pub fn paragraph(self, text: &str) -> Block {
        Block::plain_text(&paragraph(text, self.width), self.align)
    }
}

impl Parts<'_> {
    pub fn whole_width(&self) -> Column {
        Column {
            width: self.screen.columns,
            align: Align::Centre,
        }
    }

    pub fn puzzle(&self, plan: Plan) -> Option<Block> {
        let spots = &self.standing.puzzle;
        let Writing::Blocks(lettering) = plan.puzzle else {
            let lines = puzzle_lines(spots, plan.gap, self.screen.columns);
            return Some(Block::text(&lines, Align::Centre, |line| self.bold(line)));
        };
        if !self.has_area_for(spots.len(), lettering) {
            return None;
        }
        let has_accents = self.scene.alphabet.has_accents();
        puzzle::in_blocks(spots, lettering, has_accents, self.screen.columns)
    }

    /// Those of the puzzle's notes that its block letters cannot show.
    pub fn notes(&self, plan: Plan) -> Block {
        let Writing::Blocks(lettering) = plan.puzzle else {
            return Block::EMPTY;
        };
        let notes = puzzle::notes_left_out(&self.standing.puzzle, lettering.font);
        self.whole_width().paragraph(&notes.join(" "))
    }

    pub fn clue(&self, writing: Writing, column: Column) -> Option<Block> {
        let clue = &self.scene.clue;
        if clue.is_empty() {
            return Some(Block::EMPTY);
        }
        let Writing::Blocks(lettering) = writing else {
            let lines = paragraph(&format!("Clue: {clue}"), column.width);
            let paint =
                |line: &str| self.bold(&TextStyle::ink(BLUE).paint(line, self.screen.colours));
            return Some(Block::text(&lines, column.align, paint));
        };
        if !self.has_area_for(clue.chars().count(), lettering) {
            return None;
        }
        lettering.write(clue, Pixel::Colour(BLUE), column.width, column.align)
    }

    pub fn count(&self, writing: Writing, column: Column) -> Option<Block> {
        let Writing::Blocks(lettering) = writing else {
            let lines = paragraph(&self.standing.count, column.width);
            return Some(Block::text(&lines, column.align, |line| self.bold(line)));
        };
        let text = &self.standing.short_count;
        // In a colour of its own, it is not taken for a line of the puzzle.
        let ink = Pixel::Colour(AMBER);
        let count = lettering.write(text, ink, usize::MAX, column.align)?;
        if count.width() > column.width {
            return None;
        }
        Some(count)
    }

    pub fn picture(&self, size: Size) -> Option<Block> {
        let round = self.standing.round?;
        let grid = self
            .scene
            .picture
            .in_pixels(size, round, self.screen.colours);
        Some(Block::Pixels(grid))
    }

    /// The alphabet if there is to be one, and then the misses that it does not show.
    pub fn guesses(&self, alphabet: Option<Writing>, column: Column) -> Option<Vec<Block>> {
        let Some(round) = self.standing.round else {
            return Some(Vec::new());
        };
        let Some(writing) = alphabet else {
            return Some(vec![self.misses(round.misses(), column)]);
        };
        let letters = &self.scene.alphabet.keys_for(round);
        let keys = Keys {
            letters,
            round,
            colours: self.screen.colours,
        };
        let mut blocks = vec![match writing {
            Writing::Text => keys.in_text(column.width)?,
            Writing::Blocks(lettering) => keys.in_blocks(lettering, column.width)?,
        }];
        let mut others = round.misses().to_vec();
        others.retain(|miss| !letters.contains(miss));
        if !others.is_empty() {
            blocks.push(self.misses(&others, column));
        }
        Some(blocks)
    }

    /// Each starts a line, unless that would take more than this many `rows`.
    pub fn messages(&self, rows: usize) -> Block {
        let mut lines = Vec::new();
        for message in &self.scene.messages {
            lines.extend(paragraph(message, self.screen.columns));
        }
        if lines.len() > rows {
            lines = wrap(lines, "  ", self.screen.columns);
        }
        Block::plain_text(&lines, Align::Centre)
    }

    fn misses(&self, misses: &[char], column: Column) -> Block {
        let paint = |line: &str| TextStyle::ink(RED).paint(line, self.screen.colours);
        Block::text(&miss_lines(misses, column.width), column.align, paint)
    }

    /// Several sizes are tried at every guess, so one that is far too large is not drawn at all.
    fn has_area_for(&self, characters: usize, lettering: Lettering) -> bool {
        let letter_area = lettering.font.width * lettering.times * lettering.height();
        characters * letter_area <= self.screen.columns * 2 * self.screen.rows
    }

    fn bold(&self, line: &str) -> String {
        if self.screen.colours == Colours::None {
            return line.to_owned();
        }
        line.bold().to_string()
    }
}
