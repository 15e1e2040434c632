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

pub struct Hand {
    pub player: String,
    /// A face-down card is `None`.
    pub cards: Vec<Option<Card>>,
}

/// The top card is first.
#[derive(Clone, Debug)]
pub struct Deck(Vec<Card>);

impl Deck {
    pub fn shuffled(rng: &mut Rng) -> Self {
        let suits = [Suit::Clubs, Suit::Diamonds, Suit::Hearts, Suit::Spades];
        let of_suit = |suit: Suit| (0..RANKS.len()).map(move |rank| Card { suit, rank });
        let mut cards: Vec<Card> = suits.into_iter().flat_map(of_suit).collect();
        cards.shuffle(rng);
        Self(cards)
    }

    pub fn left(&self) -> usize {
        self.0.len()
    }

    /// Deals a card at a time round the table. The deck must hold enough.
    pub fn deal(&mut self, players: usize, each: usize) -> Vec<Hand> {
        let dealt: Vec<Option<Card>> = self.0.drain(..players * each).map(Some).collect();
        let hand = |seat: usize| Hand {
            player: format!("Player {}", seat + 1),
            cards: dealt[seat..].iter().copied().step_by(players).collect(),
        };
        (0..players).map(hand).collect()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use proptest::prelude::{prop_assert_eq, proptest};
    use rand::SeedableRng;

    use super::*;

    proptest! {
        #![proptest_config(crate::extras::testing::seeded(128))]

        #[test]
        fn a_deal_goes_round_the_table_from_52_distinct_cards(seed: u64, players in 1..8_usize, each in 1..8_usize) {
            let mut deck = Deck::shuffled(&mut Rng::seed_from_u64(seed));
            let order = deck.0.clone();
            prop_assert_eq!(order.iter().collect::<BTreeSet<_>>().len(), 52);
            let hands = deck.deal(players, each);
            let dealt = (0..each).flat_map(|turn| hands.iter().map(move |hand| hand.cards[turn].unwrap()));
            prop_assert_eq!(dealt.chain(deck.0).collect::<Vec<_>>(), order);
        }
    }

    #[test]
    fn every_card_is_as_likely_in_every_place() {
        const EXPECTED: u64 = 200;
        let mut counts = [[0_u32; 52]; 52];
        for seed in 0..52 * EXPECTED {
            for (place, card) in Deck::shuffled(&mut Rng::seed_from_u64(seed))
                .0
                .iter()
                .enumerate()
            {
                counts[place][card.suit as usize * 13 + card.rank] += 1;
            }
        }
        let term = |&count: &u32| (f64::from(count) - EXPECTED as f64).powi(2) / EXPECTED as f64;
        let chi_square: f64 = counts.iter().flatten().map(term).sum();
        // A fair shuffle gives 52 × 51 = 2,652, give or take 74. These bounds are four times that.
        assert!((2_356.0..2_948.0).contains(&chi_square), "{chi_square}");
    }
}
