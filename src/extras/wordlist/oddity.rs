//! Whether lines that were each taken for an entry look like entries.
//!
//! No reader can know every shape of file. One that none knows passes for a plain
//! list, and this is what keeps it from doing so in silence.

use anyhow::{Result, ensure};

use super::decisions::Decisions;
use super::entry::Entry;
use super::sheet::{Row, Shape};

/// More words than this are a list or prose, not a phrase.
pub const LONGEST_PHRASE: usize = 10;
const OWN_LINES: &str = "put each word alone on a line";

/// Refuses `entries`, which come from `rows`, if they are code, and remarks on them if they are odd.
pub fn check(entries: &[Entry], rows: &[Row<'_>], shape: Shape, log: &mut Decisions) -> Result<()> {
    let count = |test: fn(&str) -> bool| entries.iter().filter(|it| test(it.word())).count();
    // One alone makes no pattern, however short the list.
    let many = (entries.len() / 3).max(1);
    ensure!(
        count(has_code) <= many,
        "this looks like source code, YAML or data in an unknown layout; \
         {OWN_LINES}, or if each line is one entry already, use --one-per-line or --separator"
    );
    let (oddity, remedy) = if entries.first().is_some_and(|first| has_code(first.word())) {
        ("it starts like source code or YAML", OWN_LINES)
    } else if shape != Shape::Lines {
        // It has a remark already, on how it was split.
        return Ok(());
    } else if count(has_sign) > many {
        ("many hold signs", "--separator TEXT")
    } else if count(|word| word.contains(char::is_numeric)) * 4 > entries.len().max(2) * 3 {
        ("nearly all hold numbers", "--separator TEXT")
    } else if count(|word| word.split(' ').nth(LONGEST_PHRASE).is_some()) > many {
        ("many are long", OWN_LINES)
    } else if has_bare_headings(rows) {
        ("each block starts like a heading", "put # before headings")
    } else {
        return Ok(());
    };
    log.guess(&format!("entries as written, though {oddity}"), remedy);
    Ok(())
}

fn has_sign(word: &str) -> bool {
    word.contains(|c| ",;:/(_\"“«—，、：".contains(c))
        || word.contains("- ")
        || word.contains(" – ")
}

fn has_code(word: &str) -> bool {
    word.contains(['[', ']', '{', '}', '<', '>', '=', '|', '\\'])
        || word.contains(" #")
        || word.starts_with(['/', ';', '%'])
}

/// Whether there are several blocks, each opened by a line with more capitals than the next.
fn has_bare_headings(rows: &[Row<'_>]) -> bool {
    let capitals = |row: Row<'_>| {
        let has_small = row.cell(0).contains(char::is_lowercase);
        (row.cell(0).starts_with(char::is_uppercase), !has_small)
    };
    let blocks = rows.chunk_by(|above, below| below.line == above.line + 1);
    let blocks: Vec<&[Row<'_>]> = blocks.filter(|block| block.len() > 1).collect();
    blocks.len() > 1 && blocks.iter().all(|it| capitals(it[0]) > capitals(it[1]))
}
