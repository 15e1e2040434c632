//! One frame of slide, and where each tile is in it.

use super::game::SlideGame;
use super::grid::{self, GAP, Grid, Tile};
use super::photo::Photo;
use crate::extras::games::shared::dialogue::PLAIN_AGAIN_PROMPT;
use crate::extras::terminal::canvas::{Canvas, LINES, Point, Rgb, TextStyle};
use crate::extras::terminal::pixels::{self, Pixel};
use crate::extras::terminal::screen::{Colours, Screen, paragraph, wrap};

const KEYS: [&str; 6] = [
    "u: undo",
    "h: hint",
    "p: picture",
    "r: restart",
    "n: new",
    "q: quit",
];
const NARROWEST: usize = 30;
const NUMBER: TextStyle = TextStyle::new([255, 255, 255], [28, 28, 28]);
const HINTED_NUMBER: TextStyle = TextStyle::new([0, 0, 0], [255, 215, 0]);

/// The help that the player has just asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aid {
    None,
    Hint(Tile),
    /// The finished picture, in place of the tiles.
    Picture,
}

pub struct SlideLayout {
    pub screen: Screen,
    size: usize,
    /// A character is two pixels tall, so a square tile is twice as many columns wide.
    tile_rows: usize,
    corner: Point,
    /// The finished picture, at the size of the board.
    picture: Vec<Vec<Rgb>>,
}

impl SlideLayout {
    pub fn new(screen: Screen, size: usize, photo: &Photo) -> Self {
        let Screen { columns, rows, .. } = screen;
        let board_rows = rows.saturating_sub(caption_rows(columns));
        let tile_rows = board_rows.min(columns / 2) / size;
        let corner = (
            (columns - 2 * tile_rows * size) / 2,
            (board_rows - tile_rows * size) / 2,
        );
        Self {
            screen,
            size,
            tile_rows,
            corner,
            picture: photo.scaled(2 * tile_rows * size),
        }
    }

    pub fn fits(&self) -> bool {
        let least_rows = if self.screen.colours == Colours::None {
            3
        } else {
            2
        };
        self.tile_rows >= least_rows && self.screen.columns >= NARROWEST
    }

    /// The place of the board that is under a character.
    pub fn place_at(&self, (x, y): Point) -> Option<usize> {
        let (left, top) = self.corner;
        let column = x.checked_sub(left)?.checked_div(2 * self.tile_rows)?;
        let row = y.checked_sub(top)?.checked_div(self.tile_rows)?;
        grid::place_at(row, column, self.size)
    }

    pub fn frame(&self, game: &SlideGame, aid: Aid) -> Vec<String> {
        let Screen {
            columns,
            rows,
            colours,
        } = self.screen;
        if !self.fits() {
            let mut lines = paragraph("The window is too small. Enlarge it, or press q.", columns);
            lines.resize(rows, String::new());
            return lines;
        }
        let mut canvas = Canvas::new((columns, rows), TextStyle::default());
        let board = match aid {
            Aid::Picture => &Grid::finished(self.size),
            _ => game.board(),
        };
        self.draw_board(&mut canvas, board, aid);
        self.draw_caption(&mut canvas, caption(game, aid));
        canvas.lines(colours).collect()
    }

    fn draw_caption(&self, canvas: &mut Canvas, caption: [Vec<String>; 2]) {
        let columns = self.screen.columns;
        let (_, top) = self.corner;
        let mut y = top + self.tile_rows * self.size;
        for phrases in caption {
            for line in wrap(phrases, "  ", columns) {
                canvas.centre((0, y), columns, &line, TextStyle::default());
                y += 1;
            }
        }
    }

    fn draw_board(&self, canvas: &mut Canvas, board: &Grid, aid: Aid) {
        let colours = self.screen.colours;
        if colours != Colours::None && board.is_solved() {
            // The reward is the whole picture, with no seams and no gap.
            let size = self.picture.len();
            let pixel_at = |(x, y): Point| Pixel::Colour(self.picture[y][x]);
            pixels::paint(canvas, self.corner, (size, size), colours, pixel_at);
            return;
        }
        for (place, &tile) in board.tiles().iter().enumerate() {
            if aid == Aid::Hint(tile) {
                self.draw_tile(canvas, tile, place, HINTED_NUMBER);
            } else if tile != GAP {
                self.draw_tile(canvas, tile, place, NUMBER);
            }
        }
    }

    /// `style` is that of the tile's number.
    fn draw_tile(&self, canvas: &mut Canvas, tile: Tile, place: usize, style: TextStyle) {
        let colours = self.screen.colours;
        let side = 2 * self.tile_rows;
        let (left, top) = self.corner;
        let x = left + place % self.size * side;
        let y = top + place / self.size * self.tile_rows;
        if colours == Colours::None {
            canvas.frame((x, y), (side, self.tile_rows), LINES, style);
            canvas.centre((x, y + self.tile_rows / 2), side, &tile.to_string(), style);
        } else {
            let pixel_at = |point: Point| Pixel::Colour(self.tile_pixel(tile, point));
            pixels::paint(canvas, (x, y), (side, side), colours, pixel_at);
            let padding = if side >= 12 { " " } else { "" };
            canvas.write((x, y), &format!("{padding}{tile}{padding}"), style);
        }
    }

    /// The right and bottom edges are darkened, so that tiles stand apart.
    fn tile_pixel(&self, tile: Tile, (x, y): Point) -> Rgb {
        let side = 2 * self.tile_rows;
        let home = usize::from(tile) - 1;
        let left = home % self.size * side;
        let top = home / self.size * side;
        let colour = self.picture[top + y][left + x];
        if x.max(y) == side - 1 {
            colour.map(|channel| channel / 2)
        } else {
            colour
        }
    }
}

/// The most rows that a caption takes at this width.
fn caption_rows(columns: usize) -> usize {
    match columns {
        90.. => 2,
        50.. => 3,
        _ => 4,
    }
}

/// Two lines, as phrases between which a narrow window may break them.
fn caption(game: &SlideGame, aid: Aid) -> [Vec<String>; 2] {
    if game.board().is_solved() {
        return [
            game.congratulations(),
            vec![PLAIN_AGAIN_PROMPT.trim_end().to_owned()],
        ];
    }
    let moves = format!("Moves: {}", game.moves());
    let ways = if game.board().has_digit_keys() {
        "click, arrows or digits: move"
    } else {
        "click or arrows: move"
    };
    let keys = [ways].into_iter().chain(KEYS).map(str::to_owned).collect();
    match aid {
        Aid::None => [vec![moves], keys],
        Aid::Hint(tile) => [vec![moves, format!("Hint: move {tile}")], keys],
        Aid::Picture => [
            vec!["The finished picture.".to_owned()],
            vec!["Press a key to go back.".to_owned()],
        ],
    }
}
