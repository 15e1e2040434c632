//! Word lists: one path from a file to its entries, and the built-in lists.
//!
//! 1. `file` turns bytes into text.
//! 2. One of the `readers` turns text into a `sheet`, which is rows of cells.
//! 3. `columns` picks the cells that hold the words and clues, with `header` and `choice`.
//! 4. `entry` cleans those, and `list` gathers the entries.
//! 5. `review` looks at the result, and doubts or refuses it.

pub mod builtin;
mod choice;
mod columns;
mod entry;
mod header;
mod list;
mod names;
mod profile;
mod readers;
mod review;
mod sheet;
mod signs;
mod tally;
mod tidy;
mod written;

use std::path::Path;

use anyhow::{Context, Result};
use encoding_rs::Encoding;

use crate::extras::file;
use columns::Columns;
pub use entry::{Entry, words_of};
pub use list::List;
pub use names::Column;
pub use written::cell;

const LARGEST_FILE_MIB: u64 = 64;
const LARGEST_AFFIX_FILE_MIB: u64 = 32;

/// What the user has said about a file. The rest is worked out.
#[derive(Debug, Default)]
pub struct Choices {
    pub encoding: Option<&'static Encoding>,
    pub column: Option<Column>,
    pub has_header: Option<bool>,
}

pub fn read(path: &Path, choices: &Choices) -> Result<List> {
    let read = || {
        let bytes = file::read(path, LARGEST_FILE_MIB)?;
        parse(bytes, affix_file(path)?.as_deref(), choices)
    };
    read().with_context(|| path.display().to_string())
}

/// For a list named `.dic`, Hunspell's `.aff` beside it, which is empty if it is missing.
fn affix_file(list: &Path) -> Result<Option<Vec<u8>>> {
    let ending = list.extension().unwrap_or_default();
    if !ending.eq_ignore_ascii_case("dic") {
        return Ok(None);
    }
    let paths = ["aff", "AFF"].map(|ending| list.with_extension(ending));
    let Some(path) = paths.iter().find(|path| path.is_file()) else {
        return Ok(Some(Vec::new()));
    };
    let bytes =
        file::read(path, LARGEST_AFFIX_FILE_MIB).with_context(|| path.display().to_string())?;
    Ok(Some(bytes))
}

/// Each form of the list is dropped once the next is made, as any may be large.
fn parse(bytes: Vec<u8>, affixes: Option<&[u8]>, choices: &Choices) -> Result<List> {
    let decoded = file::decode(&bytes, choices.encoding)?;
    drop(bytes);
    let affixes = affixes.map(|bytes| decoded.encoding.decode(bytes).0);
    let sheet = readers::read(&decoded.text, affixes.as_deref(), choices.column.is_some())?;
    drop((decoded.text, affixes));
    let columns = Columns::pick(&sheet, choices.column.as_ref(), choices.has_header)?;
    let encoding = decoded.encoding.name();
    let read_as = format!("{encoding}, {}{columns}", sheet.layout);
    let mut list = List::gather(sheet, &columns, read_as);
    if decoded.guessed {
        let doubt = format!("{encoding} is a guess; if letters look wrong, use --encoding");
        list.doubts.insert(0, doubt);
    }
    review::review(list, columns.is_named)
}

/// `entries` as text that reads back the same: a line each, under a header only
/// if they would be misread without one.
pub fn write(entries: &[Entry]) -> String {
    let is_plain = |entry: &Entry| {
        let is_spelling = |c: char| c.is_alphabetic() || "'- ".contains(c);
        entry.clue().is_none()
            && entry.word().starts_with(char::is_alphabetic)
            && entry.word().chars().all(is_spelling)
    };
    // Plain words can mislead only the choices that are made at the top of a list.
    let on_trial = match entries.iter().all(is_plain) {
        true => &entries[..entries.len().min(columns::SAMPLE_ROWS)],
        false => entries,
    };
    if reads_back_bare(on_trial).unwrap_or(false) {
        written::bare(entries)
    } else {
        written::under_header(entries)
    }
}

