//! Drawing a deal: around a table where it fits, and otherwise in rows.

use super::deck::{Card, Hand};
use crate::extras::terminal::canvas::{ASCII, Canvas, Point, ROUNDED, Rgb, TextStyle};
use crate::extras::terminal::screen::Screen;

const CARD_WIDTH: usize = 5;
const CARD_HEIGHT: usize = 4;
/// The columns of a card that the next one leaves in sight: its edge and a "10".
const OVERLAP_STEP: usize = 3;
const WIDTH: usize = 80;
const SIDE_WIDTH: usize = 27;
const TABLE_WIDTH: usize = WIDTH - 2 * SIDE_WIDTH;
const TABLE_HEIGHT: usize = 9;

const FELT: Rgb = [0, 95, 0];
const WHITE: Rgb = [255, 255, 255];
const ON_FELT: TextStyle = TextStyle::new(WHITE, FELT);
const TABLE_TOP: TextStyle = TextStyle::new([255, 215, 95], FELT);
const EDGE: TextStyle = TextStyle::new([138, 138, 138], WHITE);
const BLACK_SUIT: TextStyle = TextStyle::new([0, 0, 0], WHITE);
const RED_SUIT: TextStyle = TextStyle::new([215, 0, 0], WHITE);
const BACK: TextStyle = TextStyle::new([135, 175, 255], [0, 0, 135]);

/// Where a hand lies: the top left corner and the width of the space that it is centred in.
#[derive(Clone, Copy)]
struct Seat {
    corner: Point,
    width: usize,
}

struct Seating {
    size: Point,
    seats: Vec<Seat>,
    table: Option<Point>,
}

pub fn draw(hands: &[Hand], screen: Screen, ascii: bool) -> Vec<String> {
    let players = hands.len();
    let cards = hands[0].len();
    let Screen { columns, rows, .. } = screen;
    // Two rows stay free, for the count of the deck and the shell's prompt.
    let seating = around_table(players, cards)
        .filter(|seating| columns >= WIDTH && seating.size.1 + 2 <= rows)
        .unwrap_or_else(|| in_rows(players, cards, columns.min(WIDTH)));
    let border = if ascii { ASCII } else { ROUNDED };
    let mut canvas = Canvas::new(seating.size, ON_FELT);
    if let Some((x, y)) = seating.table {
        canvas.frame((x, y), (TABLE_WIDTH, TABLE_HEIGHT), border, TABLE_TOP);
        canvas.centre(
            (x, y + TABLE_HEIGHT / 2),
            TABLE_WIDTH,
            "~ the deal ~",
            TABLE_TOP,
        );
    }
    for (player, (hand, seat)) in (1..).zip(hands.iter().zip(seating.seats)) {
        let name = format!("Player {player}");
        canvas.centre(seat.corner, seat.width, &name, ON_FELT);
        for (card, corner) in hand.iter().zip(card_corners(cards, seat)) {
            canvas.frame(corner, (CARD_WIDTH, CARD_HEIGHT), border, EDGE);
            draw_face(&mut canvas, corner, *card, ascii);
        }
    }
    canvas.lines(screen.colours).collect()
}

/// Clockwise from the top.
fn around_table(players: usize, cards: usize) -> Option<Seating> {
    let end_height = hand_height(cards, WIDTH);
    let side_height = hand_height(cards, SIDE_WIDTH);
    let middle = end_height + 1;
    let middle_height = if players > 2 {
        side_height.max(TABLE_HEIGHT)
    } else {
        TABLE_HEIGHT
    };
    let side = |x: usize| Seat {
        corner: (x, middle + middle_height.saturating_sub(side_height) / 2),
        width: SIDE_WIDTH,
    };
    let end = |y: usize| Seat {
        corner: (0, y),
        width: WIDTH,
    };
    let bottom = middle + middle_height + 1;
    let north = end(0);
    let east = side(WIDTH - SIDE_WIDTH);
    let south = end(bottom);
    let west = side(0);
    let (seats, height) = match players {
        1 => (vec![north], bottom),
        2 => (vec![north, south], bottom + end_height + 1),
        3 => (vec![north, east, west], bottom),
        4 => (vec![north, east, south, west], bottom + end_height + 1),
        _ => return None,
    };
    Some(Seating {
        size: (WIDTH, height),
        seats,
        table: Some((SIDE_WIDTH, middle + (middle_height - TABLE_HEIGHT) / 2)),
    })
}

fn in_rows(players: usize, cards: usize, columns: usize) -> Seating {
    let width = columns.min((row_width(cards) + 2).max("Player 52".len()));
    let height = hand_height(cards, width);
    let seats = (0..players)
        .map(|player| Seat {
            corner: (0, player * height),
            width,
        })
        .collect();
    Seating {
        size: (width, players * height),
        seats,
        table: None,
    }
}

fn row_width(cards: usize) -> usize {
    (cards - 1) * OVERLAP_STEP + CARD_WIDTH
}

/// As few rows as fit, filled evenly.
fn cards_per_row(cards: usize, width: usize) -> usize {
    let most = width.saturating_sub(CARD_WIDTH) / OVERLAP_STEP + 1;
    cards.div_ceil(cards.div_ceil(most))
}

/// With the player's name above.
fn hand_height(cards: usize, width: usize) -> usize {
    1 + cards.div_ceil(cards_per_row(cards, width)) * CARD_HEIGHT
}

fn card_corners(cards: usize, seat: Seat) -> impl Iterator<Item = Point> {
    let per_row = cards_per_row(cards, seat.width);
    let left = seat.corner.0 + seat.width.saturating_sub(row_width(per_row)) / 2;
    (0..cards).map(move |at| {
        (
            left + at % per_row * OVERLAP_STEP,
            seat.corner.1 + 1 + at / per_row * CARD_HEIGHT,
        )
    })
}

fn draw_face(canvas: &mut Canvas, (x, y): Point, card: Option<Card>, ascii: bool) {
    let back = if ascii { "XXX" } else { "▒▒▒" };
    let (rank, suit, style) = match card {
        Some(card) if card.suit.is_red() => (card.rank(), card.suit.symbol(ascii), RED_SUIT),
        Some(card) => (card.rank(), card.suit.symbol(ascii), BLACK_SUIT),
        None => (back, back, BACK),
    };
    canvas.write((x + 1, y + 1), rank, style);
    canvas.write((x + 1, y + 2), suit, style);
}
