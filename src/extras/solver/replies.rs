//! The reply of every fitting word to every letter, and the splits that follow.

use std::cmp::Reverse;

use super::sight::Sight;
use crate::letter::{self, Cell};

/// A word's number in the table.
pub type Word = u32;
/// A letter's number in the table.
pub type Letter = usize;

/// A set of letters is one `u64`. In a larger alphabet, the rarest are not searched.
const MOST_LETTERS: usize = 64;
pub const ALL_LETTERS: usize = MOST_LETTERS;
/// This many replies take 256 MB. When over a million words fit, fewer letters are searched.
const MOST_REPLIES: usize = 64_000_000;
const MISS: u32 = 0;

pub struct Replies {
    /// The commonest first.
    letters: Vec<char>,
    /// For each word, a bit for each letter that it holds.
    held: Vec<u64>,
    /// By letter, then word: a digest of what the guess would reveal.
    replies: Vec<Vec<u32>>,
}

impl Replies {
    pub fn new(words: &[&str], sight: &Sight) -> Self {
        let mut holders: Vec<(char, usize)> = sight.count_holders(words).into_iter().collect();
        holders.sort_by_key(|&(_, count)| Reverse(count));
        let affordable_letters = MOST_REPLIES / words.len().max(1);
        holders.truncate(affordable_letters.min(MOST_LETTERS));
        let letters: Vec<char> = holders.iter().map(|&(letter, _)| letter).collect();
        let mut table = Self {
            held: vec![0; words.len()],
            replies: vec![vec![MISS; words.len()]; letters.len()],
            letters,
        };
        for (word, text) in words.iter().enumerate() {
            table.add_word(word, text, sight);
        }
        table
    }

    fn add_word(&mut self, word: usize, text: &str, sight: &Sight) {
        for (place, cell) in letter::cells(text).enumerate() {
            if let Some(letter) = sight.hidden_letter(cell)
                && let Some(letter) = self.number_of(letter)
            {
                let reply = &mut self.replies[letter][word];
                *reply = also_revealing(*reply, cell, place);
                self.held[word] |= 1 << letter;
            }
        }
    }

    pub fn words(&self) -> Vec<Word> {
        (0..).take(self.held.len()).collect()
    }

    pub fn letters(&self) -> &[char] {
        &self.letters
    }

    pub fn number_of(&self, letter: char) -> Option<Letter> {
        self.letters.iter().position(|&other| other == letter)
    }

    pub fn all_hold(&self, letter: Letter) -> bool {
        !self.replies[letter].contains(&MISS)
    }

    /// The guesses worth trying on `words`: the `width` commonest letters that
    /// tell them apart, or just one if it cannot miss, since that is free.
    pub fn guesses(&self, words: &[Word], width: usize) -> Vec<Letter> {
        let counts = self.count_holders(words);
        let mut risky: Vec<Letter> = Vec::new();
        for (letter, &count) in counts[..self.letters.len()].iter().enumerate() {
            if count == words.len() && self.tells_apart(words, letter) {
                return vec![letter];
            }
            if 0 < count && count < words.len() {
                risky.push(letter);
            }
        }
        risky.sort_unstable_by_key(|&letter| (Reverse(counts[letter]), self.letters[letter]));
        risky.truncate(width);
        risky
    }

    /// The words for which `letter` is a miss.
    pub fn missed_by(&self, words: &[Word], letter: Letter) -> Vec<Word> {
        words
            .iter()
            .copied()
            .filter(|&word| self.reply(word, letter) == MISS)
            .collect()
    }

    /// The other words, grouped by what `letter` reveals. Only groups of more
    /// than `harmless` words are worth searching, and the largest come first.
    pub fn hit_by(&self, words: &[Word], letter: Letter, harmless: usize) -> Vec<Vec<Word>> {
        let mut hits: Vec<(u32, Word)> = words
            .iter()
            .map(|&word| (self.reply(word, letter), word))
            .collect();
        hits.retain(|&(reply, _)| reply != MISS);
        hits.sort_unstable();
        let groups = hits
            .chunk_by(|(reply, _), (next_reply, _)| reply == next_reply)
            .filter(|group| group.len() > harmless);
        let mut groups: Vec<Vec<Word>> = groups
            .map(|group| group.iter().map(|&(_, word)| word).collect())
            .collect();
        groups.sort_by_key(|group| Reverse(group.len()));
        groups
    }

    /// For each letter, how many of `words` hold it.
    fn count_holders(&self, words: &[Word]) -> [usize; MOST_LETTERS] {
        let mut counts = [0; MOST_LETTERS];
        for &word in words {
            let mut held = self.held[word as usize];
            while held != 0 {
                // Counts the lowest bit that is set, and then clears it.
                counts[held.trailing_zeros() as usize] += 1;
                held &= held - 1;
            }
        }
        counts
    }

    fn tells_apart(&self, words: &[Word], letter: Letter) -> bool {
        words
            .iter()
            .any(|&word| self.reply(word, letter) != self.reply(words[0], letter))
    }

    fn reply(&self, word: Word, letter: Letter) -> u32 {
        self.replies[letter][word as usize]
    }
}

/// The digest of a reply that reveals `cell` at `place`, besides all that `reply` does.
fn also_revealing(reply: u32, cell: Cell<'_>, place: usize) -> u32 {
    let mut digest = u64::from(reply);
    for character in cell.text.chars() {
        digest = scramble(digest ^ u64::from(character));
    }
    digest = scramble(digest ^ place as u64);
    // An odd number cannot be taken for `MISS`.
    digest as u32 | 1
}

/// Stands for a set of words in a memo. The letters tried need no place beside
/// it, because they can no longer split the set.
pub fn fingerprint(words: &[Word]) -> u64 {
    words
        .iter()
        .fold(0, |sum, &word| sum.wrapping_add(scramble(word.into())))
}

/// Spreads every bit of the input over the result, alike on every platform.
fn scramble(value: u64) -> u64 {
    const ODD: u64 = 0x9E37_79B9_7F4A_7C15;
    let stir = |value: u64| (value ^ value >> 32).wrapping_mul(ODD);
    stir(stir(stir(value.wrapping_add(ODD)))).rotate_left(32)
}

/// The work that a search may still do. The clock is no limit, because a
/// seeded game must repeat on any machine.
pub struct Budget(pub usize);

impl Budget {
    /// Pays for looking at `words`, or gives `None` when the budget is spent.
    pub fn spend(&mut self, words: &[Word]) -> Option<()> {
        const OVERHEAD: usize = 16;
        self.0 = self.0.checked_sub(words.len() + OVERHEAD)?;
        Some(())
    }
}
