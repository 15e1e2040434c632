//! A plain guesser for unknown words, to compare the solver with.

use std::collections::HashMap;

const LONGEST: usize = 5;
const BLANK: u8 = b'_';

/// For each run of up to five letters with one blanked, how often each letter fills the blank.
pub struct Ngrams(HashMap<Vec<u8>, [u32; 26]>);

impl Ngrams {
    pub fn count(words: &[String]) -> Self {
        let mut counts: HashMap<Vec<u8>, [u32; 26]> = HashMap::new();
        for word in words {
            for run in runs(format!("^{word}$").as_bytes()) {
                for at in (0..run.len()).filter(|&at| run[at].is_ascii_uppercase()) {
                    let blanked = [&run[..at], &[BLANK], &run[at + 1..]].concat();
                    counts.entry(blanked).or_default()[usize::from(run[at] - b'A')] += 1;
                }
            }
        }
        Self(counts)
    }

    /// Each run with one blank votes for the letters that fill it, and a longer run counts for more.
    pub fn guess(&self, puzzle: &str, tried: &str) -> Option<char> {
        let seen = puzzle.replace(|c| !tried.contains(c), "_");
        let untried = || ('A'..='Z').zip(0..).filter(|&(c, _)| !tried.contains(c));
        let mut votes = [0.0; 26];
        for run in runs(format!("^{seen}$").as_bytes()) {
            if let Some(counts) = self.0.get(run) {
                let total = f64::from(untried().map(|(_, at)| counts[at]).sum::<u32>().max(1));
                let weight = run.len().pow(2) as f64 / total;
                untried().for_each(|(_, at)| votes[at] += weight * f64::from(counts[at]));
            }
        }
        let best = untried().max_by(|a, b| votes[a.1].total_cmp(&votes[b.1]));
        best.map(|(letter, _)| letter)
    }
}

fn runs(word: &[u8]) -> impl Iterator<Item = &[u8]> {
    (1..=LONGEST).flat_map(|length| word.windows(length))
}
