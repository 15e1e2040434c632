//! Drawing a deal: around a table where it fits, and otherwise in rows.

use super::deck::{Card, Hand};
use crate::extras::terminal::canvas::{ASCII, Canvas, Point, ROUNDED, Rgb, Style};
use crate::extras::terminal::screen::Screen;

const CARD: Point = (5, 4);
/// The columns of a card that the next one leaves in sight: its edge and a "10".
const OVERLAP_STEP: usize = 3;
const WIDTH: usize = 80;
const SIDE_WIDTH: usize = 27;
const TABLE: Point = (WIDTH - 2 * SIDE_WIDTH, 9);

const FELT: Rgb = [0, 95, 0];
const WHITE: Rgb = [255, 255, 255];
const ON_FELT: Style = Style::new(WHITE, FELT);
const TABLE_TOP: Style = Style::new([255, 215, 95], FELT);
const EDGE: Style = Style::new([138, 138, 138], WHITE);
const BLACK_SUIT: Style = Style::new([0, 0, 0], WHITE);
const RED_SUIT: Style = Style::new([215, 0, 0], WHITE);
const BACK: Style = Style::new([135, 175, 255], [0, 0, 135]);

/// A hand's place: the top left corner and the width of the space that it is centred in.
#[derive(Clone, Copy)]
struct Place {
    corner: Point,
    width: usize,
}

struct Layout {
    size: Point,
    places: Vec<Place>,
    table: Option<Point>,
}

pub fn draw(hands: &[Hand], screen: Screen, ascii: bool) -> Vec<String> {
    let (players, cards) = (hands.len(), hands[0].len());
    let Screen { columns, rows, .. } = screen;
    // Two rows stay free, for the count of the deck and the shell's prompt.
    let layout = around_table(players, cards)
        .filter(|layout| columns >= WIDTH && layout.size.1 + 2 <= rows)
        .unwrap_or_else(|| in_rows(players, cards, columns.min(WIDTH)));
    let border = if ascii { ASCII } else { ROUNDED };
    let mut canvas = Canvas::new(layout.size, ON_FELT);
    if let Some((x, y)) = layout.table {
        canvas.frame((x, y), TABLE, border, TABLE_TOP);
        canvas.centre((x, y + TABLE.1 / 2), TABLE.0, "~ the deal ~", TABLE_TOP);
    }
    for (player, (hand, place)) in (1..).zip(hands.iter().zip(layout.places)) {
        let name = format!("Player {player}");
        canvas.centre(place.corner, place.width, &name, ON_FELT);
        for (card, corner) in hand.iter().zip(card_corners(cards, place)) {
            canvas.frame(corner, CARD, border, EDGE);
            draw_face(&mut canvas, corner, *card, ascii);
        }
    }
    canvas.lines(screen.colours).collect()
}

/// Clockwise from the top.
fn around_table(players: usize, cards: usize) -> Option<Layout> {
    let (end_height, side_height) = (hand_height(cards, WIDTH), hand_height(cards, SIDE_WIDTH));
    let middle = end_height + 1;
    let middle_height = if players > 2 {
        side_height.max(TABLE.1)
    } else {
        TABLE.1
    };
    let side = |x: usize| Place {
        corner: (x, middle + middle_height.saturating_sub(side_height) / 2),
        width: SIDE_WIDTH,
    };
    let end = |y: usize| Place {
        corner: (0, y),
        width: WIDTH,
    };
    let bottom = middle + middle_height + 1;
    let (north, east, south, west) = (end(0), side(WIDTH - SIDE_WIDTH), end(bottom), side(0));
    let (places, height) = match players {
        1 => (vec![north], bottom),
        2 => (vec![north, south], bottom + end_height + 1),
        3 => (vec![north, east, west], bottom),
        4 => (vec![north, east, south, west], bottom + end_height + 1),
        _ => return None,
    };
    Some(Layout {
        size: (WIDTH, height),
        places,
        table: Some((SIDE_WIDTH, middle + (middle_height - TABLE.1) / 2)),
    })
}

fn in_rows(players: usize, cards: usize, columns: usize) -> Layout {
    let width = columns.min((row_width(cards) + 2).max("Player 52".len()));
    let height = hand_height(cards, width);
    let places = (0..players)
        .map(|player| Place {
            corner: (0, player * height),
            width,
        })
        .collect();
    Layout {
        size: (width, players * height),
        places,
        table: None,
    }
}

fn row_width(cards: usize) -> usize {
    (cards - 1) * OVERLAP_STEP + CARD.0
}

/// As few rows as fit, filled evenly.
fn cards_per_row(cards: usize, width: usize) -> usize {
    let most = width.saturating_sub(CARD.0) / OVERLAP_STEP + 1;
    cards.div_ceil(cards.div_ceil(most))
}

/// With the player's name above.
fn hand_height(cards: usize, width: usize) -> usize {
    1 + cards.div_ceil(cards_per_row(cards, width)) * CARD.1
}

fn card_corners(cards: usize, place: Place) -> impl Iterator<Item = Point> {
    let per_row = cards_per_row(cards, place.width);
    let left = place.corner.0 + place.width.saturating_sub(row_width(per_row)) / 2;
    (0..cards).map(move |at| {
        (
            left + at % per_row * OVERLAP_STEP,
            place.corner.1 + 1 + at / per_row * CARD.1,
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
