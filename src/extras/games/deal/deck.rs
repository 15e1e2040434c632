//! Cards, hands and the deck.

use rand::seq::SliceRandom;

use crate::extras::chance::Rng;

const RANKS: [&str; 13] = [
    "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Suit {
    Clubs,
    Diamonds,
    Hearts,
    Spades,
}

impl Suit {
    pub fn symbol(self, ascii: bool) -> &'static str {
        let symbols = if ascii {
            ["C", "D", "H", "S"]
        } else {
            ["♣", "♦", "♥", "♠"]
        };
        symbols[self as usize]
    }

    pub fn is_red(self) -> bool {
        matches!(self, Self::Diamonds | Self::Hearts)
    }
}

/// Ordered by suit, then from ace to king.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Card {
    pub suit: Suit,
    rank: usize,
}

impl Card {
    pub fn rank(self) -> &'static str {
        RANKS[self.rank]
    }
}

/// A face-down card is `None`.
pub type Hand = Vec<Option<Card>>;

/// The top card is first.
pub fn shuffled(rng: &mut Rng) -> Vec<Card> {
    let mut cards = Vec::new();
    for suit in [Suit::Clubs, Suit::Diamonds, Suit::Hearts, Suit::Spades] {
        for rank in 0..RANKS.len() {
            cards.push(Card { suit, rank });
        }
    }
    cards.shuffle(rng);
    cards
}

/// Deals all of `cards`, one at a time round the table.
pub fn deal(cards: &[Card], players: usize) -> Vec<Hand> {
    let mut hands = vec![Hand::new(); players];
    for (dealt, &card) in cards.iter().enumerate() {
        hands[dealt % players].push(Some(card));
    }
    hands
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;

    #[test]
    fn a_deal_goes_round_the_table() {
        let deck = shuffled(&mut Rng::seed_from_u64(1));
        let hands = [[0, 3], [1, 4], [2, 5]].map(|hand| hand.map(|at| Some(deck[at])));
        assert_eq!(deal(&deck[..6], 3), hands);
    }

    #[test]
    fn every_card_is_as_likely_in_every_place() {
        const EXPECTED: u64 = 200;
        let mut counts = [[0_u32; 52]; 52];
        for seed in 0..52 * EXPECTED {
            for (place, card) in shuffled(&mut Rng::seed_from_u64(seed)).iter().enumerate() {
                counts[place][card.suit as usize * 13 + card.rank] += 1;
            }
        }
        let term = |&count: &u32| (f64::from(count) - EXPECTED as f64).powi(2) / EXPECTED as f64;
        let chi_square: f64 = counts.iter().flatten().map(term).sum();
        // A fair shuffle gives 52 × 51 = 2,652, give or take 74. These bounds are four times that.
        assert!((2_356.0..2_948.0).contains(&chi_square), "{chi_square}");
    }
}
