//! What parts a word from the rest of its line, in a list that is no table.

use std::cmp::Reverse;

use crate::extras::wordlist::profile::has_letter;

/// Each kind has several spellings, as a word processor changes some and not others.
const MARKS: [Mark; 4] = [
    Mark::Sign(
        "dashes",
        &[
            " - ", " – ", " — ", " -- ", " -> ", "—", "–", "- ", "-\u{a0}",
        ],
    ),
    Mark::Sign("colons", &["::", ":", "："]),
    Mark::Sign("equals signs", &["=>", "="]),
    Mark::Count,
];

#[derive(Clone, Copy)]
pub enum Mark {
    Sign(&'static str, &'static [&'static str]),
    /// The space before a number that ends the line.
    Count,
}

impl Mark {
    /// The mark on most of `lines`. Of two as common, the earlier, as a clue may hold the other.
    pub fn find(lines: &[&str]) -> Option<Self> {
        let evidence = |mark: &Self| {
            let words = lines.iter().filter_map(|line| mark.split(line));
            let lengths: Vec<usize> = words.map(|(word, _)| word.len()).collect();
            (lengths.len(), Reverse(lengths.iter().sum::<usize>()))
        };
        let best = MARKS.into_iter().max_by_key(evidence)?;
        (lines.len() > 1 && evidence(&best).0 * 2 > lines.len()).then_some(best)
    }

    pub fn split(self, line: &str) -> Option<(&str, &str)> {
        let is_count = |text: &str| text.parse::<f64>().is_ok() && text.contains(char::is_numeric);
        match self {
            Self::Sign(_, spellings) => spellings.iter().find_map(|sign| line.split_once(sign)),
            Self::Count => line
                .rsplit_once(char::is_whitespace)
                .filter(|(_, last)| is_count(last)),
        }
        .filter(|(word, rest)| has_letter(word) && !rest.starts_with("//"))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Sign(name, _) => name,
            Self::Count => "counts",
        }
    }
}
