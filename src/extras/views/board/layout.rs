//! Putting the parts of the board in their places.
//!
//! ```text
//!  picture   heading
//!  picture   count
//!  picture   alphabet
//!        puzzle
//!         clue
//!       messages
//! ```
//!
//! The clue goes beside the picture if it does not fit below. The heading goes to the top
//! if it is too long to go beside the picture. With no picture, all is in one column.

use unicode_width::UnicodeWidthStr;

use super::block::{Align, Block};
use super::font::NARROW;
use super::parts::{Column, Parts};
use super::plan::{Plan, Writing};
use crate::extras::terminal::screen::Screen;

/// The prompt's row, and one below it, so that Enter does not scroll the window.
const PROMPT_ROWS: usize = 2;
/// Rows are kept for the messages even while they are empty, so that the board holds still.
const MESSAGE_ROWS: usize = 2;
/// The columns that must be left beside a picture, for the count and the misses.
const NARROWEST_SIDE: usize = 16;

/// The rows from the top of the window down to the prompt.
pub fn lines(parts: &Parts<'_>) -> Vec<String> {
    let screen = parts.screen;
    let room = screen.rows.saturating_sub(PROMPT_ROWS);
    let messages = parts.messages(MESSAGE_ROWS);
    let message_rows = messages.height().max(MESSAGE_ROWS);
    let upper_room = room.saturating_sub(message_rows);

    let arrange = |plan: Plan| Arrangement::within(upper_room, parts, plan);
    let plan = Plan::choose(screen.rows, |plan| arrange(plan).is_some());
    let messages = messages.centred_lines(screen.columns, screen.colours);
    let Some(arrangement) = arrange(plan) else {
        return cut_to_fit(parts, plan, messages, room);
    };
    let mut lines = spread(arrangement.paragraphs(screen), upper_room);
    lines.resize(room.saturating_sub(messages.len()), String::new());
    lines.extend(messages);
    lines
}

/// All the parts above the messages.
#[derive(Default)]
struct Arrangement {
    above: Vec<Block>,
    picture: Option<Block>,
    beside: Vec<Block>,
    below: Vec<Block>,
}

#[derive(Clone, Copy)]
enum CluePlace {
    Below,
    Beside,
}

impl Arrangement {
    /// `None` if `plan` does not fit the window's width, or this many `rows`.
    fn within(rows: usize, parts: &Parts<'_>, plan: Plan) -> Option<Self> {
        [CluePlace::Below, CluePlace::Beside]
            .into_iter()
            .filter_map(|clue_place| Self::new(parts, plan, clue_place))
            .find(|arrangement| arrangement.height() <= rows)
    }

    fn new(parts: &Parts<'_>, plan: Plan, clue_place: CluePlace) -> Option<Self> {
        let mut arrangement = match plan.picture {
            Some(size) => Self::around_picture(parts, plan, parts.picture(size)?, clue_place)?,
            None => Self::in_one_column(parts, plan)?,
        };
        let puzzle = parts.puzzle(plan)?;
        if is_too_tall(&puzzle, parts, plan) {
            return None;
        }
        arrangement.below.splice(..0, [puzzle, parts.notes(plan)]);
        Some(arrangement)
    }

    fn in_one_column(parts: &Parts<'_>, plan: Plan) -> Option<Self> {
        let column = parts.whole_width();
        let mut above = vec![
            column.paragraph(&parts.scene.heading),
            parts.count(plan.count, column)?,
        ];
        above.extend(parts.guesses(plan.alphabet, column)?);
        Some(Self {
            above,
            below: vec![parts.clue(plan.clue, column)?],
            ..Self::default()
        })
    }

    fn around_picture(
        parts: &Parts<'_>,
        plan: Plan,
        picture: Block,
        clue_place: CluePlace,
    ) -> Option<Self> {
        let side = side_column(&picture, parts.screen)?;
        let whole = parts.whole_width();
        let mut arrangement = Self {
            picture: Some(picture),
            ..Self::default()
        };
        let heading = &parts.scene.heading;
        if heading.width() <= side.width {
            arrangement.beside.push(side.paragraph(heading));
        } else {
            arrangement.above.push(whole.paragraph(heading));
        }
        arrangement.beside.push(parts.count(plan.count, side)?);
        arrangement
            .beside
            .extend(parts.guesses(plan.alphabet, side)?);
        match clue_place {
            CluePlace::Below => arrangement.below.push(parts.clue(plan.clue, whole)?),
            CluePlace::Beside => arrangement.beside.push(parts.clue(plan.clue, side)?),
        }
        Some(arrangement)
    }

    fn height(&self) -> usize {
        let picture = self.picture.as_ref().map_or(0, Block::height);
        height(&self.above) + picture.max(height(&self.beside)) + height(&self.below)
    }

