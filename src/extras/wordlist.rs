//! Word lists: one path from a file to its entries, and the built-in lists.
//!
//! 1. `extras::file` turns bytes into text.
//! 2. One of the `readers` turns text into a `table`, which is rows of cells.
//! 3. A `reading` of the table settles its `header`, its `columns` and any `decoration`.
//! 4. The reading makes an `entry` of each row, and `list` gathers them.
//!
//! Each step adds to the `account`: what it took a part of the file for, whether that
//! was a guess, and the `overrides` that read it the other way. No reader knows every
//! layout, so `oddity` tests the entries that come out. `report` puts the account into
//! sentences, and `writer` prints a list again.

mod account;
pub mod builtin;
mod clean;
mod column_names;
mod columns;
mod decoration;
mod entry;
mod header;
mod list;
mod oddity;
mod overrides;
mod readers;
mod reading;
pub mod report;
mod table;
mod writer;

use std::path::Path;

use anyhow::{Context, Result};

use crate::extras::file;
use account::Account;
pub use entry::Entry;
pub use list::List;
pub use overrides::Overrides;
pub use writer::{cell, write};

const LARGEST_FILE_MIB: u64 = 64;
const LARGEST_AFFIX_FILE_MIB: u64 = 32;

pub fn read(path: &Path, told: Overrides) -> Result<List> {
    read_file(path, told).with_context(|| path.display().to_string())
}

fn read_file(path: &Path, told: Overrides) -> Result<List> {
    let bytes = file::read(path, LARGEST_FILE_MIB)?;
    let affixes = affix_file(path)?;
    parse(bytes, affixes.as_deref(), told)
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
fn parse(bytes: Vec<u8>, affixes: Option<&[u8]>, told: Overrides) -> Result<List> {
    let decoded = file::decode(&bytes, told.encoding)?;
    drop(bytes);
    let affixes = affixes.map(|bytes| decoded.encoding.decode(bytes).0);
    let mut account = Account::new(told);
    let name = decoded.encoding.name();
    if decoded.guessed {
        account.guess(&format!("its encoding was guessed to be {name}"));
        let case = "if letters look wrong, name another encoding";
        account.offer(case, |told| told.encoding = Some(encoding_rs::MACINTOSH));
    } else {
        account.state(&format!("its encoding is {name}"));
    }
    let table = readers::read(&decoded.text, affixes.as_deref(), &mut account)?;
    drop(decoded.text);
    drop(affixes);
    List::gather(table, account)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::{Overrides, parse, write};
    use crate::extras::testing::seeded;
    use crate::letter;

    const PIECES: &str = r#"[a-cé]{1,3}|[,;|\t"' ()#/\\<>&1\[\]{}:=+@*“”-]| - |word|clue|name|sep=|&amp;|lt;|<b>|&#155;|```"#;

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
        #![proptest_config(seeded(600))]

        #[test]
        fn any_bytes_give_safe_entries_that_read_back_the_same_or_an_error(
            bytes in prop_oneof![4 => list_like_bytes(), 3 => awkward_json(), 1 => any::<Vec<u8>>()],
            column in prop::option::weighted(0.2, "2|word"),
            clue_column in prop::option::weighted(0.1, "1|2|clue"),
            header: bool,
            no_header: bool,
            one_per_line in prop::bool::weighted(0.1),
            separator in prop::option::weighted(0.1, PIECES),
            affixes in prop::option::of(list_like_bytes()),
        ) {
            let told = Overrides { encoding: None, one_per_line, separator, header, no_header, column, clue_column };
            let entries = parse(bytes, affixes.as_deref(), told).map(|list| list.entries).unwrap_or_default();
            prop_assert!(entries.iter().all(|entry| entry.word().contains(letter::is_letter)));
            let text = write(&entries);
            for cell in text.split(['\t', '\n']) {
                prop_assert!(!cell.starts_with(['=', '+', '-', '@']));
                prop_assert_eq!(letter::printable(cell), cell);
            }
            let again = parse(text.clone().into_bytes(), None, Overrides::default());
            prop_assert_eq!(again.unwrap().entries, entries, "{}", text);
        }
    }
}
