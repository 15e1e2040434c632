//! The solver against brute force, on lists small enough for it.

use std::collections::BTreeMap;

use proptest::prelude::*;

use super::Solver;
use super::evil::cruellest_family;
use super::sight::Sight;
use crate::extras::accents::Accents;
use crate::extras::round::ExtrasRound;
use crate::round::{Outcome, Reply};

const ALPHABET: &str = "ABCDEFGH";

fn tiny_list() -> impl Strategy<Value = Vec<String>> {
    prop::collection::btree_set("[A-H]{3}", 1..20).prop_map(|words| words.into_iter().collect())
}

/// For each reply to `letter`: the guesses that it costs, and its words.
fn split<'a>(words: &[&'a str], letter: char) -> Vec<(u32, Vec<&'a str>)> {
    let mut groups: BTreeMap<Vec<bool>, Vec<&str>> = BTreeMap::new();
    for word in words {
        groups
            .entry(word.chars().map(|c| c == letter).collect())
            .or_default()
            .push(word);
    }
    groups
        .into_iter()
        .map(|(places, words)| (u32::from(!places.contains(&true)), words))
        .collect()
}

fn splits<'a>(words: &[&'a str]) -> impl Iterator<Item = Vec<(u32, Vec<&'a str>)>> {
    ALPHABET
        .chars()
        .map(|letter| split(words, letter))
        .filter(|groups| groups.len() > 1)
}

fn most_wins(words: &[&str], left: u32) -> usize {
    if left == 0 {
        return 0;
    }
    let wins = splits(words).map(|groups| {
        groups
            .iter()
            .map(|(cost, words)| most_wins(words, left - cost))
            .sum()
    });
    wins.max().unwrap_or(1)
}

fn forcible_misses(words: &[&str]) -> u32 {
    let worst = splits(words).filter_map(|groups| {
        groups
            .iter()
            .map(|(cost, words)| cost + forcible_misses(words))
            .max()
    });
    worst.min().unwrap_or(0)
}

/// Plays a round, and checks each guess on the way.
fn play(solver: &mut Solver<'_>, word: &str, allowance: u32) -> Option<Outcome> {
    let mut round = ExtrasRound::new(word, allowance, Accents::Matter);
    let mut position = solver.position(Sight::of(&round));
    while round.outcome().is_none() {
        let letter = solver.best_letter(&position)?;
        assert_eq!(
            solver.best_letter(&solver.position(Sight::of(&round))),
            Some(letter)
        );
        assert_ne!(round.guess(letter), Reply::Repeat);
        position = position.narrowed(Sight::of(&round));
    }
    round.outcome()
}

proptest! {
    #![proptest_config(crate::extras::testing::seeded(96))]

    #[test]
    fn the_guesser_wins_as_many_words_as_brute_force(list in tiny_list(), allowance in 1..4_u32) {
        let words: Vec<&str> = list.iter().map(String::as_str).collect();
        let mut solver = Solver::new(words.clone());
        let wins = words.iter().filter(|word| play(&mut solver, word, allowance) == Some(Outcome::Won)).count();
        prop_assert_eq!(wins, most_wins(&words, allowance));
    }

    #[test]
    fn with_guesses_to_spare_any_puzzle_in_its_alphabet_is_won(list in tiny_list(), puzzle in "[A-J][A-H -]{0,9}") {
        let words: Vec<&str> = list.iter().map(String::as_str).collect();
        let mut solver = Solver::new(words);
        let spellable = puzzle.chars().all(|c| !c.is_alphabetic() || solver.knows_letter(c));
        let expected = if spellable { Some(Outcome::Won) } else { None };
        prop_assert_eq!(play(&mut solver, &puzzle, 20), expected);
    }

    #[test]
    fn evil_picks_the_reply_that_brute_force_would(list in tiny_list(), guess in prop::char::range('A', 'H')) {
        let words: Vec<&str> = list.iter().map(String::as_str).collect();
        let family = cruellest_family(&words, &ExtrasRound::new(&list[0], 20, Accents::Matter), guess);
        let kept: Vec<&str> = family.iter().map(|&place| words[place]).collect();
        let worst = |words: &[&str]| split(words, guess).iter().map(|(cost, words)| cost + forcible_misses(words)).max();
        prop_assert_eq!(split(&kept, guess).len(), 1);
        prop_assert_eq!(worst(&kept), worst(&words));
    }
}
