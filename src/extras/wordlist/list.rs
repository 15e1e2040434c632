//! The entries of a file, each word once, with an account of how they were read.

use super::decisions::Decisions;
use super::entry::{Entry, LONGEST_CLUE};
use super::reading::Reading;
use super::sheet::Sheet;

const SKIPS_NAMED: usize = 5;

#[derive(Debug)]
pub struct List {
    pub entries: Vec<Entry>,
    decisions: Decisions,
    repeats: usize,
    skipped: Vec<(usize, &'static str)>,
}

impl List {
    pub(super) fn gather(mut sheet: Sheet, reading: Reading) -> Self {
        let mut skipped = std::mem::take(&mut sheet.skipped);
        // A vector that grows leaves its old copies in memory.
        let mut entries = Vec::with_capacity(reading.rows(&sheet).count());
        for row in reading.rows(&sheet) {
            match reading.entry(row) {
                Ok(entry) => {
                    if entry.clue().is_none() && reading.columns.clue_in(row).len() > LONGEST_CLUE {
                        skipped.push((row.line, "only its clue, which is over 4,000 bytes"));
                    }
                    entries.push(entry);
                }
                Err(reason) => skipped.push((row.line, reason)),
            }
        }
        drop(sheet);
        Self {
            repeats: drop_repeats(&mut entries),
            entries,
            decisions: reading.decisions,
            skipped,
        }
    }

    pub fn summary(&self) -> String {
        let (entries, repeats, skipped) = (self.entries.len(), self.repeats, self.skipped.len());
        let reading = self.decisions.findings.join("; ");
        format!("read as {reading} (entries: {entries}, repeats: {repeats}, skipped: {skipped})")
    }

    /// What a game should say: one line if the reading is a guess, and then the skipped lines.
    pub fn warnings(&self) -> Vec<String> {
        let (guesses, count) = (self.decisions.guesses.join("; "), self.skipped.len());
        let remark = (!guesses.is_empty()).then(|| format!("guessed: {guesses}"));
        let skips = self.skipped.iter().take(SKIPS_NAMED);
        let skips = skips.map(|(line, reason)| format!("skipped line {line}: {reason}"));
        let total = (count > SKIPS_NAMED).then(|| format!("skipped {count} lines in all"));
        remark.into_iter().chain(skips).chain(total).collect()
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
