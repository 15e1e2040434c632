//! `hangman deal`: shuffle a deck and deal it round the table.

mod deck;
mod table;

use std::io::Write;

use anyhow::{Result, bail};
use clap::{Args, value_parser};

use crate::extras::chance::Seed;
use crate::extras::plural::counted;
use crate::extras::terminal::screen::Screen;
use deck::{Card, Hand};

const DECK_SIZE: u32 = 52;
const USUAL_HAND: u32 = 13;

#[derive(Args, Debug)]
pub struct DealOptions {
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

pub fn run(options: &DealOptions, screen: Screen, output: &mut impl Write) -> Result<()> {
    let each = options.hand_size()?;
    let deck = deck::shuffled(&mut options.seed.rng()?);
    let (dealt, rest) = deck.split_at((options.players * each) as usize);
    let mut hands = deck::deal(dealt, options.players as usize);
    if options.sort || options.table {
        for hand in &mut hands {
            hand.sort();
        }
    }
    for &player in &options.face_down {
        hands[player as usize - 1].fill(None);
    }
    let lines = if options.table {
        table::draw(&hands, screen, options.ascii)
    } else {
        list(&hands, options.ascii)
    };
    writeln!(output, "{}", lines.join("\n"))?;
    if !rest.is_empty() {
        let rest = counted(rest.len(), "card", "cards");
        writeln!(output, "{rest} left in the deck.")?;
    }
    Ok(())
}

impl DealOptions {
    /// How many cards each player gets, if the options ask for a deal that can be made.
    fn hand_size(&self) -> Result<u32> {
        let players = self.players;
        let cards = self.cards.unwrap_or(USUAL_HAND.min(DECK_SIZE / players));
        let needed = u64::from(players) * u64::from(cards);
        if cards == 0 {
            bail!("--players {players} need a card each, and the deck holds {DECK_SIZE}");
        }
        if let Some(player) = self.face_down.iter().find(|&&player| player > players) {
            bail!("--face-down {player} names nobody: the players are 1 to {players}");
        }
        if needed > DECK_SIZE.into() {
            bail!(
                "--players {players} and --cards {cards} need {needed} cards, and the deck holds {DECK_SIZE}"
            );
        }
        Ok(cards)
    }
}

fn list(hands: &[Hand], ascii: bool) -> Vec<String> {
    let mut lines = Vec::new();
    for (player, hand) in (1..).zip(hands) {
        let names: Vec<String> = hand.iter().map(|&card| name_of(card, ascii)).collect();
        lines.push(format!("Player {player}: {}", names.join(" ")));
    }
    lines
}

fn name_of(card: Option<Card>, ascii: bool) -> String {
    match card {
        Some(card) => format!("{}{}", card.rank(), card.suit.symbol(ascii)),
        None => "XX".to_owned(),
    }
}
