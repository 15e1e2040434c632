//! A last look at a list, whatever its format: do these look like words?
//!
//! No reader can know every shape of file, so this is what catches the rest.

use anyhow::{Result, bail};

use super::entry::Entry;
use super::list::List;
use super::tally::Tally;

/// One line of code among this many entries at the top betrays a list in a program.
const TOP_ENTRIES: usize = 20;

/// Something that few words have, and what it most likely means.
struct Symptom {
    shows_in: fn(&str) -> bool,
    what: &'static str,
    cause: &'static str,
}

const CODE: Symptom = Symptom {
    shows_in: |word| {
        word.contains(['[', ']', '{', '}', '<', '>', '=', '|', '\\'])
            || word.contains(" #")
            || word.starts_with(['/', ';', '%'])
    },
    what: "hold brackets or signs such as =, | and //",
    cause: "this looks like source code, YAML or data in an unknown layout; keep only the words, one on each line",
};

const SYMPTOMS: [Symptom; 5] = [
    Symptom {
        shows_in: |word| word.contains(char::is_numeric),
        what: "hold digits",
        cause: "they may be numbered, or be codes; remove the numbers, or try --column",
    },
    Symptom {
        shows_in: |word| {
            word.contains(['"', '“', '«']) || (word.starts_with('\'') && word.ends_with('\''))
        },
        what: "hold quotes",
        cause: "this may be source code; keep only the words, one on each line",
    },
    Symptom {
        shows_in: |word| word.contains(['(', ')', '_']),
        what: "hold brackets or underscores",
        cause: "these may be notes or source code; put a tab between a word and its clue",
    },
    Symptom {
        shows_in: |word| {
            word.contains([',', ';', ':', '/', '—', '，', '、', '：'])
                || word.contains(" - ")
                || word.contains(" – ")
        },
        what: "hold separators",
        cause: "a line may have several words, or a clue; put a tab before each clue, or try --column 1",
    },
    Symptom {
        shows_in: |word| word.split(' ').nth(8).is_some(),
        what: "are as long as sentences",
        cause: "these may be clues or prose; put each word on its own line, or try --column",
    },
];

/// Adds the doubts about `list`, or refuses it. Words that `are_named` by a
/// header or by the user are never refused for their looks.
pub fn review(mut list: List, are_named: bool) -> Result<List> {
    // One phrase with a comma makes no pattern, however short the list.
    let many = (list.entries.len() / 3).max(1) + 1;
    let mut top = list.entries.iter().take(TOP_ENTRIES);
    let starts_as_code = top.any(|entry| CODE.afflicts(entry));
    let code = CODE.doubt(&list, if starts_as_code { 1 } else { many });
    let others = SYMPTOMS
        .iter()
        .filter_map(|symptom| symptom.doubt(&list, many));
    let doubts: Vec<String> = code
        .into_iter()
        .chain(others)
        .chain(losses(&list))
        .collect();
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
    let count = entries.iter().filter(|entry| CODE.afflicts(entry)).count();
    count > 1 && count * 3 > entries.len()
}

impl Symptom {
    /// Most entries are letters alone, which is quick to see.
    fn afflicts(&self, entry: &Entry) -> bool {
        !entry.word().chars().all(char::is_alphabetic) && (self.shows_in)(entry.word())
    }

    fn doubt(&self, list: &List, enough: usize) -> Option<String> {
        let entries = list.entries.iter().zip(&list.lines);
        let showing = entries.filter(|(entry, _)| self.afflicts(entry));
        let tally: Tally = showing.map(|(_, &line)| line as usize).collect();
        let (count, total) = (tally.count, list.entries.len());
        let Self { what, cause, .. } = self;
        (count >= enough).then(|| {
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
