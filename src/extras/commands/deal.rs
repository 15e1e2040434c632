//! `hangman deal`: shuffle a deck and deal it round the table.

mod deck;
mod table;

use std::io::Write;

use anyhow::{Context, Result, bail};
use clap::{Args, value_parser};

use crate::console::counted;
use crate::extras::chance::Seed;
use crate::extras::terminal::screen::Screen;
use deck::{Card, Deck, Hand, Seat};

const DECK_SIZE: u32 = 52;
const USUAL_HAND: u32 = 13;

#[derive(Args, Debug)]
pub struct Options {
    /// How many players there are
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = value_parser!(u32).range(1..))]
    players: u32,
    /// How many cards each player gets [default: 13, or as many as the deck allows]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    cards: Option<u32>,
    /// Order each hand by suit, then from ace to king
    #[arg(long)]
    sort: bool,
    /// Hide the hand of this player, counted from 1; may be repeated
    #[arg(long, value_name = "PLAYER", value_parser = value_parser!(u32).range(1..))]
    face_down: Vec<u32>,
    /// Write suits as letters
    #[arg(long)]
    ascii: bool,
    /// Draw the hands around a table
    #[arg(long)]
    table: bool,
    #[command(flatten)]
    seed: Seed,
}

pub fn run(options: &Options, screen: Screen, output: &mut impl Write) -> Result<()> {
    let players = options.players;
    let cards = options.cards.unwrap_or(USUAL_HAND.min(DECK_SIZE / players));
    if cards == 0 {
        bail!("--players {players} need a card each, and the deck holds {DECK_SIZE}");
    }
    if let Some(player) = options.face_down.iter().find(|&&player| player > players) {
        bail!("--face-down {player} names nobody: the players are 1 to {players}");
    }
    let mut deck = Deck::shuffled(&mut options.seed.rng()?);
    let hands = deck
        .deal(players as usize, cards as usize)
        .with_context(|| {
            let needed = u64::from(players) * u64::from(cards);
            format!(
                "--players {players} and --cards {cards} need {needed} cards, and the deck holds {DECK_SIZE}"
            )
        })?;
    let seats: Vec<Seat> = (1..)
        .zip(hands)
        .map(|(player, hand)| seat(player, hand, options))
        .collect();
    let lines = match options.table {
        true => table::draw(&seats, screen, options.ascii),
        false => seats.iter().map(|seat| list(seat, options.ascii)).collect(),
    };
    let rest = (deck.left() > 0).then(|| {
        format!(
            "{} left in the deck.",
            counted(deck.left(), "card", "cards")
        )
    });
    for line in lines.into_iter().chain(rest) {
        writeln!(output, "{line}")?;
    }
    Ok(())
}

fn seat(player: u32, mut hand: Hand, options: &Options) -> Seat {
    if options.sort || options.table {
        hand.sort();
    }
    let face_up = !options.face_down.contains(&player);
    Seat {
        name: format!("Player {player}"),
        cards: hand
            .cards()
            .iter()
            .map(|&card| face_up.then_some(card))
            .collect(),
    }
}

fn list(seat: &Seat, ascii: bool) -> String {
    let name = |card: &Option<Card>| match card {
        Some(card) => format!("{}{}", card.rank(), card.suit.symbol(ascii)),
        None => "XX".to_owned(),
    };
    format!(
        "{}: {}",
        seat.name,
        seat.cards.iter().map(name).collect::<Vec<_>>().join(" ")
    )
}
