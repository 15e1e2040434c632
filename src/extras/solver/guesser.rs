//! The letter that loses the fewest of the words that fit, as far as a limited search can tell.

use std::collections::HashMap;

use super::replies::{ALL_LETTERS, Budget, Letter, Replies, Word, fingerprint};

/// How many letters are tried at each step, and the work allowed for that.
const PASSES: [(usize, usize); 5] = [
    (1, 3_000_000),
    (2, 3_000_000),
    (3, 6_000_000),
    (4, 9_000_000),
    (ALL_LETTERS, 100_000),
];

/// Searches ever wider until no word is lost or the work runs out. Among
/// letters that lose equally few, it takes the earliest in `ranked`, which
/// must start with those that most words hold.
pub fn best_letter(replies: &Replies, left: u32, ranked: &[char]) -> Option<char> {
    let ranked: Vec<Letter> = ranked
        .iter()
        .filter_map(|&letter| replies.number_of(letter))
        .collect();
    let mut best = *ranked.first()?;
    if replies.all_hold(best) {
        return Some(replies.letters()[best]);
    }
    for (width, work) in PASSES {
        let mut search = LetterSearch {
            replies,
            width,
            budget: Budget(work),
            memo: HashMap::new(),
        };
        let Some((letter, lost)) = search.choose(&ranked, left as usize) else {
            break;
        };
        best = letter;
        if lost == 0 {
            break;
        }
    }
    Some(replies.letters()[best])
}

/// Every method gives `None` once the budget is spent. Each counts lost words
/// only up to `enough`, the count at which its caller would look elsewhere.
struct LetterSearch<'a> {
    replies: &'a Replies,
    width: usize,
    budget: Budget,
    /// For a set and the guesses left: its loss, and the `enough` that capped it.
    memo: HashMap<(u64, usize), (usize, usize)>,
}

impl LetterSearch<'_> {
    /// The best of the `ranked` letters, and how many words it loses.
    fn choose(&mut self, ranked: &[Letter], left: usize) -> Option<(Letter, usize)> {
        let words = self.replies.words();
        let mut best = ranked[0];
        let mut fewest = words.len();
        for &letter in ranked.iter().take(self.width) {
            let lost = self.lost_after(&words, letter, left, fewest)?;
            if lost < fewest {
                best = letter;
                fewest = lost;
            }
        }
        Some((best, fewest))
    }

    fn fewest_lost(&mut self, words: &[Word], left: usize, enough: usize) -> Option<usize> {
        // Each miss rules out a word, so a set no larger than the guesses left is won.
        if words.len() <= left {
            return Some(0);
        }
        if left == 0 {
            return Some(words.len().min(enough));
        }
        let key = (fingerprint(words), left);
        // A count that stopped at its cap is of use only under a cap that is no higher.
        if let Some(&(lost, cap)) = self.memo.get(&key)
            && (lost < cap || enough <= cap)
        {
            return Some(lost.min(enough));
        }
        let mut fewest = enough;
        for letter in self.replies.guesses(words, self.width) {
            fewest = self.lost_after(words, letter, left, fewest)?;
        }
        self.memo.insert(key, (fewest, enough));
        Some(fewest)
    }

    fn lost_after(
        &mut self,
        words: &[Word],
        letter: Letter,
        left: usize,
        enough: usize,
    ) -> Option<usize> {
        if enough == 0 {
            return Some(0);
        }
        self.budget.spend(words)?;
        let missed = self.replies.missed_by(words, letter);
        let mut lost = self.fewest_lost(&missed, left - 1, enough)?;
        if lost < enough {
            for group in self.replies.hit_by(words, letter, left) {
                lost += self.fewest_lost(&group, left, enough - lost)?;
                if lost == enough {
                    break;
                }
            }
        }
        Some(lost)
    }
}
