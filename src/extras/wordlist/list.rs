//! Gathering a sheet's entries, with a record of what was left out.

use super::columns::Columns;
use super::entry::{Entry, LONGEST_CLUE};
use super::sheet::{Row, Sheet};
use super::tally::Tally;

#[derive(Debug, Default)]
pub struct List {
    pub entries: Vec<Entry>,
    /// The line of each entry.
    pub(super) lines: Vec<u32>,
    /// The encoding, the layout and the columns.
    pub(super) read_as: String,
    pub(super) doubts: Vec<String>,
    pub(super) repeats: Tally,
    pub(super) skipped: Tally,
    pub(super) headings: Tally,
    pub(super) long_clues: Tally,
}

impl List {
    pub(super) fn gather(mut sheet: Sheet, columns: &Columns, read_as: String) -> Self {
        // A vector that grows leaves its old copies in memory.
        let rows = columns.body(&sheet).count();
        let mut list = Self {
            entries: Vec::with_capacity(rows),
            lines: Vec::with_capacity(rows),
            read_as,
            doubts: columns.doubts.clone(),
            skipped: std::mem::take(&mut sheet.skipped),
            headings: std::mem::take(&mut sheet.headings),
            ..Self::default()
        };
        for title in columns.titles(&sheet) {
            list.skipped.add(title.line, "it stands above the table");
        }
        columns.body(&sheet).for_each(|row| list.add(row, columns));
        drop(sheet);
        list.drop_repeats();
        list
    }

    fn add(&mut self, row: Row<'_>, columns: &Columns) {
        if columns.reads_like_comment(row) {
            return self.skipped.add(row.line, "it reads like a comment");
        }
        let (word, clue) = columns.cells_of(row);
        match Entry::clean(word, &clue) {
            Ok(entry) => {
                if entry.clue().is_none() && clue.len() > LONGEST_CLUE {
                    self.long_clues.add(row.line, "");
                }
                self.entries.push(entry);
                self.lines.push(row.line as u32);
            }
            Err(reason) => self.skipped.add(row.line, reason),
        }
    }

    /// Keeps the first of each word, with the first clue that it has. Sorting
    /// finds the repeats in a tenth of the memory that a hash map would take.
    fn drop_repeats(&mut self) {
        let mut order: Vec<u32> = (0..).take(self.entries.len()).collect();
        order.sort_by_key(|&at| self.entries[at as usize].word());
        let mut is_repeat = vec![false; order.len()];
        // From the back, so that an earlier clue replaces a later one.
        for pair in order.windows(2).rev() {
            let (earlier, later) = (pair[0] as usize, pair[1] as usize);
            if self.entries[earlier].word() == self.entries[later].word() {
                is_repeat[later] = true;
                if self.entries[earlier].clue().is_none() {
                    self.entries.swap(earlier, later);
                }
            }
        }
        let repeated = self.lines.iter().zip(&is_repeat).filter(|(_, is)| **is);
        self.repeats = repeated.map(|(&line, _)| line as usize).collect();
        remove_marked(&mut self.entries, &is_repeat);
        remove_marked(&mut self.lines, &is_repeat);
    }

    pub fn summary(&self) -> String {
        let (entries, repeats, skips) =
            (self.entries.len(), self.repeats.count, self.skipped.count);
        let headings = match self.headings.count {
            0 => String::new(),
            count => format!(", headings: {count}"),
        };
        format!(
            "read as {} (entries: {entries}, repeats: {repeats}, skipped: {skips}{headings})",
            self.read_as
        )
    }

    /// These name lines and never words, so that they spoil no game.
    pub fn warnings(&self) -> Vec<String> {
        let Tally { count, first } = &self.skipped;
        let skips = first
            .iter()
            .map(|(line, reason)| format!("skipped line {line}: {reason}"));
        let total = (*count > first.len()).then(|| format!("skipped {count} lines in all"));
        self.doubts
            .iter()
            .cloned()
            .chain(skips)
            .chain(total)
            .collect()
    }
}

fn remove_marked<T>(items: &mut Vec<T>, marks: &[bool]) {
    let mut marks = marks.iter();
    items.retain(|_| marks.next() == Some(&false));
}
