//! Word lists: one reader for every command, and the built-in lists.
//!
//! A file goes from bytes to text (`crate::extras::file`), from text to raw entries
//! (`plain`, `table` or `kvtml`), and from those to playable ones (`list`).

pub mod builtin;
mod columns;
mod header;
mod kvtml;
pub mod list;
mod plain;
mod separator;
mod table;
mod tidy;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::Args;
use encoding_rs::Encoding;

use crate::extras::file;
use crate::stdio::note;
use columns::Column;
use list::List;
pub use list::{Entry, words_of};

const LARGEST_FILE_MIB: u64 = 64;

/// Where a game's words come from.
#[derive(Args, Debug)]
pub struct Source {
    /// Use the words of this list: text, CSV, Hunspell or KVTML
    #[arg(long, value_name = "FILE", conflicts_with = "theme")]
    words: Option<PathBuf>,
    /// Use one built-in list
    #[arg(long, value_name = "NAME", value_parser = builtin::theme_names(), ignore_case = true)]
    theme: Option<String>,
    #[command(flatten)]
    reading: Reading,
}

impl Source {
    pub fn is_default(&self) -> bool {
        self.words.is_none() && self.theme.is_none()
    }

    pub fn entries(&self) -> Result<Vec<Entry>> {
        match &self.words {
            Some(path) => self.reading.entries(path),
            None => builtin::themed(self.theme.as_deref()),
        }
    }
}

/// What the user can tell the reader about a file.
#[derive(Args, Debug, Default)]
pub struct Reading {
    /// The list's encoding, such as windows-1251, if it is detected wrongly
    #[arg(long, value_name = "NAME", value_parser = file::parse_encoding, display_order = 90)]
    encoding: Option<&'static Encoding>,
    /// The column of a table that holds the words, counted from 1
    #[arg(long, value_name = "NAME|N", display_order = 91)]
    column: Option<Column>,
}

impl Reading {
    /// The entries of a file, for a game. Stderr hears only of doubts and skipped lines.
    pub fn entries(&self, path: &Path) -> Result<Vec<Entry>> {
        let list = self.read(path)?;
        note_about(path, &list.warnings());
        Ok(list.entries)
    }

    pub fn read(&self, path: &Path) -> Result<List> {
        let named_dic = path
            .extension()
            .is_some_and(|ending| ending.eq_ignore_ascii_case("dic"));
        file::read(path, LARGEST_FILE_MIB)
            .and_then(|bytes| self.parse(&bytes, named_dic))
            .with_context(|| path.display().to_string())
    }

    fn parse(&self, bytes: &[u8], named_dic: bool) -> Result<List> {
        let decoded = file::decode(bytes, self.encoding)?;
        let mut list = List::default();
        if decoded.guessed {
            let name = decoded.encoding.name();
            list.doubt(format!(
                "{name} is a guess; if letters look wrong, use --encoding"
            ));
        }
        let layout = self.read_entries(tidy::without_fence(&decoded.text), named_dic, &mut list)?;
        list.read_as = format!("{}, {layout}", decoded.encoding.name());
        if list.entries.is_empty() {
            let skipped: String = list
                .warnings()
                .iter()
                .map(|line| format!("\n{line}"))
                .collect();
            bail!(
                "the list has no playable entry (read as {}){skipped}",
                list.read_as
            );
        }
        Ok(list)
    }

    /// Fills `list`, and returns what layout the text was taken for.
    fn read_entries(&self, text: &str, named_dic: bool, list: &mut List) -> Result<String> {
        if kvtml::is_kvtml(text) {
            return kvtml::read(text, list);
        }
        plain::refuse_other_formats(text)?;
        if plain::is_hunspell(text, named_dic) {
            return Ok(plain::read_hunspell(text, list));
        }
        let (declared, text) = separator::take_declaration(text);
        let text = plain::without_comments(text);
        let column = self.column.as_ref();
        match declared.or_else(|| separator::detect(&text, column.is_some())) {
            Some(separator) => table::read(&text, separator, column, list),
            None => plain::read(&text, column, list),
        }
    }
}

pub fn note_about(path: &Path, lines: &[String]) {
    for line in lines {
        note(&format!("{}: {line}", path.display()));
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::Reading;
    use crate::extras::testing::seeded;
    use crate::letter;

    /// Noise alone is refused as binary, so most of this is what lists are made of.
    fn list_like_bytes() -> impl Strategy<Value = Vec<u8>> {
        let syntax = r#"[a-bé,;|\t"\n\r #/\\<>&1\x1b\[]|word|clue|sep=|<kvtml>|</kvtml>|<e><o>|</o></e>|&#7;|```"#;
        let piece = prop_oneof![
            30 => prop::string::string_regex(syntax).unwrap().prop_map(String::into_bytes),
            1 => prop::collection::vec(any::<u8>(), 0..4),
        ];
        prop::collection::vec(piece, 0..40).prop_map(|pieces| pieces.concat())
    }

    proptest! {
        #![proptest_config(seeded(1_000))]

        #[test]
        fn any_bytes_give_playable_entries_or_an_error(
            bytes in prop_oneof![4 => list_like_bytes(), 1 => any::<Vec<u8>>()],
            column in prop::sample::select(&["", "", "2", "word"]),
            named_dic: bool,
        ) {
            let column = (!column.is_empty()).then(|| column.parse().unwrap());
            if let Ok(list) = (Reading { encoding: None, column }).parse(&bytes, named_dic) {
                prop_assert!(!list.entries.is_empty());
                for entry in list.entries {
                    prop_assert!(letter::letters(&entry.word).next().is_some());
                    let text = entry.word + &entry.clue.unwrap_or_default();
                    prop_assert_eq!(letter::printable(&text), text);
                }
            }
        }
    }
}
