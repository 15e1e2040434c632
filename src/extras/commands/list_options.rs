//! The options that name a word list and overrule its reading, and what a game says of it.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::Args;
use clap::builder::PossibleValuesParser;
use encoding_rs::Encoding;

use super::list_report;
use crate::extras::file;
use crate::extras::terminal::streams;
use crate::extras::wordlist::{self, Entry, List, Overrides, builtin};
use crate::stdio;

/// Where a game's words come from.
#[derive(Args, Debug)]
pub struct ListOptions {
    /// Use the words of this list: text, CSV, JSON, Hunspell or KVTML
    #[arg(long, value_name = "FILE", conflicts_with = "theme")]
    words: Option<PathBuf>,
    /// Use one built-in list
    #[arg(long, value_name = "NAME", value_parser = theme_names(), ignore_case = true)]
    theme: Option<String>,
    #[command(flatten)]
    reading: ReadingOptions,
}

impl ListOptions {
    pub fn is_default(&self) -> bool {
        self.words.is_none() && self.theme.is_none()
    }

    pub fn entries(&self) -> Result<Vec<Entry>> {
        Ok(self.load()?.entries)
    }

    pub fn load(&self) -> Result<LoadedList> {
        match &self.words {
            Some(path) => self.reading.load(path, stdio::is_typed()),
            None => Ok(LoadedList {
                entries: builtin::themed(self.theme.as_deref())?,
                remark: None,
            }),
        }
    }
}

/// A game's words.
pub struct LoadedList {
    pub entries: Vec<Entry>,
    /// What stderr was told about the list, for a view that would scroll it away.
    pub remark: Option<String>,
}

/// What the user can tell the reader about a file.
#[derive(Args, Debug)]
pub struct ReadingOptions {
    /// The list's encoding, such as windows-1251, if it is detected wrongly
    #[arg(long, value_name = "NAME", value_parser = file::parse_encoding, display_order = 90)]
    encoding: Option<&'static Encoding>,
    /// The column of a table that holds the words, counted from 1
    #[arg(long, value_name = "NAME|N", value_parser = parse_column, display_order = 91)]
    column: Option<String>,
    /// The list's first row names its columns
    #[arg(long, conflicts_with = "no_header", display_order = 92)]
    header: bool,
    /// The list's first row is an entry
    #[arg(long, display_order = 93)]
    no_header: bool,
    /// The list's entries are meant as written: take each line whole, or split it only at --separator
    #[arg(long, display_order = 94)]
    one_per_line: bool,
    /// Split each line of the list here, into word and clue; \t is a tab
    #[arg(long, value_name = "TEXT", value_parser = parse_separator, allow_hyphen_values = true, display_order = 95)]
    separator: Option<String>,
}

impl ReadingOptions {
    /// The entries of a file. Stderr hears of it only if the reading is in doubt.
    pub fn entries(&self, path: &Path) -> Result<Vec<Entry>> {
        Ok(self.load(path, false)?.entries)
    }

    fn load(&self, path: &Path, tells_count: bool) -> Result<LoadedList> {
        let list = self.read(path)?;
        let has_news = tells_count || list.account.doubt.is_some();
        let remark = has_news.then(|| list_report::for_game(path, &list));
        if let Some(remark) = &remark {
            streams::note_wrapped(remark);
        }
        Ok(LoadedList {
            entries: list.entries,
            remark,
        })
    }

    pub fn read(&self, path: &Path) -> Result<List> {
        let overrides = Overrides {
            encoding: self.encoding,
            one_per_line: self.one_per_line,
            separator: self.separator.clone(),
            column: self.column.clone(),
            has_header: (self.header || self.no_header).then_some(self.header),
        };
        let list = wordlist::read(path, overrides)?;
        ensure!(
            !list.entries.is_empty(),
            "{}",
            list_report::in_full(path, &list)
        );
        Ok(list)
    }
}

fn parse_column(text: &str) -> Result<String, &'static str> {
    match text.parse::<usize>() {
        Ok(0) => Err("columns are counted from 1"),
        _ => Ok(text.to_owned()),
    }
}

/// A real tab is hard to type in a shell.
fn parse_separator(text: &str) -> Result<String, &'static str> {
    match text {
        "" => Err("to split at nothing, use --one-per-line"),
        "\\t" => Ok("\t".to_owned()),
        _ => Ok(text.to_owned()),
    }
}

pub fn theme_names() -> PossibleValuesParser {
    PossibleValuesParser::new(builtin::THEMES.map(|(name, _)| name))
}