    /// The lines from top to bottom, in groups that a blank row may come between.
    fn paragraphs(&self, screen: Screen) -> Vec<Vec<String>> {
        let centred = |block: &Block| block.centred_lines(screen.columns, screen.colours);
        let mut paragraphs: Vec<Vec<String>> = self.above.iter().map(centred).collect();
        if let Some(picture) = &self.picture {
            paragraphs.push(side_by_side(picture, &self.beside, screen));
        }
        paragraphs.extend(self.below.iter().map(centred));
        paragraphs
    }
}

/// A phrase that took over half of the window would leave no room to enlarge its clue.
/// Only the narrowest block letters may do that, since they are better than none.
fn is_too_tall(puzzle: &Block, parts: &Parts<'_>, plan: Plan) -> bool {
    let Writing::Blocks(lettering) = plan.puzzle else {
        return false;
    };
    let is_narrowest = lettering.times == 1 && lettering.font.width == NARROW.width;
    !is_narrowest && 2 * puzzle.height() > parts.screen.rows
}

/// The room beside `picture`. `None` if the picture is too large for the window.
fn side_column(picture: &Block, screen: Screen) -> Option<Column> {
    // One more column keeps the side's letters off the window's edge.
    let taken = picture.width() + gutter(picture) + 1;
    let width = screen.columns.checked_sub(taken)?;
    // A picture that took two thirds of the window would dwarf the puzzle.
    let is_too_tall = 3 * picture.height() >= 2 * screen.rows;
    if width < NARROWEST_SIDE || is_too_tall {
        return None;
    }
    Some(Column {
        width,
        align: Align::Left,
    })
}

/// The gap that looks right beside a picture.
fn gutter(picture: &Block) -> usize {
    picture.width() / 16
}

/// `picture` with the `side` blocks to its right, all in the middle of the window.
fn side_by_side(picture: &Block, side: &[Block], screen: Screen) -> Vec<String> {
    let rows = picture.height().max(height(side));
    let side_paragraphs = side.iter().map(|block| block.lines(screen.colours));
    let mut right = spread(side_paragraphs.collect(), rows);
    right.resize(rows, String::new());
    let mut left = spread(vec![picture.lines(screen.colours)], rows);
    left.resize(rows, String::new());

    // Where there are columns to spare, the gap is twice as wide.
    let spare = screen.columns - picture.width() - widest(side);
    let gap = (spare - 1).min(2 * gutter(picture));
    let indent = " ".repeat((spare - gap) / 2);
    let gap = " ".repeat(gap);
    let mut lines = Vec::new();
    for (left, right) in left.iter().zip(&right) {
        // A row with colour codes is as wide as the picture already, and gets no padding.
        let width = picture.width();
        lines.push(format!("{indent}{left:width$}{gap}{right}"));
    }
    lines
}

fn height(blocks: &[Block]) -> usize {
    blocks.iter().map(Block::height).sum()
}

fn widest(blocks: &[Block]) -> usize {
    blocks.iter().map(Block::width).max().unwrap_or(0)
}

fn count_lines(paragraphs: &[Vec<String>]) -> usize {
    paragraphs.iter().map(Vec::len).sum()
}

/// Centres `paragraphs` in `room` rows, with a blank row between them while there are
/// rows to spare. The lowest get theirs first, since the puzzle is among them.
fn spread(mut paragraphs: Vec<Vec<String>>, room: usize) -> Vec<String> {
    paragraphs.retain(|paragraph| !paragraph.is_empty());
    let spare = room.saturating_sub(count_lines(&paragraphs));
    for paragraph in paragraphs.iter_mut().skip(1).rev().take(spare) {
        paragraph.insert(0, String::new());
    }
    let top = room.saturating_sub(count_lines(&paragraphs)) / 2;
    let mut lines = vec![String::new(); top];
    lines.extend(paragraphs.concat());
    lines
}

/// When not even the smallest `plan` fits, the longest paragraphs lose their ends.
fn cut_to_fit(parts: &Parts<'_>, plan: Plan, messages: Vec<String>, room: usize) -> Vec<String> {
    let screen = parts.screen;
    let arrangement = Arrangement::new(parts, plan, CluePlace::Below).unwrap_or_default();
    let mut paragraphs = arrangement.paragraphs(screen);
    paragraphs.push(messages);
    let dots = " ".repeat(Align::Centre.indent(3, screen.columns)) + "...";
    while count_lines(&paragraphs) > room {
        // Among equals this is the first, so that the heading goes before the puzzle.
        let longest = paragraphs.iter_mut().rev().max_by_key(|lines| lines.len());
        let Some(longest) = longest else {
            break;
        };
        longest.pop();
        if let [_, .., last] = longest.as_mut_slice() {
            last.clone_from(&dots);
        }
    }
    paragraphs.concat()
}
