//! The entries of a file, each word once, with an account of how they were read.

use anyhow::Result;

use super::account::{Account, SKIPS_NAMED};
use super::entry::{Entry, LONGEST_CLUE};
use super::oddity::{longest_among, odd_sign, oddity};
use super::reading::Reading;
use super::table::{ListFormat, SAMPLE_ROWS, WordTable};

#[derive(Debug)]
pub struct List {
    pub entries: Vec<Entry>,
    pub account: Account,
}

impl List {
    pub(super) fn gather(mut table: WordTable, mut account: Account) -> Result<Self> {
        let reading = Reading::of(&mut table, &mut account)?;
        let top = table.rows().take(SAMPLE_ROWS);
        let longest = longest_among(top.flat_map(|row| reading.entry(row)));
        let mut seeks_odd = !account.told.one_per_line;
        // A vector that grows leaves its old copies in memory.
        let mut entries = Vec::with_capacity(table.rows().len());
        for row in table.rows() {
            let (line, entry) = (row.line, reading.entry(row));
            let Ok(entry) = entry.inspect_err(|reason| account.skip(line, reason)) else {
                continue;
            };
            if entry.clue().is_none() && reading.columns.clue_in(row).len() > LONGEST_CLUE {
                account.guess(&format!("the clue on line {line} is too long to keep"));
            }
            if seeks_odd && let Some(cause) = oddity(entry.word(), longest) {
                account.doubt = Some(format!("line {line} looks odd"));
                account.state(&format!("line {line} looks odd, as {cause}"));
                reading.offer_as_written("if the entries are meant", &table, &mut account);
                offer_to_split(entry.word(), &table, &mut account);
                seeks_odd = false;
            }
            entries.push(entry);
        }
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

/// If most lines have the sign that makes `word` odd, as in "spoon#cuchara", it may be a separator.
fn offer_to_split(word: &str, table: &WordTable, account: &mut Account) {
    let sign =
        odd_sign(word).filter(|_| table.format == ListFormat::Lines && table.separator.is_none());
    let lines_with = |sign: &str| table.rows().filter(|it| it.cell(0).contains(sign)).count();
    if let Some(sign) = sign.filter(|sign| lines_with(sign) * 2 > table.rows().len()) {
        let case = "if a clue follows that sign";
        account.offer(case, |it| it.separator = Some(sign.to_owned()));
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
