//! The truthful reply that forces the most misses, as far as a limited search can tell.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use super::replies::{ALL_LETTERS, Budget, Replies, Word, fingerprint};
use super::sight::Sight;
use crate::extras::round::ExtrasRound;

/// How many letters the player is expected to choose among, pass by pass.
const WIDTHS: [usize; 7] = [1, 2, 3, 4, 6, 10, ALL_LETTERS];
const WORK: usize = 8_000_000;

/// The words that would all give one reply.
struct Family {
    words: Vec<Word>,
    /// The guesses that the reply leaves.
    left: usize,
    /// The guesses that a player would end with, by each pass, the widest first.
    outlook: Vec<usize>,
}

/// Of `words`, which all fit `round`, the places of those to keep after `guess`.
pub fn cruellest_family(words: &[&str], round: &ExtrasRound, guess: char) -> Vec<usize> {
    let replies = Replies::new(words, &Sight::of(round));
    let mut families = families(words, round, guess);
    let mut search = EvilSearch {
        replies: &replies,
        width: 0,
        budget: Budget(WORK),
        memo: HashMap::new(),
    };
    for width in WIDTHS {
        search.width = width;
        search.memo = HashMap::new();
        if families.len() == 1 || search.judge(&mut families).is_none() {
            break;
        }
    }
    match families.iter().min_by_key(|&family| &family.outlook) {
        Some(cruellest) => cruellest.words.iter().map(|&word| word as usize).collect(),
        None => Vec::new(),
    }
}

/// A miss first, then the largest, which is the order of choice among equals.
fn families(words: &[&str], round: &ExtrasRound, guess: char) -> Vec<Family> {
    let mut by_reply: BTreeMap<Sight, Vec<Word>> = BTreeMap::new();
    for (number, word) in (0..).zip(words) {
        let mut trial = round.clone();
        trial.puzzle.replace_range(.., word);
        trial.guess(guess);
        by_reply.entry(Sight::of(&trial)).or_default().push(number);
    }
    let mut families = Vec::new();
    for (sight, words) in by_reply {
        families.push(Family {
            words,
            left: sight.left() as usize,
            outlook: Vec::new(),
        });
    }
    families.sort_by_key(|family| (family.left, Reverse(family.words.len())));
    families
}

/// Every method gives `None` once the budget is spent.
struct EvilSearch<'a> {
    replies: &'a Replies,
    width: usize,
    budget: Budget,
    /// For a set of words and a number of misses: whether those can be forced.
    memo: HashMap<(u64, usize), bool>,
}

impl EvilSearch<'_> {
    /// Adds this pass to every family's outlook, or to none.
    fn judge(&mut self, families: &mut [Family]) -> Option<()> {
        let mut ends = Vec::new();
        for family in families.iter() {
            ends.push(self.left_at_end(family)?);
        }
        for (family, end) in families.iter_mut().zip(ends) {
            family.outlook.insert(0, end);
        }
        Some(())
    }

    fn left_at_end(&mut self, family: &Family) -> Option<usize> {
        let mut forced = 0;
        while forced < family.left && self.can_force(&family.words, forced + 1)? {
            forced += 1;
        }
        Some(family.left - forced)
    }

    /// Whether every guess has a reply that leads to `misses` more misses.
    fn can_force(&mut self, words: &[Word], misses: usize) -> Option<bool> {
        // Each miss rules out a word, and one must remain.
        if words.len() <= misses || misses == 0 {
            return Some(words.len() > misses);
        }
        let key = (fingerprint(words), misses);
        if let Some(&known) = self.memo.get(&key) {
            return Some(known);
        }
        let mut forced = false;
        for letter in self.replies.guesses(words, self.width) {
            forced = self.can_answer(words, letter, misses)?;
            if !forced {
                break;
            }
        }
        self.memo.insert(key, forced);
        Some(forced)
    }

    fn can_answer(&mut self, words: &[Word], letter: usize, misses: usize) -> Option<bool> {
        self.budget.spend(words)?;
        if self.can_force(&self.replies.missed_by(words, letter), misses - 1)? {
            return Some(true);
        }
        for group in self.replies.hit_by(words, letter, misses) {
            if self.can_force(&group, misses)? {
                return Some(true);
            }
        }
        Some(false)
    }
}
