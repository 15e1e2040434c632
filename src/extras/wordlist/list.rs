//! The entries of a file, each puzzle once, with an account of how they were read.

use anyhow::Result;

use super::account::{Account, SKIPS_NAMED};
use super::entry::{Entry, LONGEST_CLUE};
use super::oddity::Norm;
use super::reading::Reading;
use super::table::WordTable;

#[derive(Debug)]
pub struct List {
    pub entries: Vec<Entry>,
    pub account: Account,
}

impl List {
    pub(super) fn gather(mut table: WordTable, mut account: Account) -> Result<Self> {
        let reading = Reading::of(&mut table, &mut account)?;
        let mut entries = entries_in(&table, &reading, &mut account);
        // Finding the repeats takes memory, so the table gives up its own first.
        drop(table);
        if account.skipped > SKIPS_NAMED {
            account.state(&format!("{} lines were skipped in all", account.skipped));
        }
        match drop_repeats(&mut entries) {
            0 => {}
            1 => account.state("one repeat of a word was left out"),
            count => account.state(&format!("{count} repeats of words were left out")),
        }
        Ok(Self { entries, account })
    }
}

/// The `account` hears of the rows that give no entry, and of the first odd one.
fn entries_in(table: &WordTable, reading: &Reading, account: &mut Account) -> Vec<Entry> {
    let norm = Norm::of(table, reading);
    let mut seeks_odd_row = !account.told.one_per_line;
    // A vector that grows leaves its old copies in memory.
    let mut entries = Vec::with_capacity(table.rows().len());
    for row in table.rows() {
        let line = row.line;
        let entry = match reading.entry(row) {
            Ok(entry) => entry,
            Err(reason) => {
                account.skip(line, reason);
                continue;
            }
        };
        if entry.clue().is_none() && reading.columns.clue_in(row).len() > LONGEST_CLUE {
            let finding = format!("the clue on line {line} is too long to keep");
            account.guess_about_line(line, &finding);
        }
        if seeks_odd_row && let Some(cause) = norm.oddity(row, &entry) {
            account.call_odd(line, &cause);
            reading.offer_as_written("if the entries are meant", table, account);
            if let Some(sign) = norm.possible_separator(&entry) {
                let case = "if a clue follows that sign";
                account.offer(case, |told| told.separator = Some(sign.to_owned()));
            }
            seeks_odd_row = false;
        }
        entries.push(entry);
    }
    entries
}

/// Keeps the first of each puzzle, with the first clue that it has, and counts the rest.
/// Sorting finds the repeats in a tenth of the memory that a hash map would take.
fn drop_repeats(entries: &mut Vec<Entry>) -> usize {
    let mut order: Vec<u32> = (0..).take(entries.len()).collect();
    order.sort_by_key(|&place| entries[place as usize].puzzle());
    let mut is_repeat = vec![false; order.len()];
    // From the back, so that an earlier clue replaces a later one.
    for pair in order.windows(2).rev() {
        let earlier = pair[0] as usize;
        let later = pair[1] as usize;
        if entries[earlier].puzzle() == entries[later].puzzle() {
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