/// Compares an entry at a time, so that no second list is held.
fn reads_back_bare(entries: &[Entry]) -> Result<bool> {
    let text = written::bare(entries);
    if text.len() as u64 > LARGEST_FILE_MIB << 20 {
        return Ok(false);
    }
    let sheet = readers::read(&text, None, false)?;
    let columns = Columns::pick(&sheet, None, None)?;
    let read = columns.body(&sheet).map(|row| {
        let (word, clue) = columns.cells_of(row);
        Entry::clean(word, &clue).ok()
    });
    let wanted = entries.iter().cloned().map(Some);
    Ok(read.eq(wanted) && !review::is_code(entries))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::{Choices, parse, write};
    use crate::extras::testing::seeded;
    use crate::letter;

    const PIECES: &str = r#"[a-cé]{1,3}|[,;|\t"' #/\\<>&1\[\]{}:=+@*“”-]| - |word|clue|name|sep=|&amp;|lt;|<b>|&#155;|```"#;

    /// Noise alone is refused as binary, so most of this is what lists are made of.
    fn list_like_bytes() -> impl Strategy<Value = Vec<u8>> {
        let syntax = format!(r"{PIECES}|\n|\n|\n|\r|\x1b|<kvtml>|</kvtml>|<e><o>|</o></e>");
        let piece = prop_oneof![
            30 => prop::string::string_regex(&syntax).unwrap().prop_map(String::into_bytes),
            1 => prop::collection::vec(any::<u8>(), 0..4),
        ];
        prop::collection::vec(piece, 0..40).prop_map(|pieces| pieces.concat())
    }

    /// JSON can hold any text in a cell, and so gives the most awkward entries.
    fn awkward_json() -> impl Strategy<Value = Vec<u8>> {
        let cell = || prop::string::string_regex(&format!("({PIECES}){{0,5}}")).unwrap();
        let record = (cell(), prop::option::of(cell()))
            .prop_map(|(word, clue)| serde_json::json!({ "word": word, "clue": clue }));
        prop::collection::vec(record, 1..6).prop_map(|list| serde_json::to_vec(&list).unwrap())
    }

    proptest! {
        #![proptest_config(seeded(1_000))]

        #[test]
        fn any_bytes_give_playable_entries_or_an_error(
            bytes in prop_oneof![4 => list_like_bytes(), 1 => awkward_json(), 1 => any::<Vec<u8>>()],
            column in prop::option::of(prop::sample::select(&["2", "word"])),
            has_header: Option<bool>,
            affixes in prop::option::of(list_like_bytes()),
        ) {
            let column = column.map(|column| column.parse().unwrap());
            let choices = Choices { encoding: None, column, has_header };
            if let Ok(list) = parse(bytes, affixes.as_deref(), &choices) {
                prop_assert!(!list.entries.is_empty());
                for entry in list.entries {
                    prop_assert!(letter::letters(entry.word()).next().is_some());
                    let text = format!("{} {}", entry.word(), entry.clue().unwrap_or_default());
                    prop_assert_eq!(letter::printable(&text), text);
                }
            }
        }

        #[test]
        fn what_is_written_reads_back_the_same_and_holds_no_formula(
            bytes in prop_oneof![list_like_bytes(), awkward_json()],
        ) {
            if let Ok(list) = parse(bytes, None, &Choices::default()) {
                let text = write(&list.entries);
                let mut cells = text.split(['\t', '\n']);
                prop_assert!(!cells.any(|cell| cell.starts_with(['=', '+', '-', '@'])));
                let again = parse(text.clone().into_bytes(), None, &Choices::default());
                prop_assert_eq!(again.ok().map(|list| list.entries), Some(list.entries), "{}", text);
            }
        }
    }
}
