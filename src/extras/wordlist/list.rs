//! The entries of a file, each word once, with an account of how they were read.

use super::decisions::Decisions;
use super::entry::{Entry, LONGEST_CLUE};
use super::reading::Reading;
use super::sheet::Sheet;

#[derive(Debug)]
pub struct List {
    pub entries: Vec<Entry>,
    pub decisions: Decisions,
}

impl List {
    pub(super) fn gather(sheet: Sheet, reading: &Reading) -> Self {
        let mut decisions = reading.decisions.clone();
        // A vector that grows leaves its old copies in memory.
        let mut entries = Vec::with_capacity(reading.rows(&sheet).count());
        for row in reading.rows(&sheet) {
            match reading.entry(row) {
                Ok(entry) => {
                    if entry.clue().is_none() && reading.columns.clue_in(row).len() > LONGEST_CLUE {
                        decisions.skip(row.line, "only its clue, which is over 4,000 bytes");
                    }
                    entries.push(entry);
                }
                Err(reason) => decisions.skip(row.line, reason),
            }
        }
        drop(sheet);
        let repeats = drop_repeats(&mut entries);
        decisions.state(&format!("entries: {}, repeats: {repeats}", entries.len()));
        Self { entries, decisions }
    }
}

/// Keeps the first of each word, with the first clue that it has, and counts the rest.
/// Sorting finds the repeats in a tenth of the memory that a hash map would take.
fn drop_repeats(entries: &mut Vec<Entry>) -> usize {
    let mut order: Vec<u32> = (0..).take(entries.len()).collect();
    order.sort_by_key(|&at| entries[at as usize].word());
    let mut is_repeat = vec![false; order.len()];
    // From the back, so that an earlier clue replaces a later one.
    for pair in order.windows(2).rev() {
        let (earlier, later) = (pair[0] as usize, pair[1] as usize);
        if entries[earlier].word() == entries[later].word() {
            is_repeat[later] = true;
            if entries[earlier].clue().is_none() {
                entries.swap(earlier, later);
            }
        }
    }
    let mut marks = is_repeat.iter();
    entries.retain(|_| marks.next() == Some(&false));
    order.len() - entries.len()
}
