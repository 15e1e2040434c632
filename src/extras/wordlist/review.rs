//! A last look at a list, whatever its format: do these look like words?
//!
//! No reader can know every shape of file, so this is what catches the rest.

use anyhow::{Result, bail};

use super::list::{Entry, List};
use super::tally::Tally;

/// Something that few words have, and what it most likely means.
struct Symptom {
    shows_in: fn(&str) -> bool,
    /// It is worth a doubt if more than one entry in this many shows it.
    one_in: usize,
    what: &'static str,
    cause: &'static str,
}

const CODE: Symptom = Symptom {
    shows_in: |word| {
        word.contains(['[', ']', '{', '}', '<', '>', '=', '|', '\\']) || word.contains(" #")
    },
    // One line of code at the top is all that betrays a list in a program.
    one_in: usize::MAX,
    what: "hold brackets or signs such as = and |",
    cause: "this looks like source code, YAML or data in an unknown layout; keep only the words, one on each line",
};

const SYMPTOMS: [Symptom; 6] = [
    CODE,
    Symptom {
        shows_in: |word| word.contains(char::is_numeric),
        one_in: 4,
        what: "hold digits",
        cause: "they may be numbered, or be codes; remove the numbers, or try --column",
    },
    Symptom {
        shows_in: |word| {
            word.contains(['"', '“', '«']) || (word.starts_with('\'') && word.ends_with('\''))
        },
        one_in: 4,
        what: "hold quotes",
        cause: "this may be source code; keep only the words, one on each line",
    },
    Symptom {
        shows_in: |word| word.contains(['(', ')', '_']),
        one_in: 4,
        what: "hold brackets or underscores",
        cause: "these may be notes or source code; put a tab between a word and its clue",
    },
    Symptom {
        shows_in: |word| {
            word.contains([',', ';', ':', '/', '—', '，', '、', '：'])
                || word.contains(" - ")
                || word.contains(" – ")
        },
        one_in: 4,
        what: "hold separators",
        cause: "a line may have several words, or a clue; put a tab before each clue, or try --column 1",
    },
    Symptom {
        shows_in: |word| word.split(' ').nth(8).is_some(),
        one_in: 4,
        what: "are as long as sentences",
        cause: "these may be clues or prose; put each word on its own line, or try --column",
    },
];

/// Adds the doubts about `list`, or refuses it. Words that `are_named` by a
/// header or by the user are never refused for their looks.
pub fn review(mut list: List, are_named: bool) -> Result<List> {
    let doubts = SYMPTOMS.iter().filter_map(|symptom| symptom.doubt(&list));
    let doubts: Vec<String> = doubts.chain(losses(&list)).collect();
    list.doubts.extend(doubts);
    let verdict = if list.entries.is_empty() {
        "the list has no playable entry"
    } else if !are_named && is_code(&list.entries) {
        "this is no list of words, unless --column says so"
    } else {
        return Ok(list);
    };
    let warnings: String = list
        .warnings()
        .iter()
        .map(|line| format!("\n{line}"))
        .collect();
    bail!("{verdict} (read as {}){warnings}", list.read_as)
}

pub fn is_code(entries: &[Entry]) -> bool {
    let count = entries
        .iter()
        .filter(|entry| (CODE.shows_in)(&entry.word))
        .count();
    count > 1 && count * 3 > entries.len()
}

impl Symptom {
    fn doubt(&self, list: &List) -> Option<String> {
        let entries = list.entries.iter().zip(&list.lines);
        let showing = entries.filter(|(entry, _)| (self.shows_in)(&entry.word));
        let tally: Tally = showing.map(|(_, &line)| line as usize).collect();
        let (count, total) = (tally.count, list.entries.len());
        // One phrase with a comma makes no pattern, however short the list.
        let is_many = count.saturating_mul(self.one_in) > total.max(self.one_in.min(4));
        let Self { what, cause, .. } = self;
        is_many.then(|| {
            format!(
                "{count} of {total} entries {what} ({}): {cause}",
                tally.lines()
            )
        })
    }
}

/// Doubts about what the file had, and the list has not.
fn losses(list: &List) -> impl Iterator<Item = String> {
    let kept = list.entries.len();
    // Each has the most that needs no remark.
    let losses: [(&Tally, usize, &str); 4] = [
        (
            &list.repeats,
            (kept / 2).max(1),
            "many rows are repeats, so these may be themes or labels; try --column",
        ),
        (
            &list.skipped,
            kept,
            "most of the file was skipped, so the words may be elsewhere; try --column",
        ),
        (
            &list.headings,
            (kept / 2).max(4),
            "much was dropped as headings or the names of groups; if those are the words, put each on its own line",
        ),
        (
            &list.long_clues,
            0,
            "clues over the limit of 4,000 bytes were left out",
        ),
    ];
    losses
        .into_iter()
        .filter(|(tally, usual, _)| tally.count > *usual)
        .map(|(tally, _, doubt)| format!("{doubt} ({})", tally.lines()))
}
